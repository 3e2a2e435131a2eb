// Words with their scores. Choosing one draws its path on the board.

import { element, find, findAll, number } from "./dom.js";
import { arrowOf } from "./keys.js";

const AT_A_TIME = 120;

export class WordList {
  #node;
  #board;
  #words = [];

  constructor(node, board) {
    this.#node = node;
    this.#board = board;
    node.classList.add("words");
    node.setAttribute("role", "group");
    node.addEventListener("keydown", (event) => {
      const step = arrowOf(event);
      if (!step) return;
      event.preventDefault();
      const onward = step.includes(1);
      event.target[onward ? "nextElementSibling" : "previousElementSibling"]?.focus();
    });
  }

  /** Each has a word, a score and a path, and perhaps the lower score that a player `had`. */
  show(words, whenEmpty) {
    this.#words = words;
    this.#node.replaceChildren();
    this.#node.scrollTop = 0;
    this.#addFrom(0);
    if (words.length) this.#node.firstChild.tabIndex = 0;
    else this.#node.append(element("p", { className: "hint" }, whenEmpty));
  }

  /** Draw the path of the first word, if there is one. */
  chooseFirst() {
    if (this.#words.length) this.#choose(this.#node.firstChild, this.#words[0]);
    else this.#board.line([]);
  }

  #addFrom(start) {
    const end = start + AT_A_TIME;
    this.#node.append(...this.#words.slice(start, end).map((found) => this.#entry(found)));
    if (end >= this.#words.length) return;
    const label = `Show more (${number(this.#words.length - end)} left)`;
    const more = element("button", { className: "more" }, label);
    more.addEventListener("click", () => {
      more.remove();
      this.#addFrom(end);
      this.#node.children[end].focus();
    });
    this.#node.append(more);
  }

  #entry(found) {
    const score = found.had === undefined ? number(found.score) : `${found.had} → ${found.score}`;
    const parts = [element("span", {}, found.word), " ", element("b", {}, score)];
    const entry = element("button", { className: "word", tabIndex: -1 }, ...parts);
    entry.addEventListener("focus", () => this.#choose(entry, found));
    entry.addEventListener("click", () => {
      this.#choose(entry, found);
      this.#board.node.scrollIntoView({ block: "nearest" });
    });
    return entry;
  }

  #choose(entry, { path }) {
    find("[aria-current]", this.#node)?.removeAttribute("aria-current");
    entry.setAttribute("aria-current", "true");
    for (const other of findAll(".word", this.#node)) {
      other.tabIndex = other === entry ? 0 : -1;
    }
    this.#board.line(path);
  }
}
