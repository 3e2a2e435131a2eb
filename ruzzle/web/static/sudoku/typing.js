// Typing in the 81 cells as in one line of text, on a keyboard or a phone.

import { moved } from "../common/cells.js";
import { arrowOf } from "../common/keys.js";

const BLANK = /^[\s.0_*x\p{Pd}]$/iu;
const PART_OF_A_ROW = /^[\d._*x\p{Pd}]{1,8}$/iu;

export class Typing {
  #inputs;
  #write;
  #paste;
  /** The place of what was just typed, which Backspace takes back. Null after any other act. */
  #justTyped = null;
  /** While a phone or an input method composes text: the cell, and what it held. */
  #composing = null;

  /** `write(place, values)` fills cells. `paste(place, text)` takes a row or more. */
  constructor(inputs, { write, paste }) {
    this.#inputs = inputs;
    this.#write = write;
    this.#paste = paste;
    inputs.forEach((input, place) => this.#listen(input, place));
  }

  isComposingIn(input) {
    return this.#composing?.input === input;
  }

  #listen(input, place) {
    input.addEventListener("keydown", (event) => this.#onKey(event, place));
    input.addEventListener("beforeinput", (event) => this.#onEdit(event, place));
    input.addEventListener("input", ({ inputType, isComposing }) => {
      // What is left is an edit that has already happened, such as a cut.
      if (!isComposing && !/Composition/.test(inputType)) this.#replace(place, input.value);
    });
    input.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#enter(place, event.clipboardData.getData("text"));
    });
    input.addEventListener("compositionstart", () => {
      this.#composing = { input, held: input.value };
    });
    input.addEventListener("compositionend", ({ data }) => {
      input.value = this.#composing.held;
      this.#composing = null;
      this.#enter(place, data);
    });
    input.addEventListener("pointerdown", () => (this.#justTyped = null));
    input.addEventListener("focus", ({ relatedTarget }) => {
      // The focus comes from no element when the user is back from another window.
      if (relatedTarget) this.#justTyped = null;
      for (const other of this.#inputs) other.tabIndex = other === input ? 0 : -1;
    });
  }

  #onKey(event, place) {
    const step = arrowOf(event);
    if (event.isComposing) return;
    if (event.key === "Backspace") this.#backspace(place);
    else if (event.key === "Delete") this.#replace(place, "");
    else if (step) this.#move(place, step);
    else return;
    event.preventDefault();
  }

  /** A phone's keyboard names no key, and says only what edit it wants. */
  #onEdit(event, place) {
    if (event.isComposing || /Composition/.test(event.inputType)) return;
    if (event.inputType === "deleteContentBackward") this.#backspace(place);
    else if (event.data) this.#enter(place, event.data);
    else return;
    event.preventDefault();
  }

  #move(place, step) {
    const [row, column] = moved([Math.floor(place / 9), place % 9], step);
    if (column >= 0 && column < 9) this.#inputs[9 * row + column]?.focus();
  }

  /** A few characters fill a cell each and move on. Anything longer is for the server to read. */
  #enter(place, text) {
    // An input method may give wide digits, or an ellipsis for three dots.
    const typed = text.normalize("NFKC").trim() || text.slice(0, 1);
    if (!typed) return;
    const isFromASheet = text.includes("\t");
    const isShort = typed.length === 1 || PART_OF_A_ROW.test(typed);
    if (isFromASheet || !isShort) {
      this.#justTyped = null;
      this.#paste(place, text);
      return;
    }
    const values = [...typed].map((mark) => (BLANK.test(mark) ? "" : mark));
    this.#write(place, values);
    const lastPlace = this.#inputs.length - 1;
    const end = place + values.length;
    // The focus stays on a mistake, so that the next key replaces it.
    const isMistake = values.some((value) => !/^\d?$/.test(value));
    if (!isMistake) this.#inputs[Math.min(end, lastPlace)].focus();
    this.#justTyped = Math.min(end - 1, lastPlace);
  }

  /** Clear what was just typed; or else this cell; or, if that is empty, the one before. */
  #backspace(place) {
    const isEmpty = !this.#inputs[place].value;
    const cleared = this.#justTyped ?? (isEmpty ? Math.max(place - 1, 0) : place);
    this.#replace(cleared, "");
    this.#inputs[cleared].focus();
  }

  #replace(place, value) {
    this.#justTyped = null;
    this.#write(place, [value]);
  }
}
