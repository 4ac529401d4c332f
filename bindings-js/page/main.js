// Joins the page's controls to the document in play.

import * as ud from "../src/index.js";
import { ACTIONS, GENERATORS } from "../ui/catalogue.js";
import { button, element, inWords } from "../ui/dom.js";
import { fromText, generatorForm, named } from "../ui/form.js";
import { askAction, roomTools } from "./actions.js";
import { layOut } from "./desk.js";
import { generate, otherTabs, recipe, resume } from "./play.js";
import { ask, attempt, input, part } from "./shell.js";
import { askDownload, askSave } from "./transfer.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {NonNullable<ud.RenderOptions["view"]>} View */

/** @type {Record<string, {name: string, label: string, values?: object}>} The action that lets days pass. */
const CLOCKS = {
  site: { name: "restock", label: "Restock" },
  region: { name: "advance", label: "Advance", values: { report: "news" } },
};
const MOST_LISTED = 500;

/** @type {Play} */
let play;
/** @type {View} */
let view = "gm";
/** @type {import("../ui/form.js").Values} The chosen generator's options. */
let options = {};

function showChanges() {
  const { deed, events } = play.now;
  if (!deed || view !== "gm") return part("changes").replaceChildren();
  const { made } = play;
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

/** @param {boolean} isNew */
function redraw(isNew = false) {
  const { made, kind, steps } = play;
  const rooms = made instanceof ud.Site && view === "gm" ? made.rooms : [];
  const marked = (/** @type {"pinned" | "changed"} */ mark) =>
    rooms.filter((room) => room[mark]).map(({ id }) => `room-${id}`);
  // First, since it takes room from the key.
  showChanges();
  layOut(made.render("html", { view }), {
    isNew,
    isKeyed: view === "gm",
    marks: { pinned: marked("pinned"), changed: marked("changed") },
    tools(entry) {
      const room = rooms.find(({ id }) => entry === `room-${id}`);
      return room && roomTools(play, room, act);
    },
  });
  part("views").hidden = kind === "cat";
  part("explored").hidden = kind !== "site";
  for (const each of part("views").querySelectorAll("button"))
    each.ariaPressed = String(each.value === view);
  part("span").hidden = part("pass").hidden = !CLOCKS[kind];
  part("pass").textContent = CLOCKS[kind]?.label ?? "";
  // Not `disabled`, which would drop the keyboard's focus at the last step.
  part("undo").ariaDisabled = String(steps.length < 2);
  input("download").disabled = false;
}

const address = () => `?${play.address}${view === "gm" ? "" : `&view=${view}`}`;

/**
 * @param {Play} next
 * @param {"pushState" | "replaceState"} [entry]
 */
function show(next, entry = "pushState") {
  play = next;
  if (play.kind === "cat") view = "gm";
  if (play.kind === "region" && view === "explored") view = "player";
  if (location.search !== address()) history[entry](null, "", address());
  const query = new URLSearchParams(play.address);
  if (query.has("make")) {
    const { generator, values } = recipe(query);
    input("generator").value = generator.name;
    options = values;
  }
  input("seed").value = play.made.seed;
  redraw(true);
}

/** @type {import("./actions.js").Act} */
async function act(operation, values, deed) {
  await play.act(operation, values, deed);
  redraw();
}

const undo = () => attempt(() => play.undo().then(() => redraw()));

function followAddress() {
  attempt(async () => {
    const query = new URLSearchParams(location.search);
    // An unknown view must not fall back on the one with the secrets.
    const asked = query.get("view") ?? "gm";
    view = asked === "gm" || asked === "explored" ? asked : "player";
    query.delete("view");
    show(await resume(query), "replaceState");
  });
}

const chosenGenerator = () => named(GENERATORS, input("generator").value);
const typedSeed = () => input("seed").value.trim() || undefined;

/** @param {string | undefined} seed */
function askOptions(seed) {
  const generator = chosenGenerator();
  const form = generatorForm(generator, { ...options, seed });
  ask(
    inWords(generator.name),
    [element("p", {}, generator.doc), form.node],
    "Generate",
    async () => {
      const values = await form.read();
      const next = await generate(generator, values);
      options = values;
      show(next);
    },
  );
}

/** @param {string | undefined} seed */
function make(seed) {
  const generator = chosenGenerator();
  if (generator.fields.some(({ name, required }) => required && !(name in options)))
    askOptions(seed);
  else attempt(async () => show(await generate(generator, { ...options, seed })));
}

part("generator").append(
  ...GENERATORS.map(({ name }) => element("option", { value: name }, inWords(name))),
);
part("generator").onchange = () => (options = {});
part("options").onclick = () => askOptions(typedSeed());
part("random").onclick = () => make(undefined);
part("maker").onsubmit = (event) => {
  event.preventDefault();
  make(typedSeed());
};
part("clock").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => {
    const { name, label, values } = CLOCKS[play.kind];
    const days = fromText({ name: "days", doc: "", type: "number" }, input("days").value);
    return act(
      named(ACTIONS[play.kind], name),
      { days, ...values },
      `${label}: ${days} ${days === 1 ? "day" : "days"}`,
    );
  });
};
for (const each of part("views").querySelectorAll("button")) {
  each.onclick = () =>
    attempt(() => {
      view = /** @type {View} */ (each.value);
      history.replaceState(null, "", address());
      redraw();
    });
}
part("more").onclick = () => askAction(play, act);
part("undo").onclick = undo;
part("open").onclick = () => attempt(() => askSave(show));
part("download").onclick = () => askDownload(play, view);
addEventListener("popstate", followAddress);
addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest("input, dialog");
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (!isUndo || isTyping || !play || view !== "gm") return;
  // The browser would also undo the last typing, and move the focus there.
  event.preventDefault();
  undo();
});
otherTabs.onmessage = ({ data }) => {
  if (data !== play?.address) return;
  attempt(async () => {
    play = await resume(new URLSearchParams(play.address));
    redraw();
  });
};

part("loading").hidden = true;
part("controls").inert = false;
followAddress();
