/**
 * What the browser keeps for this site. Where it blocks storage, the tab keeps it instead.
 *
 * A variable would not do, since taking a seat loads the page anew. The tab's name is the one
 * piece of memory that lasts from page to page and needs no leave.
 */

/** @returns {Record<string, string>} */
function inTab() {
  try {
    return { ...JSON.parse(window.name).ruleforge };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {string} [value] Without one, the key is dropped.
 */
function putInTab(key, value) {
  window.name = JSON.stringify({ ruleforge: { ...inTab(), [key]: value } });
}

/**
 * What `use` gives, or null if the browser refuses.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  return stored((storage) => storage.getItem(key)) ?? inTab()[key] ?? null;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    forget(key); // storage that is only full may hold an older value
    putInTab(key, value);
  }
}

/** @param {string} key */
export function forget(key) {
  stored((storage) => storage.removeItem(key));
  if (key in inTab()) putInTab(key);
}

/** Every key that has a value. */
export function keys() {
  return [...new Set([...(stored(Object.keys) ?? []), ...Object.keys(inTab())])];
}
