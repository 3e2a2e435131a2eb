// Pyodide with ruzzle in it, and a copy of the exercise. No request leaves anything to the next.

import { Checkpoint } from "./checkpoint.js";
import { Folder } from "./folder.js";
import { timerFor } from "./timer.js";

const EXERCISE = "/exercise";
const MARKER = "kata.json";
// This runs none of the learner's code, and its first time is slow. So it is not rolled back.
const WORTH_KEEPING = "reviewed_rows";
const INPUT_OUTPUT_ERROR = 29;

/** Where ruzzle and pytest go. */
export const libraryFolder = (pyodide) => pyodide.runPython("import site; site.getsitepackages()[0]");

export class Runtime {
  #pyodide;
  #library;
  #folder;
  #respond;
  #checkpoint;
  #isWarm = false;
  #latestRequest;
  /** The file of the library that this request opened, though it has not been downloaded. */
  #lacking;

  /** `library` is the zip of ruzzle and pytest, and `absent` has the paths that it leaves out. */
  constructor(pyodide, library, absent, onNews) {
    this.#pyodide = pyodide;
    this.#library = libraryFolder(pyodide);
    this.#folder = new Folder(pyodide.FS, EXERCISE);
    pyodide.unpackArchive(library, "zip", { extractDir: this.#library });
    for (const path of absent) this.#standIn(path);
    // The judge keeps what the learner prints. Whatever gets past it would flood the console.
    pyodide.setStdout({ write: (bytes) => bytes.length });
    pyodide.setStderr({ write: (bytes) => bytes.length });
    pyodide.setStdin({ stdin: () => null });
    const start = pyodide.runPython("from ruzzle.dojo.site.interpreter import start; start");
    this.#respond = start(EXERCISE, timerFor(pyodide, onNews), (news) => onNews(JSON.parse(news)));
    start.destroy();
    this.#checkpoint = new Checkpoint(pyodide, EXERCISE);
  }

  /**
   * Take in the changes, and answer a request of requests.py with the changes that it made.
   * If the reply names a file as `lacking`, the rest means nothing: supply that, and ask again.
   */
  call({ name, values, changes }) {
    this.#folder.update(changes);
    if (changes.has(MARKER)) this.#isWarm = false;
    if (name === "verdict" && !this.#isWarm) this.#warmUp();
    this.#latestRequest = name;
    this.#lacking = undefined;
    const answer = JSON.parse(this.#respond(name, JSON.stringify(values)));
    return { ...answer, changes: this.#folder.changes(), lacking: this.#lacking };
  }

  /** Forget the last request. This must come before the next. */
  rollBack() {
    if (this.#latestRequest !== WORTH_KEEPING) this.#checkpoint.restore();
    else this.#checkpoint = new Checkpoint(this.#pyodide, EXERCISE);
  }

  /** Put a file of the library in place of its stand-in. */
  supply(path, bytes) {
    this.#pyodide.FS.unlink(`${this.#library}/${path}`);
    this.#pyodide.FS.writeFile(`${this.#library}/${path}`, new Uint8Array(bytes));
  }

  /** Keep for later requests all that can be got ready without running the learner's code. */
  #warmUp() {
    this.#respond("warm_up", "{}");
    this.#checkpoint = new Checkpoint(this.#pyodide, EXERCISE);
    this.#isWarm = true;
  }

  /** An empty file that cannot be opened, and that notes any attempt. */
  #standIn(path) {
    const { FS } = this.#pyodide;
    FS.writeFile(`${this.#library}/${path}`, "");
    const { node } = FS.lookupPath(`${this.#library}/${path}`);
    const refuse = () => {
      this.#lacking = path;
      throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
    };
    node.stream_ops = { ...node.stream_ops, open: refuse };
  }
}
