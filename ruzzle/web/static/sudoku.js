// Sudoku: the 81 inputs and the text field are two views of the givens.

import { arrowOf, moved } from "./common/cells.js";
import { counted, find, say } from "./common/dom.js";
import { Form, remember } from "./common/form.js";

const BLANK = /^[\s.0_*x]?$/i;

const form = new Form(find("form"), solve);
const text = form.fields.puzzle;
const inputs = [...find("#sudoku").children];
const verdict = find("#verdict");

const inputAt = ([row, column]) => (column >= 0 && column < 9 ? inputs[9 * row + column] : null);

const isStray = ({ value }) => !/^[1-9]?$/.test(value);

const inRows = (marks) => marks.match(/.{9}/g).join("\n");

async function read() {
  const answer = await form.send("sudoku/read");
  if (answer) show(answer);
  else say(verdict, "");
  return answer;
}

async function readAndTidy() {
  const answer = await read();
  if (answer) text.value = inRows(answer.givens);
}

async function solve() {
  if (objectToStrays()) return;
  const answer = await form.send("sudoku/solve");
  if (!answer) return;
  show(answer);
  if (answer.status !== "invalid") say(verdict, ...outcome(answer));
}

function show({ givens, conflicts, grid = givens }) {
  remember({ puzzle: givens, strategy: form.values.strategy });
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
  form.cancel();
  for (const input of strays) input.ariaInvalid = true;
  say(verdict, `${strays[0].ariaLabel}: write a digit from 1 to 9, or leave it blank.`, "bad");
  return true;
}

/** Make a cell a given, or a blank. Whatever was filled in no longer follows. */
function write(input, typed) {
  setFilled(input, false);
  input.value = BLANK.test(typed) ? "" : typed;
  input.ariaInvalid = null;
  for (const other of inputs.filter((cell) => cell.classList.contains("filled"))) {
    other.value = "";
    setFilled(other, false);
  }
  if (objectToStrays()) return;
  text.value = inRows(inputs.map(({ value }) => value || ".").join(""));
  read();
}

function paste(input, pasted) {
  if (pasted.trim().length <= 1) return write(input, pasted.trim());
  text.value = pasted;
  readAndTidy();
}

inputs.forEach((input, place) => {
  input.addEventListener("input", ({ data }) => paste(input, data ?? input.value));
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    paste(input, event.clipboardData.getData("text"));
  });
  input.addEventListener("keydown", (event) => {
    const step = arrowOf(event);
    if (event.key === "Backspace" || event.key === "Delete") write(input, "");
    else if (step) {
      inputAt(moved([Math.floor(place / 9), place % 9], step))?.focus();
    } else return;
    event.preventDefault();
  });
  input.addEventListener("focus", () => {
    for (const other of inputs) other.tabIndex = other === input ? 0 : -1;
  });
});
text.addEventListener("change", () => {
  for (const input of inputs.filter(isStray)) input.value = "";
  read();
});
find("#clear").addEventListener("click", () => {
  text.value = ".".repeat(81);
  readAndTidy();
  inputs[0].focus();
});

form.recall();
readAndTidy();
