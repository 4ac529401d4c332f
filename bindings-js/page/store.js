// Keeps play in the browser. IndexedDB, since a few saves would fill localStorage.
//
// A campaign's record lists its steps, and each step's save is stored apart, so that an action
// writes one save and not fifty. Release 0.1.0 kept the saves within the record, and they are moved
// out at its next action.

import { openDB } from "../vendor/idb.js";

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} save
 * @property {string} deed The action that led here.
 * @property {import("../src/index.js").Event[]} events The last of them, if there were many.
 * @property {number} [unlisted] How many events came before those.
 * @property {{text: string, rooms: number[], site?: number}} [briefing] What a return brought, with a
 *   room for each line after the first.
 * @property {number} [inside] The site of a region that the party is in.
 */
/**
 * A campaign. Release 0.1.0 kept only the first four fields, so the others must stay optional.
 * @typedef {object} Kept
 * @property {string} address The query that leads back to it.
 * @property {string} name
 * @property {number} time When it was last written, which every write increases. 0 is never.
 * @property {Step[]} steps The last is the present.
 * @property {Step[]} [undone] The last is the next to redo.
 * @property {Step[]} [setAside] Where play had got to, each time that an action followed Undo.
 * @property {string} [file] The name of the save that it was opened from.
 * @property {{make: string, values: import("../ui/operations.js").Values}} [recipe] What it was
 *   made from, where that is too long for the address.
 */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/**
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(transaction: Transaction) => Promise<T>} work
 */
async function transact(mode, work) {
  const database = await openDB("underdelve", 2, {
    upgrade(old, version) {
      if (version < 1) old.createObjectStore("plays", { keyPath: "address" });
      old.createObjectStore("saves");
    },
  });
  const transaction = /** @type {Transaction} */ (database.transaction(["plays", "saves"], mode));
  try {
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

/** @param {Kept} [kept] */
const stepsOf = (kept) => [kept?.steps, kept?.undone, kept?.setAside].flatMap((list) => list ?? []);

/**
 * A campaign with the save of each step.
 * @param {Transaction} transaction
 * @param {string} address
 * @param {Kept} [known] An earlier reading, whose saves need not be read again.
 * @returns {Promise<Kept | undefined>}
 */
async function whole(transaction, address, known) {
  const kept = await transaction.objectStore("plays").get(address);
  const saves = new Map(stepsOf(known).map(({ id, save }) => [id, save]));
  for (const [index, step] of stepsOf(kept).entries()) {
    step.id ??= `${kept.time}.${index}`;
    step.save ??=
      saves.get(step.id) ?? (await transaction.objectStore("saves").get([address, step.id]));
  }
  return kept;
}

/** @type {(address: string, known?: Kept) => Promise<Kept | undefined>} */
export const read = (address, known) =>
  transact("readonly", (transaction) => whole(transaction, address, known));

/**
 * A browser that keeps nothing has nothing to find.
 * @param {string} address
 */
export const find = (address) => read(address).catch(() => undefined);

/** @returns {Promise<Kept[]>} Their steps may lack their saves. */
export const all = () =>
  transact("readonly", (transaction) => transaction.objectStore("plays").getAll()).catch(() => []);

/** @param {Step[]} [steps] */
const listed = (steps = []) => steps.map((step) => ({ ...step, save: undefined }));

/**
 * Writes a campaign, unless another tab has written or forgotten it since `time`.
 * @param {Kept} kept
 * @param {number} time
 * @returns {Promise<Kept | undefined>} What is kept afterwards: `kept` itself, if it was written.
 */
export const replace = (kept, time) =>
  transact("readwrite", async (transaction) => {
    const [plays, saves] = ["plays", "saves"].map((name) => transaction.objectStore(name));
    const { address, steps, undone, setAside } = kept;
    const standing = await plays.get(address);
    if ((standing?.time ?? 0) !== time) return whole(transaction, address, kept);

    const stale = new Set(stepsOf(standing).flatMap(({ id, save }) => (save ? [] : id)));
    const fresh = stepsOf(kept).filter(({ id }) => !stale.delete(id));
    // In an order that leaves the standing record whole, wherever it may break off.
    for (const { id, save } of fresh) await saves.put(save, [address, id]);
    const lists = { steps: listed(steps), undone: listed(undone), setAside: listed(setAside) };
    await plays.put({ ...kept, ...lists });
    for (const id of stale) await saves.delete([address, id]);
    return kept;
  });

/** @param {string} address */
export const forget = (address) =>
  transact("readwrite", async (transaction) => {
    await transaction.objectStore("plays").delete(address);
    // Any string comes before an array.
    await transaction.objectStore("saves").delete(IDBKeyRange.bound([address], [address, []]));
  });
