// One document in play: where it came from, and the steps that can be undone.

import * as ud from "../src/index.js";
import { GENERATORS } from "../ui/catalogue.js";
import { messageOf } from "../ui/dom.js";
import { fromText, named, perform, toText } from "../ui/form.js";
import { notify } from "./shell.js";
import * as store from "./store.js";

/** @typedef {ud.Site | ud.Region | ud.Cat} Made */
/** @typedef {import("../ui/form.js").Operation} Operation */
/** @typedef {import("../ui/form.js").Values} Values */

const MOST_UNDONE = 50;
const MOST_CHARACTERS_KEPT = 20_000_000;

/** Tells other tabs, such as one that the players watch, which address has changed. */
export const otherTabs = new BroadcastChannel("underdelve");

export class Play {
  /**
   * @param {string} address The query that leads back here.
   * @param {store.Step[]} steps The last is the present.
   */
  constructor(address, steps) {
    this.address = address;
    this.steps = steps;
    this.made = ud.loads(this.now.save);
  }

  get now() {
    return this.steps[this.steps.length - 1];
  }

  get kind() {
    return String(this.made.format).replace("underdelve.", "");
  }

  /**
   * @param {Operation} operation
   * @param {Values} values
   * @param {string} deed What to call it in the list of changes.
   */
  async act(operation, values, deed) {
    const events = perform(this.made, operation, values);
    const save = this.made.toJson();
    const most = Math.min(MOST_UNDONE, Math.ceil(MOST_CHARACTERS_KEPT / save.length));
    this.steps = [...this.steps.slice(-most), { save, deed, events }];
    await this.keep();
  }

  async undo() {
    if (this.steps.length < 2) return;
    this.steps.pop();
    this.made = ud.loads(this.now.save);
    await this.keep();
  }

  async keep() {
    const { address, steps } = this;
    try {
      await store.keep({ address, steps, name: this.name, time: Date.now() });
      otherTabs.postMessage(address);
    } catch (fault) {
      notify(
        `This browser cannot keep your play, so download the save before you leave. ${messageOf(fault)}`,
      );
    }
  }

  get name() {
    return String(Reflect.get(this.made, "name") ?? `${this.kind} ${this.made.seed}`);
  }
}

/** @param {Made} made */
const firstStep = (made) => [{ save: made.toJson(), deed: "", events: [] }];

/**
 * Starts play on a document that no address can make again.
 * @param {Made} made
 */
export async function adopt(made) {
  const play = new Play(`save=${Math.random().toString(36).slice(2)}`, firstStep(made));
  await play.keep();
  return play;
}

/**
 * Generates a document, or resumes the play that is kept for it.
 * @param {Operation} generator
 * @param {Values} values
 */
export async function generate(generator, values) {
  /** @type {Made} */
  const made = perform(ud, generator, values);
  const query = new URLSearchParams({ make: generator.name, seed: made.seed });
  for (const { name, type, usual } of generator.fields) {
    if (name === "seed" || values[name] === undefined || values[name] === usual) continue;
    if (type === "file") return adopt(made);
    query.set(name, toText(values[name]));
  }
  const address = String(query);
  return new Play(address, (await store.find(address))?.steps ?? firstStep(made));
}

/**
 * The generator and options in a query.
 * @param {URLSearchParams} query
 */
export function recipe(query) {
  const generator = named(GENERATORS, query.get("make") ?? "mine");
  /** @type {Values} */
  const values = {};
  for (const field of generator.fields) {
    const word = query.get(field.name);
    if (word) values[field.name] = fromText(field, word);
  }
  const ignored = [...query].filter(([name, word]) => word && !(name in values || name === "make"));
  return { generator, values, ignored: ignored.map(([name]) => name) };
}

/** @param {URLSearchParams} query */
export async function resume(query) {
  if (query.has("save")) {
    const kept = await store.find(`save=${query.get("save")}`);
    if (kept) return new Play(kept.address, kept.steps);
    throw new Error(
      "This address is for a save that this browser does not have. Open its file instead.",
    );
  }
  const { generator, values, ignored } = recipe(query);
  if (ignored.length)
    notify(`The address names options that a ${generator.name} lacks: ${ignored.join(", ")}`);
  return generate(generator, values);
}
