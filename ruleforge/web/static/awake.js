/** Keeping a screen that nobody touches from going to sleep. */

/** A browser allows it only on localhost or over HTTPS, and lets go whenever the page is hidden. */
export function stayAwake() {
  let held = false;
  const letGo = () => {
    held = false;
  };
  const hold = () => {
    if (held || document.hidden || !navigator.wakeLock) return;
    held = true;
    navigator.wakeLock.request("screen").then((it) => it.addEventListener("release", letGo), letGo);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  addEventListener("click", hold); // Safari may refuse until the page has been touched
}
