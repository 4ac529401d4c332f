// Files from the user and for the user.

import { element } from "./dom.js";

const MOST_BYTES = 256 << 20;

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>} | {name: string, text: string}} Source */

/** @param {File} file The core tells text from a workbook. */
export async function sourceOf(file) {
  if (file.size > MOST_BYTES)
    throw new Error(`${file.name} is over the limit of ${MOST_BYTES} bytes`);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** @param {File} file A save. */
export async function textOf(file) {
  const { bytes } = await sourceOf(file);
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
