/** Shows the lobby, the waiting room or the table, by the address and the tokens that are kept. */

import { stayAwake } from "./awake.js";
import { h, toast } from "./dom.js";
import { showLobby, showRoom } from "./lobby/index.js";
import { forget, tokens } from "./lobby/tokens.js";
import { connect } from "./socket.js";
import { Table } from "./table/table.js";

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
const notice = /** @type {HTMLElement} */ (document.querySelector(".offline"));

/**
 * @param {string} code
 * @param {"seat" | "host" | "screen"} role
 */
function sit(code, role) {
  /** @type {Table | null} */
  let table = null;
  const leave = () => {
    table?.close();
    table = null;
  };
  if (role !== "seat") stayAwake();
  const greeting =
    role === "screen" ? { watch: true } : { token: tokens(code)[role], holds: role === "seat" };
  const send = connect(code, greeting, {
    message(message) {
      if (message.type === "table" && !message.scene) {
        leave();
        showRoom(root, message);
        return;
      }
      if (message.type === "table") table ??= new Table(root, send, role === "host");
      if (table) table.receive(message);
      else if (message.type === "refused") toast(message.message);
    },
    status(online) {
      notice.textContent = online ? "" : "The connection is lost. Trying again…";
    },
    turnedAway(refusal) {
      leave();
      if (refusal && refusal.code !== "bad-token" && refusal.code !== "no-table") {
        const again = h("button", { onclick: () => location.reload() }, "Try again");
        const panel = h("div", { class: "panel stack" }, h("p", null, refusal.message), again);
        root.replaceChildren(h("div", { class: "page" }, panel));
        return;
      }
      if (role !== "screen") forget(code, role);
      if (role === "seat" && tokens(code).host) sit(code, "host");
      else showLobby(root, refusal?.code === "no-table" ? null : code);
    },
  });
}

const code = location.pathname.slice(1).toUpperCase();
if (!code) showLobby(root, null);
else if (new URLSearchParams(location.search).has("screen")) sit(code, "screen");
else if (tokens(code).seat) sit(code, "seat");
else if (tokens(code).host) sit(code, "host");
else showLobby(root, code);
