// The controls that play on a document, or ask it something.

import { ACTIONS, QUESTIONS } from "../ui/catalogue.js";
import { button, element, inWords, labelled } from "../ui/dom.js";
import { actionForm, optionsForm } from "../ui/form.js";
import { hexLabel, isSameHex } from "../ui/hex.js";
import { named } from "../ui/operations.js";
import { regionMenus } from "../ui/region-menus.js";
import { roomTitle, siteMenus } from "../ui/site-menus.js";
import { busyWith } from "./busy.js";
import { showAnswer } from "./changes.js";
import { pickHex } from "./hexes.js";
import { ask, attempt } from "./shell.js";
import { work } from "./work.js";

/** @typedef {import("../src/index.js").Region} Region */
/** @typedef {import("../src/index.js").Room} Room */
/** @typedef {import("../ui/operations.js").Operation} Operation */
/** @typedef {import("../ui/operations.js").Values} Values */
/** @typedef {import("./campaign.js").Open} Open */
/** @typedef {{room?: Room, hex?: import("../ui/hex.js").Hex, first?: string}} Focus */
/** @typedef {{node: HTMLElement, submit: () => Promise<void>}} Panel */

/** @type {(operation: Operation) => boolean} */
const concernsRoom = ({ fields }) =>
  fields.some(({ name, type }) => type === "room" || name === "door" || name === "member");

/**
 * A menu over the panel of whatever it is set to.
 * @param {string} label
 * @param {[name: string, panel: () => Panel][]} items
 * @param {string} [first]
 * @returns {Panel}
 */
function chooser(label, items, first) {
  const options = items.map(([name]) => element("option", { selected: name === first }, name));
  const menu = element("select", { id: label.toLowerCase().replaceAll(" ", "-") }, ...options);
  const details = element("div");
  /** @type {Panel} */
  let panel;
  const choose = () => details.replaceChildren((panel = items[menu.selectedIndex][1]()).node);
  menu.onchange = choose;
  choose();
  return { node: element("div", {}, labelled(label, menu), details), submit: () => panel.submit() };
}

/**
 * What stands in a hex, as the options of a region's forms.
 * @type {(land: Region, hex: import("../ui/hex.js").Hex) => Values}
 */
function valuesAt(land, hex) {
  const village = land.villages.find((each) => isSameHex(each.hex, hex));
  const site = land.sites.find((each) => isSameHex(each.hex, hex));
  return { hex: hexLabel(hex), village: village?.id, site: site?.id };
}

/**
 * Every action and question of a document, or those that concern one room.
 * @param {Open} open
 * @param {{kind: string, facts: any, site?: number}} subject
 * @param {Focus} focus
 * @returns {[string, () => Panel][]}
 */
function panelsFor(open, { kind, facts, site }, { room, hex }) {
  /** @type {(operation: Operation) => import("../ui/form.js").Form} */
  const formFor = (operation) => {
    if (kind === "site") {
      const menus = siteMenus(facts, operation, room?.id);
      return actionForm(operation, { room: room?.id, rooms: room?.id }, { menus });
    }
    if (kind === "cat") return actionForm(operation, {}, {});
    const aids = { menus: regionMenus(facts, operation), pickHex };
    return actionForm(operation, hex ? valuesAt(facts, hex) : {}, aids);
  };
  /** @type {(operation: Operation) => Panel} */
  const panel = (operation) => {
    if (operation.name === "play") return playPanel(open, facts, operation);
    const form = formFor(operation);
    const submit = async () => {
      const values = await form.read();
      if (ACTIONS[kind].includes(operation))
        return open.act(operation, values, inWords(operation.name), site);
      const place = { save: await open.play.latest(), site };
      const reply = await busyWith("Asking", () => work("ask", place, operation, values));
      showAnswer(inWords(operation.name), reply);
    };
    const about = element("p", {}, operation.doc.replaceAll("`", ""));
    return { node: element("div", {}, about, form.node), submit };
  };
  return [...ACTIONS[kind], ...QUESTIONS[kind]]
    .filter((operation) => (room ? concernsRoom(operation) : true))
    .filter(({ name }) => name !== "play" || facts.sites.length)
    .map((operation) => [inWords(operation.name), () => panel(operation)]);
}

/** @type {(open: Open, land: Region, play: Operation) => Panel} A site, and then its own actions. */
function playPanel(open, land, { doc }) {
  const { node, submit } = chooser(
    "Site",
    land.sites.map(({ id, hex, site }) => [
      `${site.name} (${hexLabel(hex)})`,
      () => chooser("Deed there", panelsFor(open, { kind: "site", facts: site, site: id }, {})),
    ]),
  );
  return { node: element("div", {}, element("p", {}, doc), node), submit };
}

/**
 * @param {Open} open
 * @param {Focus} [focus] What the forms start from.
 */
export async function askAction(open, focus = {}) {
  const { play, site } = open;
  const subject = { ...(await work("facts", { save: play.now.save, site })), site };
  const { node, submit } = chooser("Action", panelsFor(open, subject, focus), focus.first);
  ask(focus.room ? roomTitle(focus.room) : "Play", [node], "Apply", submit);
}

/** @type {(open: Open, room: Room) => void} */
function askName({ act }, room) {
  const edit = named(ACTIONS.site, "edit");
  const fields = edit.fields.filter(({ name }) => name === "name" || name === "note");
  const form = optionsForm(fields, { name: room.name, note: room.note });
  ask(roomTitle(room), [form.node], "Save", async () => {
    const { name = "", note = "" } = await form.read();
    const changes = {
      ...(name !== (room.name ?? "") && { name }),
      ...(note !== (room.note ?? "") && { note }),
    };
    if (Object.keys(changes).length)
      await act(edit, { room: room.id, ...changes }, `Edit ${room.label}`);
  });
}

/** @type {(open: Open, room: Room) => HTMLElement} */
export function roomTools(open, room) {
  /** @type {(name: string, label: string, values: Values, disabled?: boolean) => Node} */
  const tool = (name, label, values, disabled = false) => {
    const operation = named(ACTIONS.site, name);
    const apply = () => attempt(() => open.act(operation, values, `${label} ${room.label}`));
    return button(label, apply, { name, title: operation.doc, disabled });
  };
  const [id, pinned] = [room.id, Boolean(room.pinned)];
  const lacks = (/** @type {string} */ kind) => room.contents.every((entry) => entry.kind !== kind);
  return element(
    "div",
    { className: "tools", role: "group", ariaLabel: `Room ${room.label}` },
    tool("reroll", "Reroll", { room: id }, pinned),
    tool("pin", pinned ? "Unpin" : "Pin", { room: id, pinned: !pinned }),
    button("Rename", () => askName(open, room), { name: "edit" }),
    tool("clear", "Clear", { rooms: [id] }, lacks("monster")),
    tool("enter", "Enter", { room: id }),
    button("More…", () => attempt(() => askAction(open, { room })), { name: "more" }),
  );
}
