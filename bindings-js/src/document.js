// Documents, and the functions that the generated vocabulary is made of.

import * as engine from "./engine.js";
import { UnderdelveError } from "./error.js";
import { paintOnCanvas } from "./paint.js";
import { call, split } from "./values.js";

/** @typedef {import("./values.js").Operation} Operation */
/** @typedef {{handle: engine.Handle, fields?: Record<string, unknown>}} State */

const STATE = Symbol("state");
/** @type {Record<string, typeof Document>} */
const classes = {};

/** Something that can be saved, rendered and played on. */
export class Document {
  /** @type {State} */
  [STATE];

  /** @param {engine.Handle} handle */
  constructor(handle) {
    if (!handle?.steps) {
      throw new TypeError("a document comes from a generator such as mine(), or from loads()");
    }
    this[STATE] = { handle };
  }

  toJson() {
    return engine.text(engine.read(this[STATE].handle, engine.SAVING).parts[0]);
  }

  toJSON() {
    return JSON.parse(this.toJson());
  }

  /** @param {unknown[]} given */
  render(...given) {
    return draw(this, "render", given, ({ head, parts: [bytes] }) =>
      head.binary ? bytes : engine.text(bytes),
    );
  }

  /** @param {unknown[]} given */
  async export(...given) {
    return draw(this, "export", given, ({ head, parts }) =>
      parts.map((bytes, index) => ({ name: head.names[index], bytes })),
    );
  }

  [Symbol.for("nodejs.util.inspect.custom")]() {
    const { name, kind, seed } = this.toJSON();
    return `${this.constructor.name} ${JSON.stringify({ name, kind, seed })}`;
  }
}

/**
 * Gives the result at once, or a promise of it when there are pictures to paint.
 * @template T
 * @param {Document} document
 * @param {string} verb
 * @param {unknown[]} given
 * @param {(answer: engine.Answer) => T} result
 * @returns {T | Promise<T>}
 */
function draw(document, verb, given, result) {
  const operation = { name: verb, positional: ["format"], files: [] };
  const { positional, named } = split(operation, given);
  const { paint = paintOnCanvas, ...options } = named;
  if (typeof paint !== "function")
    throw new UnderdelveError("option", "paint: it must be a function");
  const drawing = call(verb, operation, { positional, named: options });
  const { handle } = document[STATE];
  const answer = engine.read(handle, drawing);
  if (!answer.head.sizes) return result(answer);

  // Play may go on while the canvas works.
  const asItIsNow = { steps: [...handle.steps] };
  return (async () => {
    for (const [index, [width, height]] of answer.head.sizes.entries()) {
      const png = await paint({ svg: engine.text(answer.parts[index]), width, height });
      if (!(png instanceof Uint8Array)) {
        throw new UnderdelveError("option", "paint: it must return a PNG's bytes as a Uint8Array");
      }
      drawing.push(png);
    }
    return result(engine.read(asItIsNow, drawing));
  })();
}

/**
 * The documents of a Foundry export, without the work of painting its images.
 * @param {object} site
 * @param {Record<string, unknown>} named
 */
export function foundryDocuments(site, named) {
  const asking = call(
    "foundry",
    { name: "", positional: [], files: [] },
    { positional: [], named },
  );
  return engine.read(/** @type {Document} */ (site)[STATE].handle, asking).head.value;
}

/** @param {engine.Answer & {handle?: engine.Handle}} answer */
function received({ head, parts, handle }) {
  if (!head.kind) return head.value ?? undefined;
  return new classes[head.kind](handle ?? { steps: [engine.loading(parts[0])] });
}

/** @param {unknown} text */
export function loads(text) {
  if (typeof text !== "string") {
    throw new UnderdelveError("option", "loads takes a save's JSON as a string");
  }
  return received(engine.run(engine.loading(text)));
}

/**
 * @param {Operation} operation
 * @returns {(...given: unknown[]) => unknown}
 */
export const request =
  (operation) =>
  (...given) =>
    received(engine.run(call("run", operation, split(operation, given))));

/**
 * @param {Operation} operation
 * @returns {(this: Document, ...given: unknown[]) => unknown}
 */
export const action = (operation) =>
  function (...given) {
    const state = this[STATE];
    const answer = engine.change(state.handle, call("apply", operation, split(operation, given)));
    state.fields = undefined;
    return answer.head.value;
  };

/**
 * @param {Operation} operation
 * @returns {(this: Document, ...given: unknown[]) => unknown}
 */
export const question = (operation) =>
  function (...given) {
    return received(
      engine.read(this[STATE].handle, call("ask", operation, split(operation, given))),
    );
  };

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
        return (this[STATE].fields ??= this.toJSON())[name];
      },
    });
  }
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(Class.prototype, name, { value });
  }
}
