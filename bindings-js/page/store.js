// Keeps play in the browser. IndexedDB, since a few saves would fill localStorage.

/** @typedef {{save: string, deed: string, events: import("../src/index.js").Event[]}} Step */
/** @typedef {{address: string, name: string, time: number, steps: Step[]}} Kept */

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(plays: IDBObjectStore) => IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const transact = (mode, request) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("underdelve");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("plays", { keyPath: "address" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("plays", mode);
      const asked = request(transaction.objectStore("plays"));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });

/**
 * A browser that keeps nothing has nothing to find.
 * @param {string} address
 * @returns {Promise<Kept | undefined>}
 */
export const find = (address) =>
  transact("readonly", (plays) => plays.get(address)).catch(() => undefined);

/** @returns {Promise<Kept[]>} */
export const all = () => transact("readonly", (plays) => plays.getAll()).catch(() => []);

/** @param {Kept} kept */
export const keep = (kept) => transact("readwrite", (plays) => plays.put(kept));

/** @param {string} address */
export const forget = (address) => transact("readwrite", (plays) => plays.delete(address));
