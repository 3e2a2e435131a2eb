// Lesson 5: flood fill. A colour is a small letter, and a capital is a grey that is still unpainted.

import { Cells, named } from "../common/cells.js";
import { button, counted, find, say } from "../common/dom.js";
import { Form } from "../common/form.js";

export class PaintLesson {
  #form;
  #canvas;
  #target;
  #verdict;
  #picture;
  #clicks;

  constructor(section) {
    this.#form = new Form(find("form", section));
    this.#verdict = find(".verdict", section);
    this.#target = new Cells(find(".target", section));
    this.#canvas = new Cells(find(".floor", section), (cell) => {
      const { colour } = this.#form.values;
      this.#form.inTurn(() => this.#fill(cell, colour));
    });
    this.#form.fields.picture.addEventListener("change", () => this.begin());
    button("restart", section).addEventListener("click", () => this.begin());
  }

  begin() {
    this.#form.inTurn(async () => {
      const picture = await this.#form.send("maze/picture");
      if (!picture) return;
      this.#picture = picture;
      this.#clicks = 0;
      this.#target.draw(picture.target, (node, colour) => (node.dataset.colour = colour));
      this.#canvas.draw(picture.canvas, (node, colour, cell) => this.#paint(node, colour, cell));
      say(this.#verdict, "Choose a colour, then press a cell.");
    });
  }

  async #fill(click, colour) {
    const canvas = this.#picture.canvas.join("\n");
    const answer = await this.#form.send("maze/fill", { canvas, click, colour });
    if (!answer) return;
    this.#picture.canvas = answer.canvas;
    answer.region.forEach((cell, order) => {
      this.#canvas.at(cell).style.setProperty("--order", order);
      this.#paint(this.#canvas.at(cell), colour, cell);
    });
    this.#report(counted(++this.#clicks, "click"));
  }

  #report(clicks) {
    const { canvas, target, fewest } = this.#picture;
    if (String(canvas) !== String(target)) say(this.#verdict, `${clicks} so far.`);
    else if (this.#clicks > fewest)
      say(this.#verdict, `Painted in ${clicks}, but ${fewest} will do: one for each region.`);
    else
      say(this.#verdict, `Painted in ${clicks}, the fewest possible: one for each region.`, "good");
  }

  #paint(node, colour, cell) {
    const nameOf = (letter) =>
      find(`[data-colour="${letter}"]`, find(".palette"))?.textContent.trim();
    const wanted = nameOf(this.#picture.target[cell[0]][cell[1]]);
    node.dataset.colour = colour;
    node.ariaLabel = `${named(cell)}: ${nameOf(colour) ?? "unpainted"}, target ${wanted}`;
  }
}
