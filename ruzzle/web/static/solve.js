// Solve: the words follow the board as it is typed.

import { Board } from "./common/board.js";
import { same } from "./common/cells.js";
import { counted, find } from "./common/dom.js";
import { Form, query, remember } from "./common/form.js";
import { WordList } from "./common/words.js";

const TYPING_PAUSE_MS = 600;
const BONUSES = find("#tiles").dataset.bonuses.split(" ");

const form = new Form(find("form"), () => solve());
const board = new Board(find("#tiles"), changeBonus);
const list = new WordList(find("#found"), board);
const results = find("#results");
let solution = null;
let typing = null;

async function solve(bonuses) {
  clearTimeout(typing);
  // Until the answer comes, what is drawn belongs to another board.
  results.inert = !bonuses;
  const answer = await form.send("solve", bonuses);
  if (!answer) return;
  solution = answer;
  if (bonuses) form.fields.board.value = answer.text;
  const { language, rules } = form.values;
  const choices = { board: answer.text, language, rules };
  remember(choices);
  find("#play").search = query(choices);
  find("#summary").textContent =
    `${counted(answer.count, "word")}, ${counted(answer.total, "point")}`;
  find("#incomplete").hidden = answer.complete;
  results.hidden = results.inert = false;
  board.show(answer);
  showWords();
}

function showWords() {
  const wanted = find("#filter").value.trim().toLowerCase();
  const words = solution.words.filter(({ word }) => word.includes(wanted));
  list.show(words, wanted ? "No word on this board has those letters." : "No words here.");
  list.chooseFirst();
}

function changeBonus(cell) {
  if (!board.spell([cell])) return;
  const old = solution.bonuses.find((entry) => same(entry.cell, cell));
  const bonus = BONUSES[BONUSES.indexOf(old?.bonus) + 1];
  solution.bonuses = solution.bonuses.filter((entry) => entry !== old);
  if (bonus) solution.bonuses.push({ cell, bonus });
  board.show(solution);
  const cellsWith = (name) => solution.bonuses.filter((b) => b.bonus === name).map((b) => b.cell);
  solve(Object.fromEntries(BONUSES.map((name) => [name, cellsWith(name)])));
}

async function roll() {
  clearTimeout(typing);
  const answer = await form.send("roll");
  if (!answer) return;
  form.fields.board.value = answer.text;
  solve();
}

form.fields.board.addEventListener("input", () => {
  form.cancel();
  results.inert = true;
  clearTimeout(typing);
  if (form.values.board.trim()) typing = setTimeout(solve, TYPING_PAUSE_MS);
});
form.fields.language.addEventListener("change", () => solve());
form.fields.rules.addEventListener("change", () => solve());
find("#roll").addEventListener("click", roll);
find("#filter").addEventListener("input", showWords);

form.recall();
solve();
