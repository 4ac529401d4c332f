// The controls that generate something new.

import { GENERATORS } from "../ui/catalogue.js";
import { element, inWords } from "../ui/dom.js";
import { generatorForm } from "../ui/form.js";
import { named } from "../ui/operations.js";
import { generate, recipeOf } from "./address.js";
import { ask, attempt, input, part } from "./shell.js";

/** @typedef {import("./play.js").Play} Play */

/** @type {Record<string, import("../ui/operations.js").Values>} What each generator was last given. */
const options = {};

const chosenGenerator = () => named(GENERATORS, input("generator").value);
const typedSeed = () => input("seed").value.trim() || undefined;

/**
 * Sets the controls to what a campaign was made from.
 * @param {Play} play
 */
export function showRecipe({ kept }) {
  const recipe = recipeOf(kept);
  if (!recipe) return;
  input("generator").value = recipe.generator.name;
  // Whatever is generated next is of today's revision.
  options[recipe.generator.name] = { ...recipe.values, revision: undefined };
}

/** @param {(play: Play) => Promise<void>} show */
export function startMaker(show) {
  /** @param {string | undefined} seed */
  function askOptions(seed) {
    const generator = chosenGenerator();
    const form = generatorForm(generator, { ...options[generator.name], seed });
    const body = [element("p", {}, generator.doc), form.node];
    ask(inWords(generator.name), body, "Generate", async () =>
      show(await generate(generator, await form.read())),
    );
  }

  /** @param {string | undefined} seed */
  function make(seed) {
    const generator = chosenGenerator();
    const values = { ...options[generator.name], seed };
    if (generator.fields.some(({ name, required }) => required && !(name in values)))
      askOptions(seed);
    else attempt(async () => show(await generate(generator, values)));
  }

  part("generator").append(
    ...GENERATORS.map(({ name }) => element("option", { value: name }, inWords(name))),
  );
  part("options").onclick = () => askOptions(typedSeed());
  part("random").onclick = () => make(undefined);
  part("maker").onsubmit = (event) => {
    event.preventDefault();
    make(typedSeed());
  };
}
