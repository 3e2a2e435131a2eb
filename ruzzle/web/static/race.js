// Race: replay three recorded searches, a step of each at a time.

import { Board } from "./common/board.js";
import { find, findAll, number, prefersStillness, say } from "./common/dom.js";
import { Form } from "./common/form.js";
import { Player } from "./common/player.js";
import { State } from "./common/state.js";
import { agreement, introduction, outcome, warning } from "./race/captions.js";

const LATEST_WORDS = 3;

const form = new Form(find("form"), () => watch());
const state = new State(["board", "words", "language"], { draw: race, outdate });
const player = new Player(find("#race-player"), show);
const examples = findAll("[data-lesson]");
const boards = new Map(findAll(".lane").map((lane) => [lane.id, new Board(find(".tiles", lane))]));
const results = find("#results");
let runs = [];

function outdate() {
  form.cancel();
  player.pause();
  results.inert = true;
  for (const example of examples) example.ariaPressed = example === chosenExample();
}

function chosenExample() {
  const { board, words } = state.values;
  return examples.find(({ dataset }) => dataset.board === board && dataset.words === words);
}

async function race() {
  const answer = await form.send("race");
  if (!answer) return false;
  runs = answer.runs;
  say(find("#lesson"), introduction(answer, chosenExample()?.dataset));
  for (const board of boards.values()) board.show(answer);
  say(find("#unfinished"), warning(answer));
  results.hidden = results.inert = false;
  player.load(Math.max(...runs.map((run) => run.steps.length)), state.values);
  if (player.isAtStart) start();
  return true;
}

function start() {
  player.rewind();
  if (!prefersStillness()) player.play();
}

async function watch(values = {}) {
  const focused = document.activeElement;
  if (!(await state.go(values))) return;
  start();
  // Space would press the same button again. Someone who has gone on to a field keeps the focus.
  if (document.activeElement === focused) player.focus();
  results.scrollIntoView({ block: "nearest" });
}

function show(position) {
  for (const run of runs) showLane(run, position);
  const over = runs.every((run) => position >= run.steps.length);
  say(find("#agreement"), ...(over ? agreement(runs) : [""]));
}

/** The path after so many steps: the latest cell at each depth, up to the last step's. */
function pathAfter(steps, taken) {
  const path = [];
  for (let at = taken - 1; at >= 0 && !path[0]; at--) {
    const [row, column, depth] = steps[at];
    if (!path.length || depth <= path.length) path[depth - 1] ??= [row, column];
  }
  return path;
}

function showLane(run, position) {
  const lane = find(`#${run.strategy}`);
  const board = boards.get(run.strategy);
  const taken = Math.min(position, run.steps.length);
  const over = taken === run.steps.length;
  const path = position > taken ? [] : pathAfter(run.steps, taken);
  const found = run.found.filter(({ step }) => step <= taken);
  board.line(path);
  say(find(".path", lane), board.spell(path), found.at(-1)?.step === taken ? "good" : "");
  find(".steps", lane).textContent = number(taken);
  find(".count", lane).textContent = number(found.length);
  find("progress", lane).value = over ? 1 : taken / run.steps.length;
  say(find(".found", lane), wordsLine(found, over));
  say(find(".state", lane), ...(over ? outcome(run, runs) : [position ? "Searching" : "Ready"]));
}

/** At the end every word is listed in one order, so that the lanes can be compared. */
function wordsLine(found, over) {
  const words = found.map(({ word }) => word);
  if (!words.length) return "";
  if (over) return `Found: ${words.sort().join(" ")}`;
  return `Latest: ${words.slice(-LATEST_WORDS).reverse().join(" ")}`;
}

for (const example of examples) {
  const { board, words } = example.dataset;
  example.addEventListener("click", () => watch({ board, words, language: "en" }));
}

state.open();
