// The review: step through a history's lights, and see each whole file with its change marked.
// ruzzle/dojo/exercise/review.py gives the files. The styles are styles/review.css.

import { element, listed } from "./dom.js";
import { Lights, shapeOf, stepOf, titleOf } from "./lights.js";

const EVENT_NAMES = { hint: "a hint", jump: "a jump", reset: "a reset", undo: "an undo" };
const ROW_TAGS = { "+": "ins", "-": "del" };
const SOLUTION = "solution.py";
const FOLLOW = "";
const LINES_ABOVE_A_CHANGE = 4;

export class Review {
  /** Called with a file's name when the reader chooses one, or with "" to follow the changes. */
  onChoice = () => {};
  #source;
  #lights = [];
  #index = -1;
  /** The file to show at every light, or FOLLOW for whichever has changed. */
  #chosen = FOLLOW;
  #shown = null;
  #latestDrawing;
  #strip = element("div");
  #row = new Lights(this.#strip, (index) => this.go(index));
  #title = element("h2", { ariaLive: "polite" }, "Nothing is logged yet.");
  #facts = element("p", { className: "facts" });
  #why = element("pre", { className: "why", tabIndex: 0, ariaLabel: "Why" });
  #changed = element("div", { className: "changed" });
  #choice = element("select", { ariaLabel: "File" });
  #code = element("pre", { className: "code", tabIndex: 0, ariaLabel: "The file" });

  /**
   * `source.files(index)` promises a verdict's files, each as [name, state].
   * `source.rows(index, name)` promises one of them, each line as [mark, number, parts].
   */
  constructor(source) {
    this.#source = source;
    const about = element("div", { className: "about" }, this.#title, this.#facts, this.#why);
    const files = element("div", { className: "files" }, this.#changed, this.#choice);
    const parts = element("div", {}, this.#strip, about, files, this.#code);
    this.element = element("div", { className: "review" }, parts);
    this.#choice.addEventListener("change", () => {
      this.choose(this.#choice.value);
      this.onChoice(this.#choice.value);
      this.focus();
    });
  }

  /** Take the history's lights, or more of them. The light on show stays. */
  show(lights) {
    this.#lights = lights;
    this.#row.show(lights);
    if (this.#index === -1) this.go(lights.length - 1);
  }

  /** Show the verdict at this index, if there is one. */
  go(index) {
    const light = this.#lights[index];
    if (!light) return;
    this.#index = index;
    this.#row.mark(index);
    this.#title.replaceChildren(shapeOf(light.colour), titleOf(light, index));
    this.#facts.textContent = factsOf(light);
    this.#why.textContent = light.why;
    this.#draw();
  }

  /** Keep one file in view from now on, at each light that has it. */
  choose(name) {
    this.#chosen = name;
    this.#draw();
  }

  get chosen() {
    return this.#chosen;
  }

  /** The up and down arrows then scroll the file. */
  focus() {
    this.#code.focus({ preventScroll: true });
  }

  /** Step to another light, if the key asks for that. */
  press(event) {
    if (event.target.matches("select")) return;
    if (stepOf(event)) this.go(this.#index + stepOf(event));
    else if (event.key === "Home") this.go(0);
    else if (event.key === "End") this.go(this.#lights.length - 1);
    else return;
    event.preventDefault();
  }

  /** `wanted` is a file to show at this light only. */
  async #draw(wanted) {
    if (this.#index === -1) return;
    const drawing = Symbol("drawing");
    const index = this.#index;
    this.#latestDrawing = drawing;
    this.#code.classList.add("outdated");
    try {
      const files = await this.#source.files(index);
      if (drawing !== this.#latestDrawing) return;
      const name = wanted ?? this.#fileToShow(files);
      const rows = name ? await this.#source.rows(index, name) : [];
      if (drawing !== this.#latestDrawing) return;
      this.#showFiles(files, name);
      this.#showRows(name, rows);
    } catch (error) {
      if (drawing !== this.#latestDrawing) return;
      this.#showFiles([], null);
      this.#code.replaceChildren(remark(`The files cannot be shown. ${error.message}`));
    }
    this.#code.classList.remove("outdated");
  }

  #fileToShow(files) {
    const names = files.map(([name]) => name);
    if (names.includes(this.#chosen)) return this.#chosen;
    const changed = files.filter(([, state]) => state !== "same").map(([name]) => name);
    const candidates = changed.length ? changed : names;
    return [this.#shown, SOLUTION].find((name) => candidates.includes(name)) ?? candidates[0];
  }

  /** A button for the file on show and for each that has changed, and a list of them all. */
  #showFiles(files, shown) {
    const tabs = files.filter(([name, state]) => name === shown || state !== "same");
    const buttons = tabs.map(([name, state]) => {
      const label = state === "changed" ? name : `${name} (${state === "same" ? "no change" : state})`;
      const button = element("button", { type: "button", title: label }, label);
      button.setAttribute("aria-pressed", name === shown);
      button.addEventListener("click", () => {
        this.#draw(name);
        this.focus();
      });
      return button;
    });
    this.#changed.replaceChildren(...buttons);
    const names = files.map(([name]) => name);
    this.#choice.replaceChildren(new Option("Follow the changes", FOLLOW), ...groupsOf(names));
    this.#choice.value = names.includes(this.#chosen) ? this.#chosen : FOLLOW;
    this.#choice.hidden = !files.length;
  }

  #showRows(name, rows) {
    const scrolled = name === this.#shown ? this.#code.scrollTop : 0;
    this.#shown = name;
    this.#code.replaceChildren();
    for (const row of rows) this.#code.append(lineOf(row));
    if (!name) this.#code.append(remark("No files were kept for this verdict."));
    else if (!rows.length) this.#code.append(remark("This file is empty."));
    this.#code.scrollTop = scrolled;
    this.#bringChangeIntoView();
  }

  #bringChangeIntoView() {
    const changes = this.#code.querySelectorAll("ins, del");
    if (!changes.length) return;
    const first = changes[0];
    const last = changes[changes.length - 1];
    const { scrollTop, clientHeight } = this.#code;
    const bottom = last.offsetTop + last.offsetHeight;
    if (first.offsetTop >= scrollTop && bottom <= scrollTop + clientHeight) return;
    const lineHeight = parseFloat(getComputedStyle(first).lineHeight);
    this.#code.scrollTop = first.offsetTop - LINES_ABOVE_A_CHANGE * lineHeight;
  }
}

function factsOf({ doing, time, events }) {
  const when = new Date(1000 * time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const names = [...new Set(events)].map((event) => EVENT_NAMES[event] ?? event);
  const after = names.length ? `after ${listed(names)}` : "";
  return [doing, after, when].filter(Boolean).join(" · ");
}

function groupsOf(names) {
  const groups = { Code: [], Gherkin: [], "Other files": [] };
  for (const name of names) {
    if (name.endsWith(".py")) groups.Code.push(name);
    else if (name.endsWith(".feature")) groups.Gherkin.push(name);
    else groups["Other files"].push(name);
  }
  const filled = Object.entries(groups).filter(([, members]) => members.length);
  return filled.map(([label, members]) =>
    element("optgroup", { label }, ...members.map((name) => new Option(name, name))),
  );
}

function lineOf([mark, number, parts]) {
  const pieces = parts.map(([kind, text]) => (kind ? element("i", { className: kind }, text) : text));
  const text = element("span", {}, ...pieces);
  text.style.setProperty("--indent", text.textContent.match(/^ */)[0].length);
  const line = element(ROW_TAGS[mark] ?? "div", {}, element("b", {}, mark), text);
  line.dataset.number = number ?? "";
  return line;
}

const remark = (text) => element("p", {}, text);
