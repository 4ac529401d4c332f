// Gives jobs to the worker, so that the page never freezes, and stops one that is taking too long.

import { wrap } from "../vendor/comlink.js";

/** @typedef {typeof import("./jobs.js")} Jobs */

function hire() {
  const thread = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Set<(fault: Error) => void>} */
  const waiting = new Set();
  /** @type {Error | undefined} */
  let ending;
  /** @param {Error} reason */
  const end = (reason) => {
    thread.terminate();
    ending = reason;
    for (const reject of waiting) reject(reason);
  };
  thread.onerror = () => end(new Error("the browser would not start the page's worker"));
  /** @type {import("comlink").Remote<(...given: unknown[]) => unknown>} */
  const remote = wrap(thread);
  /** @param {unknown[]} given */
  const call = (...given) =>
    new Promise((resolve, reject) => {
      if (ending) throw ending;
      waiting.add(reject);
      remote(...given)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return { call, end };
}

let worker = hire();

/**
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Parameters<Jobs[Name]>} given
 * @returns {Promise<Awaited<ReturnType<Jobs[Name]>>>}
 */
export const work = (name, ...given) => worker.call(name, ...given);

/** WebAssembly cannot be interrupted, so the worker is replaced. It holds nothing of its own. */
export function stopWork() {
  worker.end(new Error("Cancelled. Nothing has changed."));
  worker = hire();
}
