// The game master's window: add a site to the world, or play on one that is there.

import * as ud from "../src/index.js";
import { ACTIONS, GENERATORS, OUTPUTS } from "../ui/catalogue.js";
import { button, element, inWords, labelled, messageOf } from "../ui/dom.js";
import { fileStem, textOf } from "../ui/files.js";
import { actionForm, generatorForm, optionsForm } from "../ui/form.js";
import { named, perform } from "../ui/operations.js";
import { siteMenus } from "../ui/site-menus.js";
import { addSite, readSite, siteJournals, siteOf, updateSite } from "./world.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function row(label, control) {
  control.id = `underdelve-${label.toLowerCase().replaceAll(" ", "-")}`;
  return labelled(label, control);
}

/** @param {Node[]} buttons */
const footer = (...buttons) => element("div", { className: "buttons" }, ...buttons);

class UnderdelveWindow extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "underdelve",
    window: { title: "Underdelve", resizable: true },
    position: { width: 520 },
  };

  #chosen = { journal: "", action: "restock", generator: "dungeon" };
  /** @type {import("../ui/operations.js").Values} Kept, as every other menu redraws the window. */
  #wording = {};
  /** @type {string[]} What the last piece of work did. */
  #news = [];
  /** @type {{journal: string, before: string, after: string}[]} */
  #played = [];
  #fault = element("p", { className: "fault", role: "alert" });
  #controls = element("fieldset");

  /**
   * A button whose work holds the window still. A refusal leaves what was typed in place.
   * @param {string} label
   * @param {() => Promise<string[]>} work Gives the news.
   */
  #task(label, work) {
    return button(label, async () => {
      this.#fault.textContent = "";
      this.#controls.disabled = true;
      try {
        this.#news = await work();
        await this.render();
      } catch (fault) {
        this.#fault.textContent = messageOf(fault);
      } finally {
        this.#controls.disabled = false;
      }
    });
  }

  /**
   * @param {"journal" | "action" | "generator"} choice
   * @param {[string, string][]} menu
   */
  #select(choice, menu) {
    const options = menu.map(([value, label]) =>
      element("option", { value, selected: value === this.#chosen[choice] }, label),
    );
    const select = element("select", {}, ...options);
    select.onchange = async () => {
      this.#chosen[choice] = select.value;
      await this.render();
      document.getElementById(select.id)?.focus();
    };
    return select;
  }

  /** @param {FoundryDocument} journal */
  #playing(journal) {
    const action = named(ACTIONS.site, this.#chosen.action);
    const form = actionForm(action, {}, { menus: siteMenus(siteOf(journal), action) });
    const apply = this.#task("Apply", async () => {
      const values = await form.read();
      // Read again, in case another game master has played since the window was drawn.
      const site = siteOf(journal);
      const before = site.toJson();
      /** @type {ud.Event[]} */
      const events = perform(site, action, values);
      this.#played.push({ journal: journal.id, before, after: site.toJson() });
      await updateSite(journal, site);
      if (action.name === "restock") return site.briefing().text.split("\n");
      return events.length ? events.map(({ text }) => text) : ["Nothing changed."];
    });
    const last = this.#played.findLast((step) => step.journal === journal.id);
    const undo = this.#task("Undo", async () => {
      if (last?.after !== siteOf(journal).toJson())
        throw new Error("the site has been played on elsewhere since then");
      await updateSite(journal, readSite(last.before));
      this.#played = this.#played.filter((step) => step !== last);
      return ["The last action is undone."];
    });
    undo.disabled = !last;
    const download = button("Download save", () =>
      foundry.utils.saveDataToFile(
        siteOf(journal).toJson(),
        "application/json",
        `${fileStem(journal.name)}.json`,
      ),
    );
    const actions = this.#select(
      "action",
      ACTIONS.site.map(({ name }) => [name, inWords(name)]),
    );
    return [
      row("Action", actions),
      element("p", {}, action.doc),
      form.node,
      footer(apply, undo, download),
    ];
  }

  #adding() {
    const wording = optionsForm(
      named(OUTPUTS, "export").fields.filter(({ name }) => name === "system"),
      this.#wording,
    );
    wording.node.onchange = async () => (this.#wording = await wording.read());
    /** @param {ud.Site} site */
    const add = async (site) => {
      this.#chosen.journal = (await addSite(site, (await wording.read()).system)).id;
      const news = `${site.name} is in the world, with its journal, scenes and roll tables.`;
      const ofTables = /** @type {string[]} */ (site.tables?.assumptions ?? []);
      return [news, ...ofTables, ...(site.assumptions ?? [])];
    };
    const generators = GENERATORS.filter(({ makes }) => makes === "site");
    const generator = named(generators, this.#chosen.generator);
    const form = generatorForm(generator);
    const picker = element("input", { type: "file", accept: ".json" });
    const load = async () => {
      const [file] = picker.files ?? [];
      if (!file) throw new Error("choose a save file first");
      return add(readSite(await textOf(file)));
    };
    return [
      wording.node,
      row("Save file", picker),
      footer(this.#task("Load", load)),
      element("hr"),
      row(
        "Generator",
        this.#select(
          "generator",
          generators.map(({ name }) => [name, inWords(name)]),
        ),
      ),
      element("p", {}, generator.doc),
      form.node,
      footer(this.#task("Generate", async () => add(perform(ud, generator, await form.read())))),
    ];
  }

  async _renderHTML() {
    const journals = siteJournals();
    const journal = journals.find(({ id }) => id === this.#chosen.journal);
    const sites = this.#select("journal", [
      ["", "New site…"],
      ...journals.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ]);
    this.#fault.textContent = "";
    this.#controls.replaceChildren(row("Site", sites));
    try {
      this.#controls.append(...(journal ? this.#playing(journal) : this.#adding()));
    } catch (fault) {
      this.#fault.textContent = messageOf(fault);
    }
    const news = element(
      "ul",
      { role: "log" },
      ...this.#news.map((text) => element("li", {}, text)),
    );
    this.#news = [];
    return [this.#controls, this.#fault, news];
  }

  /**
   * @param {Node[]} parts
   * @param {HTMLElement} content
   */
  _replaceHTML(parts, content) {
    content.replaceChildren(...parts);
  }

  async open() {
    this.#chosen.journal ||= siteJournals().at(-1)?.id ?? "";
    await this.render({ force: true });
  }
}

const only = new UnderdelveWindow();

export const openWindow = () => only.open();
