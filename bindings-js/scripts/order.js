// Orders the functions of a module so that each follows one like it, within gzip's reach.

// A run of bytes in more functions than this says nothing about which of them are alike.
const COMMON = 200;

/** @param {Uint8Array} bytes */
function reader(bytes) {
  let at = 0;
  /** @returns {number} */
  const number = (shift = 0) => {
    const byte = bytes[at++];
    return ((byte & 127) << shift) | (byte & 128 ? number(shift + 7) : 0);
  };
  const chunk = () => {
    const length = number();
    return bytes.subarray(at, (at += length));
  };
  return { number, chunk, done: () => at >= bytes.length };
}

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
/** @param {Uint8Array | number[]} bytes */
const chunk = (bytes) => [...number(bytes.length), ...bytes];

/** @param {Uint8Array} module */
function functionBodies(module) {
  for (const sections = reader(module.subarray(8)); !sections.done();) {
    const [id, section] = [sections.number(), reader(sections.chunk())];
    if (id === 10) return Array.from({ length: section.number() }, section.chunk);
  }
  throw new Error("the module has no code");
}

/**
 * Each body's place, when the next is always the one that shares most with the last.
 * @param {Uint8Array[]} bodies
 */
function ranks(bodies) {
  const runs = bodies.map((body) => {
    const text = Buffer.from(body).toString("latin1");
    return new Set(Array.from(text.slice(5), (_, at) => text.slice(at, at + 6)));
  });
  const holders = new Map();
  runs.forEach((own, index) => {
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
  });
  const left = new Set(bodies.keys());
  const places = bodies.map(() => 0);
  for (let last = 0, place = 0; left.delete(last); place++) {
    places[last] = place;
    const shared = new Uint32Array(bodies.length);
    for (const run of runs[last]) {
      if (holders.get(run).length < COMMON) for (const other of holders.get(run)) shared[other]++;
    }
    /** @param {number} other */
    const likeness = (other) => shared[other] / Math.sqrt(runs[other].size + 1);
    last = [...left].reduce(
      (best, other) => (likeness(other) > likeness(best) ? other : best),
      [...left][0],
    );
  }
  return places;
}

/**
 * Gives a module's own functions names that sort into that order.
 * @param {Uint8Array} module One with no names.
 * @param {number} imported How many functions it imports.
 */
export function namedByLikeness(module, imported) {
  const places = ranks(functionBodies(module));
  /** @param {string} words */
  const text = (words) => chunk(Buffer.from(words));
  const names = places.flatMap((place, index) => [
    ...number(imported + index),
    ...text(String(place).padStart(6, "0")),
  ]);
  const section = [...text("name"), 1, ...chunk([...number(places.length), ...names])];
  return Buffer.concat([module, Buffer.from([0, ...chunk(section)])]);
}
