// Forms for actions on a site, which offer its rooms, entries and doors by name.

import { element } from "./dom.js";
import { draftOf, optionsForm } from "./form.js";

/** @typedef {import("./form.js").Menu} Menu */

/** @param {string} text */
const brief = (text) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

/** @param {import("../src/index.js").Room} room */
export const roomTitle = (room) => `${room.label}. ${room.name ?? ""}`;

/**
 * @param {import("../src/index.js").Site} site
 * @param {import("./form.js").Operation} operation
 * @param {number} [room] The id of the room that it is for, if that is settled.
 * @returns {ReturnType<typeof optionsForm>}
 */
export function siteActionForm(site, { fields }, room) {
  /** @type {Menu} */
  const rooms = site.rooms.map((each) => [each.id, brief(roomTitle(each))]);
  /** @type {Record<string, Menu>} */
  const menus = {
    level: site.levels.map(({ id, name }) => [id, `${id}. ${name}`]),
    door: site.doors
      .filter((door) => door.secret && !door.found)
      .map((door) => [
        door.id,
        `${rooms.find(([id]) => id === door.room)?.[1]}, ${door.side} wall`,
      ]),
  };
  for (const { name, type } of fields) if (type === "room") menus[name] = rooms;

  /** @type {(id: unknown, typed?: import("./form.js").Values) => import("./form.js").Form} */
  const restFor = (id, typed) => {
    const contents = site.rooms.find((each) => each.id === id)?.contents ?? [];
    const content = /** @type {Menu} */ (contents.map((entry) => [entry.id, brief(entry.text)]));
    return optionsForm(
      fields.filter((field) => field.name !== "room"),
      { ...typed, rooms: id, content: undefined },
      { ...menus, content },
    );
  };
  const roomField = fields.filter((field) => field.name === "room");
  const first = optionsForm(roomField, { room }, menus);
  let rest = restFor(room ?? (roomField[0]?.required ? site.rooms[0]?.id : undefined));
  first.node.addEventListener("change", async () => {
    const { room: chosen } = await first.read();
    if (!fields.some((field) => field.name === "content")) return;
    const typed = await draftOf(rest);
    const stale = rest.node;
    rest = restFor(chosen, typed);
    stale.replaceWith(rest.node);
  });
  return {
    node: element("div", {}, first.node, rest.node),
    read: async () => ({ ...(await first.read()), ...(await rest.read()) }),
  };
}
