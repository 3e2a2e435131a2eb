// The links between the pages. Each leads back to its page as that was left.

import { find, findAll } from "./dom.js";
import { load, save } from "./storage.js";

/** A page's path with other values in its query. Slashes and colons read better unescaped. */
export function withValues(address, values) {
  const url = new URL(address, location.href);
  const fields = { ...Object.fromEntries(url.searchParams), ...values };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  url.search = String(new URLSearchParams(given)).replace(/%2F|%3A/g, decodeURIComponent);
  return url.href;
}

export const linkTo = (page) => find(`header [data-page="${page}"]`);

/** Have another page open with these values. */
export function carryTo(page, values) {
  setAddress(linkTo(page), withValues(linkTo(page).href, values));
}

/** Record where this page stands, and point each link to where its page last stood. */
export function updateLinks() {
  for (const link of findAll("header [data-page]")) {
    const here = link.hasAttribute("aria-current");
    setAddress(link, here ? location.href : (load(["address", link.pathname]) ?? link.href));
  }
}

function setAddress(link, address) {
  link.href = address;
  save(["address", link.pathname], address);
}
