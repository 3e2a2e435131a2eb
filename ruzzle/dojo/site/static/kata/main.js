// The kata page. It draws, edits and stores; every rule is Python's, in ruzzle/dojo/site/requests.py.

import { button, find, findAll } from "../common/dom.js";
import { onSpareKey } from "../common/keys.js";
import { dismiss } from "./dialog.js";
import { Editor } from "./editor.js";
import { LOG } from "./exercise.js";
import { Files } from "./files.js";
import "./history.js";
import { explain, Judging } from "./judging.js";
import { chooseByAddress, hasOtherEdition, showAddress, showKatas } from "./katas.js";
import { remindIfDue, showKeeping } from "./keeping.js";
import { watchLog } from "./log.js";
import { showMyWork, unzip } from "./my_work.js";
import { linkTo, pressed } from "./prose.js";
import * as shelf from "./shelf.js";
import { showTools, Tools } from "./tools.js";
import { showMessage, showProblem, showScenario } from "./verdict.js";

const editor = new Editor((path) => files.mark(path));
const files = new Files(editor);
let exercise, judging, tools, closing;
let latestOpening;

/** Put an exercise in the page, given the promise of one. */
async function open(opening) {
  latestOpening = opening;
  try {
    const opened = await opening;
    if (opening === latestOpening) show(opened);
  } catch (error) {
    showNotOpened(error);
  }
}

function showNotOpened({ message }) {
  showProblem(`The exercise could not be opened. Reload the page to try again.\n\n${message}`);
}

function show(opened) {
  closing?.abort();
  closing = new AbortController();
  const { signal } = closing;
  exercise = opened;
  judging = new Judging(exercise, signal, showTools);
  tools = new Tools(exercise, judging, editor, signal);
  exercise.addEventListener("change", onChange, { signal });
  exercise.addEventListener("saving", showSaving, { signal });
  watchLog(exercise, signal);
  linkTo(exercise);
  showAddress(exercise.record);
  showTools(exercise.record.about);
  editor.show(exercise);
  files.show(exercise);
  showSaving();
  remindIfDue(exercise);
  showProblem("");
  showMessage("");
  showScenario(exercise.record.scenario ?? {});
  judging.run();
  if (!exercise.files.has(LOG)) pointToEarlierWork();
}

async function pointToEarlierWork() {
  if (await hasOtherEdition(exercise.record)) {
    showMessage("This ladder has changed, so it begins afresh. Your earlier work is under My work.");
  }
}

function onChange({ detail: paths }) {
  editor.refresh(paths);
  files.show(exercise);
  judging.showAge();
}

function showSaving() {
  showKeeping(exercise);
  find("#elsewhere").hidden = exercise.isOurs;
  find("main").inert = !exercise.isOurs;
  if (!exercise.isOurs && !find("dialog.wide")) dismiss();
}

async function openZip(file) {
  try {
    const { exercise: unzipped, said } = await unzip(file);
    await open(Promise.resolve(unzipped));
    showMessage(`${file.name} is open. What was here before is under My work. ${said}`);
  } catch (error) {
    showProblem(`${file.name} was not opened: ${explain(error)}`);
  }
}

/** On a Cyrillic keyboard, say, no key has a Latin name, so go by its place. */
function isLetter({ key, code }, letter) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

for (const tool of findAll("#tools > button")) {
  tool.addEventListener("click", () => tools.use(tool.dataset.does));
}
pressed.addEventListener("command", ({ detail }) => {
  dismiss();
  tools.use(detail.name, detail.value);
});
pressed.addEventListener("place", ({ detail }) => {
  dismiss();
  editor.open(detail.path, detail.line);
});
button("go-on").addEventListener("click", () => {
  tools.use("goOn");
  // The button is about to go.
  find("#result").focus();
});
button("take-back").addEventListener("click", () => open(chooseByAddress()));
button("exercises").addEventListener("click", () => exercise && showMyWork(exercise, open));
button("open").addEventListener("click", () => find("#zip").click());
find("#zip").addEventListener("change", ({ target }) => {
  if (target.files.length) openZip(target.files[0]);
  target.value = "";
});
addEventListener("keydown", (event) => {
  if (!isLetter(event, "S") || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  if (exercise?.isOurs) tools.use("next");
});
onSpareKey(find("#resting"), (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isPlain && isLetter(event, "N") && exercise.isOurs && !find("dialog[open]")) tools.use("goOn");
});
addEventListener("popstate", () => open(chooseByAddress()));
addEventListener("beforeunload", (event) => shelf.hasUnsavedWork() && event.preventDefault());

// If start.js has found a reason why the page cannot work, that stays.
find("#not-started:not(.certain)")?.remove();
try {
  await showKatas(() => open(chooseByAddress()));
  if (document.body.dataset.room) {
    const { joinRoom } = await import("./joining.js");
    await joinRoom(open);
  }
  open(chooseByAddress());
} catch (error) {
  showNotOpened(error);
}
