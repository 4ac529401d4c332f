// Times the wasm build beside rot.js, by the method of src/main.rs.
import * as ROT from "rot-js/dist/rot.js";
import * as ud from "underdelve";

const { Map: Maps, RNG } = ROT.default;
const PASSES = 7;

/**
 * @param {string} name
 * @param {number} seeds
 * @param {(seed: number) => unknown} work
 */
function measure(name, seeds, work) {
  const best = Array(seeds).fill(Infinity);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let seed = 0; seed < seeds; seed++) {
      const start = performance.now();
      work(seed);
      best[seed] = Math.min(best[seed], performance.now() - start);
    }
  }
  console.log(name, (best.reduce((sum, time) => sum + time) / seeds) * 1000);
}

/**
 * @param {number} side
 * @param {number} seed
 * @returns {number} The rooms that it dug.
 */
function dig(side, seed) {
  RNG.setSeed(seed + 1);
  return new Maps.Digger(side, side, { timeLimit: Infinity }).create(() => {}).getRooms().length;
}

for (const { rooms, side, seeds, stock } of [
  { rooms: 20, side: 64, seeds: 100, stock: false },
  { rooms: 340, side: 256, seeds: 3, stock: true },
]) {
  measure(`wasm_${rooms}`, seeds, (seed) => ud.dungeon(seed, { levels: 1, rooms, stock }));
  let dug = 0;
  measure(`rot_${side}`, seeds, (seed) => (dug += dig(side, seed)));
  console.log(`rot_${side}_rooms`, dug / seeds / PASSES);
}
