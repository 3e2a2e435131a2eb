// Draw a verdict, as ruzzle/dojo/verdict.py describes it.

import { Board } from "../common/board.js";
import { element, find, say } from "../common/dom.js";
import { inline, offer, prose, shortened } from "./prose.js";

const LARGEST_BOARD = 400;
const MARGIN_PIXELS = 12;
const NO_HINT = "There is no hint for this.";
const fill = (selector, nodes) => find(selector).replaceChildren(...nodes);

export function showVerdict({ green, total, reds, task, rungs, notes, light }) {
  const [lesson, ...asked] = task.lesson.split("\n");
  if (task.title !== find("#task").textContent) showHints([]);
  showScore(`${green} of ${total} green`, rungs, light);
  say(find("#task"), task.title, toneOf(task, reds));
  fill("#lesson", lesson ? [element("b", {}, lesson), ...prose(asked.join("\n"))] : []);
  fill("#reds", reds.flatMap((red, index) => describe(red, index > 0)));
  fill("#advice", prose(task.advice));
  fill("#notes", notes.map((note) => element("li", {}, ...inline(note))));
  find("#resting").hidden = !task.is_resting;
  bringIntoView(find("#reds .failure") ?? find("#resting"));
}

function toneOf({ is_done, is_resting }, reds) {
  if (reds.length) return "bad";
  return is_done || is_resting ? "good" : "";
}

/** Show the pane from its top, unless the end of this part would then be out of sight. */
function bringIntoView(part) {
  const pane = find("#result");
  pane.scrollTo(0, 0);
  const inside = part.getBoundingClientRect();
  const outside = pane.getBoundingClientRect();
  const toItsEnd = inside.bottom - outside.bottom + MARGIN_PIXELS;
  // The task's title stays at the top of the pane.
  const toItsStart = inside.top - outside.top - find("#task").offsetHeight - MARGIN_PIXELS;
  pane.scrollTo(0, Math.min(toItsEnd, toItsStart));
}

/** In place of a verdict, a scenario that has not been judged; or nothing. */
export function showScenario({ test, grid = [] } = {}) {
  showScore("", []);
  say(find("#task"), test?.name ?? "");
  for (const part of ["#lesson", "#advice", "#notes"]) fill(part, []);
  fill("#reds", test ? [scenario(test, grid)] : []);
  find("#resting").hidden = true;
  showHints([]);
  showOutdated(false);
}

export function showOutdated(isOutdated, isBeingReplaced = false) {
  find("#verdict").classList.toggle("stale", isOutdated);
  find("#changed").hidden = !isOutdated || isBeingReplaced;
}

export function showHints(hints, { hasMore = false } = {}) {
  const box = (nodes) => element("div", { className: "warning" }, ...nodes);
  const boxes = hints.map(prose).map((nodes) => box(nodes.length ? nodes : prose(NO_HINT)));
  fill("#hints", hasMore ? [...boxes, ...prose("For more, press `ruzzle kata hint` again.")] : boxes);
  boxes.at(-1)?.scrollIntoView({ block: "nearest" });
}

/** What has gone wrong, above the verdict. With no text, nothing has. */
export function showProblem(text) {
  fill("#problem", prose(text));
  if (text) find("#result").scrollTo(0, 0);
}

/** What has been done, above the verdict. */
export function showMessage(text = "") {
  fill("#message", text ? inline(text) : []);
  if (text) find("#result").scrollTo(0, 0);
}

function showScore(score, rungs, light = "") {
  const coloured = (tag, { state }, ...text) => element(tag, { className: state }, ...text);
  const named = (rung) => coloured("li", rung, rung.name, element("small", {}, ` ${rung.state}`));
  find("#rungs").hidden = !score;
  find("#rungs").classList.toggle("none", !rungs.length);
  say(find("#score"), score);
  find("#light").className = light && `light ${light}`;
  find("#light").title = light && `The light is ${light}`;
  fill("#rungs .bar", rungs.map((rung) => coloured("i", rung)));
  fill("#rungs ol", rungs.map(named));
}

function describe({ title, test, failure, printed }, needsTitle) {
  const nodes = needsTitle ? [element("h2", { className: "error" }, title)] : [];
  nodes.push(scenario(test, failure.grid));
  nodes.push(element("div", { className: "failure" }, ...prose(withoutDrawing(failure, test))));
  if (failure.paste) nodes.push(offer(failure.paste, failure.paste_into));
  if (printed) {
    const output = element("pre", { className: "printed", tabIndex: 0 }, shortened(printed));
    nodes.push(element("h3", {}, "Your code printed"), output);
  }
  return nodes;
}

function scenario({ place, steps }, grid) {
  const where = element("p", { className: "hint" }, ...inline(place));
  const text = element("pre", { className: "steps" }, ...steps.map((s) => element("div", {}, s)));
  const drawing = canDraw(grid) ? [board(grid)] : [];
  return element("div", { className: "scenario", hidden: !place }, where, text, ...drawing);
}

const canDraw = (grid) => grid.length > 0 && grid.flat().length <= LARGEST_BOARD;

function board(grid) {
  const node = element("div", { ariaLabel: grid.map((row) => row.join(" ")).join(", ") });
  new Board(node).show({ board: grid, bonuses: [] });
  return node;
}

/** A message opens with the puzzle in letters, which the board or a step may have shown already. */
function withoutDrawing({ message, grid }, { steps }) {
  const [opening, ...rest] = message.split("\n\n");
  const unspaced = (text) => text.replace(/\s/g, "");
  const isOnBoard = canDraw(grid) && unspaced(opening) === grid.flat().join("");
  const isInStep = opening.includes("\n") && unspaced(steps.join("")).includes(unspaced(opening));
  return isOnBoard || isInStep ? rest.join("\n\n") : message;
}
