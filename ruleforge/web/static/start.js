/**
 * Loads the page's modules, and says so in words if this browser cannot.
 * It has to run where they do not, so it is a plain script, in the JavaScript of 2015.
 */

{
  const TOO_OLD =
    "This browser cannot show the table. It needs iOS or Safari 15.4, Firefox 104 or Chrome 108, or later.";
  const CUT_OFF = "The page did not all arrive. Check the Wi-Fi, and load it again.";
  const BROKEN = "The page could not start. Load it again, or try a newer browser.";

  /** Once the page has started there is no such notice, and it is left alone. @param {string} why */
  const giveUp = (why) => {
    const notice = document.querySelector(".loading");
    if (notice) notice.textContent = why;
  };

  addEventListener("error", (event) =>
    giveUp(event.error instanceof SyntaxError ? TOO_OLD : BROKEN),
  );
  addEventListener("unhandledrejection", () => giveUp(BROKEN));

  // Of all that the modules cannot do without, this came last to each browser.
  if ("findLast" in Array.prototype) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = "/static/main.js";
    script.onerror = () => giveUp(CUT_OFF);
    document.head.appendChild(script);
  } else giveUp(TOO_OLD);
}
