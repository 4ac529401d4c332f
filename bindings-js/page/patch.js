import morphdom from "../vendor/morphdom.js";

/**
 * Makes what is on the page like its new form, and leaves alone every part that already is.
 * @template {Element} Part
 * @param {Part} old
 * @param {Part} fresh
 * @returns {Part} The old one, changed.
 */
export function patch(old, fresh) {
  if (old !== fresh)
    morphdom(old, fresh, { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
  return old;
}
