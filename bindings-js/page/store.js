// Keeps play in the browser. IndexedDB, since a few saves would fill localStorage.

import { openDB } from "../vendor/idb.js";

/**
 * @typedef {object} Step
 * @property {string} save
 * @property {string} deed The action that led here.
 * @property {import("../src/index.js").Event[]} events
 * @property {number | string} [inside] The site of a region that the party is in.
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
 * @property {{make: string, values: import("../ui/form.js").Values}} [recipe] What it was made
 *   from, where that is too long for the address.
 */

/**
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const database = await openDB("underdelve", 1, {
    upgrade: (empty) => empty.createObjectStore("plays", { keyPath: "address" }),
  });
  return work(database).finally(() => database.close());
}

/**
 * @param {string} address
 * @returns {Promise<Kept | undefined>}
 */
export const read = (address) => withDatabase((database) => database.get("plays", address));

/**
 * A browser that keeps nothing has nothing to find.
 * @param {string} address
 */
export const find = (address) => read(address).catch(() => undefined);

/** @returns {Promise<Kept[]>} */
export const all = () => withDatabase((database) => database.getAll("plays")).catch(() => []);

/**
 * Writes a campaign, unless another tab has written or forgotten it since `time`.
 * @param {Kept} kept
 * @param {number} time
 * @returns {Promise<Kept | undefined>} What is kept afterwards: `kept` itself, if it was written.
 */
export const replace = (kept, time) =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction("plays", "readwrite");
    const write = async () => {
      const standing = await store.get(kept.address);
      if ((standing?.time ?? 0) !== time) return standing;
      await store.put(kept);
      return kept;
    };
    const [result] = await Promise.all([write(), done]);
    return result;
  });

/** @param {string} address */
export const forget = (address) => withDatabase((database) => database.delete("plays", address));
