// What Race says about its runs. Each sentence is worked out from them, or checked against them.

import { counted, listed } from "../common/dom.js";

const PLACES = ["First", "Second", "Third"];

const nameOf = (run) => run.strategy.replace("-", " ");

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

const isShorter = (run, other) => run.steps.length < other.steps.length;

/** An example's lesson is given only if the searches finish in the order that it describes. */
export function introduction({ runs, listed: count }, example) {
  const order = example?.order.split(" ").map((name) => runs.find((run) => run.strategy === name));
  const holds = order?.every((run, at) => run.complete && (!at || isShorter(order[at - 1], run)));
  return `Looking for ${counted(count, "word")}. ${holds ? example.lesson : ""}`.trim();
}

/** How one run ended, and the tone to say it in. */
export function outcome(run, runs) {
  const steps = counted(run.steps.length, "step");
  if (run.stopped_by === "time") return [`Out of time after ${steps}`, "bad"];
  if (run.stopped_by === "steps") return [`Capped at ${steps}`, "bad"];
  const shorter = runs.filter((other) => isShorter(other, run));
  // A run that ran out of time might have finished ahead of this one, or behind it.
  const place = shorter.every((other) => other.complete) ? PLACES[shorter.length] : "Finished";
  return [`${place}, in ${steps}`, "good"];
}

/** Whether the runs that finished found the same words, and the tone to say it in. */
export function agreement(runs) {
  const finished = runs.filter((run) => run.complete);
  if (finished.length < 2) return [""];
  const lists = finished.map((run) => String(run.found.map(({ word }) => word).sort()));
  const who = finished.length === runs.length ? "all three" : listed(finished.map(nameOf));
  if (new Set(lists).size > 1) return [sentence(`${who} finished, but their words differ`), "bad"];
  const count = finished[0].found.length;
  const what = ["no words", "the same word"][count] ?? `the same ${counted(count, "word")}`;
  return [sentence(`${who} agree: they found ${what}`), "good"];
}

/** Why some runs have no end, and what would help; empty if all finish. */
export function warning({ runs, longest }) {
  const stoppedBy = (cause) => runs.filter((run) => run.stopped_by === cause);
  const [late, capped] = [stoppedBy("time"), stoppedBy("steps")];
  const triesEveryPath = (run) => run.strategy === "path-generation";
  const others = capped.filter((run) => !triesEveryPath(run));
  const sentences = [
    late.length && `${listed(late.map(nameOf))} ran out of time; --time-limit gives more`,
    capped.some(triesEveryPath) &&
      `path generation is capped: it tries every path of up to ${counted(longest, "tile")}. ` +
        "Try shorter words or a smaller board",
    others.length &&
      `${listed(others.map(nameOf))} ${others.length > 1 ? "are" : "is"} capped: ` +
        "try fewer words or a smaller board",
  ];
  return sentences.filter(Boolean).map(sentence).join(" ");
}
