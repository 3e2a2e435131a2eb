// A Ruzzle board.

import { Cells, named } from "./cells.js";
import { element } from "./dom.js";

export class Board extends Cells {
  #rows = [];

  /** Draw a board as the server describes it. */
  show({ board, bonuses, values }) {
    const bonusAt = new Map(bonuses.map(({ cell, bonus }) => [String(cell), bonus]));
    this.#rows = board;
    this.node.classList.add("board");
    this.draw(board, (node, tile, cell) => {
      const bonus = bonusAt.get(String(cell));
      const value = values?.[cell[0]][cell[1]];
      node.ariaLabel = [
        tile.toUpperCase() || "hole",
        value && `worth ${value}`,
        bonus,
        "at",
        named(cell),
      ]
        .filter(Boolean)
        .join(" ");
      node.classList.toggle("hole", !tile);
      node.style.setProperty("--letters", tile.length || 1);
      node.append(element("span", { className: "letters" }, tile));
      if (value) node.append(element("span", { className: "value" }, value));
      if (bonus) {
        node.dataset.bonus = bonus;
        node.append(element("span", { className: "badge" }, bonus));
      }
    });
  }

  spell(path) {
    return path.map(([row, column]) => this.#rows[row][column]).join("");
  }
}
