// Asking Python about the open exercise, and taking in the files that it changes.

import { button } from "../common/dom.js";
import { showActivity, showNews, showStarting } from "./activity.js";
import { Ended, Python, Refusal } from "./python/python.js";

// Work that is no longer wanted gets this long to finish. Ending it costs a new start of Python.
const PATIENCE_MS = 1500;

export const python = new Python(showStarting);
button("stop").addEventListener("click", () => python.stop("stop"));

/**
 * Return the value of a function of requests.py. It throws a Refusal, or Ended.
 *
 * Unless it `edits`, only the history is taken in: the learner's code cannot harm their files.
 * Once `signal` is aborted, the request is "overtaken", unless it manages to finish soon.
 */
export async function request(exercise, name, values = {}, options = {}) {
  const { doing = "Working…", edits = false, signal, onStart, onNews } = options;
  let sent;
  let ending;
  const endSoon = () => {
    ending = setTimeout(() => python.stop("overtaken"), PATIENCE_MS);
  };
  const start = () => {
    onStart?.();
    if (signal?.aborted) throw new Ended("overtaken");
    signal?.addEventListener("abort", endSoon);
    showActivity(doing, 0, Boolean(doing));
    sent = new Map(exercise.files);
    return sent;
  };
  const hear = (news) => {
    showNews(doing, news);
    onNews?.(news);
  };
  try {
    const { value, refusal, changes } = await python.ask(name, values, start, hear);
    const wasTypedIn = (path) => exercise.files.get(path) !== sent.get(path);
    const wanted = [...changes].filter(([path]) => edits || isHistory(path));
    if (wanted.some(([path]) => wasTypedIn(path))) throw new Ended("typed");
    exercise.change(new Map(wanted));
    // A verdict that is refused is logged too, so this comes after the changes.
    if (refusal !== undefined) throw new Refusal(refusal);
    return value;
  } finally {
    signal?.removeEventListener("abort", endSoon);
    clearTimeout(ending);
    showActivity("");
  }
}

const isHistory = (path) => path.startsWith(".kata/");
