/** The keyboard: arrows move among cards and answers, Enter plays, and Space calls. */

import { standingCalls } from "./view.js";

/** @import { View } from "./view.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const TARGETS = ".hand button, .answers button, .felt button.slot, .felt .choice";

/** Where the keyboard should be when a person is asked. @param {HTMLElement} table */
export function firstChoice(table) {
  const found = [".hand .choice", ".choosing .choice", ".answers button:enabled"]
    .map((selector) => table.querySelector(selector))
    .find(Boolean);
  return /** @type {HTMLElement | undefined} */ (found);
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} table
 * @param {View} view
 */
export function onKey(event, table, view) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest("dialog, input, select")) return;
  // A key that is held down would answer each prompt as it came.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const call = standingCalls(view)[event.key === " " ? 0 : Number(event.key) - 1];
  if (call) {
    event.preventDefault();
    if (!event.repeat) view.act.call(call.action, event.timeStamp);
  } else if (event.key in ARROWS && !target.matches(".felt, .says")) {
    event.preventDefault();
    const all = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(TARGETS)]);
    const at = all.indexOf(target);
    (at < 0 ? firstChoice(table) : all.at((at + ARROWS[event.key]) % all.length))?.focus();
  } else if (event.key === "Enter" && !target.closest("button, a")) {
    const { prompt, pause } = view.scene;
    if (prompt?.usual) view.act.play(prompt.usual);
    else if (pause && view.mayGoOn) view.act.goOn();
  }
}
