// A history as a row of lights, one for each verdict. The styles are styles/lights.css.

import { element } from "./dom.js";

export const MEANINGS = {
  red: "the test in hand fails",
  green: "it has begun to pass",
  refactor: "changed, and still green",
  broken: "what was green is not",
};
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** How many lights an arrow key moves by. With Alt or Meta, an arrow is the browser's. */
export const stepOf = ({ key, altKey, metaKey }) => (altKey || metaKey ? 0 : (ARROW_STEPS[key] ?? 0));

/** Fills an element with lights. The row is one stop for Tab. */
export class Lights {
  #row;
  #onPress;
  #lights = [];

  /** `onPress` is called with the index of the light that is pressed. */
  constructor(row, onPress) {
    this.#row = row;
    this.#onPress = onPress;
    row.classList.add("lights");
  }

  /** Let the arrow keys move the focus along the row. */
  withArrowKeys() {
    this.#row.addEventListener("keydown", (event) => {
      if (!stepOf(event)) return;
      event.preventDefault();
      const buttons = [...this.#row.children];
      buttons[buttons.indexOf(event.target) + stepOf(event)]?.focus();
    });
    return this;
  }

  /** Show every light. Those that are there already stay, and so keep the focus. */
  show(lights) {
    const isSame = (light, index) => light.time === lights[index]?.time;
    if (!this.#lights.every(isSame)) this.#row.replaceChildren();
    this.#lights = [...lights];
    if (this.#row.lastChild) this.#row.lastChild.tabIndex = -1;
    for (let index = this.#row.children.length; index < lights.length; index++) {
      const title = titleOf(lights[index], index);
      const button = element("button", { type: "button", title, ariaLabel: title, tabIndex: -1 });
      button.className = `light ${lights[index].colour}`;
      button.classList.toggle("helped", lights[index].events.length > 0);
      button.addEventListener("click", () => this.#onPress(index));
      this.#row.append(button);
    }
    if (this.#row.lastChild) this.#row.lastChild.tabIndex = 0;
  }

  /** Ring one light, and bring it into view. */
  mark(index) {
    const button = this.#row.children[index];
    this.#row.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    button.scrollIntoView({ block: "nearest", inline: "center" });
    if (this.#row.contains(document.activeElement)) button.focus();
  }
}

export const titleOf = ({ colour, score }, index) => `Verdict ${index + 1}: ${colour}, ${score}`;

export const shapeOf = (colour) => element("span", { className: `light ${colour}` });

/** What each shape means. */
export function keyToLights() {
  const parts = Object.entries(MEANINGS).map(([colour, meaning]) =>
    element("span", {}, shapeOf(colour), `${colour}: ${meaning}`),
  );
  const helped = element("span", {}, shapeOf("red helped"), "after a hint, jump, reset or undo");
  return element("p", { className: "lights-key" }, ...parts, helped);
}
