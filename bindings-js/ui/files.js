// Files from the user and for the user.

import { element } from "./dom.js";

const MOST_BYTES = 256 << 20;

/** @param {File} file */
export async function textOf(file) {
  if (file.size > MOST_BYTES)
    throw new Error(`${file.name} is over the limit of ${MOST_BYTES} bytes`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text; save it again as UTF-8`);
  }
}

/** @param {string} name A document's name, to start the names of its files. */
export function fileStem(name) {
  const words = name
    .toLowerCase()
    .replaceAll("'", "")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "underdelve";
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
