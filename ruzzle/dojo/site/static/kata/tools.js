// The buttons above the editor. Each does what the `ruzzle kata` command of its name does.

import { button, element } from "../common/dom.js";
import { ask, field } from "./dialog.js";
import { explain } from "./judging.js";
import { prose } from "./prose.js";
import { showAnswer, showAudit, showComparison, showProfile } from "./reports.js";
import { request } from "./requests.js";
import { showHints, showMessage, showProblem } from "./verdict.js";

const KEPT = "A copy of your work will be kept among the files.";

/** Show the buttons that are of use in a kata. Until that is known, show those that always are. */
export function showTools(about) {
  for (const name of ["jump", "answer"]) button(name).hidden = !about?.has_answers;
  for (const name of ["audit", "compare", "profile"]) button(name).hidden = !about?.is_word_grid;
  button("tests").hidden = !about?.starter_tests.length;
}

export class Tools {
  #exercise;
  #judging;
  #editor;
  #closed;

  /** `closed` is aborted when another exercise is opened. */
  constructor(exercise, judging, editor, closed) {
    this.#exercise = exercise;
    this.#judging = judging;
    this.#editor = editor;
    this.#closed = closed;
  }

  async use(name, value) {
    try {
      await this[name](value);
    } catch (error) {
      if (!this.#closed.aborted) showProblem(explain(error));
    }
  }

  next() {
    showMessage("");
    return this.#judging.run();
  }

  /** From a green that the page is resting on, go on to the next red. */
  goOn() {
    if (!this.#judging.verdict?.task.is_resting) return;
    showMessage("");
    return this.#judging.goOn();
  }

  limit(seconds) {
    this.#judging.rungLimit = Number(seconds);
    return this.next();
  }

  async hint() {
    if (!(await this.#judging.catchUp())) return;
    const { hints, has_more } = await this.#request("hint", { token: this.#judging.token });
    showHints(hints, { hasMore: has_more });
  }

  jump(number) {
    const { unit, last_jump } = this.#exercise.record.about;
    const input = element("input", { type: "number", min: 1, required: true, value: number ?? "" });
    const content = [
      field(`To which ${unit}? From 1 to ${last_jump}`, input),
      element("p", {}, `You get the worked answer to all that comes before it. ${KEPT}`),
    ];
    ask("Jump", content, "Jump", ({ value }) => {
      this.use("change", ["jump", { number: Number(value) }]);
    });
  }

  reset() {
    ask("Start solution.py again?", [element("p", {}, KEPT)], "Reset", () => {
      this.use("change", ["reset"]);
    });
  }

  async undo() {
    const question = await this.#request("undo_question");
    if (!question) return this.change(["undo"]);
    ask("Undo", prose(question), "Undo", () => {
      this.use("change", ["undo"]);
    });
  }

  tests(name) {
    if (name) return this.change(["add_starter_tests", { class_name: name }]);
    const options = this.#exercise.record.about.starter_tests.map((each) => new Option(each));
    const choice = field("To start this class from", element("select", {}, ...options));
    ask("Add a few unit tests", [choice], "Add", ({ value }) => {
      this.use("tests", value);
    });
  }

  /** Have requests.py change the files, and judge them. */
  async change([name, values]) {
    showMessage(await this.#request(name, values, { edits: true }));
    await this.#judging.run();
  }

  async answer() {
    if (!(await this.#judging.catchUp())) return;
    showAnswer(await this.#request("answer", { token: this.#judging.token }));
  }

  async audit() {
    showAudit(await this.#request("audit", {}, { doing: "Auditing…" }));
  }

  async compare() {
    showComparison(await this.#request("compare", {}, { doing: "Timing…" }));
  }

  async profile() {
    showProfile(await this.#request("profile", {}, { doing: "Profiling…" }));
  }

  /** Add a scenario or a step definition at the end of a file, which may be new. */
  paste({ path, text }) {
    const isFeature = path.endsWith(".feature");
    const old = this.#exercise.text(path)?.trimEnd();
    if (old === undefined) return showProblem(`${path} is not UTF-8 text, so it cannot be edited.`);
    const start = old || (isFeature ? "Feature: My scenarios" : "");
    const gap = isFeature ? "\n\n" : "\n\n\n";
    const whole = start.includes(text) ? start : [start, text].filter(Boolean).join(gap);
    this.#exercise.write(path, `${whole}\n`);
    this.#editor.open(path, whole.split("\n").length);
    return this.next();
  }

  /** Once another exercise is open this throws, so that nothing is shown over that one. */
  async #request(name, values, options) {
    const value = await request(this.#exercise, name, values, { ...options, signal: this.#closed });
    if (this.#closed.aborted) throw this.#closed.reason;
    return value;
  }
}
