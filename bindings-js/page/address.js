// From a generator's options to an address, and from an address to its campaign.
//
// An address with no revision means revision 1, as those of release 0.1.0 did. A campaign of that
// revision is kept under the address without it, though the address bar always shows it.

import { GENERATORS } from "../ui/catalogue.js";
import { fromText, named, toText } from "../ui/operations.js";
import { busyWith } from "./busy.js";
import { Play } from "./play.js";
import { notify } from "./shell.js";
import * as store from "./store.js";
import { work } from "./work.js";

/** @typedef {import("../ui/operations.js").Operation} Operation */
/** @typedef {import("../ui/operations.js").Values} Values */

/** An address for a revision of a generator that this release no longer has. */
export class OldAddress extends Error {
  /**
   * @param {Operation} generator
   * @param {Values} values
   */
  constructor(generator, { revision, ...values }) {
    super(
      `This address is for revision ${revision} of the ${generator.name} generator, and this page has revision ${revisionOf(generator)}, where the same seed gives a different ${generator.name}. To play the old one, make it with the release that gave the address, download its save, and Open that here.`,
    );
    this.recipe = { generator, values };
  }
}

/** @param {Operation} generator */
const revisionOf = ({ fields }) => Number(fields.find(({ name }) => name === "revision")?.usual);

/** @param {string} address */
const keyOf = (address) => address.replace(/&revision=1(?=&|$)/, "");

/** @param {string} address A campaign's, which gives the query that the address bar shows. */
export function inFull(address) {
  const query = new URLSearchParams(address);
  return query.has("make") && !query.has("revision") ? `${address}&revision=1` : address;
}

/**
 * @param {Operation} generator
 * @param {Values} values With a seed and a revision.
 * @returns {string | undefined} Nothing if they hold a file.
 */
function addressOf(generator, { seed, revision, ...values }) {
  const query = new URLSearchParams({ make: generator.name, seed: String(seed) });
  for (const { name, type, usual } of generator.fields) {
    if (values[name] === undefined || values[name] === usual) continue;
    if (type === "file") return undefined;
    query.set(name, toText(values[name]));
  }
  return keyOf(`${query}&revision=${revision}`);
}

/**
 * Generates a document, or resumes the play that is kept for it.
 * @param {Operation} generator
 * @param {Values} values
 */
export async function generate(generator, values, wait = busyWith) {
  const made = await wait("Generating", () => work("generate", generator, values));
  const [seed, revision] = [made.seed, made.revision];
  const address = addressOf(generator, { ...values, seed, revision });
  if (!address)
    return Play.adopt(made, { recipe: { make: generator.name, values: { ...values, seed } } });
  const kept = await store.find(address);
  return kept ? new Play(kept) : Play.begin(made, { address });
}

/**
 * The generator and options in a query.
 * @param {URLSearchParams} query
 */
function recipeIn(query) {
  const generator = named(GENERATORS, query.get("make") ?? "mine");
  /** @type {Values} With no seed, an address stands for no site of any revision. */
  const values = query.get("seed") ? { revision: 1 } : {};
  for (const field of generator.fields) {
    const word = query.get(field.name);
    if (!word) continue;
    values[field.name] =
      field.type === "file" ? { name: field.name, text: word } : fromText(field, word);
  }
  return { generator, values };
}

/**
 * What a campaign was generated from, unless it was opened from a save.
 * @param {store.Kept} kept
 */
export function recipeOf({ address, recipe }) {
  if (recipe) return { generator: named(GENERATORS, recipe.make), values: recipe.values };
  const query = new URLSearchParams(address);
  return query.has("make") ? recipeIn(query) : undefined;
}

/** @param {string} address */
export async function resume(address, wait = busyWith) {
  const query = new URLSearchParams(address);
  // Before generating, which a later release may refuse to do from the same options.
  const kept = await store.find(query.has("save") ? `save=${query.get("save")}` : keyOf(address));
  if (kept) return new Play(kept);
  if (query.has("save"))
    throw new Error(
      "This address is for a save that this browser does not have. Open its file instead.",
    );
  const { generator, values } = recipeIn(query);
  const ignored = [...query].filter(([name, word]) => word && !(name in values || name === "make"));
  if (ignored.length) {
    const names = ignored.map(([name]) => name).join(", ");
    notify(`The address names options that a ${generator.name} lacks: ${names}`);
  }
  const { revision } = values;
  if (typeof revision === "number" && revision >= 1 && revision < revisionOf(generator)) {
    const old = await store.find(addressOf(generator, values) ?? "");
    if (old) return new Play(old);
    throw new OldAddress(generator, values);
  }
  return generate(generator, values, wait);
}
