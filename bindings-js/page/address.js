// From a generator's options to an address, and from an address to its campaign.

import * as ud from "../src/index.js";
import { GENERATORS } from "../ui/catalogue.js";
import { fromText, named, perform, toText } from "../ui/form.js";
import { Play } from "./play.js";
import { notify } from "./shell.js";
import * as store from "./store.js";

/** @typedef {import("../ui/form.js").Values} Values */

/**
 * Generates a document, or resumes the play that is kept for it.
 * @param {import("../ui/form.js").Operation} generator
 * @param {Values} values
 */
export async function generate(generator, values) {
  /** @type {import("./play.js").Made} */
  const made = perform(ud, generator, values);
  const query = new URLSearchParams({ make: generator.name, seed: made.seed });
  for (const { name, type, usual } of generator.fields) {
    if (name === "seed" || values[name] === undefined || values[name] === usual) continue;
    if (type === "file")
      return Play.adopt(made, {
        recipe: { make: generator.name, values: { ...values, seed: made.seed } },
      });
    query.set(name, toText(values[name]));
  }
  const address = String(query);
  const kept = await store.find(address);
  return kept ? new Play(kept) : Play.begin(made, { address });
}

/**
 * The generator and options in a query.
 * @param {URLSearchParams} query
 */
function recipeIn(query) {
  const generator = named(GENERATORS, query.get("make") ?? "mine");
  /** @type {Values} */
  const values = {};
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
export async function resume(address) {
  const query = new URLSearchParams(address);
  // Before generating, which a later release may refuse to do from the same options.
  const kept = await store.find(query.has("save") ? `save=${query.get("save")}` : address);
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
  return generate(generator, values);
}
