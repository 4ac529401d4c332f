// The bar that tells of slow work, with its progress and Cancel.

import { button, element } from "../ui/dom.js";
import { stopWork } from "./work.js";

/** Quicker work shows no bar. */
const PATIENCE_IN_MILLISECONDS = 300;

/** @type {(() => void) | undefined} */
let cancel;

/** Stops the work in hand, if it is of a kind that can be left undone. */
export const cancelWork = () => cancel?.();

/**
 * @template T
 * @param {string} label
 * @param {(report: (fraction: number) => void) => Promise<T>} job
 * @param {{canCancel?: boolean}} [how]
 */
export async function busyWith(label, job, { canCancel = true } = {}) {
  const progress = element("progress", { ariaLabel: label });
  const bar = element("div", { id: "busy" }, element("span", {}, `${label}…`), progress);
  const timer = setTimeout(() => {
    // Nothing outside a dialog can be pressed, and the dialog has a Cancel of its own.
    const footer = document.querySelector("dialog[open] footer");
    if (canCancel && !footer) bar.append(button("Cancel", stopWork));
    (footer ?? document.body).prepend(bar);
  }, PATIENCE_IN_MILLISECONDS);
  cancel = canCancel ? stopWork : undefined;
  try {
    return await job((fraction) => (progress.value = fraction));
  } finally {
    cancel = undefined;
    clearTimeout(timer);
    bar.remove();
  }
}
