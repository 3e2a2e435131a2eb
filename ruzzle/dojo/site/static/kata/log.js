// The one place that is told of each new line of an exercise's log.

import { LOG } from "./exercise.js";

/**
 * Sends "lines" when an exercise is opened and whenever its log grows. The detail is
 * { exercise, isEmpty }. Only Python reads the lines.
 */
export const log = new EventTarget();

export function watchLog(exercise, signal) {
  const announce = () => {
    const isEmpty = !exercise.files.get(LOG)?.length;
    log.dispatchEvent(new CustomEvent("lines", { detail: { exercise, isEmpty } }));
  };
  exercise.addEventListener("change", ({ detail }) => detail.includes(LOG) && announce(), { signal });
  announce();
}
