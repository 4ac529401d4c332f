// The menu of a dungeon's themes. The schemas give none, because a table file can add its own.

import { THEMES as BUILT_IN } from "./catalogue.js";
import { TYPED } from "./controls.js";
import { inWords } from "./dom.js";

/** @type {import("./controls.js").Menu} */
export const THEMES = [
  ...BUILT_IN.map((name) => /** @type {[string, string]} */ ([name, inWords(name)])),
  [TYPED, "One of your own…"],
];
