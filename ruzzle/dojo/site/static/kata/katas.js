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
  const kata = links.has(asked) ? asked : firstKata();
  const records = await shelf.records();
  const own = records.find(({ id }) => id === history.state?.id);
  const record = own ?? records.find((each) => each.kata === kata);
  return record ? shelf.open(record) : shelf.begin(kata);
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
