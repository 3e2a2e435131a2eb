// What every page does: its header, and the presses that it ignores.

import { copy } from "./clipboard.js";
import { find } from "./dom.js";
import { updateLinks, withValues } from "./links.js";

const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PIXELS = 30;

/** The latest press by a mouse or a finger: its button or link, its place and its time. */
let lastPress = null;

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A button with nothing to do keeps its place and the focus, which `disabled` would take away.
function ignoreUnavailable(event) {
  if (event.target.closest('[aria-disabled="true"]')) ignore(event);
}

// A press may move the focus to another button, which the same key, held down, must not press.
function ignoreHeldEnter(event) {
  const pressesOnce = event.target.matches("a, button:not([data-repeats])");
  if (event.repeat && event.key === "Enter" && pressesOnce) ignore(event);
}

// A press may put another button in the place of its own. A double press must not reach that one.
function ignoreRestOfDoublePress(event) {
  const control = event.target.closest("a, button:not(.cell)");
  const isByKeyboard = event.detail === 0;
  if (!control || isByKeyboard) return;
  const press = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
  if (lastPress && isDoublePress(lastPress, press) && hasLeftItsPlace(lastPress)) ignore(event);
  else lastPress = press;
}

function isDoublePress(first, second) {
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) <= DOUBLE_PRESS_PIXELS;
  return isNear && second.time - first.time <= DOUBLE_PRESS_MS;
}

const hasLeftItsPlace = ({ control, x, y }) => !control.contains(document.elementFromPoint(x, y));

addEventListener("click", ignoreUnavailable, true);
addEventListener("click", ignoreRestOfDoublePress, true);
addEventListener("keydown", ignoreHeldEnter, true);

// Following this link would replace the end of the address, which names the maze's lesson.
find(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  find("main").focus();
});
find("#copy-link").addEventListener("click", () => copy("Link", withValues(location.href, {})));
for (const type of ["pageshow", "popstate"]) addEventListener(type, updateLinks);
updateLinks();
