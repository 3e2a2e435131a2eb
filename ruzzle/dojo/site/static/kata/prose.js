// The judge's words, as nodes. A place in a file becomes a link, and a command becomes its button.
// A sentence about a command that has no button is left out. Everything goes in as text.

import { button, element } from "../common/dom.js";

const LONGEST = 20_000;
const PLACE = /(?<path>[\p{L}\p{N}_./-]+\.(?:py|feature|toml|ini))(?::|, line )(?<line>\d+)/u;
const PIECES = new RegExp(`${PLACE.source}|\`(?<code>[^\`\\n]+)\``, "gu");
const COMMAND = /^ruzzle (?:kata )?(?<name>\w+)(?: (?<value>\w+))?$/;
const RUNG_LIMIT = /^--rung-limit=(?<seconds>\d+)$/;
const PROFILE = "ruzzle compare --profile";
const TERMINAL_COMMAND = /`((?:ruzzle|pytest) [^`\n]*)`/g;
const SENTENCE_END = /(?<=[.?!] )(?=[A-Z`])/;
const LABELLED = /^(expected|found):/;

/** Sends "place" with { path, line }, and "command" with { name, value }. */
export const pressed = new EventTarget();
let hasFile = () => false;

export function linkTo(exercise) {
  hasFile = (path) => exercise.files.has(path);
}

/** A paragraph for each part between blank lines. Indented parts are code, and keep their shape. */
export function prose(text = "") {
  const parts = shortened(text).split(/\n\s*\n/);
  return parts.filter((part) => forThisPage(part).trim()).map(paragraph);
}

/** A button that adds a scenario or a step definition to a file. */
export function offer(text, path) {
  const add = link(`Add it to ${path}`, "command", { name: "paste", value: { path, text } });
  add.className = "";
  return element("p", {}, add);
}

export const shortened = (text) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export function inline(said) {
  const text = forThisPage(said);
  const nodes = [];
  let end = 0;
  for (const { 0: whole, index, groups } of text.matchAll(PIECES)) {
    nodes.push(text.slice(end, index), groups.code ? command(groups.code) : place(whole, groups));
    end = index + whole.length;
  }
  return [...nodes, text.slice(end)];
}

/** A text without its sentences that only a terminal could follow. */
function forThisPage(text) {
  const canFollow = (sentence) =>
    [...sentence.matchAll(TERMINAL_COMMAND)].every(([, typed]) => actionFor(typed));
  const lines = text.split("\n").map((line) => line.split(SENTENCE_END).filter(canFollow));
  return lines.map((sentences) => sentences.join("")).join("\n");
}

function paragraph(part) {
  if (actionFor(part.trim())) return element("p", {}, command(part.trim()));
  const lines = part.split("\n").map((line) => {
    const className = LABELLED.exec(line)?.[1] ?? (line.startsWith(" ") ? "indented" : "");
    return element("div", { className }, ...(className ? [line] : inline(line)));
  });
  return element("div", { className: "lines" }, ...lines);
}

function place(text, { path, line }) {
  return hasFile(path) ? link(text, "place", { path, line: Number(line) }) : text;
}

function command(text) {
  const action = actionFor(text);
  return action ? link(action.label, "command", action) : element("code", {}, text);
}

/** The { label, name, value } of what does the work of a command here, if anything does. */
function actionFor(typed) {
  const seconds = RUNG_LIMIT.exec(typed)?.groups.seconds;
  if (seconds) return { label: `A limit of ${seconds} s`, name: "limit", value: seconds };
  const { name, value } = typed === PROFILE ? { name: "profile" } : (COMMAND.exec(typed)?.groups ?? {});
  const tool = name && button(name, document.querySelector("#tools"));
  if (!tool || tool.hidden) return undefined;
  return { label: value ? `${tool.textContent}: ${value}` : tool.textContent, name, value };
}

function link(text, type, detail) {
  const onclick = () => pressed.dispatchEvent(new CustomEvent(type, { detail }));
  return element("button", { type: "button", className: "link", onclick }, text);
}
