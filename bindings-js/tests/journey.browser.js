// A whole campaign, from a region into a site and back, in each browser and at each size. It uses
// Puppeteer, which can drive an ordinary Firefox. To keep a picture of each stage, set
// UNDERDELVE_SCREENSHOTS to a folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import * as ud from "underdelve";
import { centreOf, hexLabel, isSameHex } from "../ui/hex.js";

const BROWSERS = {
  chromium: { browser: "chrome", args: ["--no-sandbox"] },
  "firefox-esr": { browser: "firefox" },
};
const SIZES = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844, hasTouch: true },
  sideways: { width: 844, height: 390, hasTouch: true },
};
const OPTIONS = { height: 10, sites: 2, villages: 2, width: 10 };

/** The same campaign by the package, with the journeys and the room that it took. */
function rehearse() {
  const land = ud.region(7, OPTIONS);
  const start = land.toJSON();
  const [{ id: site, hex }] = land.sites;
  let legs = 0;
  for (; !isSameHex(land.party.hex, hex); legs++) land.travel(hex);
  const lair = land
    .site(site)
    .rooms.find(({ contents }) => contents.some(({ kind }) => kind === "monster"));
  land.play(site, "enter", { room: lair.id });
  land.play(site, "clear", { rooms: [lair.id] });
  land.play(site, "restock", { days: 20 });
  land.advance(10);
  return { start, legs, lair, save: land.toJson() };
}

/** What a visitor does and sees. Each deed waits until the page has done all that it was asked. */
function visitor(page) {
  const settle = () => page.waitForSelector('body[aria-busy="false"]');
  const tap = async ({ x, y }) => {
    await (page.viewport().hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.evaluate(() => new Promise((done) => setTimeout(done, 50)));
    await settle();
  };
  return {
    settle,
    text: (selector) => page.$eval(selector, (part) => part.textContent),
    box: (selector) => page.$eval(selector, (part) => part.getBoundingClientRect().toJSON()),
    /** Scrolls to a button, and fails if something then covers it. */
    async press(selector, label = "") {
      const middleOf = (buttons, label) => {
        const button = buttons.find((each) => each.textContent.startsWith(label));
        for (const block of ["nearest", "center", "end"]) {
          button.scrollIntoView({ block, inline: "nearest" });
          const { x, y, width, height } = button.getBoundingClientRect();
          const middle = { x: x + width / 2, y: y + height / 2 };
          if (button.contains(document.elementFromPoint(middle.x, middle.y))) return middle;
        }
        throw new Error(`${button.textContent} is covered`);
      };
      await tap(await page.$$eval(selector, middleOf, label));
    },
    async pressHex(hex) {
      const onScreen = (svg, [x, y]) =>
        new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
      await tap(await page.$eval("#drawing > svg", onScreen, centreOf(hex)));
    },
  };
}

const { start, legs, lair, save } = rehearse();
const server = createServer(sirv(fileURLToPath(new URL("../../dist/web/", import.meta.url))));
await once(server.listen(0, "127.0.0.1").unref(), "listening");
const query = new URLSearchParams({
  make: "region",
  seed: 7,
  ...OPTIONS,
  revision: start.revision,
});
const address = `http://127.0.0.1:${server.address().port}/?${query}`;

async function play(page, name) {
  const { settle, text, box, press, pressHex } = visitor(page);
  const { width, height } = page.viewport();
  const [placed, village] = [start.sites[0], start.villages.at(-1)];
  const says = async (selector, words) => {
    const said = await text(selector);
    assert.ok(said.includes(words), `${selector} lacks "${words}": ${said.slice(0, 300)}`);
  };
  async function look(stage) {
    const folder = process.env.UNDERDELVE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${stage}.png`) });
    assert.equal(await text("#notice"), "");
    assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= width);
    const [map, redo] = [await box("#drawing"), await box("#redo")];
    assert.ok(Math.min(map.width, map.height) >= 300, `the map is ${map.width} by ${map.height}`);
    assert.ok(redo.right <= width && redo.bottom <= height, "Redo is cut off");
  }

  await page.goto(address);
  await settle();
  await says("#key h2", "where the party is");
  await look("1-region");

  await pressHex(village.hex);
  await says("#key", village.name);
  // The page's idea of where a hex lies is the renderer's.
  const outline = await box("polygon.hex-mark");
  const label = await box(`#drawing text::-p-text(${JSON.stringify(village.name)})`);
  assert.ok(Math.abs(label.x + label.width / 2 - outline.x - outline.width / 2) < outline.width);
  assert.ok(Math.abs(label.y - outline.y) < 1.5 * outline.height);
  await look("2-hex");

  await pressHex(placed.hex);
  await says("h1", placed.site.name);
  await press("#come");
  for (let leg = 1; leg < legs; leg++) await press(".tools button", "Travel here");
  await says("#key h2", `Hex ${hexLabel(placed.hex)}, where the party is`);
  await look("3-arrived");

  await press(".tools button", "Open the site");
  await press("#chapters button", `Level ${lair.level}`);
  await press(`#room-${lair.id} h3 button`);
  for (const tool of ["Enter", "Clear"]) {
    await press(".tools button", tool);
    await says("#changes", `${tool} ${lair.label}`);
  }
  await look("4-site");
  await page.$eval("#days", (days) => (days.value = "20"));
  await press("#pass");
  await page.reload();
  await settle();
  assert.equal(page.url(), `${address}&site=${placed.id}`);
  await look("5-return");

  await press("#back");
  await says("h1", start.name);
  await press("#more");
  await page.select("#action", "Advance");
  await page.type("dialog input", "10");
  await look("6-form");
  await press("dialog button", "Apply");
  const kept = "import('./page/campaign.js').then(({ open }) => open.play.now.save)";
  assert.ok((await page.evaluate(kept)) === save, "the page's save differs from the package's");

  // One history holds what was done above ground and below.
  for (const deed of ["Restock: 20", `Clear ${lair.label}`, `Enter ${lair.label}`, "Travel to"]) {
    await press("#undo");
    await says("#changes", deed);
  }
  await press("#views button", "Players");
  assert.doesNotMatch(await page.content(), /Rumours|Travel to/);
  assert.ok((await box("#key table")).height > 0, "the villages that they know are hidden");
  await look("7-players");
}

for (const [program, how] of Object.entries(BROWSERS)) {
  describe(program, () => {
    let browser;
    before(async () => {
      const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
      browser = await puppeteer.launch({ ...how, executablePath, timeout: 120_000 });
    });
    after(() => browser?.close());

    for (const [size, viewport] of Object.entries(SIZES)) {
      test(`a whole campaign: ${program}, ${size}`, async () => {
        const context = await browser.createBrowserContext();
        const [page, faults] = [await context.newPage(), []];
        page.on("pageerror", (fault) => faults.push(fault));
        page.setDefaultTimeout(60_000);
        await page.setViewport(viewport);
        await play(page, `${program}-${size}`);
        await context.close();
        assert.deepEqual(faults, []);
      });
    }
  });
}
