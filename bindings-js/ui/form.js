// Forms for an operation's options.

import { control } from "./controls.js";
import { element, inWords } from "./dom.js";
import { THEMES } from "./themes.js";

/** @typedef {import("./operations.js").Field} Field */
/** @typedef {import("./operations.js").Values} Values */
/**
 * What to offer for each option in place of typing, given what the menus before it hold. An option
 * within a record is named like "monster.creature".
 * @typedef {(chosen: Values) => Record<string, import("./controls.js").Menu | undefined>} Menus
 */
/** @typedef {{menus?: Menus, pickHex?: () => Promise<string | undefined>}} Aids */
/**
 * @typedef {object} Form
 * @property {HTMLElement} node
 * @property {() => Promise<Values>} read The options that are set and differ from the usual.
 */

let lastId = 0;

// The schemas list options by the alphabet, which would bury the ones that everyone wants, and put
// a menu before the one that it depends on.
const FIRST = "source seed name theme levels rooms tunnels width height villages sites".split(" ");
const NARROWING = ["room", "content", "part"];

/** @type {(order: string[]) => (one: Field, other: Field) => number} */
function inOrder(order) {
  /** @param {Field} field */
  const rank = ({ name, type, required }) =>
    order.includes(name)
      ? order.indexOf(name) - order.length
      : Number(type === "file" && !required);
  return (one, other) => rank(one) - rank(other);
}

/**
 * @param {import("./operations.js").Operation} generator
 * @param {Values} [values]
 */
export function generatorForm({ fields }, values) {
  // A release has just one revision of each generator.
  const offered = fields.filter(({ name }) => name !== "revision");
  return optionsForm(offered.toSorted(inOrder(FIRST)), values, {
    menus: () => ({ theme: THEMES }),
  });
}

/**
 * @param {import("./operations.js").Operation} action
 * @param {Values} values
 * @param {Aids} aids
 */
export function actionForm({ fields }, values, aids) {
  // That is a program's own JSON.
  const offered = fields.filter(({ name }) => name !== "data");
  const form = optionsForm(offered.toSorted(inOrder(NARROWING)), values, aids);
  const read = async () => {
    const { room, ...set } = await form.read();
    // A door or a creature is given in place of a room, which then only narrowed its menu.
    return room === undefined || set.door || set.member ? set : { room, ...set };
  };
  return { node: form.node, read };
}

/** @param {Field} field */
const hintFor = ({ doc }) =>
  element("small", { id: `underdelve-${++lastId}` }, doc.replaceAll("`", ""));

/**
 * @param {Field} field
 * @param {import("./controls.js").Control} control
 */
function row(field, { node, beside }) {
  const hint = hintFor(field);
  node.id = `underdelve-${++lastId}`;
  node.setAttribute("aria-describedby", hint.id);
  const label = element("label", { htmlFor: node.id }, inWords(field.name));
  const controls = beside ? element("span", { className: "picker" }, node, beside) : node;
  return element("div", { className: "option" }, label, controls, hint);
}

/**
 * A record's own options, folded away. Left blank, they give no record.
 * @param {Field} field
 * @param {Values | undefined} values
 * @param {ReturnType<Menus>} menus
 */
function record(field, values, menus) {
  const fields = (field.fields ?? []).map((inner) => ({ ...inner, required: false }));
  const own = Object.fromEntries(fields.map(({ name }) => [name, menus[`${field.name}.${name}`]]));
  const inner = optionsForm(fields, values, { menus: () => own });
  const summary = element("summary", {}, inWords(field.name));
  return {
    node: element("details", {}, summary, hintFor(field), inner.node),
    read: () => inner.read().then((set) => (Object.keys(set).length ? set : undefined)),
  };
}

/**
 * The controls for some options.
 * @param {Field[]} fields
 * @param {Values} [values]
 * @param {Aids} [aids]
 * @returns {Form}
 */
export function optionsForm(fields, values = {}, { menus = () => ({}), pickHex } = {}) {
  const node = element("div", { className: "options" });
  /** @type {Values} */
  const chosen = {};
  /** @type {import("./controls.js").Control[]} */
  const controls = fields.map((field) => {
    const { name } = field;
    /** @type {import("./controls.js").Control} */
    const made = field.fields
      ? record(field, /** @type {Values} */ (values[name]), menus(chosen))
      : control(field, values[name], menus(chosen)[name], pickHex);
    if (made.offer) chosen[name] = made.read();
    node.append(field.fields ? made.node : row(field, made));
    return made;
  });

  node.addEventListener("change", ({ target }) => {
    const changed = controls.findIndex((each) => each.node === target && each.offer);
    if (changed < 0) return;
    for (const [index, { offer, read }] of controls.entries()) {
      const { name } = fields[index];
      const menu = index > changed && offer && menus(chosen)[name];
      if (menu) offer(menu);
      if (offer) chosen[name] = read();
    }
  });

  const read = async () => {
    /** @type {Values} */
    const set = {};
    for (const [index, { name, usual }] of fields.entries()) {
      const value = await controls[index].read();
      if (value !== undefined && value !== usual) set[name] = value;
    }
    return set;
  };
  return { node, read };
}

/**
 * What a form holds, for the one that takes its place. Only a submitted form's faults are reported.
 * @param {Form} form
 * @returns {Promise<Values>}
 */
export const draftOf = (form) => form.read().catch(() => ({}));
