/** Keeping games and house rules on the server. */

import { button, h, remark, row, sheet, stack } from "../dom.js";
import { api, refusal } from "./api.js";
import { problemWords, refusalView } from "./controls.js";

/** @import { Problem } from "./api.js" */
/** @typedef {{game: string, house_rules: string[], warnings: Problem[]}} Kept */

/**
 * @param {string} game
 * @param {string} name
 */
export function keptAt(game, name) {
  return `/api/files?${new URLSearchParams({ game, name })}`;
}

/**
 * The server, not the browser, works out how a file's text was saved.
 * @param {File} file
 */
async function encoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A Mac may give "é" as a letter and an accent.
  const name = file.name.normalize();
  return [name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
}

/**
 * Gives nothing if another file has the name, and the person would rather keep that.
 * @param {File[]} chosen
 * @param {{game?: string, replace?: boolean}} [more]
 * @returns {Promise<Kept | undefined>}
 */
export async function keep(chosen, more) {
  const files = Object.fromEntries(await Promise.all(chosen.map(encoded)));
  try {
    return await api("files", { files, ...more });
  } catch (error) {
    const { code, message } = refusal(error);
    if (code !== "name-taken") throw error;
    if (confirm(`${message} Replace it?`)) return api("files", { files, ...more, replace: true });
  }
}

/** @param {Problem} problem */
export function placed(problem) {
  const { file, line } = problem;
  return h("p", null, problemWords(problem, line ? ` in ${file}, line ${line}` : ""));
}

/** @param {(kept: Kept) => void} done */
export function uploader(done) {
  // No `accept`: Safari greys out a kind of file that it does not know, such as YAML.
  const input = h("input", { type: "file", multiple: true, hidden: true });
  const faults = h("div", { class: "stack", role: "alert" });
  input.onchange = async () => {
    try {
      faults.replaceChildren(remark("Checking…"));
      const kept = await keep([...(input.files ?? [])]);
      faults.replaceChildren();
      if (kept) done(kept);
      // The page moves on to the game, so they go in front of it.
      if (kept?.warnings.length) sheet("Check this before you play", ...kept.warnings.map(placed));
    } catch (error) {
      const lines = refusal(error).problems.map(placed);
      faults.replaceChildren(...(lines.length ? lines : [refusalView(error)]));
    }
    input.value = "";
  };
  const note = "A game or a house rule. If its cards are in a spreadsheet, choose both files.";
  return stack(
    row(
      button("Upload your own", () => input.click()),
      h("span", { class: "muted" }, note),
    ),
    input,
    faults,
  );
}
