// Small helpers for every page. Text goes in as text, and never as HTML.

export const find = (selector, within = document) => within.querySelector(selector);

export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

/** The button that is marked data-does="what". */
export const button = (what, within) => find(`[data-does="${what}"]`, within);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Put a message in a status line. The tone is "good", "bad" or nothing. */
export function say(line, message, tone = "") {
  // A screen reader would repeat a message that is written again.
  if (line.textContent !== message) line.textContent = message;
  line.dataset.tone = tone;
}

export const number = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
