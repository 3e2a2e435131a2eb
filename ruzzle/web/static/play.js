// Play: the page keeps the clock and the list of words; the server judges each one.

import { Board } from "./common/board.js";
import { among, same } from "./common/cells.js";
import { counted, find, number, say } from "./common/dom.js";
import { Form, remember } from "./common/form.js";
import { WordList } from "./common/words.js";

const HURRY_SECONDS = 10;

const choices = new Form(find("#choices"), start);
const offer = new Form(find("#offer"), submit);
const board = new Board(find("#tiles"), press);
const foundList = new WordList(find("#found"), board);
const missedList = new WordList(find("#missed"), board);
const input = offer.fields.word;

let game = null;
let found = [];
let path = [];
let ticking = null;

async function start() {
  const round = await choices.send("play/round");
  if (!round) return;
  const { language, rules } = choices.values;
  game = { board: round.text, language, rules };
  remember(game);
  found = [];
  board.show(round);
  select([]);
  showFound();
  say(find("#verdict"), "A word scores as on its best path.");
  showOnly("#round", "#offer");
  // On a phone, the keyboard would cover the board.
  if (matchMedia("(pointer: fine)").matches) input.focus();

  const end = Date.now() + 1000 * round.seconds;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    say(find("#clock"), clock, left <= HURRY_SECONDS ? "bad" : "");
    if (!left) finish();
  };
  ticking = setInterval(tick, 200);
  tick();
}

function showOnly(...shown) {
  for (const part of ["#choices", "#how", "#round", "#offer", "#review"]) {
    find(part).hidden = !shown.includes(part);
  }
}

function select(cells) {
  path = cells;
  board.line(path);
  input.value = board.spell(path);
}

const touches = ([r1, c1], [r2, c2]) => Math.max(Math.abs(r1 - r2), Math.abs(c1 - c2)) === 1;

const mayFollow = (cell) => board.spell([cell]) && !among(path, cell) && touches(path.at(-1), cell);

/** A press adds a tile, takes the path back to before it, or starts afresh. */
function press(cell) {
  if (!ticking || !board.spell([cell])) return;
  if (among(path, cell))
    select(
      path.slice(
        0,
        path.findIndex((other) => same(other, cell)),
      ),
    );
  else select(path.length && mayFollow(cell) ? [...path, cell] : [cell]);
}

board.onDrag({
  begin: (cell) => ticking && select(board.spell([cell]) ? [cell] : []),
  enter(cell) {
    if (!path.length) return;
    if (same(path.at(-2), cell)) select(path.slice(0, -1));
    else if (mayFollow(cell)) select([...path, cell]);
  },
  end: () => path.length > 1 && submit(),
});

function submit() {
  const word = input.value.trim();
  if (!ticking || !word) return;
  select([]);
  offer.inTurn(async () => {
    const verdict = await offer.send("play/word", { ...game, word });
    if (verdict) judge(verdict);
    else input.value ||= word;
  });
}

function judge(verdict) {
  const tell = (news, tone) =>
    say(find("#verdict"), `${verdict.word.toUpperCase()}: ${news}`, tone);
  if (!verdict.valid) return tell(verdict.reason, "bad");
  if (isFound(verdict)) return tell("already found", "bad");
  tell(counted(verdict.score, "point"), "good");
  found.unshift(verdict);
  showFound();
  if (!path.length) board.line(verdict.path);
}

const isFound = ({ word }) => found.some((other) => other.word === word);

const score = () => found.reduce((sum, word) => sum + word.score, 0);

function showFound() {
  foundList.show(found, "None yet.");
  find("#count").textContent = number(found.length);
  find("#score").textContent = number(score());
}

function finish() {
  if (!ticking) return;
  clearInterval(ticking);
  ticking = null;
  select([]);
  offer.inTurn(review);
}

async function review() {
  const all = await offer.send("solve", game);
  find("#outcome").textContent = all
    ? `${number(found.length)} of ${counted(all.count, "word")}, ` +
      `${number(score())} of ${counted(all.total, "point")}`
    : "The round is over";
  find("#incomplete").hidden = all?.complete ?? true;
  missedList.show(all?.words.filter((word) => !isFound(word)) ?? [], all ? "None." : "Not known.");
  missedList.chooseFirst();
  showOnly("#round", "#review");
  find("#outcome").focus();
}

input.addEventListener("input", () => board.line((path = [])));
board.node.addEventListener("pointerup", ({ pointerType }) => {
  if (pointerType === "mouse") input.focus({ preventScroll: true });
});
find("#stop").addEventListener("click", finish);
find("#again").addEventListener("click", () => {
  choices.fields.board.value = "";
  showOnly("#choices", "#how");
  find("button", choices.node).focus();
});

const sample = new Board(find("#sample"));
sample.show({ board: ["dreh", "twan", "osig", "lemp"].map((row) => [...row]), bonuses: [] });
sample.line([0, 0, 1, 2].map((row, column) => [row, column]));
choices.recall();
