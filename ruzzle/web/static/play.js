// Play: choose a round. Once its board is settled, the address holds that as a code.

import { Board } from "./common/board.js";
import { find } from "./common/dom.js";
import { Form } from "./common/form.js";
import { carryTo } from "./common/links.js";
import { State } from "./common/state.js";
import { decode, encode } from "./play/code.js";
import { Round } from "./play/round.js";
import { showRound } from "./play/screen.js";

const FIELDS = ["board", "round", "language", "rules", "size", "clock", "family", "attempt"];
const NO_BOARD = { board: "", round: "", attempt: "" };

const form = new Form(find("#choices"), start);
const state = new State(FIELDS, { draw, outdate: () => form.cancel(), pause: 0 });

function draw() {
  // The letters of a board that came by a link are hidden until Start.
  if (state.isFromLink && state.values.board.trim()) {
    state.reword({ board: "", round: encode(state.values.board) });
  }
  const { round: code, language, rules } = state.values;
  const round = Round.resume(state.values);
  carryTo("solve", round ? { board: round.game.board, language, rules } : { language, rules });
  document.body.classList.toggle("playing", Boolean(round));
  find("#before").hidden = Boolean(round);
  find("#hidden-board").hidden = !code;
  find("#own-board").hidden = find("#hide").hidden = Boolean(code);
  form.fields.size.closest(".field").hidden = Boolean(code);
  showRound(round);
}

/** Have the server read or roll the board, and put it in the address. Null if it cannot. */
async function settleBoard() {
  const { board: typed, round: code, family } = state.values;
  const board = code ? decode(code) : typed;
  if (board === null) return form.showError({ error: "this link is damaged; ask for it again" });
  const drawing = await form.send("play/round", { board, bonuses: true, family: family === "on" });
  if (!drawing) {
    if (code && form.fields.board.ariaInvalid) reveal(board);
    return null;
  }
  const settled = { board: "", round: encode(drawing.text) };
  if (code) state.reword(settled);
  else state.record(settled);
  return drawing;
}

/** A board that the server refuses is shown after all, so that it can be corrected. */
function reveal(board) {
  const error = find("#board-error").textContent;
  state.reword({ ...NO_BOARD, board });
  state.redraw();
  form.showError({ error, field: "board" });
}

async function start() {
  const drawing = await settleBoard();
  if (!drawing) return;
  if (!Round.resume(state.values)) Round.begin(state.values, drawing);
  state.redraw();
  scrollTo(0, 0);
}

function choose(values) {
  state.go(values);
  find("#start").focus();
}

find("#hide").addEventListener("click", async () => (await settleBoard()) && choose({}));
for (const id of ["#another", "#again"]) find(id).addEventListener("click", () => choose(NO_BOARD));
find("#replay").addEventListener("click", () => {
  choose({ attempt: String((Number(state.values.attempt) || 1) + 1) });
});

const sample = new Board(find("#sample"));
sample.show({ board: ["dreh", "twan", "osig", "lemp"].map((row) => [...row]), bonuses: [] });
sample.line([0, 0, 1, 2].map((row, column) => [row, column]));
state.open();
