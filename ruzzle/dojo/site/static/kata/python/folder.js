// The worker's copy of the exercise. Each request finds in it exactly the files that the page has.

import { entriesUnder, remove } from "./file_system.js";

const CACHE = /(^|\/)(__pycache__|\.pytest_cache)\//;

/** Something that changes whenever a file is written or replaced. */
const stampOf = ({ ino, mode, mtime, size }) => `${ino} ${mode} ${Number(mtime)} ${size}`;

export class Folder {
  #FS;
  #root;
  /** The page's files, as a Map from path to bytes. */
  #files = new Map();
  /** For each of them, its stamp when it was written here. */
  #stamps = new Map();

  constructor(FS, root) {
    this.#FS = FS;
    this.#root = root;
  }

  /** Take in the page's changes, and undo whatever else has happened to the folder. */
  update(changes) {
    const FS = this.#FS;
    for (const [name, bytes] of changes) {
      if (bytes) this.#files.set(name, bytes);
      else this.#files.delete(name);
      this.#stamps.delete(name);
    }
    const intact = this.#removeAllButIntact();
    for (const [name, bytes] of this.#files) {
      if (intact.has(name)) continue;
      const path = `${this.#root}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes);
      this.#stamps.set(name, stampOf(FS.lstat(path)));
    }
  }

  /** What Python has changed since the last update: bytes by path, or null for a deleted file. */
  changes() {
    const changes = new Map([...this.#files.keys()].map((name) => [name, null]));
    for (const { name, path, stat } of this.#entries()) {
      if (stampOf(stat) === this.#stamps.get(name)) changes.delete(name);
      else if (this.#FS.isFile(stat.mode) && !CACHE.test(name)) {
        changes.set(name, this.#FS.readFile(path));
      }
    }
    return changes;
  }

  /** Leave only the files that are as they were written, and return their names. */
  #removeAllButIntact() {
    const intact = new Set();
    for (const entry of this.#entries()) {
      const { name, path, stat } = entry;
      const isFolderInUse = this.#FS.isDir(stat.mode) && this.#FS.readdir(path).length > 2;
      if (stampOf(stat) === this.#stamps.get(name)) intact.add(name);
      else if (!isFolderInUse) remove(this.#FS, entry);
    }
    return intact;
  }

  #entries() {
    this.#FS.mkdirTree(this.#root);
    const named = (entry) => ({ ...entry, name: entry.path.slice(this.#root.length + 1) });
    return entriesUnder(this.#FS, this.#root).map(named);
  }
}
