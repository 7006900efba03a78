/** What this browser remembers: its tokens for each table, and its person's name. */

import * as storage from "../storage.js";

/** @typedef {{seat?: string, host?: string, at?: number}} Tokens */

const PREFIX = "ruleforge:";

/**
 * @param {string} code
 * @returns {Tokens}
 */
export function tokens(code) {
  return JSON.parse(storage.recall(PREFIX + code) ?? "{}");
}

/**
 * @param {string} code
 * @param {Tokens} more
 */
export function remember(code, more) {
  storage.keep(PREFIX + code, JSON.stringify({ ...tokens(code), ...more, at: Date.now() }));
}

/**
 * @param {string} code
 * @param {"seat" | "host"} kind
 */
export function forget(code, kind) {
  const rest = { ...tokens(code), [kind]: undefined };
  if (rest.seat || rest.host) storage.keep(PREFIX + code, JSON.stringify(rest));
  else storage.forget(PREFIX + code);
}

/** The tables at which this browser has been, the latest first. */
export function visited() {
  return storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((code) => ({ code, ...tokens(code) }))
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

/** @param {string} [name] */
export function ownName(name) {
  if (name) storage.keep("ruleforge-name", name);
  return storage.recall("ruleforge-name") ?? "";
}
