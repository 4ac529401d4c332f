// The game whose words the key is written in. It is the reader's choice, and no part of a save.

import { OUTPUTS } from "../ui/catalogue.js";
import { element, inWords } from "../ui/dom.js";
import { named } from "../ui/operations.js";
import { input } from "./shell.js";

const SYSTEM = "underdelve.system";

export const system = () =>
  /** @type {import("../src/index.js").RenderOptions["system"]} */ (input("system").value);

/** @param {() => void} changed */
export function offerSystems(changed) {
  const field = named(OUTPUTS, "render").fields.find(({ name }) => name === "system");
  let last = field?.usual;
  try {
    last = localStorage.getItem(SYSTEM) ?? last;
  } catch {
    // A browser that keeps nothing starts from the usual one.
  }
  for (const [value, title] of field?.choices ?? [])
    input("system").append(
      element("option", { value, title, selected: value === last }, inWords(value)),
    );
  input("system").onchange = () => {
    changed();
    localStorage.setItem(SYSTEM, input("system").value);
  };
}
