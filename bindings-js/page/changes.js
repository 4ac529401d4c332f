// The panel that tells what the last action did, or answers a question.

import { button, element } from "../ui/dom.js";
import { hexLabel } from "../ui/hex.js";
import { part } from "./shell.js";
import { view } from "./view.js";

/** @typedef {import("./campaign.js").Open} Open */

/** @type {string | undefined} The step and place that it last told of, which Hide leaves hidden. */
let told;

/** @type {(title: string, ...body: Node[]) => void} */
function tell(title, ...body) {
  const hide = button("Hide", () => {
    part("changes").replaceChildren();
    part("undo").focus();
  });
  part("changes").replaceChildren(element("h2", {}, title, hide), ...body);
  part("changes").scrollTop = 0;
}

/** @param {string[]} lines */
const list = (lines) => element("ul", {}, ...lines.map((line) => element("li", {}, line)));

/** @param {{text: string, true?: boolean}} reply */
export const marked = ({ text, true: isTrue }) =>
  isTrue === undefined ? text : `${text} (${isTrue ? "True" : "False"}.)`;

/**
 * @param {string} title
 * @param {{text: string} | {text: string}[]} reply
 */
export function showAnswer(title, reply) {
  const lines = [reply].flat().flatMap((each) => marked(each).split("\n"));
  tell(title, list(lines.some(Boolean) ? lines.filter(Boolean) : ["Nothing."]));
}

/** @type {(open: Open, event: Partial<import("../src/index.js").Event>) => Node | undefined} */
function linkFor({ kind, site, index }, { room, hex, details }) {
  if (kind === "region" && hex)
    return element("a", { href: `#hex:${hex}` }, `Show\u00a0${hexLabel(hex)}`);
  const label = room && details?.site === site && index.get(room)?.label;
  return label ? element("a", { href: `#room-${room}` }, `Show\u00a0${label}`) : undefined;
}

/** @param {Open} open */
export function showChanges(open) {
  const { id, deed, events, unlisted, briefing } = open.play.now;
  const telling = `${open.play.address} ${id} ${open.site} ${view}`;
  if (told === telling) return;
  told = telling;
  part("changes").replaceChildren();
  if (view !== "gm") return;
  if (!deed) {
    if (open.assumptions.length) tell("What was assumed in your files", list(open.assumptions));
    return;
  }
  const items = events.map((event) => {
    const { text, day, kind } = event;
    const isDated = day && kind !== "day" && open.kind === "region";
    return element("li", {}, isDated ? `Day ${day}: ${text} ` : `${text} `, linkFor(open, event));
  });
  if (unlisted) items.unshift(element("li", {}, `After ${unlisted} earlier events:`));
  const happened = items.length ? element("ul", {}, ...items) : list(["Nothing changed."]);
  if (!briefing) return tell(deed, happened);
  const { text, rooms, site } = briefing;
  const news = text.split("\n").map((line, index) => {
    const link = linkFor(open, { room: rooms[index - 1], details: { site } });
    return element("li", {}, `${line} `, link);
  });
  const dice = element(
    "details",
    {},
    element("summary", {}, "Every event, with its dice"),
    happened,
  );
  tell(deed, element("ul", {}, ...news), dice);
}

export function clearChanges() {
  told = undefined;
  part("changes").replaceChildren();
}
