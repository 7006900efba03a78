/** Sentences and facts, with the cards in them drawn as small tokens. */

import { spoken, suitSign } from "../cards/cards.js";
import { h } from "../dom.js";

/** @import { Deck, Fact, Sentence } from "../protocol.js" */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count */
export const cardCount = (count) => `${count} ${count === 1 ? "card" : "cards"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * The sentence as it would be read aloud.
 * @param {Deck} deck
 * @param {Sentence} sentence
 */
export function aloud(deck, sentence) {
  return sentence.map(([text, card]) => (card && deck[text] ? spoken(deck[text]) : text)).join("");
}

/**
 * @param {Deck} deck
 * @param {Sentence} sentence
 */
export function words(deck, sentence) {
  return sentence.map(([text, card]) => {
    const face = card && deck[text];
    if (!face) return text;
    const props = { class: "token", role: "img", "aria-label": spoken(face), "--tint": face.ink };
    return h("span", props, face.name || face.label);
  });
}

/**
 * Words that stand alone, on a button or as a value. A suit at their end gets its sign.
 * @param {Deck} deck
 * @param {Sentence} sentence
 */
export function phrase(deck, sentence) {
  const sign = suitSign(aloud({}, sentence).split(" ").at(-1) ?? "");
  const ink = sign && Object.values(deck).find((face) => face.label.includes(sign))?.ink;
  const token = ink && h("span", { class: "token", "aria-hidden": true, "--tint": ink }, sign);
  return [...words(deck, sentence), ...(token ? [" ", token] : [])];
}

/**
 * @param {Deck} deck
 * @param {Fact[]} facts
 */
export function factChips(deck, facts) {
  return facts.map(([label, value]) =>
    h(
      "span",
      { class: "fact" },
      label,
      value.length > 0 && [" ", h("b", null, withThings(phrase(deck, value)))],
    ),
  );
}

/** Pictures at the start of a value are drawn large. @param {(string | HTMLElement)[]} parts */
function withThings([first, ...rest]) {
  const isPicture = typeof first === "string" && rest.length > 0 && /^\p{So}\S*$/u.test(first);
  return [isPicture ? h("span", { class: "things", "aria-hidden": true }, first) : first, ...rest];
}
