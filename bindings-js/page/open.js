// Opening a save, a key or a map, and the list of the campaigns that this browser keeps.

import { GENERATORS } from "../ui/catalogue.js";
import { button, element, inWords, labelled } from "../ui/dom.js";
import { sourceOf, textOf } from "../ui/files.js";
import { named, toText } from "../ui/operations.js";
import { generate, recipeOf, resume } from "./address.js";
import { busyWith } from "./busy.js";
import { Play, otherTabs, presentOf } from "./play.js";
import { screenSetting, setScreen } from "./setting.js";
import { ask, attempt } from "./shell.js";
import * as store from "./store.js";
import { work } from "./work.js";

/**
 * @typedef {object} Page
 * @property {string | undefined} current The address of the campaign that is open.
 * @property {boolean} isForPlayers
 * @property {(address: string) => string} linkTo
 * @property {(play: Play) => Promise<void>} show
 * @property {() => Promise<void>} refresh
 */

const WHAT_OPENS =
  "A save from any Underdelve host, your own key, or a map from Watabou, donjon or a bare grid.";

/**
 * Whether a file says that it is a save, though it may be damaged or in UTF-16.
 * @param {Uint8Array} bytes
 */
function isSave(bytes) {
  const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return /"format"\s*:\s*"underdelve\./.test(text);
}

/** @param {store.Kept} kept */
function origin(kept) {
  const recipe = recipeOf(kept);
  if (!recipe) return `From ${kept.file ?? "a file"}`;
  const options = recipe.generator.fields.flatMap(({ name, type }) => {
    const value = recipe.values[name];
    if (value === undefined) return [];
    const files = /** @type {{name: string}[]} */ ([value].flat());
    const words = type === "file" ? files.map((file) => file.name).join(" and ") : toText(value);
    return `${name.replaceAll("_", " ")} ${words}`;
  });
  return [inWords(recipe.generator.name), ...options].join(", ");
}

/** @param {store.Kept} kept */
function progress(kept) {
  const count = kept.steps.length - 1;
  if (count === 0) return "Nothing to undo";
  return `${count} ${count === 1 ? "step" : "steps"} to undo, the last “${presentOf(kept).deed}”`;
}

/**
 * A campaign's name, with a number if others share it. The order of play does not move the numbers.
 * @param {store.Kept} kept
 * @param {store.Kept[]} all In order of address.
 */
function titleOf(kept, all) {
  const namesakes = all.filter(({ name }) => name === kept.name);
  return namesakes.length > 1 ? `${kept.name} (${namesakes.indexOf(kept) + 1})` : kept.name;
}

/** @param {string} address */
async function forget(address) {
  await store.forget(address);
  if (screenSetting()?.address === address) setScreen(undefined);
  otherTabs.postMessage(address);
}

/**
 * Makes play that was undone a campaign of its own.
 * @param {store.Kept} kept
 * @param {store.Step} listed
 */
async function recover({ address, name }, listed) {
  const step = (await store.read(address))?.setAside?.find(({ id }) => id === listed.id);
  if (!step) throw new Error("That play is no longer kept.");
  return Play.adopt({ name, save: step.save }, { steps: [step], file: `play undone in ${name}` });
}

/**
 * @param {store.Kept} kept
 * @param {string} title
 * @param {Page} page
 * @param {(opening: () => Promise<Play>) => void} open
 */
function keptRow(kept, title, page, open) {
  const { address, time, setAside = [] } = kept;
  const link = element("a", { href: page.linkTo(address) }, title);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(() => resume(address));
  };
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const played = `Played ${when}${address === page.current ? ", and open now" : ""}`;
  const about = element("div", {}, link, element("small", {}, played));
  const row = element("li", {}, about);
  if (page.isForPlayers) return row;

  const facts = [origin(kept), progress(kept)];
  link.after(...facts.map((fact) => element("small", {}, fact)));
  const recoverable = setAside.toReversed().map((step) => {
    const recovering = () => open(() => recover(kept, step));
    return element("li", {}, `Up to “${step.deed}” `, button("Recover", recovering));
  });
  if (recoverable.length) {
    const summary = element("summary", {}, "Play that was undone");
    about.append(element("details", {}, summary, element("ul", {}, ...recoverable)));
  }
  const askToForget = () => {
    const question = [`Forget all play in ${title}? This cannot be undone.`, ...facts, played];
    if (!confirm(question.join("\n"))) return;
    attempt(async () => {
      await forget(address);
      row.remove();
      await page.refresh();
    });
  };
  row.append(button("Forget", askToForget, { ariaLabel: `Forget ${title}` }));
  return row;
}

/** @param {Page} page */
export async function askSave(page) {
  const picker = element("input", { type: "file", id: "save", required: true });
  const stock = element("input", { type: "checkbox", id: "stock" });
  /** @param {() => Promise<Play>} opening */
  const open = (opening) =>
    attempt(async () => {
      dialog.close();
      await page.show(await opening());
    });
  const all = await store.all();
  const rows = all
    .toSorted((one, other) => other.time - one.time)
    .map((kept) => keptRow(kept, titleOf(kept, all), page, open));
  const body = [
    element("p", {}, WHAT_OPENS),
    labelled("Save file, key or map", picker),
    labelled("Stock the bare rooms of a key or map", stock),
  ];
  if (rows.length)
    body.push(
      element("h3", {}, "Played in this browser"),
      element("div", {}, element("ul", { className: "kept" }, ...rows)),
    );
  const dialog = ask("Open", body, "Open", async () => {
    const [file] = picker.files ?? [];
    const source = await sourceOf(file);
    if (!isSave(source.bytes)) {
      const values = stock.checked ? { source, stock: true } : { source };
      return page.show(await generate(named(GENERATORS, "import_site"), values));
    }
    const text = await textOf(file);
    const made = await busyWith("Reading", () => work("load", text));
    await page.show(await Play.adopt(made, { file: file.name }));
  });
}
