// What is shown in the dialog: the worked answer, the audit, the comparison and the profile.

import { element, number } from "../common/dom.js";
import { show } from "./dialog.js";
import { inline, prose } from "./prose.js";

export function showAnswer(files) {
  const listing = ([name, text]) => [element("h3", {}, name), element("pre", {}, text)];
  show("The worked answer to what you have passed", ...Object.entries(files).flatMap(listing));
}

export function showAudit({ scenarios, uncaught, remark }) {
  const caught = scenarios.reduce((sum, { catches }) => sum + catches, 0);
  const left = element("ul", {}, ...uncaught.map((each) => element("li", {}, each)));
  const gaps = uncaught.length ? [element("h3", {}, "No scenario pins these down yet"), left] : [];
  show(
    `Caught ${caught} of ${caught + uncaught.length} wrong solvers`,
    table(
      ["Scenario", "First to catch a solver that"],
      scenarios.map(({ name, worth }) => [[name], prose(worth)]),
    ),
    ...gaps,
    ...prose(remark),
  );
}

/** A Comparison of comparing.py. The slowest come first. */
export function showComparison({ outcome, rows, standing }) {
  const failed = rows.filter(({ failure }) => failure);
  const timed = rows.filter(({ failure }) => !failure).sort((a, b) => b.seconds - a.seconds);
  const timing = (seconds) => [
    element("meter", { value: seconds / timed[0].seconds, ariaHidden: true }),
    ` ${inSeconds(seconds)}`,
  ];
  show(
    "Your strategies, on a 4x4 grid with the whole dictionary",
    element("p", {}, element("b", {}, outcome.join(" "))),
    table(
      ["Strategy", "Time in this browser"],
      [
        ...failed.map(({ name, failure }) => [[name], prose(failure)]),
        ...timed.map(({ name, seconds }) => [[name], timing(seconds)]),
      ],
    ),
    ...standing.map((sentence) => element("p", {}, sentence)),
    ...prose("`ruzzle compare --profile` shows where the time goes."),
  );
}

/** A Profile of comparing.py. */
export function showProfile({ strategy, seconds, hottest, remark }) {
  const row = (each) => [
    [`${Math.round((100 * each.own_seconds) / (seconds || 1))}%`],
    [inSeconds(each.own_seconds)],
    [inSeconds(each.total_seconds)],
    [number(each.calls)],
    [each.function],
    inline(each.place),
  ];
  show(
    `Where ${strategy} spends its time`,
    element("p", {}, `It ran for ${inSeconds(seconds)} under the profiler, which slows it.`),
    ...prose(remark),
    table(["Share", "Own", "Total", "Calls", "Function", "Place"], hottest.map(row)),
    ...prose(
      "Own is the time in the function itself; Total adds the functions that it calls. " +
        "Change one thing, and then `ruzzle compare` again.",
    ),
  );
}

const inSeconds = (seconds) => `${seconds.toFixed(3)} s`;

/** Each cell is a list of nodes. */
function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...cell)));
  const head = row("th", headings.map((heading) => [heading]));
  return element("table", {}, head, ...rows.map((cells) => row("td", cells)));
}
