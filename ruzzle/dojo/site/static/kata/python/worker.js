// The worker in which Python runs, so that the page never freezes and can always end it.
// It fetches nothing: the page holds every file, and so can start another with no server.
//
// To { start } it answers { ready }. To { request } it answers with any number of { news }, and then
// { reply }. To { supply } it answers nothing. After { crash } it is of no more use.

import createPyodideModule from "../../pyodide/pyodide.asm.mjs";
import { loadPyodide } from "../../pyodide/pyodide.mjs";
import { Runtime } from "./runtime.js";

const MOST_MEMORY = 1 << 30;
const WASM_PAGE = 1 << 16;
let memory = 0;
let runtime;

/** Past the limit Python gets a MemoryError, where otherwise the whole tab might be killed. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE;
    if (wanted > MOST_MEMORY) throw new RangeError("out of memory");
    memory = wanted;
    return grow.call(this, pages);
  };
}

/** Pyodide fetches its own files, so answer it from those that the page sent. */
function answerFetches(base, files) {
  // Only the WebAssembly's type is ever looked at.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).slice(base.length)], { headers });
}

/** Pyodide only logs WebAssembly that does not start, and then waits for ever. */
function reportBadWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).catch(crash);
}

function crash(error) {
  postMessage({ crash: String(error), isFatal: Boolean(error?.pyodide_fatal_error) });
}

async function start({ base, files, absent }) {
  limitMemory();
  answerFetches(base, files);
  reportBadWebAssembly();
  const indexURL = `${base}pyodide/`;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, jsglobals: {} });
  runtime = new Runtime(pyodide, files["library.zip"], absent, (news) => postMessage({ news }));
  postMessage({ ready: true });
}

function answer(request) {
  postMessage({ reply: { ...runtime.call(request), memory } });
  runtime.rollBack();
}

onmessage = async ({ data }) => {
  try {
    if (data.start) await start(data.start);
    else if (data.supply) runtime.supply(data.supply.path, data.supply.bytes);
    else answer(data.request);
  } catch (error) {
    crash(error);
  }
};
