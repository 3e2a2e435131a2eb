// A page's state is a few of its fields. The address holds them, and the screen is drawn from them.

import { find } from "./dom.js";
import { updateLinks, withValues } from "./links.js";

const TYPING_PAUSE_MS = 600;

// Changes of one kind in a row, such as keys typed in one field, are one step for Back.
let lastKind = null;

export class State {
  #fields;
  #defaults;
  #draw;
  #outdate;
  #timer = null;

  /**
   * `outdate()` is called as soon as a field changes, to withdraw the answer on screen.
   * `draw()` follows: at once, or after `pause` milliseconds if the change was typed.
   */
  constructor(names, { draw, outdate = () => {}, pause = TYPING_PAUSE_MS }) {
    this.#fields = names.map((name) => find(`[name="${name}"]`));
    this.#defaults = this.values;
    this.#draw = draw;
    this.#outdate = outdate;
    for (const field of this.#fields) {
      const typed = field.matches("textarea, [type=search]");
      field.addEventListener(typed ? "input" : "change", () => {
        outdate();
        this.record({}, field.name);
        if (typed) this.#timer = setTimeout(draw, pause);
        else draw();
      });
    }
    addEventListener("popstate", () => {
      lastKind = null;
      if (!this.#agreesWithAddress()) this.open();
    });
    // A page that Back brings out of the browser's cache may be behind what has been saved since.
    addEventListener("pageshow", ({ persisted }) => persisted && this.open());
  }

  get values() {
    return Object.fromEntries(this.#fields.map((field) => [field.name, valueOf(field)]));
  }

  /** Whether the address came from a link or a bookmark, and has not been changed here since. */
  get isFromLink() {
    return !history.state;
  }

  /** Draw the page that the address describes. */
  open() {
    this.#set(this.#inAddress());
    // Until now a press would have sent a form the browser's own way, and lost the address.
    find("main").inert = false;
    return this.redraw();
  }

  redraw() {
    clearTimeout(this.#timer);
    this.#outdate();
    return this.#draw();
  }

  /** Change fields as a step that Back undoes, and draw the result. */
  go(values, kind = null) {
    this.record(values, kind);
    return this.redraw();
  }

  /** Change fields as a step that Back undoes, for a caller that draws the result itself. */
  record(values, kind = null) {
    clearTimeout(this.#timer);
    const address = this.#addressWith(values);
    const isStep = !this.#agreesWithAddress() && !(kind && kind === lastKind);
    writeAddress(isStep ? "pushState" : "replaceState", address);
    lastKind = isStep || kind === lastKind ? kind : null;
  }

  /** Write the same state in another way, which is no step. */
  reword(values) {
    writeAddress("replaceState", this.#addressWith(values));
  }

  #addressWith(values) {
    this.#set({ ...this.values, ...values });
    const isUnused = (name, value) => !value && !this.#defaults[name];
    const written = Object.entries(this.values).map(([name, value]) => [
      name,
      isUnused(name, value) ? null : value,
    ]);
    return withValues(location.href, Object.fromEntries(written));
  }

  #inAddress() {
    return { ...this.#defaults, ...Object.fromEntries(new URLSearchParams(location.search)) };
  }

  #agreesWithAddress() {
    const inAddress = this.#inAddress();
    return Object.entries(this.values).every(([name, value]) => value === inAddress[name]);
  }

  #set(values) {
    for (const field of this.#fields) {
      if (valueOf(field) !== values[field.name]) setValue(field, values[field.name]);
    }
  }
}

function writeAddress(method, address) {
  history[method]({ changedHere: true }, "", address);
  updateLinks();
}

function valueOf(field) {
  if (field.type !== "checkbox") return field.value;
  return field.checked ? "on" : "off";
}

/** An unknown choice is kept, for the server to refuse. */
function setValue(field, value) {
  if (field.type === "checkbox") field.checked = value !== "off";
  else field.value = value;
  if (field.options && field.value !== value) field.add(new Option(value, value, false, true));
}
