// The list of what the last action did.

import * as ud from "../src/index.js";
import { button, element } from "../ui/dom.js";
import { part } from "./shell.js";

const MOST_LISTED = 500;

/** @param {import("./play.js").Play} play */
export function showChanges({ made, now: { deed, events } }) {
  if (!deed) return part("changes").replaceChildren();
  const items = events.slice(0, MOST_LISTED).map(({ text, room, day, kind }) => {
    const label = made instanceof ud.Site && made.rooms.find(({ id }) => id === room)?.label;
    return element(
      "li",
      {},
      day && kind !== "day" ? `Day ${day}: ${text} ` : `${text} `,
      label && element("a", { href: `#room-${room}` }, `Show\u00a0${label}`),
    );
  });
  if (events.length === 0) items.push(element("li", {}, "Nothing changed."));
  if (events.length > MOST_LISTED)
    items.push(element("li", {}, `And ${events.length - MOST_LISTED} more.`));
  const hide = button("Hide", () => {
    part("changes").replaceChildren();
    part("undo").focus();
  });
  part("changes").replaceChildren(element("h2", {}, deed, hide), element("ul", {}, ...items));
  part("changes").scrollTop = 0;
}
