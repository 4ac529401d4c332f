// The page's fixed parts: its elements, its notice and its dialogs.

import { button, element, messageOf } from "../ui/dom.js";
import { cancelWork } from "./busy.js";

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @param {(string | Node)[]} message */
export const notify = (...message) =>
  document.getElementById("notice")?.replaceChildren(...message);

let queue = Promise.resolve();
let waiting = 0;

/**
 * Does some work after any that was asked for earlier, so that quick clicks cannot interleave.
 * @param {() => unknown} work
 * @param {(message: string) => void} [complain]
 */
export function attempt(work, complain = notify) {
  waiting++;
  document.body.ariaBusy = "true";
  queue = queue
    .then(async () => {
      notify("");
      await work();
    })
    .catch((fault) => complain(messageOf(fault)))
    .finally(() => (document.body.ariaBusy = String(--waiting > 0)));
}

/**
 * Shows a dialog, which stays open with the reason if `submit` fails.
 * @param {string} title
 * @param {(Node | string)[]} body
 * @param {string} verb
 * @param {() => unknown} submit
 */
export function ask(title, body, verb, submit) {
  const fault = element("p", { className: "fault", role: "alert" });
  const confirm = element("button", { className: "primary" }, verb);
  const form = element(
    "form",
    {},
    element("h2", {}, title),
    element("div", { className: "body" }, ...body),
    element(
      "footer",
      {},
      fault,
      element(
        "div",
        {},
        button("Cancel", () => dialog.close()),
        confirm,
      ),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element("dialog", { ariaLabel: title }, form);
  let isWorking = false;
  dialog.onclose = () => {
    if (dialog.open || dialog.hidden) return;
    if (isWorking) cancelWork();
    dialog.remove();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    fault.textContent = "";
    const work = async () => {
      if (!dialog.open) return;
      isWorking = true;
      try {
        await submit();
      } finally {
        isWorking = false;
      }
      dialog.close();
      // The control that opened it may have been redrawn.
      if (!part("desk").hidden && !document.activeElement?.closest("header, main")) {
        /** @type {HTMLElement} */ (
          document.querySelector("article.chosen") ?? part("key")
        ).focus();
      }
    };
    attempt(work, (message) => (dialog.open ? fault.replaceChildren(message) : notify(message)));
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Puts the open dialog aside, with all that it holds, while the map alone is in use.
 * @template T
 * @param {() => Promise<T>} use
 */
export async function withMapAlone(use) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog[open]"));
  const others = ["controls", "title", "chapters", "key", "play"].map(part);
  const setAside = (/** @type {boolean} */ isAside) => {
    dialog.hidden = isAside;
    for (const each of others) each.inert = isAside;
  };
  setAside(true);
  dialog.close();
  try {
    return await use();
  } finally {
    setAside(false);
    if (dialog.isConnected) dialog.showModal();
  }
}
