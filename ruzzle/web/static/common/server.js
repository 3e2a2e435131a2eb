// The one way to ask the server. It says when it is waiting, and tries until it has an answer.

import { element, find, say } from "./dom.js";

// Relative to this script, since a shared server's secret comes first in every path.
const API = new URL("../../api/", import.meta.url);
const SEARCH_SECONDS = Math.min(Number(document.body.dataset.timeLimit) || 0, 600);
const NETWORK_SECONDS = 5;
const NOTICE_AFTER_MS = 1000;
const RETRY_AFTER_MS = 2000;
/** The statuses "Request Timeout" and "Too Many Requests". */
const TRY_LATER = [408, 429];

const notice = element("p", { id: "waiting", className: "warning", role: "status" });
(find(".messages") ?? document.body).append(notice);
/** The requests that are late, and whether each has already failed once. */
const late = new Map();

/**
 * Post `data` to /api/ROUTE, and give the answer. That is `{ error, field }` if the server
 * objects, and null if `signal` called the request off.
 *
 * A request that fails, or has no answer in `seconds`, is sent again. So it may arrive twice,
 * and the route must be safe to repeat.
 */
export async function ask(route, data, { signal, seconds } = {}) {
  seconds ??= SEARCH_SECONDS + NETWORK_SECONDS;
  const request = Symbol(route);
  const slow = setTimeout(() => markLate(request, false), NOTICE_AFTER_MS);
  try {
    while (!signal?.aborted) {
      const timeOut = AbortSignal.timeout(1000 * seconds);
      const answer = await post(route, data, signal ? AbortSignal.any([signal, timeOut]) : timeOut);
      if (signal?.aborted) break;
      if (answer) return answer;
      // A server that is only busy would never answer within the same time.
      if (timeOut.aborted) seconds *= 2;
      clearTimeout(slow);
      markLate(request, true);
      await pauseBeforeRetry(signal);
    }
    return null;
  } finally {
    clearTimeout(slow);
    late.delete(request);
    showNotice();
  }
}

/** Null if there is no answer yet: nothing came back, the server failed, or a proxy spoke. */
async function post(route, data, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(data);
  try {
    const response = await fetch(new URL(route, API), { method: "POST", headers, body, signal });
    if (response.status >= 500 || TRY_LATER.includes(response.status)) return null;
    if (response.status === 403) return { error: await response.text() };
    const answer = await response.json();
    return response.ok || typeof answer.error === "string" ? answer : null;
  } catch {
    return null;
  }
}

/** The pause ends early if the network comes back, or the request is called off. */
async function pauseBeforeRetry(signal) {
  const listening = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, RETRY_AFTER_MS);
    addEventListener("online", resolve, { signal: listening.signal });
    signal?.addEventListener("abort", resolve, { signal: listening.signal });
  });
  listening.abort();
}

function markLate(request, hasFailed) {
  late.set(request, hasFailed);
  showNotice();
}

function showNotice() {
  const hasFailed = [...late.values()].includes(true);
  if (hasFailed) say(notice, "No answer from the server. Trying again…");
  else say(notice, late.size ? "Waiting for the server…" : "");
}
