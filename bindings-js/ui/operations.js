// The operations that catalogue.js lists, and their options as text.

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} doc
 * @property {"flag" | "number" | "text" | "room" | "hex" | "cell" | "file" | "choice" | "record" | "any"} type
 * @property {boolean} [list]
 * @property {boolean} [required]
 * @property {boolean | number | string} [usual]
 * @property {[string, string][]} [choices] Each name, with its description.
 * @property {Field[]} [fields]
 */
/** @typedef {{name: string, method: string, makes: string, doc: string, fields: Field[]}} Operation */
/** @typedef {Record<string, unknown>} Values */

/**
 * The value that a typed word stands for. What fits no type stays text, for the core to refuse.
 * @param {Field} field
 * @param {string} word
 * @returns {unknown}
 */
export function fromText(field, word) {
  if (field.type === "text" && !field.list) return word;
  if (/^\s*[[{]/.test(word)) {
    try {
      return JSON.parse(word);
    } catch (fault) {
      throw new Error(`${field.name}: ${word} is not JSON`, { cause: fault });
    }
  }
  if (field.type === "hex") return word.trim();
  if (field.list)
    return word.split(",").map((item) => fromText({ ...field, list: false }, item.trim()));
  if (field.type === "flag" && /^(true|false)$/.test(word)) return word === "true";
  return field.type !== "choice" && /^\s*-?\d+(\.\d+)?\s*$/.test(word) ? Number(word) : word;
}

/** @param {unknown} value */
export const toText = (value) =>
  typeof value === "object" ? JSON.stringify(value) : String(value ?? "");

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
