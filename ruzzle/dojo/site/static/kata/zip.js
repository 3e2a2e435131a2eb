// Write a zip, with no help from Python, so that work can be downloaded whatever has gone wrong.
// Nothing is compressed. The layout is that of section 4.3 of PKWARE's APPNOTE.TXT.

const FILE_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const VERSION = 20;
const NAMES_ARE_UTF_8 = 1 << 11;
const STORED = 0;

/** A zip of a Map from path to bytes, which unzips into a folder of this name. */
export function zipped(files, folder) {
  const now = new Date();
  const contents = [];
  const directory = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(`${folder}/${path}`);
    const facts = factsOf(name, bytes, now);
    const content = new Blob([long(FILE_HEADER), facts, name, bytes]);
    // No comment, the first disk, and no attributes.
    const unused = new Uint8Array(10);
    contents.push(content);
    directory.push(long(DIRECTORY_HEADER), short(VERSION), facts, unused, long(offset), name);
    offset += content.size;
  }
  const listing = new Blob(directory);
  const disks = [short(0), short(0)];
  const counts = [short(files.size), short(files.size)];
  const end = [long(DIRECTORY_END), ...disks, ...counts, long(listing.size), long(offset), short(0)];
  return new Blob([...contents, listing, ...end], { type: "application/zip" });
}

/** The fields that a file's own header and the directory's share. */
function factsOf(name, bytes, date) {
  const time = (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return new Blob([
    ...[VERSION, NAMES_ARE_UTF_8, STORED, time, day].map(short),
    ...[crc32(bytes), bytes.length, bytes.length].map(long),
    ...[name.length, 0].map(short),
  ]);
}

const short = (number) => Uint8Array.of(number, number >>> 8);
const long = (number) => Uint8Array.of(number, number >>> 8, number >>> 16, number >>> 24);

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc;
}
