// A rectangle of cells with a line drawn through some: a board, a maze or a picture.
// A cell is [row, column].

import { element } from "./dom.js";

const ARROWS = {
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowUp: [-1, 0],
};

/** The step that a key asks for, if any. With Alt or Meta, an arrow is the browser's. */
export const arrowOf = ({ key, altKey, metaKey }) => !altKey && !metaKey && ARROWS[key];

export const same = (one, other) => String(one) === String(other);

export const among = (cells, cell) => cells.some((other) => same(other, cell));

export const moved = ([row, column], [down, across]) => [row + down, column + across];

export const named = ([row, column]) => `(${row}, ${column})`;

export class Cells {
  #nodes = [];
  #line = svg("polyline");
  #marked = new Map();
  #onPress;

  /** With `onPress` the cells are buttons, which the arrow keys move between. */
  constructor(node, onPress) {
    this.node = node;
    this.#onPress = onPress;
    node.classList.add("cells");
    node.setAttribute("role", onPress ? "group" : "img");
    node.addEventListener("keydown", (event) => {
      const step = arrowOf(event);
      if (!step) return;
      event.preventDefault();
      this.onArrow(step, cellOf(event.target));
    });
  }

  onArrow(step, from) {
    this.focus(moved(from, step));
  }

  /** Lay the cells out afresh. `dress(node, value, cell)` gives each its look and its label. */
  draw(rows, dress) {
    const focused = this.node.contains(document.activeElement) && cellOf(document.activeElement);
    this.#nodes = rows.map((row, r) =>
      [...row].map((value, c) => {
        const node = this.#newCell([r, c]);
        dress(node, value, [r, c]);
        return node;
      }),
    );
    const [height, width] = [rows.length, this.#nodes[0].length];
    const overlay = svg("svg", { viewBox: `-.5 -.5 ${width} ${height}`, "aria-hidden": true });
    overlay.append(this.#line);
    this.node.style.setProperty("--columns", width);
    this.node.style.setProperty("--rows", height);
    this.node.replaceChildren(...this.#nodes.flat(), overlay);
    this.line([]);
    this.tabTo([0, 0]);
    if (focused) this.focus(focused);
  }

  at([row, column]) {
    return this.#nodes[row]?.[column];
  }

  /** Make this the one cell at which the Tab key stops. */
  tabTo(cell) {
    if (!this.#onPress) return;
    for (const node of this.#nodes.flat()) node.tabIndex = node === this.at(cell) ? 0 : -1;
  }

  focus(cell) {
    this.at(cell)?.focus({ preventScroll: true });
  }

  /** Give these cells a class, and take it from those that had it. */
  mark(name, cells) {
    for (const node of this.#marked.get(name) ?? []) node.classList.remove(name);
    const nodes = cells.map((cell) => this.at(cell));
    for (const node of nodes) node.classList.add(name);
    this.#marked.set(name, nodes);
  }

  line(path) {
    this.#line.setAttribute("points", path.map(([row, column]) => `${column},${row}`).join(" "));
    this.mark("on-path", path);
    this.mark("first", path.slice(0, 1));
    this.mark("last", path.slice(-1));
  }

  /** Follow a pointer that is pressed on one cell and drawn through others. */
  onDrag({ begin, enter, end }) {
    let origin = null;
    let current = null;
    this.node.classList.add("draggable");
    this.node.addEventListener("pointerdown", (event) => {
      origin = current = event.button === 0 ? this.#under(event, 1) : null;
    });
    addEventListener("pointermove", (event) => {
      // Only a cell's middle counts, or a diagonal stroke would clip the cells beside it.
      const cell = origin && this.#under(event, 0.42);
      if (!cell || same(cell, current)) return;
      if (current === origin) begin(origin);
      enter((current = cell));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        if (current !== origin) end?.();
        origin = current = null;
      });
    }
  }

  #under({ clientX, clientY }, reach) {
    const node = document.elementFromPoint(clientX, clientY)?.closest(".cell");
    if (!node || !this.node.contains(node)) return null;
    const { x, y, width, height } = node.getBoundingClientRect();
    const distance = Math.hypot(clientX - x - width / 2, clientY - y - height / 2);
    return distance <= reach * width ? cellOf(node) : null;
  }

  #newCell(cell) {
    const node = element(this.#onPress ? "button" : "div", { className: "cell" });
    node.dataset.cell = cell;
    if (this.#onPress) {
      node.addEventListener("click", () => this.#onPress(cell));
      node.addEventListener("focus", () => this.tabTo(cell));
    } else node.ariaHidden = true;
    return node;
  }
}

export const cellOf = (node) => node.dataset.cell.split(",").map(Number);

function svg(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
