/** Stepping back and forth through a finished game. */

import { h } from "../dom.js";
import { words } from "./words.js";

/** @import { Deck, ReplayMessage } from "../protocol.js" */

const STEP_MS = 1100;

export class Replay {
  /** @type {ReplayMessage | null} The step on show, once one has come. */
  shown = null;
  #open = false;
  #playing = false;
  #timer = 0;
  #send;
  #leave;

  /**
   * @param {(message: object) => void} send
   * @param {() => void} leave
   */
  constructor(send, leave) {
    this.#send = send;
    this.#leave = leave;
    this.#go(0);
  }

  /** @param {number} step */
  #go(step, playing = false) {
    this.stop();
    this.#playing = playing;
    this.#send({ type: "replay", step, open: this.#open });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {ReplayMessage} message */
  receive(message) {
    this.shown = message;
    this.#playing &&= !message.last;
    if (this.#playing) this.#timer = setTimeout(() => this.#go(message.step + 1, true), STEP_MS);
  }

  /** @param {Deck} deck */
  dockView(deck) {
    const { step, last, scene } = /** @type {ReplayMessage} */ (this.shown);
    /** @type {(name: string, text: string, onclick: () => void, stuck?: boolean) => HTMLElement} */
    const button = (name, text, onclick, stuck = false) =>
      h(
        "button",
        { "aria-label": name, "aria-disabled": stuck, onclick: stuck ? null : onclick },
        text,
      );
    const toggle = () => {
      this.#open = !this.#open;
      this.#go(step);
    };
    const playing = this.#playing ? "Pause" : "Play";
    const cards = this.#open ? "Hide cards" : "Show all cards";
    const said = (scene.pause ?? scene.ending)?.lines.map((line) =>
      h("p", null, words(deck, line)),
    );
    return h(
      "div",
      { class: "dock told replay", "data-key": "replay" },
      h(
        "div",
        { class: "says", tabindex: 0 },
        h("p", null, h("b", null, scene.ending?.verdict ?? (step ? `Step ${step}` : "The deal"))),
        said,
      ),
      h(
        "div",
        { class: "answers" },
        button("To the deal", "«", () => this.#go(0), !step),
        button("Back", "‹", () => this.#go(step - 1), !step),
        button("Forward", "›", () => this.#go(step + 1), last),
        button("Forward ten steps", "»", () => this.#go(step + 10), last),
        button(
          playing,
          playing,
          () => this.#go(step + Number(!this.#playing), !this.#playing),
          last,
        ),
        button(cards, cards, toggle),
        button("Done", "Done", this.#leave),
      ),
    );
  }
}
