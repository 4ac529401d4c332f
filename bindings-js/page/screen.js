// The players' screen. It has no controls, and takes its campaign from storage, not from its address.

import { resume } from "./address.js";
import { otherTabs } from "./play.js";
import { screenSetting } from "./setting.js";
import { attempt, part } from "./shell.js";
import { work } from "./work.js";

/** One small room should not fill a television. */
const MOST_ENLARGED = 4;
const IDLE = { name: "Underdelve", caption: "The game master has nothing to show yet" };

/** @type {import("./play.js").Play | undefined} */
let play;

/** @param {{name: string, caption: string, svg?: SVGSVGElement | null}} scene */
function show({ name, caption, svg }) {
  document.title = `${name} · Players' screen`;
  part("name").textContent = name;
  part("caption").textContent = caption;
  if (svg) svg.style.maxWidth = `${svg.width.baseVal.value * MOST_ENLARGED}px`;
  part("drawing").replaceChildren(svg ?? "");
}

async function draw() {
  const setting = screenSetting();
  if (!setting) return show(IDLE);
  await play?.refresh();
  if (play?.address !== setting.address || play.isForgotten)
    play = await resume(setting.address, (_, job) => job(() => {}));
  const html = await work("scene", play.now.save, play.now.inside, setting);
  // The game master may have turned the screen away meanwhile, and then another drawing is due.
  if (JSON.stringify(setting) !== JSON.stringify(screenSetting())) return;
  const handout = new DOMParser().parseFromString(html, "text/html");
  const svg = /** @type {SVGSVGElement | null} */ (handout.querySelector("figure > svg"));
  const caption = svg?.closest("section")?.querySelector("h2") ?? handout.querySelector("header p");
  show({ name: handout.title, caption: caption?.textContent ?? "", svg });
}

// Not the fault's own words, which may name a room or the seed.
const follow = () => attempt(draw, () => show({ ...IDLE, caption: "This map cannot be shown" }));

otherTabs.onmessage = ({ data }) => data === screenSetting()?.address && follow();
addEventListener("storage", follow);
follow();
await work("ready");
part("loading").hidden = true;
