// The learner's exercises. None is ever replaced: a new one, or one from a zip, joins the others.

import { Exercise, LOG } from "./exercise.js";
import { siteContents, siteFile } from "./site.js";
import * as storage from "./storage.js";

// Those that this tab has had open. Where the browser will not store, these are all there is.
const inThisTab = new Map();

export const hasUnsavedWork = () =>
  [...inThisTab.values()].some(({ saving }) => saving !== "saved");

/** Every exercise's record, the latest opened first. */
export async function records() {
  const stored = await storage.records().catch(() => []);
  const byId = new Map(stored.map((record) => [record.id, record]));
  for (const { record, saving } of inThisTab.values()) {
    if (saving !== "saved") byId.set(record.id, record);
  }
  return [...byId.values()].sort((a, b) => b.opened - a.opened);
}

export async function open(record) {
  await inThisTab.get(record.id)?.settled();
  const known = held(record);
  if (!known) return keep(await Exercise.load(record));
  known.markOpened();
  return known;
}

/** Add an exercise. If its name is taken, it gets a number too. */
export async function add(kata, name, files) {
  const taken = new Set((await records()).map((record) => record.name));
  let unique = name;
  for (let number = 2; taken.has(unique); number++) unique = `${name}-${number}`;
  return keep(Exercise.create(kata, unique, files));
}

/** A new exercise of a kata that this site offers, as `ruzzle kata init` writes it. */
export async function begin(kata) {
  const { katas } = await siteContents();
  const { address, sizes, about, first } = katas.find(({ name }) => name === kata);
  const contents = await siteFile(address);
  const files = new Map();
  let start = 0;
  for (const [path, size] of sizes) {
    files.set(path, new Uint8Array(contents.slice(start, start + size)));
    start += size;
  }
  const exercise = await add(kata, about.folder, files);
  await amend(exercise.record, { about, scenario: first });
  return exercise;
}

/** Change some fields of an exercise's record, whether or not it is open. */
export async function amend(record, fields) {
  const known = inThisTab.get(record.id);
  if (known) Object.assign(known.record, fields);
  // The page says already that storing fails, if it does.
  await storage.amend(record, fields).catch(() => {});
}

/** An exercise's files, without opening it. */
export const filesOf = async (record) => held(record)?.files ?? storage.filesIn(record);

/** The last verdict in an exercise's log, if it has one. */
export async function lastVerdictOf(record) {
  const known = held(record);
  const log = known ? known.files.get(LOG) : await storage.fileIn(record, LOG);
  for (const line of new TextDecoder().decode(log).split("\n").reverse()) {
    try {
      const entry = JSON.parse(line);
      if ((entry.event ?? "verdict") === "verdict") return entry;
    } catch {
      // The line is empty, or was cut short.
    }
  }
}

export async function remove(record) {
  inThisTab.delete(record.id);
  await Exercise.remove(record);
}

/** This tab's copy of an exercise, unless the stored one may be newer. */
function held({ id }) {
  const known = inThisTab.get(id);
  return known?.isOurs || known?.saving === "failed" ? known : undefined;
}

function keep(exercise) {
  inThisTab.set(exercise.record.id, exercise);
  return exercise;
}
