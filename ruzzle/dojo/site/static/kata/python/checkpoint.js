// Python's whole state at one moment, to go back to after the learner's code has run.
//
// A browser has no processes, so that code runs in the judge's own interpreter and can change
// anything in it. But all of the interpreter lies in WebAssembly's memory, which takes about ten
// milliseconds to copy. Pyodide does not document `_module`: the browser tests check this use of it
// for the pinned version.
//
// No proxy of a Python object may be made after a checkpoint is taken, since it would outlive its
// object. So only strings and numbers pass between the two languages.

import { entriesUnder, remove } from "./file_system.js";

// Pyodide's own files and devices.
const SYSTEM_FOLDERS = ["/dev", "/lib", "/proc"];

export class Checkpoint {
  #pyodide;
  #spared;
  #memory;
  #openFiles;
  #workingFolder;
  #paths;

  /** Take it now, while no Python is running. The files under `spared` are no part of it. */
  constructor(pyodide, spared) {
    const { FS, _module: emscripten } = pyodide;
    const endOfHeap = emscripten._sbrk(0);
    this.#pyodide = pyodide;
    this.#spared = [...SYSTEM_FOLDERS, spared];
    this.#memory = emscripten.HEAPU8.slice(0, endOfHeap);
    this.#openFiles = [...FS.streams];
    this.#workingFolder = FS.cwd();
    this.#paths = new Set(this.#entries().map(({ path }) => path));
  }

  restore() {
    const { FS, _module: emscripten } = this.#pyodide;
    emscripten.HEAPU8.set(this.#memory);
    FS.chdir(this.#workingFolder);
    FS.streams.length = 0;
    for (const [descriptor, stream] of this.#openFiles.entries()) {
      // Closing a stream only takes its descriptor away.
      if (stream) stream.fd = descriptor;
      FS.streams.push(stream);
    }
    for (const entry of this.#entries()) {
      if (!this.#paths.has(entry.path)) remove(FS, entry);
    }
  }

  #entries() {
    return entriesUnder(this.#pyodide.FS, "", this.#spared);
  }
}
