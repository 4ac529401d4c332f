// Turns a function's arguments into a call.

import * as engine from "./engine.js";
import { UnderdelveError } from "./error.js";

/** @typedef {{name: string, positional: string[], files: string[]}} Operation */

/** What a host with files adds. */
export const host = {
  /** @type {(given: unknown) => unknown} Reads the paths in an option that takes a file. */
  readFiles: (given) => given,
};

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** @param {Uint8Array} bytes */
function base64(bytes) {
  // In pieces, since a call takes only so many arguments.
  const PIECE = 1 << 14;
  let letters = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    letters += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(letters);
}

/**
 * Keeps or refuses what `JSON.stringify` would drop or mangle.
 * @param {string} key
 * @param {unknown} value
 */
function plain(key, value) {
  if (typeof value === "bigint") {
    // Only a seed can be larger, and it means its spelling.
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    const advice = "pass a seed of 2^53 or more as a string or a BigInt";
    throw new UnderdelveError("option", `${value} is too large to be exact; ${advice}`);
  }
  if (["string", "boolean", "undefined"].includes(typeof value) || Number.isFinite(value))
    return value;
  if (isRecord(value) && value.bytes instanceof Uint8Array)
    return { name: value.name, base64: base64(value.bytes) };
  if (value === null || Array.isArray(value) || isRecord(value)) return value;
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  const place = /^\d*$/.test(key) ? "" : `${key}: `;
  const type = Object.prototype.toString.call(value).slice(8, -1);
  const fault =
    typeof value === "number"
      ? `${value} is not allowed; a number must be finite`
      : `a value of type ${type} is not allowed; pass a number, string, boolean, array or object`;
  throw new UnderdelveError("option", place + fault);
}

/**
 * Refuses what would not come back from a game's `data` as it went in.
 * @this {Record<string, unknown>}
 * @param {string} key
 */
function exact(key) {
  // This is the value before any `toJSON` of its own, such as a date's.
  const value = this[key];
  if (Number.isFinite(value)) return value;
  if (typeof value === "bigint" || value instanceof Map || value instanceof Set) {
    const advice = "pass a number, string, boolean, null, array or object";
    throw new UnderdelveError("option", `data: JSON cannot keep a BigInt, Map or Set; ${advice}`);
  }
  return plain(key, value);
}

/**
 * Passes the `data` among some options as its text, which the core keeps untouched.
 * @template T
 * @param {T} options
 */
function withData(options) {
  if (!isRecord(options) || options.data === undefined || options.data === null) return options;
  return { ...options, data: { "\0json": written(options.data, exact) } };
}

/**
 * @param {unknown} value
 * @param {(this: any, key: string, value: unknown) => unknown} replacer
 */
function written(value, replacer = plain) {
  try {
    return JSON.stringify(value, replacer);
  } catch (fault) {
    if (fault instanceof UnderdelveError) throw fault;
    throw new UnderdelveError("option", `the arguments cannot be read: ${fault}`);
  }
}

/** Tables, creatures and odds, checked once for any number of calls. */
export class Tables {
  #json;

  /** @param {unknown[]} files */
  constructor(...files) {
    this.#json = engine.checkTables(written(host.readFiles(files)));
  }

  /** @param {unknown[]} files */
  static load(...files) {
    return new Tables(...files);
  }

  /** @param {string} text */
  static loads(text, name = "the text") {
    return new Tables({ name, text });
  }

  /** @returns {string[]} */
  get assumptions() {
    return this.toJSON().assumptions ?? [];
  }

  toJson() {
    return this.#json;
  }

  toJSON() {
    return JSON.parse(this.#json);
  }
}

/**
 * Parts the values by position from a last object of options by name.
 * @param {Operation} operation
 * @param {unknown[]} given
 */
export function split({ positional: places, files }, given) {
  const last = given.at(-1);
  const isSource = isRecord(last) && ["text", "bytes", "base64"].some((field) => field in last);
  const isFile = files.includes(places[given.length - 1]) && isSource;
  const hasOptions = isRecord(last) && !isFile;
  const positional = given.slice(0, hasOptions ? -1 : undefined);
  while (positional.length && positional.at(-1) === undefined) positional.pop();
  const named = hasOptions ? { ...last } : {};
  for (const option of files) {
    const place = places.indexOf(option);
    // A site has one file, so a list there is the rows of a grid.
    /** @param {unknown} value */
    const read = (value) =>
      option === "source" && Array.isArray(value) ? value : host.readFiles(value);
    if (place in positional) positional[place] = read(positional[place]);
    if (option in named) named[option] = read(named[option]);
  }
  return { positional, named };
}

/**
 * @param {string} name
 * @param {{positional: unknown[], named: Record<string, unknown>}} values
 * @returns {engine.Call}
 */
export function call(name, { positional, named }) {
  // The core draws a missing seed from these 53 bits.
  const entropy = Math.floor(Math.random() * 2 ** 53);
  const tables = named.tables instanceof Tables ? named.tables.toJson() : undefined;
  if (tables) named = { ...named, tables: undefined };
  // `options` are those that a region passes on to a site.
  named = withData({ ...named, options: withData(named.options) });
  return { json: written({ name, positional, named, entropy }), tables };
}
