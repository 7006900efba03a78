/** The lobby: all that happens around a game, from choosing it to the rematch. */

import { showInvitation } from "./join.js";

export { showRequests, showWaiting } from "./returning.js";
export { showRoom, showSeats } from "./room.js";

/**
 * For somebody with no token: the front page, or the way in to the table with that code.
 * @param {HTMLElement} root
 * @param {string | null} code
 */
export async function showLobby(root, code) {
  return code ? showInvitation(root, code) : (await import("./home.js")).showHome(root);
}
