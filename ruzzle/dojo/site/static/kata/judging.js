// Getting verdicts on one exercise, and knowing whether the one on show is out of date.

import { find } from "../common/dom.js";
import { remindIfDue } from "./keeping.js";
import { Ended, Refusal } from "./python/python.js";
import { request } from "./requests.js";
import * as shelf from "./shelf.js";
import { showMessage, showOutdated, showProblem, showScenario, showVerdict } from "./verdict.js";

const EXPLANATIONS = {
  stuck:
    "Your code ran out of time where Python could not interrupt it. Look for an endless loop " +
    "inside one built-in call, such as `sum(count())`, or under a bare `except:`.",
  crash:
    "Python crashed while the tests were running. " +
    "Look for recursion that goes very deep, or a list that grows without end.",
  fault:
    "ruzzle itself failed, so there is no verdict. Your files are safe. " +
    "Run again, and if it goes on, download your work and report this:",
  download: "Python could not be loaded. Check the network and run again, or reload the page.",
  start: "Python could not be started in this browser. Run again, or reload the page.",
  data: "This run needs a word list that could not be loaded. Check the network and run again.",
  stop: "Stopped.",
  typed: "You typed meanwhile, so nothing was changed.",
};

export function explain(error) {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Ended)) throw error;
  return [EXPLANATIONS[error.why], error.message.split("\n").findLast(Boolean)].join("\n\n").trim();
}

export class Judging {
  /** The verdict on show, if there is one; and the same as requests.py takes it back. */
  verdict;
  token;
  rungLimit = null;
  #exercise;
  #closed;
  #onAbout;
  #isUpToDate = false;
  #judgedEdition;
  #goesOn = false;
  #queued;
  #running;

  /** `closed` is aborted when another exercise is opened. `onAbout` is told what kata this is. */
  constructor(exercise, closed, onAbout) {
    this.#exercise = exercise;
    this.#closed = closed;
    this.#onAbout = onAbout;
    closed.addEventListener("abort", () => this.#running?.controller.abort());
  }

  get isCurrent() {
    return Boolean(this.verdict) && this.#judgedEdition === this.#exercise.edition;
  }

  /** Resolves when the files, as they are now or later, have been judged or have failed to be. */
  run() {
    const earlier = this.#running;
    if (earlier && earlier.edition !== this.#exercise.edition) earlier.controller.abort();
    this.#queued ??= this.#run();
    this.showAge();
    return this.#queued;
  }

  /** The same, but go on from a green to the next red. */
  goOn() {
    this.#goesOn = true;
    return this.run();
  }

  /** Judge the files unless that has been done. Return whether there is a verdict. */
  async catchUp() {
    if (!this.isCurrent) await this.run();
    return !this.#closed.aborted && Boolean(this.verdict);
  }

  showAge() {
    const isBusy = Boolean(this.#queued || this.#running);
    showOutdated(Boolean(this.verdict) && !this.isCurrent, isBusy);
    find("#result").ariaBusy = isBusy ? "true" : null;
  }

  async #run() {
    const run = { controller: new AbortController() };
    try {
      await this.#bringUpToDate();
      const answer = await this.#askForVerdict(run);
      if (!this.#closed.aborted) this.#show(answer, run);
    } catch (error) {
      if (!this.#closed.aborted && error.why !== "overtaken") this.#showFailure(error, run);
    } finally {
      if (run.edition === undefined) this.#queued = null;
      if (this.#running === run) this.#running = null;
      if (!this.#closed.aborted) this.showAge();
    }
  }

  /** An exercise that an earlier release stored may need more files. */
  async #bringUpToDate() {
    if (this.#isUpToDate) return;
    const options = { doing: "Running…", edits: true, signal: this.#closed };
    const { about, said } = await request(this.#exercise, "open", {}, options);
    this.#isUpToDate = true;
    shelf.amend(this.#exercise.record, { about });
    if (this.#closed.aborted) return;
    this.#onAbout(about);
    if (said) showMessage(said);
  }

  #askForVerdict(run) {
    const values = {};
    // The request may wait its turn, and is about whatever has been asked for by then.
    const onStart = () => {
      this.#queued = null;
      this.#running = run;
      run.edition = this.#exercise.edition;
      Object.assign(values, { rung_limit: this.rungLimit, goes_on: this.#goesOn });
      this.#goesOn = false;
      if (this.#closed.aborted) run.controller.abort();
    };
    const onNews = ({ test }) => (run.test = test ?? undefined);
    const options = { doing: "Running…", signal: run.controller.signal, onStart, onNews };
    return request(this.#exercise, "verdict", values, options);
  }

  #show({ verdict, token }, { edition }) {
    const [red] = verdict.reds;
    this.verdict = verdict;
    this.token = token;
    this.#judgedEdition = edition;
    const scenario = red && { test: red.test, grid: red.failure.grid };
    shelf.amend(this.#exercise.record, { scenario });
    showProblem("");
    remindIfDue(this.#exercise);
    showVerdict(verdict);
  }

  #showFailure(error, { test, edition }) {
    this.verdict = undefined;
    showProblem(explain(error));
    if (["stuck", "crash"].includes(error.why)) this.#logCrash(EXPLANATIONS[error.why], edition);
    if (["stuck", "crash", "stop"].includes(error.why)) showScenario({ test });
    else if (this.#judgedEdition !== undefined || error instanceof Refusal) showScenario();
  }

  /** The worker that crashed could log nothing, so the next one does, unless the files changed. */
  #logCrash(why, edition) {
    const onStart = () => {
      if (edition !== this.#exercise.edition) throw new Ended("typed");
    };
    request(this.#exercise, "crash", { why }, { doing: "", onStart }).catch(() => {});
  }
}
