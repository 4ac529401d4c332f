// Brings play's changes into a page that the game master may have edited.
//
// Blocks are compared by their words, since Foundry's editor rewrites the markup of a whole page.

import { element } from "../ui/dom.js";

/** @param {Node} block */
const words = (block) => (block.textContent ?? "").replace(/\s+/g, "");

/** @param {Element} block */
const isList = (block) => block.matches("ul, ol");

/** @type {(one: Element, other: Element) => boolean} */
function isSame(one, other) {
  if (!isList(one) || !isList(other)) return words(one) === words(other);
  const items = new Set([...one.children].map(words));
  return [...other.children].some((item) => items.has(words(item)));
}

/**
 * Pairs each of `blocks` with the first like one of `others` that is still free.
 * @param {Element[]} blocks
 * @param {Element[]} others
 */
function pair(blocks, others) {
  const free = [...others];
  /** @type {Map<Element, Element>} */
  const pairs = new Map();
  for (const block of blocks) {
    const index = free.findIndex((other) => isSame(block, other));
    if (index >= 0) pairs.set(block, free.splice(index, 1)[0]);
  }
  return pairs;
}

/** @type {(before: Element, after: Element, page: Element) => void} */
function mergeInto(before, after, page) {
  const [old, fresh, present] = [before, after, page].map((parent) => [...parent.children]);
  const [wasWritten, isOnPage] = [pair(fresh, old), pair(old, present)];
  const accounted = new Set(isOnPage.values());
  // After an update that broke off, some new blocks are there already.
  const arrived = pair(
    fresh.filter((block) => !wasWritten.has(block)),
    present.filter((block) => !accounted.has(block)),
  );

  /** @type {Element | undefined} */
  let previous;
  for (const block of fresh) {
    const source = wasWritten.get(block);
    const standing = source ? isOnPage.get(source) : arrived.get(block);
    if (standing && source && isList(block)) mergeInto(source, block, standing);
    if (!standing && !source) {
      if (previous) previous.after(block);
      else page.prepend(block);
    }
    previous = standing ?? (source ? previous : block);
  }
  const kept = new Set(wasWritten.values());
  for (const [source, standing] of isOnPage) {
    if (kept.has(source)) continue;
    if (isList(standing)) mergeInto(source, element("ul"), standing);
    // A picture has no words, so a block that the game master has added one to looks unchanged.
    if (
      isList(standing)
        ? standing.children.length === 0
        : !standing.querySelector("img, video, audio, iframe")
    ) {
      standing.remove();
    }
  }
}

/**
 * @param {string} before What Underdelve last wrote.
 * @param {string} after What it writes now.
 * @param {string} page What the page holds.
 */
export function merge(before, after, page) {
  if (page === before) return after;
  const [old, fresh, present] = [before, after, page].map(
    (html) => new DOMParser().parseFromString(`<body>${html}`, "text/html").body,
  );
  mergeInto(old, fresh, present);
  return present.innerHTML;
}
