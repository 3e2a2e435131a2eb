// One pair's card: where they are, why it is red, and how long since they got further.

import { counted, element, say } from "../common/dom.js";
import { Lights } from "../common/lights.js";

const STUCK_SECONDS = 5 * 60;

export class Card {
  #name = element("button", { type: "button", className: "name" });
  #clock = element("span", { className: "clock", title: "Since they last got further" });
  #hide = element("button", { type: "button", className: "hide" });
  #kata = element("span", { className: "kata" });
  #score = element("b", { className: "score" });
  #help = element("span", { className: "help" });
  #task = element("p", { className: "task" });
  #why = element("p", { className: "why" });
  #strip = element("div");
  #lights;
  #folder;
  #isHidden;
  /** What was drawn last, so that an unchanged card is left alone. */
  #drawn;

  /** `onOpen` gets a folder, and a light's index if one was pressed. `onHide` gets true or false. */
  constructor(onOpen, onHide) {
    this.#lights = new Lights(this.#strip, (index) => onOpen(this.#folder, index)).withArrowKeys();
    this.#name.addEventListener("click", () => onOpen(this.#folder));
    this.#hide.addEventListener("click", () => onHide(!this.#isHidden));
    const line = (...parts) => element("div", { className: "line" }, ...parts);
    this.element = element(
      "section",
      { className: "card pair" },
      line(element("h2", {}, this.#name), this.#hide, this.#clock),
      line(this.#kata, this.#score, this.#help),
      this.#task,
      this.#why,
      this.#strip,
    );
  }

  /** `now` is by the server's clock, as the exercise's `since` is. */
  update(pair, exercise, now) {
    this.#showClock(exercise, now);
    const { folder, lights, hints, jumps } = exercise;
    const drawing = JSON.stringify([pair.name, pair.is_hidden, folder, lights.length, hints, jumps]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    this.#folder = folder;
    this.#isHidden = pair.is_hidden;
    this.element.classList.toggle("put-away", pair.is_hidden);
    this.#name.textContent = pair.name;
    this.#name.title = `Review ${folder}`;
    this.#hide.textContent = pair.is_hidden ? "Show" : "Hide";
    this.#hide.ariaLabel = `${this.#hide.textContent} ${pair.name}`;
    this.#kata.textContent = exercise.kata;
    this.#score.textContent = exercise.score;
    const help = [hints && counted(hints, "hint"), jumps && counted(jumps, "jump")];
    this.#help.textContent = help.filter(Boolean).join(", ");
    setCutShort(this.#task, exercise.doing);
    setCutShort(this.#why, exercise.why);
    this.#lights.show(lights);
    this.#strip.scrollLeft = this.#strip.scrollWidth;
  }

  #showClock({ since, is_at_ease, is_away }, now) {
    const isRunning = since !== null && !is_at_ease && !is_away;
    const seconds = Math.max(0, now - since);
    this.element.classList.toggle("stuck", isRunning && seconds > STUCK_SECONDS);
    if (isRunning) say(this.#clock, minutesAndSeconds(seconds));
    else if (is_away) say(this.#clock, "away");
    else say(this.#clock, is_at_ease ? "green" : "", "good");
  }
}

/** Text that may not fit is shown whole under the pointer. */
function setCutShort(part, text) {
  part.textContent = text;
  part.title = text;
}

function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
