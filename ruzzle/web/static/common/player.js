// Move through a recorded search: play it, take a step either way, or slide to any step.

import { button, counted, find, number } from "./dom.js";
import { arrowOf, onSpareKey } from "./keys.js";
import { load, save } from "./storage.js";

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 4000];
/** Until the user sets its speed, a recording plays fast enough to end within this time. */
const LONGEST_SECONDS = 90;

export class Player {
  #name;
  #positionKey;
  #speedKey;
  #length = 0;
  #position = 0;
  #frame = null;
  #show;
  #toggle;
  #speed;
  #slider;
  #readout;
  #rateReadout;

  /** `show(position)` draws things as they stand after so many steps. */
  constructor(node, show) {
    this.#name = node.id;
    this.#show = show;
    this.#toggle = button("play", node);
    this.#speed = find(".speed input", node);
    this.#slider = find(".position input", node);
    this.#readout = find(".position span", node);
    this.#rateReadout = find(".speed span", node);
    this.#toggle.addEventListener("click", () => (this.#frame ? this.pause() : this.play()));
    button("rewind", node).addEventListener("click", () => this.rewind());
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
    this.#speed.addEventListener("input", () => {
      save(this.#speedKey, this.#speed.value);
      this.#showRate();
    });
    // Left and Right go on stepping, unless the keyboard was used to reach this slider.
    this.#speed.addEventListener("click", () => this.focus());
  }

  /** Take up a recording of so many steps where it was left. `subject` tells it from others. */
  load(length, subject) {
    this.#positionKey = ["position", this.#name, subject];
    this.#speedKey = ["speed", this.#name, subject];
    this.#slider.max = this.#length = length;
    this.#speed.value = load(this.#speedKey) ?? this.#openingSpeed;
    this.#showRate();
    this.#stopAt(load(this.#positionKey) ?? 0);
  }

  get isAtStart() {
    return !this.#position;
  }

  /** Put the focus on Play or Pause, which Space then presses. */
  focus() {
    this.#toggle.focus({ preventScroll: true });
  }

  rewind() {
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

  get #openingSpeed() {
    const tooSlow = STEPS_A_SECOND.filter((rate) => rate * LONGEST_SECONDS < this.#length);
    return Math.max(tooSlow.length, this.#speed.defaultValue);
  }

  #showRate() {
    const rate = `${counted(this.#rate, "step")} a second`;
    this.#rateReadout.textContent = this.#speed.ariaValueText = rate;
  }

  #stopAt(position) {
    this.pause();
    this.#goTo(position);
  }

  #goTo(position) {
    this.#slider.value = this.#position = Math.max(0, Math.min(position, this.#length));
    const place = `${number(this.#position)} of ${number(this.#length)}`;
    this.#readout.textContent = this.#slider.ariaValueText = place;
    save(this.#positionKey, this.#position);
    this.#show(this.#position);
  }
}
