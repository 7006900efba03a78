/** The connection to a table, which mends itself. Opening it again gets the present scene. */

/** @import { Message, Refusal } from "./protocol.js" */

const TURNED_AWAY = 4000;
const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 4000;
/** A phone that has slept often holds a dead socket, and a new one costs little. */
const WAKING_MS = 200;
const MANY_FAILURES = 4;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(online: boolean, forLong?: boolean) => void} status
 * @property {(refusal: Refusal | undefined) => void} turnedAway It will not be tried again.
 */

/**
 * @param {string} code
 * @param {object} greeting The first message of each connection.
 * @param {Listener} listener
 * @returns {(message: object) => boolean} Sends a message, or says that it could not. Nothing is
 *   kept for later, as the game may have moved on by then.
 */
export function connect(code, greeting, listener) {
  const url = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
  /** @type {WebSocket | null} */
  let socket = null;
  let [failures, retry, deadline, finished] = [0, 0, 0, false];

  function open() {
    clearTimeout(retry);
    const own = new WebSocket(url);
    /** @type {Refusal | undefined} */
    let refusal;
    socket = own;
    expectAnswer();
    own.onopen = () => own.send(JSON.stringify(greeting));
    own.onmessage = (event) => {
      /** @type {Message} */
      const message = JSON.parse(event.data);
      stopExpecting();
      if (message.type === "refused") refusal = message;
      if (message.type === "table") {
        failures = 0;
        listener.status(true);
      }
      listener.message(message);
    };
    own.onclose = (event) => {
      finished = event.code === TURNED_AWAY;
      drop();
      if (finished) listener.turnedAway(refusal);
    };
  }

  /** A dead socket may take minutes to say that it has closed, so it is not waited for. */
  function drop() {
    stopExpecting();
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    listener.status(finished, failures > MANY_FAILURES);
    if (!finished) retry = setTimeout(open, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS));
  }

  function expectAnswer() {
    deadline ||= setTimeout(drop, PATIENCE_MS);
  }

  function stopExpecting() {
    clearTimeout(deadline);
    deadline = 0;
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function check() {
    if (finished || document.hidden) return;
    if (!socket) open();
    else if (send({ type: "ping" })) expectAnswer();
  }

  function wake() {
    if (finished || document.hidden) return;
    const replace = () => {
      drop();
      open();
    };
    stopExpecting();
    failures = 0;
    if (send({ type: "ping" })) deadline = setTimeout(replace, WAKING_MS);
    else replace();
  }

  open();
  setInterval(check, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  // A tap that goes nowhere must not wait for the next heartbeat to be found out.
  return (message) => {
    const sent = send(message);
    if (sent && "move" in message) expectAnswer();
    return sent;
  };
}
