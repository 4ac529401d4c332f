// Forms for an operation's options. They check nothing: the core does, and names the fault.

import { button, element, inWords } from "./dom.js";
import { textOf } from "./files.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} doc
 * @property {"flag" | "number" | "text" | "room" | "file" | "choice" | "record" | "any"} type
 * @property {boolean} [list]
 * @property {boolean} [required]
 * @property {boolean | number | string} [usual]
 * @property {[string, string][]} [choices] Each name, with its description.
 * @property {Field[]} [fields]
 */
/** @typedef {{name: string, method: string, makes: string, doc: string, fields: Field[]}} Operation */
/** @typedef {Record<string, unknown>} Values */
/** @typedef {[value: unknown, label: string][]} Menu */
/** @typedef {{node: HTMLElement, read: () => unknown, beside?: HTMLElement}} Control */
/** @typedef {{name: string, text: string}} Source */
/**
 * @typedef {object} Form
 * @property {HTMLElement} node
 * @property {() => Promise<Values>} read The options that are set and differ from the usual.
 */

/**
 * The value that a typed word stands for. What fits no type stays text, for the core to refuse.
 * @param {Field} field
 * @param {string} word
 * @returns {unknown}
 */
export function fromText(field, word) {
  if (field.type === "text" && !field.list) return word;
  if (/^\s*[[{]/.test(word)) return JSON.parse(word);
  if (field.name === "options" && /^\s*\w+\s*=/.test(word)) return fromPairs(field, word);
  if (field.list)
    return word.split(",").map((item) => fromText({ ...field, list: false }, item.trim()));
  if (field.type === "flag" && /^(true|false)$/.test(word)) return word === "true";
  return field.type !== "choice" && /^\s*-?\d+(\.\d+)?\s*$/.test(word) ? Number(word) : word;
}

/**
 * Reads "room=3,party=5". A comma starts a new pair only where a name and "=" follow it.
 * @param {Field} field
 * @param {string} words
 */
function fromPairs(field, words) {
  const pairs = words.split(/,(?=\s*\w+\s*=)/).map((pair) => {
    const [name, value] = pair.split(/=(.*)/s).map((part) => part.trim());
    return [name, /^(true|false)$/.test(value) ? value === "true" : fromText(field, value)];
  });
  return Object.fromEntries(pairs);
}

/** @param {unknown} value */
export const toText = (value) =>
  typeof value === "object" ? JSON.stringify(value) : String(value ?? "");

/**
 * @param {Menu} menu
 * @param {unknown} chosen
 * @returns {Control}
 */
function select(menu, chosen) {
  const options = menu.map(([value, label]) =>
    element("option", { selected: value === chosen }, label),
  );
  const node = element("select", {}, ...options);
  return { node, read: () => menu[node.selectedIndex]?.[0] };
}

/**
 * @param {Field} field
 * @param {Source[]} chosen The files that it starts with.
 * @returns {Control}
 */
function picker({ name, list }, chosen) {
  const files = new DataTransfer();
  for (const { name, text } of chosen) files.items.add(new File([text], name));
  const node = element("input", { type: "file", multiple: list, files: files.files });
  const remove = () => {
    node.value = "";
    beside.hidden = true;
    node.focus();
  };
  const beside = button("Remove", remove, { hidden: !chosen.length, title: `Use no ${name} file` });
  node.onchange = () => (beside.hidden = !node.files?.length);
  const read = async () => {
    const reading = [...(node.files ?? [])].map(async (file) => ({
      name: file.name,
      text: await textOf(file),
    }));
    const sources = await Promise.all(reading);
    return list && sources.length ? sources : sources[0];
  };
  return { node, read, beside };
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @param {Menu} [menu]
 * @returns {Control}
 */
function control(field, value, menu) {
  const { type, usual, list } = field;
  if (type === "flag" && usual !== undefined) {
    const node = element("input", { type: "checkbox", checked: Boolean(value ?? usual) });
    return { node, read: () => node.checked };
  }
  if (type === "flag")
    menu = [
      [true, "Yes"],
      [false, "No"],
    ];
  if (field.choices && !list) menu ??= field.choices.map(([name]) => [name, inWords(name)]);
  if (menu) {
    const canBeBlank = !field.required && usual === undefined;
    const { node, read } = select(canBeBlank ? [[undefined, "—"], ...menu] : menu, value ?? usual);
    return { node, read: () => (list && read() !== undefined ? [read()] : read()) };
  }
  if (type === "file") return picker(field, /** @type {Source[]} */ ([value ?? []].flat()));
  const node = element("input", {
    type: "text",
    value: toText(value),
    placeholder: toText(usual),
    inputMode: type === "number" && !list ? "numeric" : "text",
    autocomplete: "off",
  });
  return { node, read: () => (node.value.trim() ? fromText(field, node.value) : undefined) };
}

let lastId = 0;

// The schemas list options by the alphabet, which would bury the ones that everyone wants.
const FIRST = [
  "source",
  "seed",
  "name",
  "levels",
  "rooms",
  "tunnels",
  "width",
  "height",
  "villages",
];
const LAST = ["tables", "revision"];

/** @param {Field} field */
const rank = ({ name }) =>
  FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1;

/**
 * @param {Operation} generator
 * @param {Values} [values]
 */
export const generatorForm = ({ fields }, values) =>
  optionsForm(
    fields.toSorted((one, other) => rank(one) - rank(other)),
    values,
  );

/**
 * The controls for some options.
 * @param {Field[]} fields
 * @param {Values} [values]
 * @param {Record<string, Menu>} [menus] What to offer for an option, in place of typing.
 * @returns {Form}
 */
export function optionsForm(fields, values = {}, menus = {}) {
  const controls = fields.map((field) => {
    const hint = element("small", { id: `underdelve-${++lastId}` }, field.doc.replaceAll("`", ""));
    const title = inWords(field.name);
    if (field.fields) {
      const inner = optionsForm(field.fields, /** @type {Values} */ (values[field.name]));
      const read = () => inner.read().then((set) => (Object.keys(set).length ? set : undefined));
      return {
        node: element("details", {}, element("summary", {}, title), hint, inner.node),
        read,
      };
    }
    const { node, read, beside } = control(field, values[field.name], menus[field.name]);
    node.id = `underdelve-${++lastId}`;
    node.setAttribute("aria-describedby", hint.id);
    const label = element("label", { htmlFor: node.id }, title);
    const controls = beside ? element("span", { className: "picker" }, node, beside) : node;
    return { node: element("div", { className: "option" }, label, controls, hint), read };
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
  return {
    node: element("div", { className: "options" }, ...controls.map(({ node }) => node)),
    read,
  };
}

/**
 * What a form holds, for the one that takes its place. Only a submitted form's faults are reported.
 * @param {Form} form
 * @returns {Promise<Values>}
 */
export const draftOf = (form) => form.read().catch(() => ({}));

/**
 * Calls an operation on the package or on a document.
 * @param {object} owner
 * @param {Operation} operation
 * @param {Values} values
 */
export const perform = (owner, operation, values) =>
  Reflect.apply(Reflect.get(owner, operation.method), owner, [values]);

/**
 * @param {Operation[]} operations
 * @param {string} name
 */
export function named(operations, name) {
  const found = operations.find((operation) => operation.name === name);
  if (found) return found;
  const known = operations.map((operation) => operation.name).join(", ");
  throw new Error(`${JSON.stringify(name)} is unknown; the choices are ${known}`);
}
