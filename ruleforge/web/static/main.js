/** Shows the lobby, the waiting room or the table, by the address and the tokens that are kept. */

import { stayAwake } from "./awake.js";
import { h, toast } from "./dom.js";
import { useHostKey } from "./lobby/api.js";
import { showInvitation } from "./lobby/join.js";
import { keepKeyFromAddress } from "./lobby/key.js";
import { showRequests, showWaiting } from "./lobby/returning.js";
import { isScreen, showRoom } from "./lobby/room.js";
import { forget, tokens } from "./lobby/tokens.js";
import { connect } from "./socket.js";
import { Table } from "./table/table.js";

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.querySelector(".offline"));

/**
 * For somebody with no token: the front page, or the way in to the table with that code.
 * @param {string | null} code
 */
async function showLobby(code) {
  return code ? showInvitation(root, code) : (await import("./lobby/home.js")).showHome(root);
}

/**
 * @param {string} code
 * @param {"seat" | "host" | "screen"} role
 */
function sit(code, role) {
  /** @type {Table | null} */
  let table = null;
  const key = role === "seat" && tokens(code).host;
  let usingKey = false;
  const leave = () => {
    table?.close();
    table = null;
  };
  if (role !== "seat") stayAwake();
  const greeting =
    role === "screen"
      ? { watch: true }
      : { token: tokens(code)[role], holds: role === "seat", sees: true };
  const send = connect(code, greeting, {
    message(message) {
      if (message.type === "table") {
        if (key && !usingKey) {
          usingKey = true;
          useHostKey(code, key, message.you.request);
        }
        showRequests(message);
        if (message.you.request || !message.scene) {
          leave();
          (message.you.request ? showWaiting : showRoom)(root, message);
          return;
        }
        table ??= new Table(root, send, role === "host");
      }
      if (table) table.receive(message);
      else if (message.type === "refused") toast(message.message);
    },
    status(online, forLong) {
      const advice = forLong
        ? " If RuleForge was started again, open the address that it prints."
        : "";
      notice.textContent = online ? "" : `The connection is lost. Trying again…${advice}`;
      if (!online) table?.lostTouch();
    },
    turnedAway(refusal) {
      leave();
      if (refusal && refusal.code !== "bad-token" && refusal.code !== "no-table") {
        const again = h("button", { onclick: () => location.reload() }, "Try again");
        const panel = h("div", { class: "panel stack" }, h("p", null, refusal.message), again);
        root.replaceChildren(h("div", { class: "page" }, panel));
        return;
      }
      if (refusal) toast(refusal.message);
      if (role !== "screen") forget(code, role);
      if (role === "seat" && tokens(code).host) sit(code, "host");
      else showLobby(refusal?.code === "no-table" ? null : code);
    },
  });
}

keepKeyFromAddress();
const code = location.pathname.slice(1).toUpperCase();
if (!code) showLobby(null);
else if (isScreen()) sit(code, "screen");
else if (tokens(code).seat) sit(code, "seat");
else if (tokens(code).host) sit(code, "host");
else showLobby(code);
