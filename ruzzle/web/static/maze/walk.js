// Lesson 1: walk the maze. The server judges each step.

import { arrowOf, moved } from "../common/cells.js";
import { button, counted, find, say } from "../common/dom.js";
import { Floor, direction } from "./floor.js";

const REFUSALS = {
  wall: "That is a wall.",
  chalked: "That cell has chalk on it: you have been there.",
  "too-far": "One step at a time: right, down, left or up.",
  "not-a-dead-end": "There is still a way on from here. Step back only from a dead end.",
};

export class WalkLesson {
  #form;
  #floor;
  #verdict;
  #maze;
  #taken;
  #here;
  #arrived;

  constructor(section, form) {
    this.#form = form;
    this.#verdict = find(".verdict", section);
    this.#floor = new Floor(find(".floor", section), (cell) => form.inTurn(() => this.#try(cell)));
    const onArrow = (step) => form.inTurn(() => this.#try(moved(this.#here, step)));
    this.#floor.onArrow = onArrow;
    // The arrow keys work from the start, before the maze has been given the focus.
    addEventListener("keydown", (event) => {
      const step = arrowOf(event);
      if (!step || section.hidden || !event.target.matches("body, #lessons a")) return;
      event.preventDefault();
      onArrow(step);
    });
    button("restart", section).addEventListener("click", () => {
      form.inTurn(() => {
        this.begin(this.#maze);
        this.#floor.focus(this.#here);
      });
    });
  }

  begin(maze) {
    this.#maze = maze;
    this.#taken = [];
    this.#here = maze.start;
    this.#arrived = !maze.steps.length;
    this.#floor.show(maze);
    this.#floor.line([maze.start]);
    say(this.#verdict, this.#arrived ? "There is no step to take." : "You are at S.");
  }

  async #try(to) {
    if (this.#arrived) return;
    const question = { maze: this.#maze.text, taken: this.#taken, to };
    const answer = await this.#form.send("maze/walk", question);
    if (!answer) return;
    const { move, line, ways } = answer;
    if (REFUSALS[move]) return say(this.#verdict, REFUSALS[move], "bad");

    this.#taken.push((this.#here = to));
    this.#arrived = move === "goal";
    this.#floor.chalk({ line, marked: this.#taken });
    this.#floor.focus(to);
    if (this.#arrived) {
      const [walked, left] = [
        counted(this.#taken.length, "step"),
        counted(line.length - 1, "step"),
      ];
      say(this.#verdict, `The goal, after ${walked}. Your line is a path of ${left}.`, "good");
    } else if (ways.length) {
      say(this.#verdict, `Ways on: ${ways.map((way) => direction(to, way)).join(", ")}.`);
    } else if (line.length > 1) {
      say(this.#verdict, `No way on. Step back ${direction(to, line.at(-2))}, and rub it out.`);
    } else {
      say(this.#verdict, "Back at the start with nothing left to try: there is no path.", "good");
    }
  }
}
