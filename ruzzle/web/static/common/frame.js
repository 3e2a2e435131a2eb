// What every page does: its header, and the guard against a press that was not meant.

import { copy } from "./clipboard.js";
import { find } from "./dom.js";
import { updateLinks } from "./links.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 20;

let previous = null;
let byTouch = false;

/** Not every phone counts taps in `detail`. A click made by a key has a `detail` of 0. */
function isSecondClick({ detail, timeStamp, clientX, clientY }) {
  if (detail !== 1 || !byTouch || !previous) return detail > 1;
  const distance = Math.hypot(clientX - previous.clientX, clientY - previous.clientY);
  return timeStamp - previous.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

/** The button or group that may be pressed many times in a row, if the event is in one. */
const repeaterOf = ({ target }) => target.closest("[data-repeats]");

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A first click often puts another button under the pointer, which the second must not press.
function guardClick(event) {
  const repeater = repeaterOf(event);
  const repeats = repeater && repeater === previous?.repeater;
  if (isSecondClick(event) && !repeats && event.target.closest("button, a")) return ignore(event);
  const { timeStamp, clientX, clientY } = event;
  previous = { timeStamp, clientX, clientY, repeater };
}

function guardHeldKey(event) {
  const steps = event.target.matches("button[data-repeats]");
  if (event.repeat && event.key === "Enter" && event.target.matches("button, a") && !steps) {
    ignore(event);
  }
}

addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"), true);
addEventListener("click", guardClick, true);
addEventListener("keydown", guardHeldKey, true);

// Following this link would replace the end of the address, which names the maze's lesson.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("main").focus();
});
find("#copy-link").addEventListener("click", () => copy("Link", location.href));
for (const type of ["pageshow", "popstate"]) addEventListener(type, updateLinks);
updateLinks();
