// Copy text, and say so.

import { element, find, say } from "./dom.js";

const SHOWN_MS = 5000;
let hiding = null;

/** `what` names the text, which holds this page's link. */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served to another machine without HTTPS has no navigator.clipboard.
    if (!copyBySelecting(text)) return void prompt(`Copy the ${what.toLowerCase()}:`, text);
  }
  const reach = document.body.hasAttribute("data-shared")
    ? ""
    : " The link works on this machine only; ruzzle web --host serves others.";
  say(find("#copied"), `${what} copied.${reach}`);
  clearTimeout(hiding);
  hiding = setTimeout(() => say(find("#copied"), ""), SHOWN_MS);
}

function copyBySelecting(text) {
  const focused = document.activeElement;
  const field = element("textarea", { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied;
}
