// The list of the learner's exercises, and adding one from a zip.

import { element } from "../common/dom.js";
import { ask, dismiss, field, show } from "./dialog.js";
import { isOnlyHere } from "./exercise.js";
import { download } from "./keeping.js";
import { request } from "./requests.js";
import * as shelf from "./shelf.js";
import { siteContents } from "./site.js";

// Python checks a zip's size too, but only once the page has read it all.
const LARGEST_READ = 200e6;
const UPLOAD = ".upload.zip";
const HEADINGS = ["Name", "Score", "Last opened", ""];

/** Add the exercise in a zip to the others. Return it, and anything that there is to say of it. */
export async function unzip(file) {
  const bytes = new Uint8Array(await file.slice(0, LARGEST_READ).arrayBuffer());
  const files = new Map([[UPLOAD, bytes]]);
  const folder = {
    files,
    change: (changes) => changes.forEach((unzipped, path) => files.set(path, unzipped)),
  };
  const options = { doing: "Opening…", edits: true };
  const { kata, said } = await request(folder, "unzip", { name: UPLOAD }, options);
  const unzipped = new Map([...files].filter(([, content]) => content));
  const exercise = await shelf.add(kata, file.name.replace(/\.zip$/i, ""), unzipped);
  return { exercise, said };
}

/** `openExercise` is given a promise of the exercise that the learner chooses. */
export async function showMyWork(current, openExercise) {
  const showAgain = () => showMyWork(current, openExercise);
  const row = async (record) => {
    const { name, id, opened } = record;
    const when = new Date(opened).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const isOpen = id === current.record.id;
    const choose = () => {
      dismiss();
      openExercise(shelf.open(record));
    };
    const buttons = [
      isOpen ? action("Open now", name) : action("Open", name, choose),
      action("Rename", name, () => askName(record, showAgain)),
      action("Download", name, () => download(record).then(showAgain)),
      action("Delete", name, isOpen ? undefined : () => askToDelete(record, showAgain)),
    ];
    const actions = element("div", { className: "actions" }, ...buttons);
    return tableRow("td", [name, await scoreOf(record), when, actions]);
  };
  const rows = await Promise.all((await shelf.records()).map(row));
  const content = [
    element("p", {}, "It is kept in this browser only. Download it to be sure of it."),
    element("table", {}, tableRow("th", HEADINGS), ...rows),
  ];
  const { kata } = current.record;
  if ((await siteContents()).katas.some(({ name }) => name === kata)) {
    const onclick = () => {
      dismiss();
      openExercise(shelf.begin(kata));
    };
    const afresh = element("button", { type: "button", onclick }, "Begin this kata afresh");
    content.push(element("p", {}, afresh));
  }
  show("My work", ...content);
}

/** A button that does something to the exercise of this name. With nothing to do, it is off. */
function action(label, name, onclick) {
  const ariaLabel = `${label} ${name}`;
  return element("button", { type: "button", ariaLabel, onclick, disabled: !onclick }, label);
}

const tableRow = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));

async function scoreOf(record) {
  const verdict = await shelf.lastVerdictOf(record);
  if (!verdict) return "Not run";
  // The log leaves out a count of 0.
  const { reached = 0, goal = 0, green = 0, total = 0 } = verdict;
  if (goal && record.about) return `${reached} of ${goal} ${record.about.unit}s`;
  return `${green} of ${total} green`;
}

function askName(record, onRenamed) {
  const input = element("input", { value: record.name, required: true, maxLength: 60 });
  ask(`Rename ${record.name}`, [field("Its name", input)], "Rename", ({ value }) => {
    if (!value.trim()) return "Give it a name.";
    shelf.amend(record, { name: value.trim() }).then(onRenamed);
  });
  input.select();
}

async function askToDelete(record, onDeleted) {
  const score = await scoreOf(record);
  const content = [element("p", {}, `${score}. Its files and its history will be gone for good.`)];
  if (isOnlyHere(record)) {
    const onclick = () => download(record);
    const first = element("button", { type: "button", onclick }, "Download it first");
    content.push(element("p", {}, "It has work that you have not downloaded. ", first));
  }
  ask(`Delete ${record.name}?`, content, "Delete", () => {
    shelf.remove(record).then(onDeleted);
  });
}
