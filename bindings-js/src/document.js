// Documents, and the functions that the generated vocabulary is made of.

import * as engine from "./engine.js";
import { UnderdelveError } from "./error.js";
import { paintOnCanvas } from "./paint.js";
import { call, split } from "./values.js";

/** @typedef {import("./values.js").Operation} Operation */
/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{handle: engine.Handle, json?: string, fields?: Fields, someFields?: Fields}} State */

const STATE = Symbol("state");
/** @type {Record<string, typeof Document>} */
const classes = {};

/** Something that can be saved, rendered and played on. */
export class Document {
  /** @type {State} */
  [STATE];

  /** @param {engine.Handle} handle */
  constructor(handle) {
    if (!handle?.make) {
      throw new TypeError("a document comes from a generator such as mine(), or from loads()");
    }
    this[STATE] = { handle };
  }

  toJson() {
    return (this[STATE].json ??= engine.save(this[STATE].handle));
  }

  toJSON() {
    return JSON.parse(this.toJson());
  }

  /** @param {unknown[]} given */
  render(...given) {
    return draw(this, "render", given);
  }

  /** @param {unknown[]} given */
  async export(...given) {
    /** @type {[string, Uint8Array][]} */
    const files = await draw(this, "export", given);
    return files.map(([name, bytes]) => ({ name, bytes }));
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    const { name, kind, seed } = this.toJSON();
    return `${this.constructor.name} ${JSON.stringify({ name, kind, seed })}`;
  }
}

/**
 * Gives the result at once, or a promise of it when there are pictures to paint.
 * @param {Document} document
 * @param {string} name
 * @param {unknown[]} given
 */
function draw(document, name, given) {
  const { positional, named } = split({ name, positional: ["format"], files: [] }, given);
  const { paint = paintOnCanvas, ...options } = named;
  if (typeof paint !== "function")
    throw new UnderdelveError("option", "paint: it must be a function");
  const drawing = call(name, { positional, named: options });
  const { handle } = document[STATE];

  // A canvas paints asynchronously, so the first call only collects the pictures.
  /** @type {{svg: string, width: number, height: number}[]} */
  const pictures = [];
  const { value } = engine.read(handle, drawing, {
    paint(svg, width, height) {
      pictures.push({ svg, width, height });
      return new Uint8Array();
    },
  });
  if (!pictures.length) return value;

  // Play may go on while the canvas works.
  const asItIsNow = engine.copy(handle);
  return (async () => {
    /** @type {Uint8Array[]} */
    const paintings = [];
    for (const picture of pictures) {
      const png = await paint(picture);
      if (!(png instanceof Uint8Array)) {
        throw new UnderdelveError("option", "paint: it must return a PNG's bytes as a Uint8Array");
      }
      paintings.push(png);
    }
    let next = 0;
    return engine.read(asItIsNow, drawing, { paint: () => paintings[next++] }).value;
  })();
}

/**
 * The documents of a Foundry export, without the work of painting its images.
 * @param {object} site
 * @param {Record<string, unknown>} named
 */
export function foundryDocuments(site, named) {
  const asking = call("foundry", { positional: [], named });
  return engine.read(/** @type {Document} */ (site)[STATE].handle, asking).value;
}

/**
 * A site's handout with only one level written out, which only the web page asks for.
 * @param {object} site
 * @param {Record<string, unknown>} named
 * @returns {string}
 */
export function excerpt(site, named) {
  const asking = call("excerpt", { positional: [], named });
  return engine.read(/** @type {Document} */ (site)[STATE].handle, asking).value;
}

/** @param {engine.Answer} answer */
const received = ({ value, handle }) =>
  handle ? new classes[handle.kind](handle) : (value ?? undefined);

/** @param {unknown} text */
export function loads(text) {
  if (typeof text !== "string") {
    throw new UnderdelveError("option", "loads takes a save's JSON as a string");
  }
  return received(engine.load(text));
}

/**
 * @param {Operation} operation
 * @returns {(...given: unknown[]) => unknown}
 */
export const request =
  (operation) =>
  (...given) =>
    received(engine.run(call(operation.name, split(operation, given))));

/**
 * @param {Operation} operation
 * @returns {(this: Document, ...given: unknown[]) => unknown}
 */
export const action = (operation) =>
  function (...given) {
    const state = this[STATE];
    const answer = engine.change(state.handle, call(operation.name, split(operation, given)));
    state.json = state.fields = state.someFields = undefined;
    return answer.value;
  };

/**
 * @param {Operation} operation
 * @returns {(this: Document, ...given: unknown[]) => unknown}
 */
export const question = (operation) =>
  function (...given) {
    return received(engine.read(this[STATE].handle, call(operation.name, split(operation, given))));
  };

/**
 * A field that a game reads often is converted alone, and any other with all the rest.
 * @param {Document} document
 * @param {string} name
 */
function field(document, name) {
  const state = document[STATE];
  const some = (state.someFields ??= {});
  if (!(name in some)) {
    const alone = state.fields ? undefined : engine.field(state.handle, name);
    some[name] = alone
      ? (JSON.parse(alone) ?? undefined)
      : (state.fields ??= document.toJSON())[name];
  }
  return some[name];
}

/**
 * Gives a class its fields, which are converted when one is first read, and its methods.
 * @param {typeof Document} Class
 * @param {string} kind
 * @param {string[]} fields
 * @param {Record<string, Function>} methods
 */
export function define(Class, kind, fields, methods) {
  classes[kind] = Class;
  for (const name of fields) {
    Object.defineProperty(Class.prototype, name, {
      /** @this {Document} */
      get() {
        return field(this, name);
      },
    });
  }
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(Class.prototype, name, { value });
  }
}
