// Stands in for the parts of Foundry VTT that the module and the exported macro use, as
// foundryvtt.com/api describes them. Like Foundry, it migrates nothing that it is asked to create.
// It is stricter than Foundry: a field that the version's interface lacks is refused, not dropped.
// The query gives the version and the user, and the world lasts in sessionStorage.

const query = new URLSearchParams(location.search);
const generation = Number(query.get("version"));
const isGM = query.get("user") === "gm";

// From the interfaces in foundry.documents.types, and from real exports where those lag behind.
const PLACED = generation >= 14 ? "levels" : "";
const FIELDS = {
  JournalEntry: "name pages ownership _stats",
  JournalEntryPage: "name type title text sort ownership",
  Scene: `name width height padding grid tokenVision active navigation walls notes lights ownership _stats ${PLACED || "background"}`,
  Level: "name background",
  Wall: `c move sight light sound door ds dir ${PLACED}`,
  Note: `x y text entryId pageId iconSize ${PLACED}`,
  RollTable: "name description formula replacement displayRoll results ownership _stats",
  TableResult: `type range weight drawn ${generation >= 13 ? "description" : "text"}`,
};
const EMBEDDED = {
  JournalEntry: { pages: "JournalEntryPage" },
  Scene: { walls: "Wall", notes: "Note", levels: "Level" },
  RollTable: { results: "TableResult" },
};

const world = JSON.parse(
  sessionStorage.world ?? '{"JournalEntry":[],"Scene":[],"RollTable":[],"folders":[]}',
);
const randomID = () => crypto.randomUUID().replaceAll("-", "").slice(0, 16);

function demand(condition, fault) {
  if (!condition) throw new Error(`stand-in: ${fault}`);
}

async function commit() {
  demand(isGM, "only a game master may write");
  await new Promise((resolve) => setTimeout(resolve));
  sessionStorage.world = JSON.stringify(world);
}

function checked(type, data, keepId, keepEmbeddedIds = true) {
  const source = JSON.parse(JSON.stringify(data));
  if (!keepId) source._id = randomID();
  demand(/^[a-zA-Z0-9]{16}$/.test(source._id), `${type} has a bad id`);
  for (const field of Object.keys(source)) {
    demand(`_id flags ${FIELDS[type]}`.split(" ").includes(field), `${type} has no field ${field}`);
  }
  for (const [field, inner] of Object.entries(EMBEDDED[type] ?? {})) {
    source[field] &&= source[field].map((each) => checked(inner, each, keepEmbeddedIds));
  }
  return source;
}

function applyChanges(type, source, changes) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((inner, key) => (inner[key] ??= {}), source)[keys.at(-1)] = value;
  }
  checked(type, source, true);
}

function wrap(type, source) {
  const embedded = (inner) =>
    source[Object.keys(EMBEDDED[type]).find((field) => EMBEDDED[type][field] === inner)];
  const find = (inner, id) =>
    embedded(inner).find(({ _id }) => _id === id) ?? demand(false, `no ${inner} ${id}`);
  const remove = (list, item) => list.splice(list.indexOf(item), 1);
  const writing =
    (work) =>
    async (...given) => {
      work(...given);
      await commit();
    };
  return {
    id: source._id,
    name: source.name,
    toObject: () => structuredClone(source),
    getFlag: (scope, key) => source.flags?.[scope]?.[key],
    setFlag: writing((scope, key, value) =>
      applyChanges(type, source, { [`flags.${scope}.${key}`]: value }),
    ),
    update: writing((changes) => applyChanges(type, source, changes)),
    delete: writing(() => remove(world[type], source)),
    createEmbeddedDocuments: writing((inner, all, { keepId }) =>
      embedded(inner).push(...all.map((data) => checked(inner, data, keepId))),
    ),
    updateEmbeddedDocuments: writing((inner, all) =>
      all.forEach((changes) => applyChanges(inner, find(inner, changes._id), changes)),
    ),
    deleteEmbeddedDocuments: writing((inner, ids) =>
      ids.forEach((id) => remove(embedded(inner), find(inner, id))),
    ),
  };
}

const collection = (type) => ({
  get contents() {
    return world[type].map((source) => wrap(type, source));
  },
  has: (id) => world[type].some(({ _id }) => _id === id),
});

const configuration = (type) => ({
  documentClass: {
    async create(data, { keepId, keepEmbeddedIds }) {
      const source = checked(type, data, keepId, keepEmbeddedIds);
      demand(
        world[type].every(({ _id }) => _id !== source._id),
        `the id of a ${type} is taken`,
      );
      // In a world with no active scene, a new one is shown to everyone unless it says otherwise.
      if (type === "Scene") source.active ??= !world.Scene.some(({ active }) => active);
      world[type].push(source);
      await commit();
      return wrap(type, source);
    },
    async createDocuments(all, how) {
      for (const data of all) await this.create(data, how);
    },
  },
});

class ApplicationV2 {
  #content;

  async render({ force } = {}) {
    if (!this.#content && !force) return;
    if (!this.#content) {
      const { id, position } = this.constructor.DEFAULT_OPTIONS;
      const frame = Object.assign(document.createElement("div"), {
        id,
        style: `width: ${position.width}px`,
      });
      this.#content = Object.assign(document.createElement("section"), {
        className: "window-content",
      });
      document.body.appendChild(frame).append(this.#content);
    }
    this._replaceHTML(await this._renderHTML({}, {}), this.#content, {});
  }
}

const standIn = { world, uploads: {}, refusesUploads: false };

// A host such as The Forge replaces the picker, and only its own can store a file.
const hostsFilePicker = {
  async createDirectory(source, target) {
    demand(source === "data" && !world.folders.includes(target), "EEXIST");
    world.folders.push(target);
    await commit();
  },
  async upload(source, folder, file) {
    if (standIn.refusesUploads || source !== "data" || !world.folders.includes(folder))
      return false;
    const { width, height } = await createImageBitmap(file);
    standIn.uploads[`${folder}/${file.name}`] = [width, height];
    return { path: `${folder}/${file.name}` };
  },
};

function saveDataToFile(data, type, download) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

const hooks = {};
const CONFIG = Object.fromEntries(Object.keys(EMBEDDED).map((type) => [type, configuration(type)]));
for (const type of Object.keys(CONFIG)) globalThis[type] = CONFIG[type].documentClass;
Object.assign(globalThis, {
  standIn,
  Hooks: { on: (name, listener) => (hooks[name] = listener) },
  CONFIG,
  ui: { notifications: { error: console.error, info: console.info } },
  foundry: {
    utils: { randomID, saveDataToFile },
    applications: {
      api: { ApplicationV2 },
      apps: { FilePicker: { implementation: hostsFilePicker } },
    },
  },
  game: {
    user: { isGM },
    world: { id: "test" },
    release: { generation },
    journal: collection("JournalEntry"),
    scenes: collection("Scene"),
    tables: collection("RollTable"),
  },
});

const module = new URL("modules/underdelve/", location.href);
const manifest = await (await fetch(new URL("module.json", module))).json();
for (const path of manifest.styles) {
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: new URL(path, module),
    }),
  );
}
for (const path of manifest.esmodules) await import(new URL(path, module));
// A sidebar is drawn again whenever its documents change.
for (let time = 0; time < 2; time++)
  hooks.renderJournalDirectory({}, document.querySelector("aside"));
document.title = "ready";
