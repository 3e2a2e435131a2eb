// The exercises that this browser keeps, in IndexedDB. Each function is one transaction.
//
// An exercise's record has:
//   id, kata, name
//   tab        the one tab that may change its files
//   opened     when it was last opened
//   edited     when its files last changed
//   copied     when they were last the same as a copy outside the browser
//   about      what requests.py says of its kata
//   scenario   what to show while Python loads
// The last four may be missing.

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const TAB = newId();
let database;

/** Every exercise's record. */
export const records = () => transaction(({ exercises }) => answerTo(exercises.getAll()));

/** Take an exercise for this tab, and return its files. */
export const claim = (record) =>
  transaction(({ exercises, files }) => {
    exercises.put({ ...record, tab: TAB });
    return read(files, record.id);
  });

/** An exercise's files, without taking it. */
export const filesIn = ({ id }) => transaction(({ files }) => read(files, id));

/** One file of an exercise, or undefined. */
export const fileIn = ({ id }, path) =>
  transaction(async ({ files }) => (await answerTo(files.get([id, path])))?.bytes);

/** Change some fields of a record, whichever tab has the exercise. */
export const amend = ({ id }, fields) =>
  transaction(async ({ exercises }) => {
    const stored = await answerTo(exercises.get(id));
    if (stored) exercises.put({ ...stored, ...fields });
  });

/** Write files, or delete those that are null. Return false if another tab has the exercise. */
export const save = (record, changes, isNew) =>
  transaction(async ({ exercises, files }) => {
    const { id } = record;
    if (!isNew && (await answerTo(exercises.get(id)))?.tab !== TAB) return false;
    exercises.put({ ...record, tab: TAB });
    for (const [path, bytes] of changes) {
      if (bytes) files.put({ id, path, bytes });
      else files.delete([id, path]);
    }
    return true;
  });

export const remove = ({ id }) =>
  transaction(({ exercises, files }) => {
    exercises.delete(id);
    files.delete(filesOf(id));
  });

// An array sorts after every string.
const filesOf = (id) => IDBKeyRange.bound([id, ""], [id, []]);

async function read(files, id) {
  const stored = await answerTo(files.getAll(filesOf(id)));
  return new Map(stored.map(({ path, bytes }) => [path, bytes]));
}

async function transaction(work) {
  try {
    database ??= await openDatabase();
    const begun = database.transaction(["exercises", "files"], "readwrite");
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const stores = { exercises: begun.objectStore("exercises"), files: begun.objectStore("files") };
    const [result] = await Promise.all([work(stores), ended]);
    return result;
  } catch (error) {
    // The browser may have closed the connection, so the next attempt opens a new one.
    database = undefined;
    throw error;
  }
}

function openDatabase() {
  const request = indexedDB.open("ruzzle-kata", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("exercises", { keyPath: "id" });
    request.result.createObjectStore("files", { keyPath: ["id", "path"] });
  };
  return answerTo(request);
}

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
