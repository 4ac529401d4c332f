// The menu of a dungeon's themes. The schemas give none, because a table file can add its own.

import { TYPED } from "./controls.js";
import { inWords } from "./dom.js";

const BUILT_IN = "laboratory library palace prison sewer stronghold temple tomb plain".split(" ");

/** @type {import("./controls.js").Menu} */
export const THEMES = [
  ...BUILT_IN.map((name) => /** @type {[string, string]} */ ([name, inWords(name)])),
  [TYPED, "One of your own…"],
];
