// The katas that this site offers: their links, and which of them the address names.

import { element, find } from "../common/dom.js";
import * as shelf from "./shelf.js";
import { siteContents, siteFile } from "./site.js";

const links = new Map();

/** Draw a link for each kata. `onChosen` is called once one has been put in the address. */
export async function showKatas(onChosen) {
  const { katas } = await siteContents();
  for (const { name, about, address } of katas) {
    const link = element("a", { href: `?${new URLSearchParams({ kata: name })}` }, about.title);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (link.ariaCurrent) return;
      history.pushState(null, "", link.href);
      onChosen();
    });
    links.set(name, link);
    // Then it can be begun with no server. If this fails, beginning it tries again.
    siteFile(address).catch(() => {});
  }
  find("#katas").replaceChildren(...links.values());
}

/** The exercise that this tab had at this address; or else the kata's latest, or a new one. */
export async function chooseByAddress() {
  const asked = new URLSearchParams(location.search).get("kata");
  const records = await shelf.records();
  const isKnown = links.has(asked) || records.some((each) => each.kata === asked);
  const kata = isKnown ? asked : firstKata();
  const own = records.find(({ id }) => id === history.state?.id);
  const record = own ?? records.find((each) => each.kata === kata);
  return record ? shelf.open(record) : shelf.begin(kata);
}

/** Whether there is work on another edition of an exercise's ladder, which a coach has changed. */
export async function hasOtherEdition({ kata, about }) {
  const isOtherEdition = (other) => other.kata !== kata && other.about?.folder === about.folder;
  return Boolean(about) && (await shelf.records()).some(isOtherEdition);
}

/** Put an exercise in the address, so that a reload comes back to it. */
export function showAddress({ id, kata }) {
  const address = new URL(location);
  if (kata === firstKata()) address.searchParams.delete("kata");
  else address.searchParams.set("kata", kata);
  history.replaceState({ id }, "", address);
  for (const [name, link] of links) link.ariaCurrent = name === kata ? "page" : null;
}

const firstKata = () => [...links.keys()][0];
