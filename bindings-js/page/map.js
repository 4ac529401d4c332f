// The drawing, with its zooming and dragging.

import { patch } from "./patch.js";
import { part } from "./shell.js";

const MOST_ZOOM = 12;
const drawing = part("drawing");
let zoom = 1;

/** @param {number} factor 0 fits the whole drawing. */
function zoomBy(factor) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = drawing;
  zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
  drawing.style.setProperty("--zoom", String(zoom));
  drawing.classList.toggle("zoomed", zoom > 1);
  drawing.scrollTo(
    ((scrollLeft + clientWidth / 2) / scrollWidth) * drawing.scrollWidth - clientWidth / 2,
    ((scrollTop + clientHeight / 2) / scrollHeight) * drawing.scrollHeight - clientHeight / 2,
  );
}

/**
 * @param {SVGSVGElement} svg
 * @param {boolean} isSamePlace Whether it only redraws what is shown, which keeps the zoom.
 * @returns {SVGSVGElement} The drawing that is on the page.
 */
export function showMap(svg, isSamePlace) {
  const { width, height } = svg.viewBox.baseVal;
  drawing.style.setProperty("--aspect", String(width / height));
  const old = drawing.querySelector("svg");
  if (old && isSamePlace) return patch(old, svg);
  drawing.replaceChildren(svg);
  zoomBy(0);
  return svg;
}

/** @param {Element} spot */
export function centreOn(spot) {
  const [inner, outer] = [spot, drawing].map((each) => each.getBoundingClientRect());
  drawing.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}

for (const button of part("zoom").querySelectorAll("button")) {
  button.onclick = () => zoomBy(Number(button.value));
}

drawing.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
});

// A finger scrolls by itself. A mouse drags, and a drag must not count as a click on a room.
let dragged = 0;
drawing.addEventListener("pointerdown", () => (dragged = 0));
drawing.addEventListener("dragstart", (event) => event.preventDefault());
drawing.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 1 || event.target === drawing) return;
  dragged += Math.hypot(event.movementX, event.movementY);
  drawing.scrollBy(-event.movementX, -event.movementY);
});
drawing.addEventListener("click", (event) => {
  if (dragged < 8 || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
});
