// Guarding work against a browser that clears its storage: downloads, and a reminder to make one.

import { button, element, find, say } from "../common/dom.js";
import { isOnlyHere } from "./exercise.js";
import * as shelf from "./shelf.js";
import { zipped } from "./zip.js";

const REMIND_AFTER_MS = 30 * 60 * 1000;
const NOT_STORED =
  "This browser is not storing your work: its storage is off or full. Download it before you leave.";
let shown;
let quietUntil = 0;
let hasAskedToPersist = false;

/** Save an exercise as a zip. That needs neither Python nor the server. */
export async function download(record) {
  const copied = Date.now();
  const name = record.name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "kata";
  const href = URL.createObjectURL(zipped(await shelf.filesOf(record), name));
  element("a", { href, download: `${name}.zip` }).click();
  await shelf.amend(record, { copied, edited: record.edited ?? copied });
  showKeeping(shown);
}

/** Say how safe the open exercise is. */
export function showKeeping(exercise) {
  shown = exercise;
  const { record, saving } = exercise;
  const isAtRisk = isOnlyHere(record);
  const state = isAtRisk ? "Saved here, not downloaded" : "Saved";
  find("#saved").textContent = saving === "failed" ? "Not saved" : state;
  find("#saved").dataset.state = saving;
  say(find("#unsaved"), saving === "failed" ? NOT_STORED : "");
  if (!isAtRisk) find("#reminder").hidden = true;
  if (isAtRisk && !hasAskedToPersist) {
    hasAskedToPersist = true;
    // Only a secure context has this, and the browser is free to refuse.
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** Remind the learner of work that has long had no copy. Call it when they are not typing. */
export function remindIfDue({ record }) {
  const due = Math.max((record.copied ?? 0) + REMIND_AFTER_MS, quietUntil);
  find("#reminder").hidden = !isOnlyHere(record) || Date.now() < due;
}

for (const name of ["download", "download-now"]) {
  button(name).addEventListener("click", () => shown && download(shown.record));
}
button("later").addEventListener("click", () => {
  quietUntil = Date.now() + REMIND_AFTER_MS;
  remindIfDue(shown);
});
