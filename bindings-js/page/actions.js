// The controls that play on a document.

import * as ud from "../src/index.js";
import { ACTIONS } from "../ui/catalogue.js";
import { button, element, inWords } from "../ui/dom.js";
import { named, optionsForm } from "../ui/form.js";
import { roomTitle, siteActionForm } from "../ui/play.js";
import { ask, attempt, labelled } from "./shell.js";

/** @typedef {import("../ui/form.js").Operation} Operation */
/** @typedef {(operation: Operation, values: import("../ui/form.js").Values, deed: string) => Promise<void>} Act */

/**
 * Offers every action that the document has, or those that concern one room.
 * @param {import("./play.js").Play} play
 * @param {Act} act
 * @param {ud.Room} [room]
 */
export function askAction({ made, kind }, act, room) {
  const offered = ACTIONS[kind].filter(
    ({ fields }) => !room || fields.some(({ type }) => type === "room"),
  );
  const menu = element(
    "select",
    { id: "action" },
    ...offered.map(({ name }) => element("option", {}, inWords(name))),
  );
  const details = element("div");
  /** @type {ReturnType<typeof optionsForm>} */
  let form;
  const choose = () => {
    const operation = offered[menu.selectedIndex];
    form =
      made instanceof ud.Site
        ? siteActionForm(made, operation, room?.id)
        : optionsForm(operation.fields);
    details.replaceChildren(element("p", {}, operation.doc), form.node);
  };
  menu.onchange = choose;
  choose();
  ask(room ? roomTitle(room) : "Play", [labelled("Action", menu), details], "Apply", async () =>
    act(offered[menu.selectedIndex], await form.read(), menu.value),
  );
}

/**
 * @param {ud.Room} room
 * @param {Act} act
 */
function askName(room, act) {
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

/**
 * @param {import("./play.js").Play} play
 * @param {ud.Room} room
 * @param {Act} act
 */
export function roomTools(play, room, act) {
  /** @type {(name: string, label: string, values: Record<string, unknown>, disabled?: boolean) => Node} */
  const tool = (name, label, values, disabled = false) => {
    const operation = named(ACTIONS.site, name);
    const apply = () => attempt(() => act(operation, values, `${label} ${room.label}`));
    return button(label, apply, { name, title: operation.doc, disabled });
  };
  const [id, pinned] = [room.id, Boolean(room.pinned)];
  const lacks = (/** @type {string} */ kind) => room.contents.every((entry) => entry.kind !== kind);
  return element(
    "div",
    { className: "tools", role: "group", ariaLabel: `Room ${room.label}` },
    tool("reroll", "Reroll", { room: id }, pinned),
    tool("pin", pinned ? "Unpin" : "Pin", { room: id, pinned: !pinned }),
    button("Rename", () => askName(room, act), { name: "edit" }),
    tool("clear", "Clear", { rooms: [id] }, lacks("monster")),
    tool("enter", "Enter", { room: id }),
    button("More…", () => askAction(play, act, room), { name: "more" }),
  );
}
