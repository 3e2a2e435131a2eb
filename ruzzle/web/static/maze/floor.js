// A maze, with a chalk line on it.

import { Cells, named, same } from "../common/cells.js";
import { element } from "../common/dom.js";

const DIRECTIONS = { "0,1": "right", "1,0": "down", "0,-1": "left", "-1,0": "up" };

export const direction = ([r1, c1], [r2, c2]) => DIRECTIONS[[r2 - r1, c2 - c1]];

/** The chalk line after the robot's steps, and every cell that it has marked. */
export function chalkAfter(start, steps) {
  const line = [start];
  for (const { cell, forward } of steps) {
    if (forward) line.push(cell);
    else line.pop();
  }
  return { line, marked: [start, ...steps.map((step) => step.cell)] };
}

export class Floor extends Cells {
  show({ rows, start, goal }) {
    this.node.classList.add("numbered");
    this.draw(rows, (node, ground, cell) => {
      const place = same(cell, start) ? "start" : same(cell, goal) ? "goal" : null;
      const kind = place ?? (ground === "#" ? "wall" : "open");
      node.classList.add(kind);
      node.ariaLabel = `${kind} ${named(cell)}`;
      node.title = named(cell);
      if (place) node.append(element("span", { className: "letters" }, place[0]));
      const [row, column] = cell;
      if (!column) node.append(element("span", { className: "row-number" }, row));
      if (!row) node.append(element("span", { className: "column-number" }, column));
    });
    this.tabTo(start);
  }

  isWall(cell) {
    return this.at(cell).classList.contains("wall");
  }

  chalk({ line, marked }) {
    this.mark("marked", marked);
    this.line(line);
  }
}
