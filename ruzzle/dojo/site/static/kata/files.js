// The list of files, and adding, renaming and deleting them.

import { button, element, find, findAll } from "../common/dom.js";
import { arrowOf } from "../common/keys.js";
import { ask, field } from "./dialog.js";
import { isHidden } from "./exercise.js";

const list = find("#file-list");
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
const { compare } = new Intl.Collator("en", { numeric: true });
// The copies that a jump or an undo keeps are in folders that start with a dot. They go last.
const rank = (path) => `${path.startsWith(".") ? 1 : 0} ${folderOf(path)}`;

export class Files {
  #exercise;
  #editor;
  #listed = "";

  constructor(editor) {
    this.#editor = editor;
    list.addEventListener("keydown", moveFocus);
    button("add-file").addEventListener("click", () => this.#add());
    button("rename-file").addEventListener("click", () => this.#rename(editor.path));
    button("delete-file").addEventListener("click", () => this.#delete(editor.path));
  }

  show(exercise) {
    this.#exercise = exercise;
    const paths = exercise.paths.sort((a, b) => compare(rank(a), rank(b)) || compare(a, b));
    if (paths.join("\n") === this.#listed) return;
    this.#listed = paths.join("\n");
    list.replaceChildren();
    for (const folder of new Set(paths.map(folderOf))) {
      const inside = paths.filter((path) => folderOf(path) === folder);
      if (folder) list.append(element("h3", {}, folder));
      list.append(...inside.map((path) => this.#item(path, path.slice(folder.length))));
    }
    this.mark(this.#editor.path);
  }

  /** Show which file is open. */
  mark(path) {
    for (const item of findAll("button", list)) {
      item.ariaCurrent = item.title === path ? "true" : null;
      item.tabIndex = item.title === path ? 0 : -1;
    }
  }

  #item(path, name) {
    const onclick = () => this.#editor.open(path);
    return element("button", { type: "button", title: path, ariaLabel: path, onclick }, name);
  }

  #add() {
    this.#askName("A new file", folderOf(this.#editor.path ?? ""), "Add", null, (path) => {
      this.#exercise.write(path, "");
    });
  }

  #rename(old) {
    if (!old) return;
    this.#askName(`Rename ${old}`, old, "Rename", old, (path) => {
      const bytes = this.#exercise.files.get(old);
      this.#exercise.change(new Map().set(old, null).set(path, bytes));
    });
  }

  #delete(path) {
    if (!path) return;
    ask(`Delete ${path}?`, [], "Delete", () => this.#exercise.change(new Map([[path, null]])));
  }

  #askName(title, suggestion, agreement, replaced, make) {
    const input = element("input", { value: suggestion, autocapitalize: "off", spellcheck: false });
    const label = "Its name, such as tests/test_mine.py or features/mine.feature";
    ask(title, [field(label, input)], agreement, ({ value }) => {
      const path = value.trim().replaceAll("\\", "/");
      const others = [...this.#exercise.files.keys()].filter((other) => other !== replaced);
      const refusal = whyNot(path, others);
      if (refusal) return refusal;
      make(path);
      this.#editor.open(path);
    });
    input.setSelectionRange(suggestion.length, suggestion.length);
  }
}

/** The list is one stop for Tab, and the arrow keys move along it. */
function moveFocus(event) {
  const step = arrowOf(event);
  if (!step) return;
  event.preventDefault();
  const items = findAll("button", list);
  items[items.indexOf(event.target) + step[0] + step[1]]?.focus();
}

/** The exercise must unzip on any system, and some do not tell capitals apart. */
function whyNot(path, others) {
  const isWithin = (inner, outer) => `${inner}/`.toLowerCase().startsWith(`${outer}/`.toLowerCase());
  const clash = others.find((other) => isWithin(other, path) || isWithin(path, other));
  if (clash) return `${clash} is there already.`;
  if (isHidden(path)) return "A name cannot start with a dot.";
  if (!path.split("/").every((part) => /^[\p{L}\p{M}\p{N}_ .-]{1,100}$/u.test(part))) {
    return "Give a name of letters, digits, dots, dashes and underscores, with / after a folder.";
  }
}
