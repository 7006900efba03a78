/** The host's key, which the server prints: with it, one can find and take over any table. */

import { form, h, remark, stack } from "../dom.js";
import * as storage from "../storage.js";
import { api, attempt, refusal } from "./api.js";
import { field, requestButton, whoView } from "./controls.js";
import { remember } from "./tokens.js";

/** @typedef {{code: string, title: string, people: string[], used: number, unfinished: boolean}} Kept */

const ITEM = "ruleforge-key";

export const hostKey = () => storage.recall(ITEM);

/** The server opens the browser with its key in the address, where it must not stay. */
export function keepKeyFromAddress() {
  if (!/^#[A-Z]{4}-[A-Z]{4}$/.test(location.hash)) return;
  storage.keep(ITEM, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

/**
 * Asks for the key, and keeps it if the server knows it.
 * @param {string} verb
 * @param {(key: string, tables: Kept[]) => void} done
 */
function keyForm(verb, done) {
  const props = { name: "key", required: true, autocomplete: "off", autocapitalize: "characters" };
  const input = h("input", { ...props, size: 10, spellcheck: "false", value: hostKey() });
  const submit = attempt(async (/** @type {string} */ typed) => {
    const letters = typed.toUpperCase().replace(/[^A-Z]/g, "");
    const key = `${letters.slice(0, 4)}-${letters.slice(4)}`;
    const { tables } = await api("all-tables", { token: key });
    storage.keep(ITEM, key);
    done(key, tables);
  });
  return stack(
    remark("The key is printed in the window where RuleForge was started."),
    form({ class: "row ends" }, submit, field("The host's key", input), h("button", null, verb)),
  );
}

/** @param {string} code */
export function takeOverForm(code) {
  return keyForm("Take over", (key) => {
    remember(code, { host: key });
    location.assign(`/${code}`);
  });
}

/**
 * @param {Kept} table
 * @param {string} key
 */
function keptView({ code, title, people, used, unfinished }, key) {
  const day = new Date(used * 1000).toLocaleDateString();
  const remarks = [people.join(", "), unfinished && "unfinished", day].filter(Boolean);
  const name = `${title || "A damaged table"} (${code})`;
  const remove = async () => {
    if (!confirm(`Delete ${name} for good, with its game and its tally?`)) return;
    await api(`tables/${code}/delete`, { token: key });
    row.remove();
  };
  const row = h(
    "li",
    null,
    whoView(h("strong", null, name), remarks.join(" · ")),
    h(
      "div",
      { class: "row", role: "group", "aria-label": name },
      h("a", { class: "button", href: `/${code}` }, "Open"),
      requestButton("Delete", remove),
    ),
  );
  return row;
}

/** Every table that the server keeps, folded away until it is wanted. */
export function allTables() {
  const body = h("div");
  /** @type {(key: string, tables: Kept[]) => void} */
  const list = (key, tables) => {
    const rows = tables.map((table) => keptView(table, key));
    const none = h("p", null, "There are none yet.");
    body.replaceChildren(rows.length ? h("ul", { class: "seat-list" }, rows) : none);
  };
  const ontoggle = async () => {
    const key = hostKey();
    if (!details.open) return;
    try {
      if (key) return list(key, (await api("all-tables", { token: key })).tables);
    } catch (error) {
      // Each start of the server has a new key.
      if (refusal(error).code === "bad-token") storage.forget(ITEM);
    }
    body.replaceChildren(keyForm("Show them", list));
  };
  const details = h("details", { ontoggle }, h("summary", null, "All the tables"), body);
  return details;
}
