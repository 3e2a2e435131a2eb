// Lesson 2: say what the robot will do, then see whether its recorded steps agree.

import { among, same } from "../common/cells.js";
import { button, find, say } from "../common/dom.js";
import { onDrag } from "../common/drag.js";
import { load, save } from "../common/storage.js";
import { Floor } from "./floor.js";
import { isRight, questionsOn } from "./questions.js";

export class PredictLesson {
  #section;
  #floor;
  #verdict;
  #maze;
  #questions;
  /** The number of the question on screen, the answers so far, and the cells of the line. */
  #progress;
  #draggedTo = null;

  constructor(section) {
    this.#section = section;
    this.#verdict = find(".verdict", section);
    this.#floor = new Floor(find(".floor", section), (cell) => this.#press(cell));
    onDrag(this.#floor.node, {
      begin: (cell) => this.#drag((this.#draggedTo = cell), []),
      enter: (cell, clipped) => this.#drag(cell, clipped),
    });
    button("check", section).addEventListener("click", () => this.#answer(this.#progress.drawn));
    button("next", section).addEventListener("click", () => {
      this.#progress.at++;
      this.#show();
      this.#floor.focus(this.#question.focus);
    });
    button("restart", section).addEventListener("click", () => {
      save(this.#key, null);
      this.begin(this.#maze);
    });
  }

  /** Take up the questions on this maze where they were left. */
  begin(maze) {
    this.#maze = maze;
    this.#questions = questionsOn(maze);
    this.#progress = load(this.#key) ?? { at: 0, answers: [], drawn: [] };
    this.#show();
  }

  get #key() {
    return ["predict", this.#maze.text];
  }

  get #question() {
    return this.#questions[this.#progress.at];
  }

  get #given() {
    return this.#progress.answers[this.#progress.at];
  }

  get #isDrawing() {
    return Boolean(this.#question.line) && !this.#given;
  }

  #press(cell) {
    const { choices } = this.#question;
    if (this.#isDrawing) this.#pick(cell, !among(this.#progress.drawn, cell));
    else if (this.#given) return;
    else if (choices && !among(choices, cell)) say(this.#verdict, "Press a ringed cell.");
    else this.#answer([cell]);
  }

  #drag(cell, clipped) {
    if (!this.#isDrawing || this.#floor.isWall(cell)) return;
    const [[r1, c1], [r2, c2]] = [this.#draggedTo, cell];
    // A line has no diagonal steps, so a stroke that makes one has cut a corner.
    if (Math.abs(r1 - r2) === 1 && Math.abs(c1 - c2) === 1) {
      const corners = [
        [r1, c2],
        [r2, c1],
      ].filter((corner) => !this.#floor.isWall(corner));
      const corner = corners.find((other) => among(clipped, other)) ?? corners[0];
      if (corner) this.#pick(corner, true);
    }
    this.#pick((this.#draggedTo = cell), true);
  }

  #pick(cell, wanted) {
    if (!this.#floor.at(cell).classList.contains("open")) return;
    const others = this.#progress.drawn.filter((other) => !same(other, cell));
    this.#progress.drawn = wanted ? [...others, cell] : others;
    save(this.#key, this.#progress);
    this.#floor.at(cell).ariaPressed = wanted;
    this.#floor.mark("picked", this.#progress.drawn);
  }

  #answer(cells) {
    this.#progress.answers.push(cells);
    this.#show();
    const onward = this.#question.line ? "watch" : "next";
    button(onward, this.#section).focus({ preventScroll: true });
  }

  #show() {
    save(this.#key, this.#progress);
    const { text, chalk, choices = [], line } = this.#question;
    const count = `Question ${this.#progress.at + 1} of ${this.#questions.length}.`;
    say(find(".question", this.#section), `${count} ${text}`);
    this.#floor.show(this.#maze);
    if (chalk) this.#floor.chalk(chalk());
    button("check", this.#section).hidden = !this.#isDrawing;
    button("next", this.#section).hidden = !this.#given || Boolean(line);
    button("watch", this.#section).hidden = !this.#given || !line;
    if (this.#given) return this.#reveal();
    this.#floor.mark("picked", choices);
    for (const cell of this.#progress.drawn) this.#pick(cell, true);
    say(this.#verdict, "");
  }

  #reveal() {
    const { expected, line, why } = this.#question;
    const [hits, misses] = [true, false].map((hit) =>
      this.#given.filter((cell) => among(expected, cell) === hit),
    );
    if (line) this.#floor.line(line);
    this.#floor.mark("right", line ? hits : expected);
    this.#floor.mark("wrong", misses);

    const marks = this.#progress.answers.map((answer, at) => isRight(this.#questions[at], answer));
    const tally = line ? ` You had ${marks.filter(Boolean).length} of ${marks.length} right.` : "";
    const right = marks.at(-1);
    say(this.#verdict, `${right ? "Yes." : "No."} ${why}${tally}`, right ? "good" : "bad");
  }
}
