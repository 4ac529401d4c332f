// Zip files, and their checksum.

import { ZipPassThrough, zipSync } from "../vendor/fflate.js";

/** A fixed date, so that the same files make the same archive. */
const mtime = new Date(1980, 0, 1, 12);

/** @param {{name: string, bytes: Uint8Array}[]} files */
export function zip(files) {
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  return new Blob([zipSync(entries, { mtime })]);
}

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  const entry = new ZipPassThrough("");
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc >>> 0;
}
