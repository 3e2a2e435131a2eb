// Sudoku: the 81 inputs and the text field are two views of the givens.

import { moved } from "./common/cells.js";
import { counted, find, say } from "./common/dom.js";
import { Form } from "./common/form.js";
import { arrowOf } from "./common/keys.js";
import { State } from "./common/state.js";

const BLANK = /^[\s.0_*x]?$/i;

const form = new Form(find("form"), () => objectToStrays() || state.go({ solve: "yes" }));
const table = find("#sudoku");
const inputs = [...table.children];
const verdict = find("#verdict");

// Solve is asked of one puzzle and strategy, so a change to either withdraws it.
form.node.addEventListener("input", () => (form.fields.solve.value = ""), { capture: true });
const state = new State(["puzzle", "strategy", "solve"], { draw, outdate });

const inputAt = ([row, column]) => (column >= 0 && column < 9 ? inputs[9 * row + column] : null);

const isStray = ({ value }) => !/^[1-9]?$/.test(value);

const inRows = (marks) => marks.match(/.{9}/g).join("\n");

/** Take away all that followed from the puzzle as it was. */
function outdate() {
  form.cancel();
  say(verdict, "");
  table.classList.add("outdated");
  for (const input of inputs) {
    if (input.classList.contains("filled")) input.value = "";
    setFilled(input, false);
  }
}

async function draw() {
  const solving = Boolean(state.values.solve);
  const answer = await form.send(solving ? "sudoku/solve" : "sudoku/read");
  if (!answer) return;
  table.classList.remove("outdated");
  // Text is not tidied under the hands of someone who is typing it.
  if (document.activeElement !== form.fields.puzzle) state.reword({ puzzle: inRows(answer.givens) });
  show(answer);
  if (solving && answer.status !== "invalid") say(verdict, ...outcome(answer));
}

function show({ givens, conflicts, grid = givens }) {
  inputs.forEach((input, place) => {
    input.value = grid[place].replace(".", "");
    setFilled(input, grid[place] !== givens[place]);
    input.ariaInvalid = null;
  });
  for (const cell of conflicts.flatMap(({ cells }) => cells)) inputAt(cell).ariaInvalid = true;
  if (!conflicts.length)
    return say(verdict, `${counted(givens.replaceAll(".", "").length, "given")}.`);
  const [{ digit, unit }, ...others] = conflicts;
  const more = others.length ? `, and ${counted(others.length, "more conflict")}` : "";
  say(verdict, `The givens conflict: ${digit} is twice in a ${unit}${more}.`, "bad");
}

function outcome({ status, grid, complete }) {
  if (status === "solved") return ["Solved. This is the only solution.", "good"];
  if (status === "multiple") return ["Ambiguous: there is more than one solution. This is one."];
  if (status === "unsolvable") return ["Unsolvable: no way of filling the blanks works.", "bad"];
  const why = complete ? "No single is left; try backtracking." : "Time ran out.";
  return [`Stalled, with ${counted(grid.split(".").length - 1, "blank")} to go. ${why}`];
}

function setFilled(input, filled) {
  input.classList.toggle("filled", filled);
  if (filled) input.setAttribute("aria-describedby", "filled");
  else input.removeAttribute("aria-describedby");
}

/** Point out any cell that holds something other than a digit. */
function objectToStrays() {
  const strays = inputs.filter(isStray);
  if (!strays.length) return false;
  outdate();
  table.classList.remove("outdated");
  state.reword({ solve: "" });
  for (const input of strays) input.ariaInvalid = true;
  say(verdict, `${strays[0].ariaLabel}: write a digit from 1 to 9, or leave it blank.`, "bad");
  return true;
}

/** Make a cell a given, or a blank. */
function write(input, typed) {
  outdate();
  input.value = BLANK.test(typed) ? "" : typed;
  input.ariaInvalid = null;
  if (objectToStrays()) return;
  const puzzle = inRows(inputs.map(({ value }) => value || ".").join(""));
  state.go({ puzzle, solve: "" }, "cells");
}

/** One character fills the cell and moves on, as in reading. More are a whole puzzle. */
function enter(place, text) {
  if (text.trim().length > 1) return state.go({ puzzle: text, solve: "" });
  write(inputs[place], text.trim());
  if (!isStray(inputs[place])) inputs[place + 1]?.focus();
}

/** Backspace in an empty cell takes back the cell before it. */
function erase(place, key) {
  const back = key === "Backspace" && !inputs[place].value && place > 0;
  const input = inputs[back ? place - 1 : place];
  write(input, "");
  input.focus();
}

inputs.forEach((input, place) => {
  input.addEventListener("input", ({ data }) => enter(place, data ?? input.value));
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    enter(place, event.clipboardData.getData("text"));
  });
  input.addEventListener("keydown", (event) => {
    const step = arrowOf(event);
    if (event.key === "Backspace" || event.key === "Delete") erase(place, event.key);
    else if (step) inputAt(moved([Math.floor(place / 9), place % 9], step))?.focus();
    else return;
    event.preventDefault();
  });
  input.addEventListener("focus", () => {
    for (const other of inputs) other.tabIndex = other === input ? 0 : -1;
  });
});
find("#clear").addEventListener("click", () => {
  for (const input of inputs) input.value = "";
  state.go({ puzzle: inRows(".".repeat(81)), solve: "" });
  inputs[0].focus();
});

state.open();
