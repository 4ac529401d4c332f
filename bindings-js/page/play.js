// One campaign in play, with the steps that can be undone and redone. Other tabs may be playing it
// too, so every change starts from what is kept, and is made again if another tab got there first.

import { messageOf } from "../ui/dom.js";
import { notify } from "./shell.js";
import * as store from "./store.js";

/** @typedef {Partial<store.Kept> | undefined} Change */

const MOST_UNDONE = 50;
const MOST_SET_ASIDE = 10;
const MOST_CHARACTERS_KEPT = 100_000_000;

/** Tells other tabs, the players' screen among them, which address has changed. */
export const otherTabs = new BroadcastChannel("underdelve");

const newId = () => Math.random().toString(36).slice(2);
const newAddress = () => `save=${newId()}`;

/** @param {store.Kept} kept */
export const presentOf = ({ steps }) => steps[steps.length - 1];

export class Play {
  isForgotten = false;
  /** Whether it holds play that the browser failed to keep. */
  #isAhead = false;

  /** @param {store.Kept} kept */
  constructor(kept) {
    this.kept = kept;
  }

  /**
   * A campaign that is not kept until it is played on.
   * @param {{name: string, save: string}} made
   * @param {Partial<store.Kept>} facts
   */
  static begin({ name, save }, facts) {
    const steps = [{ id: newId(), save, deed: "", events: [] }];
    return new Play({ address: newAddress(), name, time: 0, steps, ...facts });
  }

  /**
   * Begins and keeps a campaign that no address can make again.
   * @param {{name: string, save: string}} made
   * @param {Partial<store.Kept>} facts
   */
  static async adopt(made, facts) {
    const play = Play.begin(made, facts);
    await play.#change(() => ({}));
    return play;
  }

  get address() {
    return this.kept.address;
  }

  get now() {
    return presentOf(this.kept);
  }

  /** Catches up with what other tabs have done. */
  async refresh() {
    // Where nothing can be read, play goes on from memory.
    this.#catchUp(await store.read(this.address, this.kept).catch(() => this.kept));
  }

  /** The save as every tab has left it. */
  async latest() {
    await this.refresh();
    this.#refuseIfForgotten();
    return this.now.save;
  }

  /** @param {(now: store.Step) => Promise<Omit<store.Step, "id">>} next Works out the next step. */
  act(next) {
    return this.#change(async ({ steps, undone = [], setAside = [] }) => {
      const step = { ...(await next(this.now)), id: newId() };
      const fitting = Math.ceil(MOST_CHARACTERS_KEPT / step.save.length);
      return {
        steps: [...steps.slice(-Math.min(MOST_UNDONE, fitting)), step],
        undone: [],
        setAside: [...setAside, ...undone.slice(0, 1)].slice(-Math.min(MOST_SET_ASIDE, fitting)),
      };
    });
  }

  undo() {
    return this.#change(({ steps, undone = [] }) =>
      steps.length > 1 ? { steps: steps.slice(0, -1), undone: [...undone, this.now] } : undefined,
    );
  }

  redo() {
    return this.#change(({ steps, undone = [] }) => {
      const later = undone.at(-1);
      return later && { steps: [...steps, later], undone: undone.slice(0, -1) };
    });
  }

  /** @param {(kept: store.Kept) => Change | Promise<Change>} work */
  async #change(work) {
    await this.refresh();
    for (;;) {
      this.#refuseIfForgotten();
      const change = await work(this.kept);
      if (!change || (await this.#keep(change))) return;
    }
  }

  /**
   * @param {Partial<store.Kept>} change
   * @returns {Promise<boolean>} False if another tab came first, and this one has caught up instead.
   */
  async #keep(change) {
    const { time } = this.kept;
    const next = { ...this.kept, ...change };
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
      this.kept = standing;
    }
  }

  #refuseIfForgotten() {
    if (this.isForgotten) throw new Error(`${this.kept.name} has been forgotten.`);
  }
}
