/** The house-rule maker: a sentence to fill in, and the file that it writes. */

import { button, h, patch, remark, row, sheet } from "../dom.js";
import { api, attempt } from "./api.js";
import { field, menu, problemWords, refusalView } from "./controls.js";
import { keep, keptAt } from "./files.js";

/** @import { Problem } from "./api.js" */
/** @typedef {Record<string, {name: string, label: string, takes: boolean}[]>} Lists */

const NAMES = { card: "Which card", event: "What happens", who: "Who", effect: "What follows" };
const TYPING = 600; // ms of quiet before the text is checked

/**
 * @param {import("./api.js").Choice} choice
 * @param {import("./api.js").HouseRule | undefined} kept  one to change, and not start afresh
 * @param {(name: string) => void} done
 */
export async function showMaker(choice, kept, done) {
  // The rule has to stand by itself, whichever others are ticked today.
  const game = choice.game;
  const sentence = h("p", { class: "sentence" });
  const text = h("textarea", { rows: 10, spellcheck: "false", autocapitalize: "off" });
  const verdict = h("div", { class: "stack", role: "status" });
  const download = h("a", { class: "button" }, "Download");
  const save = button("Keep it, and play with it", null, { class: "primary" });
  let file = kept?.name ?? "";
  let latest = 0;
  let timer = 0;

  function unsure() {
    save.disabled = true;
    verdict.replaceChildren(remark("Trying it out…"));
    clearTimeout(timer);
    return ++latest;
  }

  /** @param {{text: string} | {choice: Record<string, string>}} draft */
  async function check(draft) {
    const turn = unsure();
    try {
      /** @type {{text: string, file: string, problems: Problem[]}} */
      const reply = await api("drafts", { game, ...draft });
      if (turn !== latest) return;
      if ("choice" in draft) text.value = reply.text;
      file = kept?.name ?? reply.file;
      URL.revokeObjectURL(download.href);
      download.href = URL.createObjectURL(new Blob([text.value], { type: "text/plain" }));
      download.download = file;
      save.disabled = reply.problems.some((problem) => problem.severity === "error");
      const sound = h("p", { class: "sound" }, "✓ It works: bots have played it through.");
      const faults = reply.problems.map((problem) => problemView(problem, text));
      verdict.replaceChildren(...(faults.length ? faults : [sound]));
    } catch (error) {
      if (turn === latest) verdict.replaceChildren(refusalView(error));
    }
  }

  text.oninput = () => {
    unsure();
    timer = setTimeout(() => check({ text: text.value }), TYPING);
  };
  save.onclick = attempt(async () => {
    if (!(await keep([new File([text.value], file)], { game, replace: Boolean(kept) }))) return;
    dialog.close();
    done(file);
  });

  if (kept) {
    text.value = await (await fetch(keptAt(game, kept.name))).text();
    check({ text: text.value });
  } else {
    fillIn(sentence, await api("drafts", { game }), (picked) => check({ choice: picked }));
  }
  const dialog = sheet(
    kept ? "Edit a house rule" : "Make a house rule",
    !kept && sentence,
    field("The rule as a file (you need not touch it)", text),
    verdict,
    row(save, download),
  );
  dialog.classList.add("wide");
}

/**
 * @param {HTMLElement} sentence
 * @param {Lists} lists
 * @param {(picked: Record<string, string>) => void} changed
 */
function fillIn(sentence, lists, changed) {
  const picked = Object.fromEntries(Object.entries(lists).map(([key, all]) => [key, all[0]?.name]));
  /** @param {string} key */
  const takes = (key) => lists[key].find((item) => item.name === picked[key])?.takes;
  /** @param {keyof typeof NAMES} key */
  const gap = (key) =>
    menu(
      lists[key].map((item) => [item.name, item.label]),
      picked[key],
      (value) => {
        picked[key] = value;
        draw();
      },
      { "aria-label": NAMES[key], "data-key": key },
    );
  /** @param {string} words */
  const fixed = (words) => h("span", { "data-key": words }, words);

  function draw() {
    const cause = [fixed("When"), takes("event") ? gap("card") : fixed("someone"), gap("event")];
    patch(sentence, [...cause, fixed("then"), takes("effect") && gap("who"), gap("effect")]);
    changed(picked);
  }
  draw();
}

/**
 * A problem, with the line that it is about. A tap selects the words at fault.
 * @param {Problem} problem
 * @param {HTMLTextAreaElement} text
 */
function problemView(problem, text) {
  const lines = text.value.split("\n");
  if (!problem.own || !problem.line) {
    return h("p", null, problemWords(problem, problem.own ? "" : ` in ${problem.file}`));
  }
  const letters = [...(lines[problem.line - 1] ?? "")];
  const end = problem.end_line === problem.line ? problem.end_column - 1 : letters.length;
  const before = letters.slice(0, problem.column - 1).join("");
  const faulty = letters.slice(problem.column - 1, end).join("");
  const start = [...lines.slice(0, problem.line - 1), before].join("\n").length;
  const onclick = () => {
    text.focus();
    text.setSelectionRange(start, start + faulty.length);
  };
  return h(
    "button",
    { type: "button", class: "problem", onclick },
    h("span", null, problemWords(problem, ` on line ${problem.line}`)),
    h("code", null, before.trimStart(), h("mark", null, faulty), letters.slice(end).join("")),
  );
}
