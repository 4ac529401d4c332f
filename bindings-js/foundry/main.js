// Gives the game master a button in the journal's sidebar. Players load nothing more.

import { button, messageOf } from "../ui/dom.js";

async function open() {
  try {
    const { openWindow } = await import("./window.js");
    await openWindow();
  } catch (fault) {
    ui.notifications.error(`Underdelve could not start: ${messageOf(fault)}`);
  }
}

Hooks.on("renderJournalDirectory", (_, sidebar) => {
  if (!game.user.isGM || sidebar.querySelector(".underdelve-open")) return;
  const opener = button("Underdelve", open, { className: "underdelve-open" });
  (sidebar.querySelector(".header-actions") ?? sidebar).append(opener);
});
