// Race: replay three recorded searches, a step of each at a time.

import { Board } from "./common/board.js";
import { counted, find, number, prefersStillness, say } from "./common/dom.js";
import { Form, remember } from "./common/form.js";
import { Player } from "./common/player.js";

const LATEST_WORDS = 6;
const PLACES = ["First", "Second", "Third"];

const form = new Form(find("form"), async () => {
  if (await race()) find("#results").scrollIntoView({ block: "nearest" });
});
const player = new Player(find("#race-player"), (position) => {
  for (const run of runs) showLane(run, position);
});
const examples = [...document.querySelectorAll("[data-lesson]")];
const boards = new Map(
  [...document.querySelectorAll(".lane")].map((lane) => [lane.id, new Board(find(".tiles", lane))]),
);
let runs = [];

async function race() {
  const answer = await form.send("race");
  if (!answer) return false;
  remember(form.values);
  runs = answer.runs;
  for (const board of boards.values()) board.show(answer);
  explain(answer);
  find("#results").hidden = false;
  player.load(Math.max(...runs.map((run) => run.steps.length)));
  if (!prefersStillness()) player.play();
  return true;
}

function explain({ listed }) {
  const { board, words } = form.values;
  const chosen = examples.find(({ dataset }) => dataset.board === board && dataset.words === words);
  for (const example of examples) example.ariaPressed = example === chosen;
  const lesson = chosen?.dataset.lesson ?? "";
  find("#lesson").textContent = `Looking for ${counted(listed, "word")}. ${lesson}`;

  const capped = runs.filter((run) => !run.complete).map((run) => run.strategy.replace("-", " "));
  find("#capped").hidden = !capped.length;
  find("#capped").textContent =
    `Long traces are capped, so you will not see the end of ${new Intl.ListFormat("en").format(capped)}. ` +
    "A smaller board or fewer words would finish.";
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
  const latest = found.slice(-LATEST_WORDS).map(({ word }) => word);
  find(".latest", lane).textContent = latest.reverse().join(" ");
  say(find(".state", lane), ...(over ? outcome(run) : [position ? "Searching" : "Ready"]));
}

function outcome(run) {
  const steps = counted(run.steps.length, "step");
  if (!run.complete) return [`Capped at ${steps}`, "bad"];
  const ahead = runs.filter((other) => other.complete && other.steps.length < run.steps.length);
  return [`${PLACES[ahead.length]}, in ${steps}`, "good"];
}

for (const example of examples) {
  example.addEventListener("click", () => {
    form.fields.board.value = example.dataset.board;
    form.fields.words.value = example.dataset.words;
    form.fields.language.value = "en";
    race();
  });
}

form.recall();
race();
