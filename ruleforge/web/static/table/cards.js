/** The cards of a pile as things to tap: to play, to take back, or to ask why not. */

import { cardBack, cardFace, spoken } from "../cards/cards.js";
import { classes, h, row, sheet } from "../dom.js";
import { choicesOf, isAsked, isChosenFrom, isHeld, liesIn, picksOf, UNSEEN } from "./view.js";
import { capitalised, phrase } from "./words.js";

/** @import { Choice, Deck, Pile } from "../protocol.js" */
/** @import { View } from "./view.js" */

/** The least width, in pixels, at which a card's wording is easy to read. */
const LEGIBLE = 104;

/** @type {WeakMap<object, HTMLElement>} */
const drawn = new WeakMap();

/**
 * @param {Deck} deck
 * @param {string} text
 */
export function picture(deck, text) {
  const face = text === UNSEEN ? undefined : deck[text];
  if (face && !drawn.has(face)) drawn.set(face, cardFace(face));
  const card = /** @type {HTMLElement} */ (
    (face && drawn.get(face)?.cloneNode(true)) ?? cardBack()
  );
  card.dataset.face = text;
  return card;
}

/**
 * @param {Deck} deck
 * @param {string} text
 */
export const cardName = (deck, text) => (deck[text] ? spoken(deck[text], true) : "face-down card");

/**
 * Shows a card large, or asks which of its moves is meant.
 * @param {View} view
 * @param {string} text
 * @param {Choice[]} choices
 * @param {boolean} [puzzling] Whether to offer the reason that it cannot be played.
 */
function closeUp(view, text, choices, puzzling = false) {
  /** @type {(action: () => void) => () => void} */
  const closing = (action) => () => {
    dialog.close();
    action();
  };
  const buttons = choices.map(({ move, label }) =>
    h(
      "button",
      { class: "primary choice", autofocus: true, onclick: closing(() => view.act.play(move)) },
      h("span", { class: "phrase" }, phrase(view.deck, label)),
    ),
  );
  const why = closing(() => view.act.send({ type: "why", card: text }));
  const face = view.deck[text];
  const dialog = sheet(
    face ? capitalised(spoken(face)) : "A face-down card",
    h(
      "div",
      { class: "close-up" },
      h("div", { role: "img", "aria-label": cardName(view.deck, text) }, picture(view.deck, text)),
      row(buttons, puzzling && h("button", { onclick: why }, "Why not?")),
    ),
  );
  dialog.classList.toggle("momentary", choices.length > 0);
}

/**
 * An element for each card, from the top of the pile.
 * @param {View} view
 * @param {Pile} pile
 */
export function slots(view, pile) {
  const { deck, act } = view;
  const choices = choicesOf(view).filter((choice) => liesIn(choice, pile));
  const picks = picksOf(view).filter((choice) => liesIn(choice, pile));
  const [held, choosing] = [isHeld(view, pile), isChosenFrom(view, pile)];
  // With one move open, such as to draw, the whole hand is seen to be of no use.
  const stuck = held && view.scene.prompt?.kind === "turn" && choicesOf(view).length === 1;
  const hints = [...view.hint];
  /** @type {Map<string, number>} */
  const copies = new Map();
  const all = pile.cards.map((text, at) => {
    /** @param {Choice} choice */
    const fits = (choice) =>
      choice.card === null ? choice.place === at + 1 : choice.card === text;
    const pick = takeOut(picks, fits);
    const own = pick ? [] : choices.filter(fits);
    const hinted = takeOut(hints, (move) => own.some((choice) => choice.move === move));
    const asks = text !== UNSEEN && !own.length && (held || choosing);
    copies.set(text, (copies.get(text) ?? 0) + 1);
    const props = {
      class: classes({
        slot: true,
        choice: own.length,
        picked: pick,
        hinted,
        idle: (choosing || stuck) && isAsked(view) && !own.length && !pick,
      }),
      "data-key": `${text} ${copies.get(text)}`,
      "data-card": text,
    };
    const name = text === UNSEEN ? `face-down card ${at + 1}` : cardName(deck, text);
    if (!pick && !own.length && !asks && !deck[text]?.wording) {
      return h("span", { ...props, role: "img", "aria-label": name }, picture(deck, text));
    }
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const { offsetWidth } = /** @type {HTMLElement} */ (event.currentTarget);
      const unread = deck[text]?.wording && (offsetWidth < LEGIBLE || !(own.length || asks));
      if (pick) act.takeBack(pick.move);
      else if (unread || own.length > 1) closeUp(view, text, own, asks && isAsked(view));
      else if (own.length) act.play(own[0].move);
      else act.send({ type: "why", card: text });
    };
    const more = { onclick, tabindex: -1, "aria-pressed": pick ? true : null };
    const remarks = `${own.length ? ", can be chosen" : ""}${hinted ? ", advised" : ""}`;
    return h(
      "button",
      { ...props, ...more },
      picture(deck, text),
      h("span", { class: "sr" }, name + remarks),
    );
  });
  // A pile is one stop for the Tab key, and the arrow keys move within it.
  const stop = all.find((it) => it.matches(".choice")) ?? all.find((it) => it.matches("button"));
  stop?.setAttribute("tabindex", "0");
  return all;
}

/**
 * Removes the first item that passes, so that of two identical cards only one is marked.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 */
function takeOut(items, test) {
  const at = items.findIndex(test);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}
