/** How the screen is shared out, and how large the cards on the felt can be. */

/** The width of a card in the middle, in rem, from the most that is ever wanted. */
const SIZES = [8, 7.2, 6.4, 5.7, 5, 4.4, 3.9, 3.4, 3, 2.6, 2.2];
/** With cards any smaller than this, the seats give up their trimmings too. */
const AMPLE = 3.9;

/** The shape of the screen, and the space that a hand may take, in pixels. */
export function screenShape() {
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const low = height < 30 * rem && width > height;
  const roomy = !low && width > 44 * rem;
  const hand = {
    width: width - (low || roomy ? 4.5 : 1) * rem,
    height: height * 0.31,
    card: Math.min(7.2 * rem, height * (low ? 0.16 : 0.135), width * 0.22),
  };
  return { name: low ? "low" : roomy ? "roomy" : "upright", hand };
}

/** Keeps the cards on the felt as large as fit. They seldom grow, so nothing jitters. */
export class Fitter {
  #step = 0;

  /**
   * Whether the cards are small, though a quarter of the felt is bare.
   * @param {HTMLElement} felt
   */
  #hasRoomToSpare(felt) {
    const middle = /** @type {HTMLElement} */ (felt.querySelector(".middle"));
    const used = [...middle.children].reduce((sum, part) => sum + part.clientHeight, 0);
    return this.#step > 3 && middle.clientHeight - used > felt.clientHeight / 4;
  }

  /**
   * @param {HTMLElement} table
   * @param {boolean} mayGrow
   */
  fit(table, mayGrow) {
    const felt = /** @type {HTMLElement} */ (table.querySelector(".felt"));
    /** @param {number} step */
    const fits = (step) => {
      felt.classList.toggle("tight", SIZES[step] < AMPLE);
      table.style.setProperty("--size", `min(${SIZES[step]}rem, 24vw)`);
      const widths = [felt, ...felt.querySelectorAll(".members")].map((it) => it.scrollWidth);
      return (
        felt.scrollHeight <= felt.clientHeight + 1 && Math.max(...widths) <= felt.clientWidth + 1
      );
    };
    let [least, most] = [0, SIZES.length - 1];
    if (!mayGrow) {
      if (!fits(this.#step)) least = Math.min(this.#step + 1, most);
      else if (!this.#hasRoomToSpare(felt)) return;
    }
    while (least < most) {
      const step = (least + most) >> 1;
      if (fits(step)) most = step;
      else least = step + 1;
    }
    // Firefox may lay out one size in two ways, according to the size that was tried before it.
    while (!fits(least) && least < SIZES.length - 1) least++;
    this.#step = least;
  }
}
