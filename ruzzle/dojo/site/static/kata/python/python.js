// The page's side of the worker: one request at a time, and a new worker whenever one is ended.

import { addressOf, forgetDownloads, heldModule, siteContents, siteFile } from "../site.js";

// After a time limit, how long the worker has to say so before it is taken to be stuck.
const GRACE_SECONDS = 4;
// Enough for any work that sets no limit of its own.
const QUIET_SECONDS = 120;
// WebAssembly never gives memory back, so a worker that has taken this much is replaced.
const ROOMY_BYTES = 700e6;

/** A request that Python refused. The message is fit to show. */
export class Refusal extends Error {}

/**
 * A request ended with no answer. `why` is what `stop` was given, or one of these:
 * "stuck" or "crash", while the learner's code was running; "fault", at any other time;
 * "download" or "start", if Python could not be got ready; "data", if a word list could not.
 */
export class Ended extends Error {
  constructor(why, detail) {
    super(detail);
    this.why = why;
  }
}

export class Python {
  /** How many bytes of memory the worker has taken. */
  memory = 0;
  #onStarting;
  /** What a worker starts from, once that has been downloaded. */
  #parts;
  #hasEverStarted = false;
  #worker;
  #ready;
  #waiting;
  #watchdog;
  /** Only the learner's code runs under a time limit. */
  #isUnderLimit = false;
  #workersFiles;
  #turn = Promise.resolve();

  /** `onStarting` is told true when Python begins to start, and false when that is over. */
  constructor(onStarting) {
    this.#onStarting = onStarting;
    this.#restart();
  }

  /**
   * Ask requests.py, once Python is ready and earlier requests are done.
   * `getFiles` is called only then, so that the answer is about the latest files.
   * The result is { value, changes }, or { refusal, changes }.
   */
  ask(name, values, getFiles, onNews = () => {}) {
    const asked = this.#turn.then(() => this.#ask(name, values, getFiles, onNews));
    this.#turn = asked.catch(() => {});
    return asked;
  }

  /** End the request that is under way, and with it the worker. */
  stop(why, detail) {
    const waiting = this.#waiting;
    clearTimeout(this.#watchdog);
    if (this.#worker) {
      this.#worker.terminate();
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
    }
    this.#worker = null;
    this.#waiting = null;
    waiting?.reject(new Ended(why, detail));
    if (why !== "start") this.#restart();
  }

  async #ask(name, values, getFiles, onNews) {
    if (!this.#ready) this.#restart();
    await this.#ready;
    const files = getFiles();
    let reply = await this.#request(name, values, files, onNews);
    while (reply.lacking) {
      await this.#supply(reply.lacking);
      reply = await this.#request(name, values, files, onNews);
    }
    this.memory = reply.memory;
    if (reply.memory > ROOMY_BYTES) this.stop("memory");
    return reply;
  }

  #request(name, values, files, onNews) {
    const changes = difference(this.#workersFiles, files);
    this.#workersFiles = files;
    this.#allow(null);
    return this.#send({ request: { name, values, changes } }, onNews);
  }

  /** Download a large file that few exercises need, such as another language's words. */
  async #supply(path) {
    // While this waits it is the request under way, so Stop ends it too.
    const bytes = await new Promise((resolve, reject) => {
      this.#waiting = { reject };
      siteFile(this.#parts.onDemand[path]).then(resolve, (error) => {
        reject(new Ended("data", error.message));
      });
    });
    this.#worker.postMessage({ supply: { path, bytes } });
  }

  /** A worker that could not start is tried again only at the next request. */
  #restart() {
    this.#ready = this.#start();
    this.#ready.catch(() => (this.#ready = null));
  }

  async #start() {
    this.#onStarting(true);
    try {
      this.#parts ??= await downloadParts();
      await this.#startWorker(this.#parts);
      this.#hasEverStarted = true;
    } catch (error) {
      if (error.why === "start" && !this.#hasEverStarted) {
        this.#parts = null;
        forgetDownloads();
      }
      throw error;
    } finally {
      this.#onStarting(false);
    }
  }

  async #startWorker({ script, files, onDemand }) {
    let isReady = false;
    const onCrash = (detail, isFatal) => {
      if (!isReady) this.stop("start", detail);
      else this.stop(isFatal && this.#isUnderLimit ? "crash" : "fault", detail);
    };
    this.#workersFiles = new Map();
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onerror = (event) => onCrash(event.message ?? "its worker was not allowed to run");
    this.#worker.onmessage = ({ data }) => {
      if (data.crash) onCrash(data.crash, data.isFatal);
      else if (data.news) this.#hear(data.news);
      else this.#finish(data.reply);
    };
    await this.#send({ start: { base: addressOf(""), files, absent: Object.keys(onDemand) } });
    isReady = true;
  }

  #send(message, onNews) {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject, onNews };
      this.#worker.postMessage(message);
    });
  }

  #finish(reply) {
    clearTimeout(this.#watchdog);
    this.#waiting.resolve(reply);
    this.#waiting = null;
  }

  #hear(news) {
    if ("limit" in news) this.#allow(news.limit);
    else this.#waiting.onNews(news);
  }

  /** End the worker if it says nothing within a time limit. With null, there is no such limit. */
  #allow(limit) {
    const why = limit === null ? "fault" : "stuck";
    const seconds = (limit ?? QUIET_SECONDS) + GRACE_SECONDS;
    this.#isUnderLimit = limit !== null;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.stop(why), seconds * 1000);
  }
}

async function downloadParts() {
  try {
    const { python, onDemand } = await siteContents();
    const named = python.map(async (name) => [name, await siteFile(name)]);
    const [script, ...files] = await Promise.all([heldModule("kata/python/worker.js"), ...named]);
    return { script, files: Object.fromEntries(files), onDemand };
  } catch (error) {
    throw new Ended("download", error.message);
  }
}

/** Bytes are never changed in place, so a file that has changed has another array. */
function difference(before, after) {
  const changes = new Map([...after].filter(([path, bytes]) => before.get(path) !== bytes));
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, null);
  return changes;
}
