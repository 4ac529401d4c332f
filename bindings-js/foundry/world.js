// Puts a site into the world, and keeps its documents in step with play.
//
// The journal holds the save, and a record of what was last written. Only what differs from that
// record is touched, which is how the game master's own changes last.

import { foundryDocuments } from "../src/document.js";
import * as ud from "../src/index.js";
import { crc32 } from "../ui/zip.js";
import { merge } from "./merge.js";

const SCOPE = "underdelve";
const SECRET = { default: 0 };
const SECRET_DOOR = 2;

/** @typedef {{scenes: FoundryData[], journal: FoundryData, tables: FoundryData[]}} Documents */
/**
 * @typedef {object} Written
 * @property {Record<string, {name: string, content: string}>} pages
 * @property {Record<string, number>} doors The type of each wall of a secret door, by its id.
 * @property {Record<string, number>} [states] Whether each door is shut, open or locked, by its id.
 * @property {Record<string, string>} notes The text of each.
 * @property {Record<string, number>} images A checksum of each level's drawing.
 */

/** The journals that hold a site. */
export const siteJournals = () =>
  game.journal.contents.filter((journal) => journal.getFlag(SCOPE, "save"));

/** @param {string} save */
export function readSite(save) {
  const site = ud.loads(save);
  if (site instanceof ud.Site) return site;
  throw new Error(`the save is an ${site.format}, and only a site can be put on the table`);
}

/** @param {FoundryDocument} journal */
export const siteOf = (journal) => readSite(journal.getFlag(SCOPE, "save"));

/** @param {FoundryData} wall */
const doorOf = (wall) => wall.flags?.[SCOPE]?.door;

/** @param {FoundryData} scene */
const levelOf = (scene) => Number(scene.flags[SCOPE].level);

/**
 * @param {ud.Site} site
 * @param {unknown} system The game whose words the journal uses.
 * @returns {{documents: Documents, written: Written}}
 */
function describe(site, system) {
  /** @type {Documents} */
  const documents = foundryDocuments(site, { format: "foundry", system });
  /** @type {Required<Written>} */
  const written = { pages: {}, doors: {}, states: {}, notes: {}, images: {} };
  for (const { _id, name, text } of documents.journal.pages)
    written.pages[_id] = { name, content: text.content };
  for (const scene of documents.scenes) {
    for (const { _id, door } of scene.walls) if (door === SECRET_DOOR) written.doors[_id] = door;
    for (const wall of scene.walls) if (doorOf(wall)) written.states[doorOf(wall)] = wall.ds;
    for (const { _id, text } of scene.notes) written.notes[_id] = text;
    const drawing = site.render("svg", { view: "vtt", level: levelOf(scene) });
    written.images[levelOf(scene)] = crc32(new TextEncoder().encode(drawing));
  }
  return { documents, written };
}

/**
 * Paints a level and stores it with the world. The checksum in its name defeats browsers' caches.
 * @param {ud.Site} site
 * @param {FoundryData} scene
 * @param {Written} written
 */
async function uploadImage(site, scene, written) {
  // Some hosts put a picker of their own in the place of Foundry's.
  const FilePicker = foundry.applications.apps.FilePicker.implementation;
  const [level, folder] = [levelOf(scene), `worlds/${game.world.id}/underdelve`];
  const png = await site.render("png", { view: "vtt", level, cell_size: scene.grid.size });
  const file = new File([png], `${scene._id}-${written.images[level].toString(16)}.png`, {
    type: "image/png",
  });
  // It fails when the folder exists. Any other cause shows in the upload.
  await FilePicker.createDirectory("data", folder).catch(() => undefined);
  const reply = await FilePicker.upload("data", folder, file, {}, { notify: false });
  if (reply && reply.path) return reply.path;
  throw new Error(`Foundry would not store the map in ${folder}; check that you may upload files`);
}

/** Version 14 moved a scene's background into its levels. */
const hasLevels = () => game.release.generation >= 14;

/**
 * Makes a site's journal, scenes and roll tables. If that fails, none is left behind.
 * @param {ud.Site} site
 * @param {unknown} system
 */
export async function addSite(site, system) {
  const { documents, written } = describe(site, system);
  /** @type {FoundryDocument[]} */
  const made = [];
  /** @type {(type: string, data: FoundryData) => Promise<FoundryDocument>} */
  const create = async (type, data) => {
    // A new id, so that the same site can be added twice. The data is no longer that of version 12.
    const fresh = { ...data, _id: foundry.utils.randomID(), _stats: undefined, ownership: SECRET };
    const document = await CONFIG[type].documentClass.create(fresh, {
      keepId: true,
      keepEmbeddedIds: true,
    });
    if (!document) throw new Error(`Foundry would not create the ${type} ${data.name}`);
    made.push(document);
    return document;
  };
  try {
    const flags = { [SCOPE]: { save: site.toJson(), system, written: JSON.stringify(written) } };
    const journal = await create("JournalEntry", { ...documents.journal, flags });
    for (const { background, ...scene } of documents.scenes) {
      const picture = {
        background: { ...background, src: await uploadImage(site, scene, written) },
      };
      const level = { _id: "defaultLevel0000", name: scene.name, ...picture };
      /** @param {FoundryData} placed */
      const onLevel = (placed) => (hasLevels() ? { ...placed, levels: [level._id] } : placed);
      await create("Scene", {
        ...scene,
        ...(hasLevels() ? { levels: [level] } : picture),
        walls: scene.walls.map(onLevel),
        notes: scene.notes.map((/** @type {FoundryData} */ note) =>
          onLevel({ ...note, entryId: journal.id }),
        ),
        flags: { [SCOPE]: { level: levelOf(scene), journal: journal.id } },
      });
    }
    for (const table of documents.tables) {
      // Since version 13, a result's words are its description.
      const results = table.results.map((/** @type {FoundryData} */ { text, ...row }) => ({
        ...row,
        description: text,
      }));
      await create("RollTable", { ...table, results });
    }
    return journal;
  } catch (fault) {
    for (const document of made) await document.delete();
    throw fault;
  }
}

/** @type {(journal: FoundryDocument, pages: FoundryData[], before: Written) => Promise<void>} */
async function updatePages(journal, pages, before) {
  /** @type {Map<string, FoundryData>} */
  const present = new Map(
    journal.toObject().pages.map((/** @type {FoundryData} */ page) => [page._id, page]),
  );
  const [added, changed, gone] = /** @type {[FoundryData[], FoundryData[], string[]]} */ ([
    [],
    [],
    [],
  ]);
  const dropped = Object.keys(before.pages).filter((id) => pages.every((page) => page._id !== id));
  const emptied = dropped.map((_id) => ({
    _id,
    name: before.pages[_id].name,
    text: { content: "" },
  }));
  for (const page of [...pages, ...emptied]) {
    const [old, standing] = [before.pages[page._id], present.get(page._id)];
    if (!old && !standing) added.push(page);
    if (!standing || (old?.name === page.name && old.content === page.text.content)) continue;
    const content = merge(old?.content ?? "", page.text.content, standing.text.content ?? "");
    const name = standing.name === old?.name ? page.name : standing.name;
    if (dropped.includes(page._id) && !content.trim()) gone.push(page._id);
    else changed.push({ _id: page._id, name, "text.content": content });
  }
  if (added.length)
    await journal.createEmbeddedDocuments("JournalEntryPage", added, { keepId: true });
  if (changed.length) await journal.updateEmbeddedDocuments("JournalEntryPage", changed);
  if (gone.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", gone);
}

/**
 * Makes the walls of each secret door secret or plain, as the site has it, and records that. A wall
 * is known by the door in its flags, since a found door is exported with fewer walls than it had.
 * @type {(site: ud.Site, scene: FoundryDocument, fresh: FoundryData, before: Written, after: Written) => Promise<void>}
 */
async function updateDoors(site, scene, fresh, before, after) {
  const secrets = new Set(site.doors.filter(({ secret }) => secret).map(({ id }) => id));
  /** @type {Map<number, number>} */
  const types = new Map();
  for (const wall of fresh.walls) if (secrets.has(doorOf(wall))) types.set(doorOf(wall), wall.door);
  const changes = [];
  for (const wall of scene.toObject().walls) {
    const door = types.get(doorOf(wall));
    if (!door) continue;
    const isUntouched = wall.door === (before.doors[wall._id] ?? wall.door);
    if (isUntouched && wall.door !== door) changes.push({ _id: wall._id, door });
    after.doors[wall._id] = door;
  }
  if (changes.length) await scene.updateEmbeddedDocuments("Wall", changes);
}

/**
 * Opens, shuts and locks the doors that play has. The others stay as the table has left them.
 * @type {(scene: FoundryDocument, before: Written, after: Written) => Promise<void>}
 */
async function updateStates(scene, before, after) {
  const changes = /** @type {FoundryData[]} */ (scene.toObject().walls).flatMap((wall) => {
    const [old, ds] = [before, after].map(({ states }) => states?.[doorOf(wall)]);
    return ds === undefined || ds === old ? [] : { _id: wall._id, ds };
  });
  if (changes.length) await scene.updateEmbeddedDocuments("Wall", changes);
}

/** @type {(site: ud.Site, scene: FoundryDocument, fresh: FoundryData, before: Written, after: Written) => Promise<void>} */
async function updateScene(site, scene, fresh, before, after) {
  await updateDoors(site, scene, fresh, before, after);
  await updateStates(scene, before, after);
  const standing = scene.toObject();
  const renamed = /** @type {FoundryData[]} */ (standing.notes)
    .filter(({ _id, text }) => text === before.notes[_id] && text !== (after.notes[_id] ?? text))
    .map(({ _id }) => ({ _id, text: after.notes[_id] }));
  if (renamed.length) await scene.updateEmbeddedDocuments("Note", renamed);

  /** @type {FoundryData[]} */
  const holders = hasLevels() ? standing.levels : [standing];
  const holder = holders.find(({ background }) => background?.src?.includes(fresh._id));
  if (!holder || before.images[levelOf(fresh)] === after.images[levelOf(fresh)]) return;
  const change = { "background.src": await uploadImage(site, fresh, after) };
  await (hasLevels()
    ? scene.updateEmbeddedDocuments("Level", [{ _id: holder._id, ...change }])
    : scene.update(change));
}

/**
 * Stores a site after play, and updates its documents. The save goes first and the record last,
 * so an update that breaks off loses nothing and the next one finishes it.
 * @param {FoundryDocument} journal
 * @param {ud.Site} site
 */
export async function updateSite(journal, site) {
  /** @type {Written} */
  const before = JSON.parse(journal.getFlag(SCOPE, "written"));
  const system = journal.getFlag(SCOPE, "system");
  // Release 0.1.0 recorded none.
  before.states ??= describe(siteOf(journal), system).written.states;
  const { documents, written } = describe(site, system);
  await journal.setFlag(SCOPE, "save", site.toJson());
  await updatePages(journal, documents.journal.pages, before);
  await journal.setFlag(SCOPE, "written", JSON.stringify({ ...before, pages: written.pages }));
  for (const scene of game.scenes.contents.filter(
    (each) => each.getFlag(SCOPE, "journal") === journal.id,
  )) {
    const fresh = documents.scenes.find((each) => levelOf(each) === scene.getFlag(SCOPE, "level"));
    if (fresh) await updateScene(site, scene, fresh, before, written);
  }
  await journal.setFlag(SCOPE, "written", JSON.stringify(written));
}
