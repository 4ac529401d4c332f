// The menus of a site's forms, which offer its rooms, doors, entries, creatures and parts by name.

import { CREATURES, DEEDS } from "./catalogue.js";
import { TYPED } from "./controls.js";
import { inWords } from "./dom.js";
import { THEMES } from "./themes.js";

/** @typedef {import("../src/index.js").Site} Site */
/** @typedef {import("../src/index.js").Room} Room */
/** @typedef {import("./controls.js").Menu} Menu */

/** @type {Record<string, string[]>} The kinds of entry that an action is for. The rest take any. */
const ENTRIES = {
  kill: ["monster"],
  dispose: ["corpse"],
  dig: ["treasure", "trap"],
  move: ["monster", "corpse", "treasure"],
};

/** @param {string} text */
const brief = (text) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

/** @param {Room} room */
export const roomTitle = (room) => `${room.label}. ${room.name ?? ""}`;

/** @type {(site: Site, operation: string, room?: Room) => Menu} */
function doorsOf(site, operation, room) {
  const isHidden = (/** @type {Site["doors"][0]} */ door) => door.secret && !door.found;
  const titles = new Map(site.rooms.map((each) => [each.id, brief(roomTitle(each))]));
  return site.doors
    .filter((door) => (operation === "reveal" ? isHidden(door) : true))
    .filter((door) => !room || door.room === room.id)
    .map((door) => [
      door.id,
      `${titles.get(door.room)}, ${door.side} wall (${isHidden(door) ? "secret, " : ""}${door.state})`,
    ]);
}

/** @type {(site: Site, rooms: Room[]) => Menu} */
const membersOf = (site, rooms) =>
  rooms.flatMap(({ label, contents }) =>
    contents.flatMap(({ name, creature = "", members = [], hp = [] }) =>
      members.map((id, index) => {
        const who = name ?? site.creatures[creature]?.name ?? creature;
        const which = members.length > 1 ? ` ${index + 1}` : "";
        return /** @type {Menu[0]} */ ([id, `Room ${label}: ${who}${which}, ${hp[index]} hp`]);
      }),
    ),
  );

/**
 * A room's moving parts, and the specials there that are not spent.
 * @type {(site: Site, room: Room) => {name: string, deeds: string[]}[]}
 */
const partsOf = ({ workings = [] }, room) => [
  ...workings
    .filter((it) => [it.room, it.to_room].includes(room.id))
    .map(({ name, kind }) => ({ name, deeds: DEEDS[kind] })),
  ...room.contents.flatMap(({ special }) =>
    special && !special.chosen
      ? [{ name: special.name, deeds: special.choices.map(({ how }) => how) }]
      : [],
  ),
];

/** @type {(site: Site) => Menu} Those that live here come first. */
function creaturesOf(site) {
  const local = Object.values(site.creatures).map(({ name }) => name);
  const names = new Set([...local.sort(), ...CREATURES.toSorted()]);
  return [...[...names].map((name) => /** @type {Menu[0]} */ ([name, name])), [TYPED, "Another…"]];
}

/**
 * @param {Site} site A site, or its JSON.
 * @param {import("./operations.js").Operation} operation
 * @param {number} [settled] The id of the room that the form was opened from.
 * @returns {import("./form.js").Menus}
 */
export function siteMenus(site, { name, fields }, settled) {
  /** @type {Menu} */
  const rooms = site.rooms.map((each) => [each.id, brief(roomTitle(each))]);
  const creatures = creaturesOf(site);
  /** @type {Record<string, Menu>} */
  const fixed = {
    ...Object.fromEntries(fields.flatMap((it) => (it.type === "room" ? [[it.name, rooms]] : []))),
    level: site.levels.map(({ id, name }) => [id, `${id}. ${name}`]),
    theme: THEMES,
    "monster.creature": creatures,
    "corpse.creature": creatures,
  };
  const has = (/** @type {string} */ option) => fields.some(({ name }) => name === option);
  return (chosen) => {
    const room = site.rooms.find(({ id }) => id === (has("room") ? chosen.room : settled));
    const entries = (room?.contents ?? []).filter(
      ({ kind }) => ENTRIES[name]?.includes(kind) ?? true,
    );
    const items = entries.find(({ id }) => id === chosen.content)?.items ?? [];
    const parts = room ? partsOf(site, room) : [];
    const part = parts.find(({ name }) => name === chosen.part) ?? parts[0];
    return {
      ...fixed,
      content: entries.map(({ id, text }) => [id, brief(text)]),
      item: items.map(({ name, count }, index) => [index + 1, `${name} (${count})`]),
      door: has("door") ? doorsOf(site, name, room) : [],
      member: has("member") ? membersOf(site, room ? [room] : site.rooms) : [],
      part: parts.map(({ name }) => [name, inWords(name)]),
      how: has("part") ? (part?.deeds ?? []).map((deed) => [deed, inWords(deed)]) : undefined,
    };
  };
}
