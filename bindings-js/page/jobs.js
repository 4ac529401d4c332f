// What the worker does for the page. Every argument and result is plain data, apart from callbacks.

import { watching } from "../src/engine.js";
import * as ud from "../src/index.js";
import { perform } from "../ui/operations.js";
import { documentAt, kindOf, shelve, take } from "./shelf.js";

export { hexKey, handout } from "./handout.js";
export { scene } from "./scene.js";

/** @typedef {import("./shelf.js").Place} Place */
/** @typedef {import("../ui/operations.js").Operation} Operation */
/** @typedef {import("../ui/operations.js").Values} Values */

const MOST_EVENTS = 500;
const MILLISECONDS_BETWEEN_REPORTS = 100;

/** @param {import("./shelf.js").Made} made */
function saved(made) {
  const { name, seed, revision } = made;
  return { save: shelve(made, made.toJson()).save, name, seed, revision };
}

/** Settles once the WebAssembly has loaded. */
export const ready = () => true;

/** @type {(generator: Operation, values: Values) => ReturnType<typeof saved>} */
export const generate = (generator, values) => saved(perform(ud, generator, values));

/** @param {string} text A save from any host or release. */
export const load = (text) => saved(ud.loads(text));

/**
 * @param {Place} place
 * @param {Operation} operation
 * @param {Values} values
 * @param {(fraction: number) => void} report
 */
export function act({ save, site }, operation, values, report) {
  const made = take(save);
  let reported = 0;
  /** @type {(done: number, total: number) => void} */
  const progress = (done, total) => {
    if (Date.now() - reported < MILLISECONDS_BETWEEN_REPORTS) return;
    reported = Date.now();
    report(done / total);
  };
  try {
    /** @type {ud.Event[]} */
    const events = watching({ progress }, () =>
      made instanceof ud.Region && site !== undefined
        ? made.play({ site, action: operation.name, options: values })
        : perform(made, operation, values),
    );
    const unlisted = Math.max(events.length - MOST_EVENTS, 0);
    const shelved = shelve(made, made.toJson()).save;
    const here = operation.name === "restock" && documentAt({ save: shelved, site });
    const briefing = here instanceof ud.Site ? here.briefing() : undefined;
    const told = briefing && {
      text: briefing.text,
      rooms: briefing.news.map(({ rooms }) => rooms[0]),
      site,
    };
    return { save: shelved, events: events.slice(unlisted), unlisted, briefing: told };
  } catch (fault) {
    // A refused action changes nothing.
    shelve(made, save);
    throw fault;
  }
}

/** @type {(place: Place, question: Operation, values: Values) => any} */
export const ask = (place, question, values) => perform(documentAt(place), question, values);

/**
 * The whole document, from which forms make their menus.
 * @param {Place} place
 * @returns {{kind: string, facts: any}}
 */
export function facts(place) {
  const made = documentAt(place);
  return { kind: kindOf(made), facts: made.toJSON() };
}

/**
 * @param {Place} place
 * @param {Operation} operation Rendering or exporting.
 * @param {Values} values
 * @param {ud.Paint} paint A worker cannot put an SVG on a canvas.
 * @returns {Promise<string | Uint8Array<ArrayBuffer> | ud.ExportedFile[]>}
 */
export const output = async (place, operation, values, paint) =>
  perform(documentAt(place), operation, {
    ...values,
    paint: (/** @type {Parameters<ud.Paint>[0]} */ picture) => paint(picture),
  });
