// @ts-check
/**
 * @typedef {{name: string, colour: string, lettering: string, shape: number}} Faction
 * @typedef {[x: number, y: number, faction: number, mark: string]} Token
 * @typedef {[faction: number, villages: number, chits: number]} Count
 * @typedef {[one: number, other: number, standing: string]} Relation
 * @typedef {{day: number, tokens: Token[], census: Count[], relations: Relation[]}} Frame
 */

const MOST_FACTIONS = 10;
const MOST_NEWS = 14;
const FRAME_MILLISECONDS = 110;
const CHART = { left: 34, right: 432, top: 8, bottom: 150 };
/** @type {Record<string, string>} */
const STANDINGS = { war: "W", hostile: "h", friendly: "f", alliance: "A" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{factions: Faction[], frames: Frame[], news: [day: number, kind: string, text: string][]}} */
const { factions, frames, news } = JSON.parse(byId("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const last = frames.length - 1;
const pieces = [...document.querySelectorAll("[data-frames]")].map((element) => ({
  element,
  /** @type {number[]} */
  spans: JSON.parse(element.getAttribute("data-frames") ?? ""),
}));

/** @typedef {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => Element} Maker */
/** @type {(namespace: string | null) => Maker} */
const maker =
  (namespace) =>
  (tag, attributes = {}, ...children) => {
    const element = document.createElementNS(namespace, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    element.append(...children);
    return element;
  };
const html = maker(document.body.namespaceURI);
const svg = maker(byId("chart").namespaceURI);

/** @param {Token} token */
function drawToken([x, y, id, mark]) {
  const { name, colour, lettering, shape } = factions[id - 1];
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("title", {}, name),
    svg("use", { href: `#token${shape}`, fill: colour, stroke: "#26211b", "stroke-width": 3 }),
    svg("text", { y: 10, fill: lettering, "font-size": mark.length > 2 ? 25 : 32 }, mark),
  );
}

/** @param {number} id */
const badge = (id) => svg("svg", { viewBox: "-36 -36 72 72" }, drawToken([0, 0, id, ""]));

/** @param {number} index */
const chartX = (index) => CHART.left + ((CHART.right - CHART.left) * index) / last;

/** Draws every faction's line, and returns the cursor that marks the day. */
function drawChart() {
  /** @type {Map<number, [index: number, chits: number][]>} */
  const series = new Map();
  let most = 1;
  frames.forEach(({ census }, index) => {
    for (const [id, , chits] of census) {
      if (!series.has(id)) series.set(id, []);
      series.get(id)?.push([index, chits]);
      most = Math.max(most, chits);
    }
  });
  const top = Math.ceil(most / 20) * 20;
  /** @param {number} chits */
  const y = (chits) => CHART.bottom - ((CHART.bottom - CHART.top) * chits) / top;
  const lettering = { fill: "#6b6254", "font-size": 11, "text-anchor": "end" };
  const chart = byId("chart");
  for (const chits of [0, top / 2, top]) {
    chart.append(
      svg("path", { d: `M${CHART.left} ${y(chits)}H${CHART.right}`, stroke: "#ddd4c0" }),
      svg("text", { ...lettering, x: CHART.left - 5, y: y(chits) + 4 }, `${chits}`),
    );
  }
  for (const [id, counts] of series) {
    const points = counts.map(([index, chits]) => `${chartX(index)},${y(chits)}`).join(" ");
    const { name, colour } = factions[id - 1];
    const line = { points, fill: "none", "stroke-linejoin": "round" };
    chart.append(
      svg("polyline", { ...line, stroke: "#26211b", "stroke-opacity": 0.35, "stroke-width": 2.8 }),
      svg("polyline", { ...line, stroke: colour, "stroke-width": 1.8 }, svg("title", {}, name)),
    );
  }
  const cursor = svg("path", { d: `M0 ${CHART.top}V${CHART.bottom}`, stroke: "#26211b" });
  chart.append(
    svg("text", { ...lettering, x: CHART.left, y: 165, "text-anchor": "start" }, `Day ${frames[0].day}`),
    svg("text", { ...lettering, x: CHART.right, y: 165 }, `Day ${frames[last].day}`),
    cursor,
  );
  return cursor;
}

/** @param {Frame} frame */
function showRelations({ census, relations }) {
  const greatest = [...census].sort((one, other) => other[2] - one[2]).slice(0, MOST_FACTIONS);
  const shown = greatest.sort((one, other) => one[0] - other[0]);
  const standings = new Map(relations.map(([one, other, standing]) => [`${one} ${other}`, standing]));
  const rows = shown.map(([id, villages, chits]) => {
    const cells = shown.map(([other]) => {
      const standing = standings.get(`${Math.min(id, other)} ${Math.max(id, other)}`);
      return standing ? html("td", { class: standing, title: standing }, STANDINGS[standing]) : html("td");
    });
    const name = html("th", { scope: "row" }, badge(id), ` ${factions[id - 1].name}`);
    return html("tr", {}, name, html("td", {}, `${villages}`), html("td", {}, `${chits}`), ...cells);
  });
  const heads = ["", "Villages", "Chits", ...shown.map(([id]) => badge(id))];
  byId("relations").replaceChildren(
    html("thead", {}, html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head)))),
    html("tbody", {}, ...rows),
  );
}

const cursor = drawChart();

/** @param {number} index */
function show(index) {
  const frame = frames[index];
  slider.value = `${index}`;
  slider.setAttribute("aria-valuetext", `Day ${frame.day}`);
  byId("day").textContent = `Day ${frame.day}`;
  for (const { element, spans } of pieces) {
    const isShown = spans.some((first, at) => at % 2 === 0 && first <= index && index <= spans[at + 1]);
    element.setAttribute("display", isShown ? "inline" : "none");
  }
  byId("tokens").replaceChildren(...frame.tokens.map(drawToken));
  cursor.setAttribute("transform", `translate(${chartX(index)})`);
  showRelations(frame);
  const told = news.filter(([day]) => day <= frame.day).slice(-MOST_NEWS).reverse();
  byId("news").replaceChildren(
    ...told.map(([day, kind, text]) => html("li", { "data-kind": kind }, html("b", {}, `Day ${day}.`), ` ${text}`)),
  );
}

let timer = 0;

function pause() {
  window.clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  if (slider.valueAsNumber === last) show(0);
  byId("play").textContent = "Pause";
  timer = window.setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, FRAME_MILLISECONDS);
}

/** @param {number} index */
function jumpTo(index) {
  pause();
  show(Math.max(0, Math.min(last, index)));
}

slider.max = `${last}`;
slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));
byId("play").addEventListener("click", () => (timer ? pause() : play()));
byId("chart").addEventListener("click", (event) => {
  const x = (event.offsetX / byId("chart").clientWidth) * 440;
  jumpTo(Math.round(((x - CHART.left) / (CHART.right - CHART.left)) * last));
});
show(0);
