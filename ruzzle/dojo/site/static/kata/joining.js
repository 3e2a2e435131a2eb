// In a coach's room, carry each exercise's log to the server as it grows.
// Python decides what is sent: see ruzzle/dojo/room/outbox.py.

import { element, find, listed, say } from "../common/dom.js";
import { ask as askServer } from "../common/server.js";
import { ask, dismiss, field, show } from "./dialog.js";
import { log } from "./log.js";
import { request } from "./requests.js";
import * as shelf from "./shelf.js";
import { siteContents } from "./site.js";

const TOLD = document.body.dataset.room;
/** Each room has its own path, and so its own name and keys. */
const ROOM = new URL(".", location).pathname;
const LONGEST_NAME = 40;
const PAUSE_MS = 150;
const RETRY_MS = 2000;
const NETWORK_SECONDS = 10;

const statusLine = element("span", { role: "status" });
const barButton = (label, onclick) => element("button", { type: "button", onclick }, label);
const joinButton = barButton("Join", askName);
const renameButton = barButton("Change name", askName);
const filesButton = barButton("What the coach sees", showFiles);
const bringButton = barButton("Choose", askAboutEarlierWork);
const buttons = [joinButton, renameButton, filesButton, bringButton];
const bar = element("p", { id: "room", className: "warning" }, statusLine, ...buttons);

/** What the browser would not store. */
const unstored = new Map();
/** A Sender for each exercise that has been open, by its id. */
const senders = new Map();
/** The ids of the exercises that this browser had when the page was loaded. */
let earlier;
/** The Sender of the exercise that is open. */
let current;
/** Puts an exercise in the page, given the promise of one. */
let openExercise;

/** Start to send. An exercise from before this room is sent only if the pair say so. */
export async function joinRoom(open) {
  openExercise = open;
  earlier = new Set((await shelf.records()).map(({ id }) => id));
  find("header").after(bar);
  log.addEventListener("lines", ({ detail }) => onLines(detail.exercise));
  addEventListener("beforeunload", (event) => {
    if ([...senders.values()].some((sender) => sender.hasUnsentWork)) event.preventDefault();
  });
  showStatus();
  if (!recall("name")) askName();
}

class Sender {
  /** What Python last said is to be sent. */
  outgoing = null;
  /** What the server last said that it holds. */
  held = null;
  refusal = "";
  #hasJoined = false;
  #isSending = false;
  #hasNews = false;
  #mustIntroduce = false;

  constructor(exercise) {
    this.exercise = exercise;
    this.id = exercise.record.id;
    if (!earlier.has(this.id) && !this.isInRoom) this.takeNewKey();
  }

  get isInRoom() {
    return recall(this.id) !== null;
  }

  get hasUnsentWork() {
    return this.#isSending && this.outgoing !== null;
  }

  takeNewKey() {
    remember(this.id, newSecret());
  }

  /** Tell the server who and where the pair are, even if no line is new. */
  introduce() {
    this.#mustIntroduce = true;
    this.catchUp();
  }

  async catchUp() {
    this.#hasNews = true;
    if (this.#isSending && this.#hasJoined) this.#noteThePresence();
    if (this.#isSending || !this.isInRoom || !recall("name")) return;
    this.#isSending = true;
    while (this.#hasNews) {
      this.#hasNews = false;
      await this.#sendNext();
    }
    this.#isSending = false;
  }

  /** A post may wait out a long outage. The lines logged meanwhile belong to this stay too. */
  #noteThePresence() {
    request(this.exercise, "stay_on", { room: ROOM }, { doing: "" }).catch(() => {});
  }

  async #sendNext() {
    const values = { room: ROOM, held: this.held, is_joining: !this.#hasJoined };
    try {
      this.outgoing = await request(this.exercise, "outgoing", values, { doing: "" });
    } catch (error) {
      // Python was stopped, or has not started. If it cannot start, the next verdict tries again.
      this.#hasNews ||= error.why !== "start";
      return pause(RETRY_MS);
    }
    this.#hasJoined = true;
    if (this.outgoing.needs_new_key || !recall(this.id)) this.takeNewKey();
    if (this.outgoing.is_due || this.#mustIntroduce) await this.#post();
    showStatus();
  }

  async #post() {
    this.#mustIntroduce = false;
    if (!recall("pair")) remember("pair", newSecret());
    const message = {
      ...this.outgoing.fields,
      key: recall(this.id),
      pair: recall("pair"),
      name: recall("name"),
      // A message that is sent again, after an outage, must tell the time as it is then.
      get now() {
        return Date.now() / 1000;
      },
    };
    const answer = await askServer("lines", message, { seconds: NETWORK_SECONDS });
    this.refusal = answer.error ?? "";
    if (answer.error) this.#mustIntroduce = true;
    else this.held = answer;
    if (answer.error || answer.is_wanted) this.#hasNews = true;
    showStatus();
    await pause(answer.error ? RETRY_MS : PAUSE_MS);
  }
}

function onLines(exercise) {
  const { id } = exercise.record;
  if (!senders.has(id)) senders.set(id, new Sender(exercise));
  const sender = senders.get(id);
  sender.exercise = exercise;
  if (sender === current) {
    sender.catchUp();
    return;
  }
  current = sender;
  sender.introduce();
  showStatus();
  if (!sender.isInRoom && recall("name")) askAboutEarlierWork();
}

function askName() {
  const value = recall("name") ?? "";
  const input = element("input", { required: true, maxLength: LONGEST_NAME, value });
  input.autocomplete = "off";
  const content = [element("p", {}, TOLD), field("Your name, or your pair's", input)];
  const [title, agreement] = value ? ["Change your name", "Change"] : ["Join the room", "Join"];
  ask(title, content, agreement, (form) => {
    if (!form.value.trim()) return "Give a name that the coach will know you by.";
    remember("name", form.value.trim());
    current?.introduce();
    showStatus();
    // This dialog closes first.
    if (current && !current.isInRoom) setTimeout(askAboutEarlierWork);
    return undefined;
  });
}

function askAboutEarlierWork() {
  const sender = current;
  const choice = (label, className, act) => {
    const onclick = () => {
      dismiss();
      act();
    };
    return element("button", { type: "button", className, onclick }, label);
  };
  const afresh = choice("Begin afresh", "primary", async () => {
    const offered = (await siteContents()).katas.map(({ name }) => name);
    const { kata } = sender.exercise.record;
    openExercise(shelf.begin(offered.includes(kata) ? kata : offered[0]));
  });
  const bring = choice("It is ours: send it", "", () => {
    sender.takeNewKey();
    sender.introduce();
    showStatus();
  });
  show(
    "Is this your work?",
    element("p", {}, "This exercise was in the browser before you came to this room."),
    element("p", {}, "If you begin afresh, it stays under My work, and the coach does not get it."),
    element("div", { className: "actions" }, afresh, bring),
  );
  afresh.focus();
}

function showFiles() {
  const { files = [], kept_back: keptBack = {} } = current?.outgoing ?? {};
  const list = (items) => element("ul", {}, ...items.map((item) => element("li", {}, item)));
  const reasons = Object.entries(keptBack).map(([name, why]) => `${name} (${why})`);
  const content = [element("p", {}, TOLD), element("h3", {}, "The files that the coach gets")];
  content.push(files.length ? list(files) : element("p", {}, "None, until your next run."));
  if (reasons.length) {
    content.push(element("h3", {}, "Not sent, though your tests need them"), list(reasons));
  }
  show("What the coach sees", ...content);
}

function showStatus() {
  const hasName = Boolean(recall("name"));
  const isOutside = hasName && Boolean(current) && !current.isInRoom;
  joinButton.hidden = hasName;
  renameButton.hidden = !hasName || isOutside;
  filesButton.hidden = !hasName || isOutside;
  bringButton.hidden = !isOutside;
  if (!hasName) say(statusLine, "You have not joined the room.");
  else if (isOutside) say(statusLine, "The coach does not see this exercise, which is from before.");
  else say(statusLine, statusInTheRoom());
}

function statusInTheRoom() {
  const refusal = [...senders.values()].map((sender) => sender.refusal).find(Boolean);
  if (refusal) return `Your work is not being sent: ${refusal}`;
  const { name = recall("name"), is_name_taken: isTaken } = current?.held ?? {};
  const who = isTaken ? `Another pair has that name, so you are ${name}.` : `You are ${name}.`;
  const keptBack = Object.keys(current?.outgoing?.kept_back ?? {});
  return keptBack.length ? `${who} The coach does not get ${listed(keptBack)}.` : who;
}

const newSecret = () => crypto.getRandomValues(new Uint32Array(8)).join();

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const storedName = (key) => `room ${ROOM} ${key}`;

function remember(key, value) {
  try {
    localStorage.setItem(storedName(key), value);
  } catch {
    unstored.set(key, value);
  }
}

function recall(key) {
  if (unstored.has(key)) return unstored.get(key);
  try {
    return localStorage.getItem(storedName(key));
  } catch {
    return null;
  }
}
