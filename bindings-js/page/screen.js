// The players' screen. It has no controls, and takes its campaign from storage, not from its address.

import { resume } from "./address.js";
import { otherTabs } from "./play.js";
import { attempt, part } from "./shell.js";
import { sceneOf, screenSetting } from "./sight.js";

/** One small room should not fill a television. */
const MOST_ENLARGED = 4;
const IDLE = { name: "Underdelve", caption: "The game master has nothing to show yet" };

/** @param {ReturnType<typeof sceneOf>} scene */
function show({ name, caption, svg }) {
  document.title = `${name} · Players' screen`;
  part("name").textContent = name;
  part("caption").textContent = caption;
  if (svg) svg.style.maxWidth = `${svg.width.baseVal.value * MOST_ENLARGED}px`;
  part("drawing").replaceChildren(svg ?? "");
}

function follow() {
  const draw = async () => {
    const setting = screenSetting();
    show(setting ? sceneOf(await resume(setting.address), setting) : IDLE);
  };
  // Not the fault's own words, which may name a room or the seed.
  attempt(draw, () => show({ ...IDLE, caption: "This map cannot be shown" }));
}

otherTabs.onmessage = ({ data }) => data === screenSetting()?.address && follow();
addEventListener("storage", follow);
part("loading").hidden = true;
follow();
