// The control for each kind of option. They check nothing: the core does, and names the fault.

import { button, element, inWords } from "./dom.js";
import { sourceOf } from "./files.js";
import { fromText, toText } from "./operations.js";

/** @typedef {import("./operations.js").Field} Field */
/** @typedef {[value: unknown, label: string][]} Menu */
/**
 * @typedef {object} Control
 * @property {HTMLElement} node What its label names.
 * @property {() => unknown} read
 * @property {HTMLElement} [beside]
 * @property {(menu: Menu) => void} [offer] Gives a menu other items.
 */

/** In a menu, the item that lets a name be typed. */
export const TYPED = Symbol("typed");

/**
 * @param {Field} field
 * @param {unknown} value
 */
function typed(field, value) {
  const node = element("input", {
    type: "text",
    value: toText(value),
    placeholder: toText(field.usual),
    inputMode: field.type === "number" && !field.list ? "numeric" : "text",
    autocomplete: "off",
  });
  return { node, read: () => (node.value.trim() ? fromText(field, node.value) : undefined) };
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @param {Menu} items
 * @returns {Control}
 */
function select({ name, list, required, usual }, value, items) {
  const node = element("select", { multiple: Boolean(list), size: list ? 6 : 0 });
  const beside = element("input", { type: "text", ariaLabel: `${inWords(name)}'s name` });
  /** @type {Menu} */
  let menu = [];
  const chosen = () => [...node.selectedOptions].map(({ index }) => menu[index][0]);
  const reveal = () => (beside.hidden = !chosen().includes(TYPED));
  /** @type {(items: Menu, wanted?: unknown[]) => void} */
  const offer = (items, wanted = chosen()) => {
    menu = list || required || usual !== undefined ? items : [[undefined, "—"], ...items];
    node.replaceChildren(
      ...menu.map(([value, label]) =>
        element("option", { selected: wanted.includes(value) }, label),
      ),
    );
    node.classList.toggle("idle", !items.length && !required);
    reveal();
  };
  const canType = items.some(([each]) => each === TYPED);
  const isTyped = canType && typeof value === "string" && items.every(([each]) => each !== value);
  if (isTyped) beside.value = value;
  offer(items, isTyped ? [TYPED] : [value ?? usual].flat());
  node.onchange = () => reveal() || beside.focus();
  const read = () => {
    const values = chosen().map((each) => (each === TYPED ? beside.value : each));
    return list && values.length ? values : values[0];
  };
  return { node, read, offer, beside: canType ? beside : undefined };
}

/**
 * @param {Field} field
 * @param {import("./files.js").Source[]} chosen The files that it starts with.
 * @returns {Control}
 */
function picker({ name, list }, chosen) {
  const files = new DataTransfer();
  for (const file of chosen)
    files.items.add(new File(["text" in file ? file.text : file.bytes], file.name));
  const node = element("input", { type: "file", multiple: Boolean(list), files: files.files });
  const remove = () => {
    node.value = "";
    beside.hidden = true;
    node.focus();
  };
  const beside = button("Remove", remove, { hidden: !chosen.length, title: `Use no ${name} file` });
  node.onchange = () => (beside.hidden = !node.files?.length);
  const read = async () => {
    const sources = await Promise.all([...(node.files ?? [])].map(sourceOf));
    return list && sources.length ? sources : sources[0];
  };
  return { node, read, beside };
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @returns {Control}
 */
function cell(field, value) {
  const [x, y] = ["x", "y"].map((axis, index) =>
    typed({ ...field, type: "number", usual: axis }, Array.isArray(value) ? value[index] : ""),
  );
  y.node.ariaLabel = `${inWords(field.name)}'s y`;
  const read = () => ((x.read() ?? y.read()) === undefined ? undefined : [x.read(), y.read()]);
  return { node: x.node, read, beside: y.node };
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @param {() => Promise<string | undefined>} pick
 * @returns {Control}
 */
function hex(field, value, pick) {
  const { node, read } = typed(field, value);
  const beside = button("Pick on the map", async () => {
    node.value = (await pick()) ?? node.value;
    beside.focus();
  });
  return { node, read, beside };
}

/**
 * @param {Field} field
 * @param {unknown} value
 * @param {Menu} [menu] What to offer in place of typing.
 * @param {() => Promise<string | undefined>} [pickHex]
 * @returns {Control}
 */
export function control(field, value, menu, pickHex) {
  const { type, usual, choices } = field;
  if (type === "flag" && usual !== undefined) {
    const node = element("input", { type: "checkbox", checked: Boolean(value ?? usual) });
    return { node, read: () => node.checked };
  }
  if (type === "flag")
    menu = [
      [true, "Yes"],
      [false, "No"],
    ];
  menu ??= choices?.map(([name]) => [name, inWords(name)]);
  if (menu) return select(field, value, menu);
  if (type === "file") return picker(field, /** @type {any[]} */ ([value ?? []].flat()));
  if (type === "cell" && !field.list) return cell(field, value);
  return type === "hex" && pickHex ? hex(field, value, pickHex) : typed(field, value);
}
