// Written by `cargo xtask generate` from the core's schemas. Do not edit.

import { Document, action, define, question, request } from "./document.js";

export const mine = request({ name: "mine", positional: ["seed"], files: ["tables"] });
export const cavern = request({ name: "cavern", positional: ["seed"], files: ["tables"] });
export const importSite = request({ name: "import_site", positional: ["source", "seed"], files: ["source", "tables"] });
export const temple = request({ name: "temple", positional: ["seed"], files: ["tables"] });
export const region = request({ name: "region", positional: ["seed"], files: ["map", "tables"] });
export const cat = request({ name: "cat", positional: ["seed"], files: ["tables"] });
export const mutation = request({ name: "mutation", positional: ["seed"], files: ["tables"] });
export const spawn = request({ name: "spawn", positional: ["corpses", "seed"], files: ["tables"] });
export const dungeon = request({ name: "dungeon", positional: ["seed"], files: ["prefabs", "tables"] });
export const treasure = request({ name: "treasure", positional: ["level", "seed"], files: ["tables"] });
export const table = request({ name: "table", positional: ["table", "seed"], files: ["table", "tables"] });
export const roll = request({ name: "roll", positional: ["dice", "seed"], files: [] });
export const survey = request({ name: "survey", positional: ["kind", "n", "seed"], files: ["tables", "map", "prefabs"] });

export class Site extends Document {}
define(Site, "site", ["assumptions", "carried", "creatures", "data", "description", "doors", "downfall", "entrances", "errand", "features", "format", "goal", "history", "inhabitants", "kind", "last_content", "last_feature", "last_member", "ledger", "levels", "links", "lore", "name", "options", "ore", "revision", "rolls", "rooms", "rumours", "seconds", "seed", "settings", "tables", "territories", "theme", "version", "wandering", "workings"], {
  enter: action({ name: "enter", positional: ["room"], files: [] }),
  wander: action({ name: "wander", positional: ["level"], files: [] }),
  reveal: action({ name: "reveal", positional: ["door"], files: [] }),
  setDoor: action({ name: "set_door", positional: ["door", "state"], files: [] }),
  hurt: action({ name: "hurt", positional: ["member", "damage"], files: [] }),
  heal: action({ name: "heal", positional: ["member", "hp"], files: [] }),
  place: action({ name: "place", positional: ["member", "level", "x", "y"], files: [] }),
  kill: action({ name: "kill", positional: ["room"], files: [] }),
  clear: action({ name: "clear", positional: ["*rooms"], files: [] }),
  dispose: action({ name: "dispose", positional: ["room", "how"], files: [] }),
  loot: action({ name: "loot", positional: ["room"], files: [] }),
  drop: action({ name: "drop", positional: ["content", "room"], files: [] }),
  dig: action({ name: "dig", positional: ["room"], files: [] }),
  interact: action({ name: "interact", positional: ["room", "part", "how"], files: [] }),
  wait: action({ name: "wait", positional: [], files: [] }),
  restock: action({ name: "restock", positional: ["days"], files: [] }),
  add: action({ name: "add", positional: ["room"], files: [] }),
  move: action({ name: "move", positional: ["room", "to"], files: [] }),
  remove: action({ name: "remove", positional: ["room"], files: [] }),
  stock: action({ name: "stock", positional: [], files: [] }),
  reroll: action({ name: "reroll", positional: ["room"], files: [] }),
  pin: action({ name: "pin", positional: ["room"], files: [] }),
  edit: action({ name: "edit", positional: ["room"], files: [] }),
  configure: action({ name: "configure", positional: [], files: [] }),
  room: question({ name: "room", positional: ["room"], files: [] }),
  door: question({ name: "door", positional: ["door"], files: [] }),
  content: question({ name: "content", positional: ["content"], files: [] }),
  roomOf: question({ name: "room_of", positional: ["content"], files: [] }),
  member: question({ name: "member", positional: ["member"], files: [] }),
  members: question({ name: "members", positional: ["level"], files: [] }),
  stairs: question({ name: "stairs", positional: ["level", "x", "y"], files: [] }),
  grid: question({ name: "grid", positional: ["level"], files: [] }),
  visible: question({ name: "visible", positional: ["level", "x", "y"], files: [] }),
  path: question({ name: "path", positional: ["level", "start", "goal"], files: [] }),
  tile: question({ name: "tile", positional: ["level", "x", "y"], files: [] }),
  walkable: question({ name: "walkable", positional: ["level", "x", "y"], files: [] }),
  roomAt: question({ name: "room_at", positional: ["level", "x", "y"], files: [] }),
  columns: question({ name: "columns", positional: ["of"], files: [] }),
  graph: question({ name: "graph", positional: ["level"], files: [] }),
  briefing: question({ name: "briefing", positional: [], files: [] }),
  recap: question({ name: "recap", positional: ["party"], files: [] }),
  totals: question({ name: "totals", positional: [], files: [] }),
});

export class Region extends Document {}
define(Region, "region", ["assumptions", "battles", "chronicle", "day", "factions", "format", "groups", "height", "hexes", "landmarks", "last_group", "last_site", "last_village", "lines", "months", "name", "options", "origin", "party", "preset", "relations", "revision", "ruins", "seed", "sites", "spacing", "tables", "version", "villages", "wars", "width"], {
  advance: action({ name: "advance", positional: ["days"], files: [] }),
  travel: action({ name: "travel", positional: ["hex", "days"], files: [] }),
  play: action({ name: "play", positional: ["site", "action", "options"], files: [] }),
  placeParty: action({ name: "place_party", positional: ["hex"], files: [] }),
  chart: action({ name: "chart", positional: ["hex", "radius"], files: [] }),
  placeVillage: action({ name: "place_village", positional: ["hex", "name"], files: [] }),
  editVillage: action({ name: "edit_village", positional: ["village"], files: [] }),
  removeVillage: action({ name: "remove_village", positional: ["village"], files: [] }),
  editFaction: action({ name: "edit_faction", positional: ["faction", "name"], files: [] }),
  relate: action({ name: "relate", positional: ["faction", "other", "standing"], files: [] }),
  placeSite: action({ name: "place_site", positional: ["hex", "kind"], files: ["source"] }),
  removeSite: action({ name: "remove_site", positional: ["site"], files: [] }),
  hex: question({ name: "hex", positional: ["hex"], files: [] }),
  rumours: question({ name: "rumours", positional: ["hex"], files: [] }),
  route: question({ name: "route", positional: ["hex"], files: [] }),
  near: question({ name: "near", positional: ["hex", "radius"], files: [] }),
  terrain: question({ name: "terrain", positional: ["hex"], files: [] }),
  history: question({ name: "history", positional: [], files: [] }),
  site: question({ name: "site", positional: ["site"], files: [] }),
});

export class Cat extends Document {}
define(Cat, "cat", ["ac", "actions", "attacks", "benefits", "bond", "changes", "coat", "companion", "day", "days_of_care", "days_to_bond", "description", "eyes", "fixed_save", "form", "format", "gifts", "hit_dice", "hp", "infravision", "kind", "languages", "licked", "lives", "max_hp", "name", "powers", "revision", "rolls", "save_level", "seed", "sending", "sex", "slept", "spells", "tables", "version"], {
  care: action({ name: "care", positional: ["days"], files: [] }),
  wait: action({ name: "wait", positional: [], files: [] }),
  setLevel: action({ name: "set_level", positional: ["level"], files: [] }),
  hurt: action({ name: "hurt", positional: ["damage"], files: [] }),
  heal: action({ name: "heal", positional: ["hp"], files: [] }),
  transform: action({ name: "transform", positional: [], files: [] }),
  stealSoul: action({ name: "steal_soul", positional: [], files: [] }),
  lick: action({ name: "lick", positional: ["who"], files: [] }),
  revive: action({ name: "revive", positional: [], files: [] }),
  sleep: action({ name: "sleep", positional: [], files: [] }),
  die: action({ name: "die", positional: [], files: [] }),
  driveAway: action({ name: "drive_away", positional: [], files: [] }),
  betray: action({ name: "betray", positional: [], files: [] }),
  sendingAttack: action({ name: "sending_attack", positional: ["save"], files: [] }),
});
