// A form's dealings with the server and the address bar.

import { element, find } from "./dom.js";

export class Form {
  #latest = 0;
  #queue = Promise.resolve();

  constructor(node, onSubmit) {
    this.node = node;
    this.fields = node.elements;
    node.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit?.();
    });
  }

  get values() {
    return Object.fromEntries(new FormData(this.node));
  }

  /** Fill the fields from the address. An unknown choice is kept, for the server to refuse. */
  recall() {
    for (const [name, value] of new URLSearchParams(location.search)) {
      const field = this.fields.namedItem(name);
      if (!field?.name) continue;
      field.value = value;
      if (field.options && field.value !== value) field.add(new Option(value, value, false, true));
    }
  }

  /** The server's answer to the form's values; null if it objects, or a later request overtook. */
  async send(route, more = {}) {
    const turn = ++this.#latest;
    this.node.setAttribute("aria-busy", "true");
    const answer = await post(route, { ...this.values, ...more });
    if (turn !== this.#latest) return null;
    this.node.removeAttribute("aria-busy");
    this.#clearError();
    if (answer.error) return this.#showError(answer);
    if (answer.notes) showNotes(answer.notes);
    return answer;
  }

  /** Disregard the answer that is on its way: the question has changed. */
  cancel() {
    this.#latest++;
    this.node.removeAttribute("aria-busy");
  }

  /** Run a task after those before it, for moves that are made faster than they are judged. */
  inTurn(task) {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  #clearError() {
    for (const line of [find("#problem"), ...this.node.querySelectorAll(".error")]) {
      line.textContent = "";
    }
    for (const field of this.fields) field.removeAttribute("aria-invalid");
  }

  #showError({ error, field: name }) {
    const field = name && this.fields.namedItem(name);
    const line = (field && find(`#${name}-error`)) || find("#problem");
    line.textContent = error[0].toUpperCase() + error.slice(1);
    if (field) {
      field.setAttribute("aria-invalid", "true");
      field.closest("details")?.setAttribute("open", "");
    }
    line.scrollIntoView({ block: "nearest" });
    showNotes([]);
    return null;
  }
}

/** Values as the end of an address. Slashes and colons may stand there, and read better. */
export function query(values) {
  return `?${new URLSearchParams(values)}`.replace(/%2F|%3A/g, decodeURIComponent);
}

/** Hold values in the address, so that the page can be bookmarked. */
export function remember(values) {
  history.replaceState(null, "", query(values) + location.hash);
}

async function post(route, data) {
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(data);
    return await (await fetch(`/api/${route}`, { method: "POST", headers, body })).json();
  } catch {
    return { error: "the server did not answer; is ruzzle web still running?" };
  }
}

function showNotes(notes) {
  find("#notes").replaceChildren(...notes.map((note) => element("li", {}, `Note: ${note}`)));
}
