// The site's own files. Each is downloaded once and then held, so the page outlives its server.

const RELATIVE_IMPORT = /^import .* from "(\..*)";$/gm;
const downloads = new Map();
let bytesSoFar = 0;

/** Sends "progress" as files arrive, with the number of bytes so far as its detail. */
export const downloading = new EventTarget();

export const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/** A file's content, as an ArrayBuffer. A download that failed is tried again at the next call. */
export function siteFile(name) {
  const address = new URL(name, addressOf("")).href;
  if (!downloads.has(address)) {
    const download = fetchAll(address);
    downloads.set(address, download);
    download.catch(() => downloads.delete(address));
  }
  return downloads.get(address);
}

/** What node/prepare.js wrote of this site: its katas, and the files that Python needs. */
export async function siteContents() {
  return JSON.parse(await siteText("site.json"));
}

/** An address in the page's memory for a module, whose imports have such addresses too. */
export async function heldModule(name) {
  const address = new URL(name, addressOf(""));
  let source = await siteText(address);
  const paths = [...source.matchAll(RELATIVE_IMPORT)].map(([, path]) => path);
  const held = await Promise.all(paths.map((path) => heldModule(new URL(path, address))));
  for (const [index, path] of paths.entries()) {
    source = source.replace(`from "${path}"`, `from "${held[index]}"`);
  }
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** Have the next call download afresh, because what arrived was of no use. */
export function forgetDownloads() {
  downloads.clear();
  bytesSoFar = 0;
}

const siteText = async (name) => new TextDecoder().decode(await siteFile(name));

async function fetchAll(address) {
  const name = address.replace(addressOf(""), "");
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await new Blob(await chunksOf(response)).arrayBuffer();
  } catch (error) {
    throw new Error(`${name} did not load: ${error.message}`, { cause: error });
  }
}

async function chunksOf(response) {
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return chunks;
    chunks.push(value);
    bytesSoFar += value.length;
    downloading.dispatchEvent(new CustomEvent("progress", { detail: bytesSoFar }));
  }
}
