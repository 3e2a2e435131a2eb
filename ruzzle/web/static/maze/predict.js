// Lesson 2: say what the robot will do, then see whether its recorded steps agree.

import { among, named, same } from "../common/cells.js";
import { button, find, say } from "../common/dom.js";
import { Floor, chalkAfter, direction } from "./floor.js";

export class PredictLesson {
  #section;
  #floor;
  #maze;
  #questions;
  #asked;
  #right;
  #onPress = null;
  #drawn = null;

  constructor(section) {
    this.#section = section;
    this.#floor = new Floor(find(".floor", section), (cell) => this.#onPress?.(cell));
    const draw = (cell) => this.#drawn && !among(this.#drawn, cell) && this.#toggle(cell);
    this.#floor.onDrag({ begin: draw, enter: draw });
    button("next", section).addEventListener("click", () => this.#askNext());
    button("check", section).addEventListener("click", () => this.#checkLine());
    button("restart", section).addEventListener("click", () => this.begin(this.#maze));
  }

  begin(maze) {
    this.#maze = maze;
    const forks = [...maze.steps.keys()].filter((at) => maze.steps[at].fork);
    this.#questions = [
      ...(maze.dead_end ? [() => this.#askDeadEnd()] : []),
      ...forks.map((at) => () => this.#askFork(at)),
      () => this.#askLine(),
    ];
    this.#asked = this.#right = 0;
    this.#askNext();
  }

  #askNext() {
    const fromButton = document.activeElement === button("next", this.#section);
    this.#floor.show(this.#maze);
    this.#drawn = null;
    this.#offer(null);
    say(find(".verdict", this.#section), "");
    const [question, focus] = this.#questions[this.#asked++]();
    const count = `Question ${this.#asked} of ${this.#questions.length}.`;
    find(".question", this.#section).textContent = `${count} ${question}`;
    if (fromButton) this.#floor.focus(focus);
  }

  #askDeadEnd() {
    const { dead_end: end, start } = this.#maze;
    this.#onPress = (cell) => {
      this.#reveal([end], [cell]);
      this.#judge(same(cell, end), `Its first dead end is ${named(end)}.`);
    };
    return ["Where will it first find no way on? Press that cell.", start];
  }

  #askFork(at) {
    const { start, steps } = this.#maze;
    const { origin, cell: chosen, ways } = steps[at];
    const options = ways.map((way) => direction(origin, way));
    this.#floor.chalk(chalkAfter(start, steps.slice(0, at)));
    this.#floor.mark("picked", ways);
    this.#onPress = (cell) => {
      if (!among(ways, cell)) return say(find(".verdict", this.#section), "Press a ringed cell.");
      this.#reveal([chosen], [cell]);
      this.#judge(
        same(cell, chosen),
        `It tries ${options[0]} before ${options.slice(1).join(" or ")}.`,
      );
    };
    return [`It has come to a fork at ${named(origin)}. Which cell does it take?`, origin];
  }

  #askLine() {
    this.#drawn = [];
    this.#onPress = (cell) => this.#toggle(cell);
    this.#offer("check");
    return [
      "Which cells will its final line cross? Press them, or drag through them.",
      this.#maze.start,
    ];
  }

  #toggle(cell) {
    const node = this.#floor.at(cell);
    if (!node.classList.contains("open")) return;
    const adding = !among(this.#drawn, cell);
    this.#drawn = adding ? [...this.#drawn, cell] : this.#drawn.filter((c) => !same(c, cell));
    node.ariaPressed = adding;
    this.#floor.mark("picked", this.#drawn);
  }

  #checkLine() {
    const path = this.#maze.path ?? [];
    const [between, drawn] = [path.slice(1, -1), this.#drawn];
    const right = between.length === drawn.length && drawn.every((cell) => among(between, cell));
    this.#drawn = null;
    this.#floor.line(path);
    this.#reveal(
      between.filter((cell) => among(drawn, cell)),
      drawn,
    );
    const why = path.length
      ? "This is its line: every dead end is rubbed out."
      : "No line is left: there is no path.";
    this.#judge(right, why);
  }

  #reveal(right, guessed) {
    this.#floor.mark("picked", []);
    this.#floor.mark("right", right);
    this.#floor.mark(
      "wrong",
      guessed.filter((cell) => !among(right, cell)),
    );
  }

  #judge(right, why) {
    this.#onPress = null;
    if (right) this.#right++;
    const last = this.#asked === this.#questions.length;
    const tally = last ? ` You had ${this.#right} of ${this.#asked} right. Now watch it.` : "";
    const verdict = `${right ? "Yes." : "No."} ${why}${tally}`;
    say(find(".verdict", this.#section), verdict, right ? "good" : "bad");
    this.#offer(last ? null : "next");
    button(last ? "restart" : "next", this.#section).focus({ preventScroll: true });
  }

  #offer(what) {
    for (const name of ["check", "next"]) button(name, this.#section).hidden = name !== what;
  }
}
