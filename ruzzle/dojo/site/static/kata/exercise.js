// An exercise folder, held by the page and saved at each change. The worker has only a copy.
//
// Files are a Map from path to bytes. Changes are the same, with null for a deleted file.

import * as storage from "./storage.js";

const otherTabs = new BroadcastChannel("ruzzle-kata");

export const LOG = ".kata/log.jsonl";

export const encode = (text) => new TextEncoder().encode(text);

/** Whether a file is the kata's own business: the history, the worked stages or the marker. */
export const isHidden = (path) => path === "kata.json" || /(^|\/)\.(?!before-)/.test(path);

/** Whether an exercise has work that has not been downloaded. */
export const isOnlyHere = ({ opened, edited = opened, copied = 0 }) => edited > copied;

/** Sends "change", with the paths as its detail, and "saving" when `saving` or `isOurs` changes. */
export class Exercise extends EventTarget {
  /** Counts the changes that can alter a verdict. */
  edition = 0;
  /** "saved", "pending" or "failed". */
  saving = "saved";
  /** False once another tab has taken the exercise. */
  isOurs = true;
  #unsaved = new Set();
  #isNew = false;
  #saves = Promise.resolve();

  static create(kata, name, files) {
    const record = { id: storage.newId(), kata, name, opened: Date.now() };
    const exercise = new Exercise(record, new Map());
    exercise.#isNew = true;
    exercise.change(files);
    record.copied = record.edited;
    return exercise;
  }

  static async load(stored) {
    const record = { ...stored, opened: Date.now() };
    const exercise = new Exercise(record, await storage.claim(record));
    otherTabs.postMessage(record.id);
    return exercise;
  }

  static async remove(record) {
    await storage.remove(record);
    otherTabs.postMessage(record.id);
  }

  constructor(record, files) {
    super();
    this.record = record;
    this.files = files;
    otherTabs.addEventListener("message", ({ data }) => data === record.id && this.#giveUp());
  }

  get paths() {
    return [...this.files.keys()].filter((path) => !isHidden(path));
  }

  /** A file's text, or null if it is not UTF-8. */
  text(path) {
    try {
      const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
      return decoder.decode(this.files.get(path));
    } catch {
      return null;
    }
  }

  write(path, text) {
    this.change(new Map([[path, encode(text)]]));
  }

  change(changes) {
    if (!changes.size) return;
    for (const [path, bytes] of changes) {
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
      this.#unsaved.add(path);
    }
    if (![...changes.keys()].every(isHidden)) {
      this.edition += 1;
      this.record.edited = Date.now();
    }
    this.dispatchEvent(new CustomEvent("change", { detail: [...changes.keys()] }));
    if (this.saving !== "failed") this.#report("pending");
    this.#saves = this.#saves.then(() => this.#save());
  }

  /** Make it the latest opened. The record is saved along with any file. */
  markOpened() {
    this.record.opened = Date.now();
    this.change(new Map([["kata.json", this.files.get("kata.json")]]));
  }

  /** Resolves once every change so far has been saved, or has failed to be. */
  settled() {
    return this.#saves;
  }

  async #save() {
    const paths = [...this.#unsaved];
    if (!paths.length) return;
    this.#unsaved.clear();
    try {
      const changes = paths.map((path) => [path, this.files.get(path)]);
      if (!(await storage.save(this.record, changes, this.#isNew))) {
        this.#giveUp();
        if (!paths.every(isHidden)) await this.#saveAsCopy();
      }
      this.#isNew = false;
      if (!this.#unsaved.size) this.#report("saved");
    } catch {
      for (const path of paths) this.#unsaved.add(path);
      this.#report("failed");
    }
  }

  /** What was typed here just as another tab took over is kept as an exercise of its own. */
  async #saveAsCopy() {
    const name = `${this.record.name}, as it was in another tab`;
    this.copy ??= { ...this.record, id: storage.newId(), name, opened: this.record.opened - 1 };
    await storage.save(this.copy, this.files, true);
  }

  #giveUp() {
    this.isOurs = false;
    this.#report(this.saving);
  }

  #report(saving) {
    this.saving = saving;
    this.dispatchEvent(new Event("saving"));
  }
}
