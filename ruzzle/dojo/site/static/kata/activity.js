// What Python is doing, with a bar and a way to stop it.

import { button, find, say } from "../common/dom.js";
import { downloading, siteContents } from "./site.js";

// Work that ends sooner is not worth naming.
const NAMED_AFTER_MS = 1000;
// Drawing the bar for each quick test would take the processor from Python.
const REDRAWN_AFTER_MS = 250;
const line = find("#activity span");
const bar = find("#activity progress");
let isStarting = false;
let bytesSoFar = 0;
let bytesInAll = Infinity;
let naming;
let drawnAt = 0;

/** With no share, the bar says only that something is going on. */
export function showActivity(doing, share, canStop = false) {
  clearTimeout(naming);
  if (isStarting) return;
  draw(doing, share, canStop);
}

/** News from requests.py. If no more comes soon, say what is running and how long it may take. */
export function showNews(doing, { share, running, seconds }) {
  clearTimeout(naming);
  const isFresh = line.title === doing && performance.now() - drawnAt < REDRAWN_AFTER_MS;
  if (!isFresh) showActivity(doing, share, true);
  if (!running) return;
  const limit = seconds ? ` may take up to ${Math.ceil(seconds)} s` : "…";
  naming = setTimeout(() => draw(`${running}${limit}`, share, true), NAMED_AFTER_MS);
}

/** While Python is starting, that is all there is to show. */
export function showStarting(isNow) {
  isStarting = isNow;
  clearTimeout(naming);
  if (!isStarting) draw("");
  else if (bytesSoFar < bytesInAll) draw("Loading Python…", bytesSoFar / bytesInAll);
  else draw("Starting Python…");
}

function draw(doing, share, canStop = false) {
  drawnAt = performance.now();
  say(line, doing);
  line.title = doing;
  bar.hidden = !doing;
  if (share) bar.value = share;
  else bar.removeAttribute("value");
  if (!canStop && document.activeElement === button("stop")) button("next").focus();
  button("stop").hidden = !canStop;
}

downloading.addEventListener("progress", ({ detail }) => {
  bytesSoFar = detail;
  if (isStarting) showStarting(true);
});
// If this fails, so does all else, and the page says so there.
siteContents().then(({ bytes }) => (bytesInAll = bytes), () => {});
