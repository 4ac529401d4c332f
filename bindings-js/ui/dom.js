/**
 * Makes an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">>} [properties]
 * @param {(Node | string | false | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Partial<Omit<HTMLButtonElement, "style">>} [properties]
 */
export const button = (label, onclick, properties) =>
  element("button", { type: "button", onclick, ...properties }, label);

/**
 * A row of a form.
 * @param {string} label
 * @param {HTMLElement} control It needs an id.
 */
export const labelled = (label, control) =>
  element(
    "div",
    { className: "option" },
    element("label", { htmlFor: control.id }, label),
    control,
  );

/** @type {Record<string, string>} */
const SHORT_FORMS = {
  gm: "Game master",
  vtt: "Virtual tabletop",
  hp: "Hit points",
  hd: "Hit dice",
  max_hp: "Most hit points",
  bx: "B/X",
  d20: "d20",
};

/** @param {string} name Such as "restock_as", which gives "Restock as". */
export const inWords = (name) =>
  SHORT_FORMS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {unknown} fault */
export const messageOf = (fault) => (fault instanceof Error ? fault.message : String(fault));
