// Move through a recorded search: play it, take a step either way, or slide to any step.

import { button, counted, find, number } from "./dom.js";
import { arrowOf, onSpareKey } from "./keys.js";

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 4000];

export class Player {
  #length = 0;
  #position = 0;
  #frame = null;
  #show;
  #toggle;
  #speed;
  #slider;
  #readout;

  /** `show(position)` draws things as they stand after so many steps. */
  constructor(node, show) {
    this.#show = show;
    this.#toggle = button("play", node);
    this.#speed = find(".speed input", node);
    this.#slider = find(".position input", node);
    this.#readout = find(".position span", node);
    this.#toggle.addEventListener("click", () => (this.#frame ? this.pause() : this.play()));
    button("rewind", node).addEventListener("click", () => this.#stopAt(0));
    button("back", node).addEventListener("click", () => this.#stopAt(this.#position - 1));
    button("step", node).addEventListener("click", () => this.#stopAt(this.#position + 1));
    button("finish", node).addEventListener("click", () => this.#stopAt(this.#length));
    this.#slider.addEventListener("input", () => this.#stopAt(this.#slider.valueAsNumber));
    onSpareKey(node, (event) => {
      const [, across] = arrowOf(event) || [];
      if (!across || node.closest("[inert]")) return;
      event.preventDefault();
      this.#stopAt(this.#position + across);
    });

    const showRate = () => {
      const rate = `${counted(this.#rate, "step")} a second`;
      find(".speed span", node).textContent = this.#speed.ariaValueText = rate;
    };
    this.#speed.addEventListener("input", showRate);
    showRate();
  }

  /** Stand at the start of a recording with so many steps. */
  load(length) {
    this.#slider.max = this.#length = length;
    this.#stopAt(0);
  }

  play() {
    if (this.#position === this.#length) this.#goTo(0);
    this.#toggle.textContent = "Pause";
    let [before, owed] = [null, 0];
    const advance = (now) => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      owed += (Math.min(now - (before ?? now), 250) / 1000) * this.#rate;
      before = now;
      if (owed >= 1) this.#goTo(this.#position + Math.floor(owed));
      owed %= 1;
      if (this.#position === this.#length) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.#toggle.textContent = "Play";
  }

  get #rate() {
    return STEPS_A_SECOND[this.#speed.value];
  }

  #stopAt(position) {
    this.pause();
    this.#goTo(position);
  }

  #goTo(position) {
    this.#slider.value = this.#position = Math.max(0, Math.min(position, this.#length));
    const place = `${number(this.#position)} of ${number(this.#length)}`;
    this.#readout.textContent = this.#slider.ariaValueText = place;
    this.#show(this.#position);
  }
}
