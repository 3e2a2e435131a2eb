// The review on the coach's page: one pair's work, or two pairs' side by side.

import { element, find } from "../common/dom.js";
import { Review } from "../common/review.js";
import { ask } from "../common/server.js";

const NOBODY = "";

const dialog = find("dialog");
const closeButton = element("button", { type: "button", onclick: () => dialog.close() }, "Close");
/** Every exercise, by its folder. */
let exercises = new Map();
/** The pane that the arrow keys step. */
let active;

class Pane {
  folder = NOBODY;
  review = null;
  choice = element("select");
  #place = element("div", { className: "place" });
  #offered;

  /** `nobody` is the label of the choice that empties the pane, if it has one. */
  constructor(label, nobody) {
    this.nobody = nobody;
    this.choice.ariaLabel = label;
    this.bar = element("div", { className: "bar" }, this.choice);
    this.element = element("section", { className: "pane" }, this.bar, this.#place);
    this.choice.addEventListener("change", () => this.open(this.choice.value));
    this.#place.addEventListener("focusin", () => activate(this));
    this.#place.addEventListener("pointerdown", () => activate(this));
  }

  /** Show an exercise at its last light, and at the file that the coach has chosen, if any. */
  open(folder) {
    const chosen = panes.map(({ review }) => review?.chosen).find(Boolean);
    this.folder = folder;
    this.review = folder === NOBODY ? null : new Review(sourceOf(folder));
    this.element.classList.toggle("empty", !this.review);
    this.#place.replaceChildren(this.review?.element ?? "");
    if (this.review) {
      this.review.onChoice = (name) => panes.forEach(({ review }) => review?.choose(name));
      if (chosen) this.review.choose(chosen);
    }
    this.update();
    (this.review ?? panes[0].review)?.focus();
  }

  update() {
    const offered = [...exercises.values()]
      .filter(({ folder, isHidden }) => !isHidden || folder === this.folder)
      .map(({ name, folder }) => [name, folder])
      .sort(([a], [b]) => a.localeCompare(b));
    if (this.nobody) offered.unshift([this.nobody, NOBODY]);
    // To replace the options would close a list that the coach has open.
    if (JSON.stringify(offered) !== this.#offered) {
      this.#offered = JSON.stringify(offered);
      this.choice.replaceChildren(...offered.map(([name, folder]) => new Option(name, folder)));
      this.choice.value = this.folder;
    }
    this.review?.show(exercises.get(this.folder)?.lights ?? []);
  }

  empty() {
    this.review = null;
    this.#offered = undefined;
  }
}

const panes = [new Pane("Pair"), new Pane("Side by side with", "Side by side with…")];

/** Open the review of an exercise: at a light, or else at its last. */
export function openReview(folder, index) {
  dialog.showModal();
  for (const pane of panes) pane.empty();
  panes[1].open(NOBODY);
  panes[0].open(folder);
  panes[0].review.go(index);
}

/** Take the latest news of every exercise. */
export function updateReview(latest) {
  exercises = latest;
  if (dialog.open) panes.forEach((pane) => pane.update());
}

function sourceOf(folder) {
  const value = async (route, data) => {
    const answer = await ask(route, { folder, ...data });
    if (answer.error) throw new Error(answer.error);
    return answer.value;
  };
  return {
    files: (index) => value("files", { index }),
    rows: (index, name) => value("rows", { index, name }),
  };
}

function activate(pane) {
  active = pane;
  for (const each of panes) each.element.classList.toggle("active", each === pane);
}

find("#panes").append(...panes.map((pane) => pane.element));
panes[1].bar.append(closeButton);
dialog.addEventListener("keydown", (event) => active?.review?.press(event));
