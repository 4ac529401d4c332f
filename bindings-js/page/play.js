// One campaign in play, with the steps that can be undone and redone. Other tabs may be playing it
// too, so every change starts from what is kept, and is made again if another tab got there first.

import * as ud from "../src/index.js";
import { messageOf } from "../ui/dom.js";
import { perform } from "../ui/form.js";
import { notify } from "./shell.js";
import * as store from "./store.js";

/** @typedef {ud.Site | ud.Region | ud.Cat} Made */
/** @typedef {import("../ui/form.js").Operation} Operation */
/** @typedef {import("../ui/form.js").Values} Values */
/** @typedef {Partial<store.Kept> & {made: Made}} Change */

const MOST_UNDONE = 50;
const MOST_SET_ASIDE = 10;
const MOST_CHARACTERS_KEPT = 20_000_000;

/** Tells other tabs, the players' screen among them, which address has changed. */
export const otherTabs = new BroadcastChannel("underdelve");

/** @param {Made} made */
const kindOf = (made) => String(made.format).replace("underdelve.", "");

/** @param {Made} made */
const nameOf = (made) => String(Reflect.get(made, "name") ?? `${kindOf(made)} ${made.seed}`);

const newAddress = () => `save=${Math.random().toString(36).slice(2)}`;

/** @param {store.Kept} kept */
export const presentOf = ({ steps }) => steps[steps.length - 1];

export class Play {
  isForgotten = false;
  /** Whether it holds play that the browser failed to keep. */
  #isAhead = false;

  /**
   * @param {store.Kept} kept
   * @param {Made} made The document of its last step.
   */
  constructor(kept, made = ud.loads(presentOf(kept).save)) {
    this.kept = kept;
    this.made = made;
  }

  /**
   * A campaign that is not kept until it is played on.
   * @param {Made} made
   * @param {Partial<store.Kept>} facts
   */
  static begin(made, facts) {
    const steps = [{ save: made.toJson(), deed: "", events: [] }];
    return new Play({ address: newAddress(), name: nameOf(made), time: 0, steps, ...facts }, made);
  }

  /**
   * Begins and keeps a campaign that no address can make again.
   * @param {Made} made
   * @param {Partial<store.Kept>} facts
   */
  static async adopt(made, facts) {
    const play = Play.begin(made, facts);
    await play.#change(() => ({ made }));
    return play;
  }

  get address() {
    return this.kept.address;
  }

  get now() {
    return presentOf(this.kept);
  }

  get kind() {
    return kindOf(this.made);
  }

  /** Catches up with what other tabs have done. */
  async refresh() {
    // Where nothing can be read, play goes on from memory.
    this.#catchUp(await store.read(this.address).catch(() => this.kept));
  }

  /** The document as every tab has left it. */
  async latest() {
    await this.refresh();
    this.#refuseIfForgotten();
    return this.made;
  }

  /**
   * @param {Operation} operation
   * @param {Values} values
   * @param {string} deed What to call it in the list of changes.
   */
  act(operation, values, deed) {
    return this.#change(({ steps, undone = [], setAside = [] }) => {
      // A copy, since this try may lose to another tab.
      const made = ud.loads(this.now.save);
      const events = perform(made, operation, values);
      const save = made.toJson();
      const inside = siteAfter(operation, values, this.now.inside);
      const fitting = Math.ceil(MOST_CHARACTERS_KEPT / save.length);
      return {
        made,
        steps: [...steps.slice(-Math.min(MOST_UNDONE, fitting)), { save, deed, events, inside }],
        undone: [],
        setAside: [...setAside, ...undone.slice(0, 1)].slice(-Math.min(MOST_SET_ASIDE, fitting)),
      };
    });
  }

  undo() {
    return this.#change(({ steps, undone = [] }) => {
      const earlier = steps.at(-2);
      if (!earlier) return;
      const made = ud.loads(earlier.save);
      return { made, steps: steps.slice(0, -1), undone: [...undone, this.now] };
    });
  }

  redo() {
    return this.#change(({ steps, undone = [] }) => {
      const later = undone.at(-1);
      if (!later) return;
      const made = ud.loads(later.save);
      return { made, steps: [...steps, later], undone: undone.slice(0, -1) };
    });
  }

  /** @param {(kept: store.Kept) => Change | undefined} work */
  async #change(work) {
    await this.refresh();
    for (;;) {
      this.#refuseIfForgotten();
      const change = work(this.kept);
      if (!change || (await this.#keep(change))) return;
    }
  }

  /**
   * @param {Change} change
   * @returns {Promise<boolean>} False if another tab came first, and this one has caught up instead.
   */
  async #keep({ made, ...changes }) {
    const { time } = this.kept;
    const next = { ...this.kept, ...changes, name: nameOf(made) };
    try {
      const written = { ...next, time: Math.max(Date.now(), time + 1) };
      const standing = await store.replace(written, time);
      if (standing !== written) {
        this.#catchUp(standing);
        return false;
      }
      [this.kept, this.#isAhead] = [written, false];
      otherTabs.postMessage(this.address);
    } catch (fault) {
      [this.kept, this.#isAhead] = [next, true];
      notify(
        `This browser cannot keep your play or show it on the players' screen, so download the save before you leave. ${messageOf(fault)}`,
      );
    }
    this.made = made;
    return true;
  }

  /** @param {store.Kept | undefined} standing */
  #catchUp(standing) {
    if ((standing?.time ?? 0) === this.kept.time) return;
    if (!standing) {
      this.isForgotten = true;
    } else if (this.#isAhead) {
      // Each tab has play that the other lacks, so this one goes on as a campaign of its own.
      this.kept = { ...this.kept, address: newAddress(), time: 0 };
    } else {
      this.made = ud.loads(presentOf(standing).save);
      this.kept = standing;
    }
  }

  #refuseIfForgotten() {
    if (this.isForgotten) throw new Error(`${this.kept.name} has been forgotten.`);
  }
}

/**
 * The site of a region that the party is in after an action. A region's save does not say.
 * @param {Operation} operation
 * @param {Values} values
 * @param {store.Step["inside"]} before
 */
function siteAfter({ name }, { site, action }, before) {
  if (name === "play" && action === "enter") return /** @type {number | string} */ (site);
  return name === "advance" ? undefined : before;
}
