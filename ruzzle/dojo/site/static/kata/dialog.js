// The page's one dialog.

import { button, element, find } from "../common/dom.js";

const dialog = find("dialog");
const agree = button("agree");
const close = button("close");
const error = find(".error", dialog);
let onAgree;

/** Show something until it is closed. */
export function show(title, ...content) {
  open(title, content, "");
}

/**
 * Ask something. `act` is called with the form's values if the learner agrees.
 * If it returns a message, that is shown and the dialog stays open.
 */
export function ask(title, content, agreement, act) {
  onAgree = act;
  open(title, content, agreement);
}

export function dismiss() {
  dialog.close();
}

export const field = (label, control) =>
  element("label", { className: "stacked" }, label, Object.assign(control, { name: "value" }));

function open(title, content, agreement) {
  find("h2", dialog).textContent = title;
  find(".content", dialog).replaceChildren(...content);
  error.textContent = "";
  agree.textContent = agreement;
  agree.hidden = !agreement;
  close.textContent = agreement ? "Cancel" : "Close";
  dialog.classList.toggle("wide", !agreement);
  dialog.close();
  dialog.showModal();
}

close.addEventListener("click", dismiss);
dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  const refusal = onAgree(Object.fromEntries(new FormData(event.target)));
  if (typeof refusal === "string") error.textContent = refusal;
  else dismiss();
});
