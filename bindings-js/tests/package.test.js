import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as ud from "underdelve";
import * as engine from "../src/engine.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "underdelve-"));
after(() => fs.rmSync(scratch, { recursive: true }));

const native = (...words) =>
  execFileSync("underdelve", words, { encoding: "utf8", maxBuffer: 1e8 });
const refuses = (work, kind, message) =>
  assert.throws(work, { name: "UnderdelveError", kind, message });

test("a game's data comes back unchanged, and its fields follow each action", () => {
  const cellar = new URL("../../tests/sites/cellar.toml", import.meta.url);
  const site = ud.importSite(fs.readFileSync(cellar, "utf8"), 1);
  const data = { z: [null, 0.1 + 0.2, 2 ** 60], a: {} };
  assert.equal(site.data, undefined);
  site.configure({ data });
  site.edit(2, { data });
  for (const kept of [site.data, site.room(2).data, ud.loads(site.toJson()).rooms[1].data])
    assert.equal(JSON.stringify(kept), JSON.stringify(data));
  refuses(() => site.configure({ data: [new Map()] }), "option", /cannot keep/);
});

test("values by position and by name mean the same", () => {
  const saves = [
    ud.mine(42),
    ud.mine("42"),
    ud.mine(42n),
    ud.mine({ seed: 42 }),
    ud.mine(undefined, { seed: 42 }),
  ];
  assert.equal(new Set(saves.map((site) => site.toJson())).size, 1);
  assert.equal(ud.mine(2n ** 64n - 1n).seed, "18446744073709551615");
  assert.notEqual(ud.mine().seed, ud.mine().seed);
});

test("drawings have the same bytes as the command's", () => {
  for (const kind of ["mine", "dungeon", "region"]) {
    for (const format of ["svg", "html", "md"]) {
      assert.ok(
        ud[kind](7).render(format) === native(kind, "--seed", "7", "--format", format),
        `${kind} ${format}`,
      );
    }
  }
});

test("fields follow play, and a refused action changes nothing", () => {
  const site = ud.dungeon(1);
  assert.equal(site.roomAt(1, ...site.rooms[0].at), 1);
  assert.equal(site.roomAt(1, 0, 0), undefined);
  site.edit(1, { name: "Ærø 🐀" });
  assert.equal(site.rooms[0].name, "Ærø 🐀");
  const before = site.toJson();
  assert.throws(() => site.clear(1, 9999), ud.Error);
  assert.equal(site.render("json"), before);
  assert.deepEqual(JSON.parse(JSON.stringify(site)), JSON.parse(before));
});

test("any number of documents can be held and played on in turn", () => {
  const sites = Array.from({ length: 150 }, () => ud.mine());
  for (const days of [3, 30]) for (const site of sites) site.restock(days);
  for (const site of sites) {
    const alone = ud.mine(site.seed);
    alone.restock(3);
    alone.restock(30);
    assert.ok(site.toJson() === alone.toJson(), site.seed);
  }
});

test("a loop that never yields does not pile documents up", () => {
  const loop = (count) => {
    for (let seed = 0; seed < count; seed++) ud.dungeon(seed);
    return process.memoryUsage().rss;
  };
  const before = loop(150);
  assert.ok(loop(750) - before < 20e6);
});

test("documents outlive a panic, however long their play", () => {
  const site = ud.mine(3);
  for (let turn = 0; turn < 600; turn++) site.wait({ turns: 1 });
  const before = site.toJson();
  // Drawing a seed with no entropy panics.
  const faulty = { json: '{"name": "mine", "positional": [], "named": {}}' };
  for (let time = 0; time < 3; time++) {
    refuses(() => engine.run(faulty), "internal", /fault in Underdelve itself: .*entropy/);
  }
  assert.equal(site.render("json"), before);
  assert.equal(site.seconds, 600 * 600);
});

test("a document outlives a call on it that breaks off", () => {
  const { handle } = engine.load(ud.mine(3).toJson());
  const drawing = { json: '{"name": "render", "positional": ["png"], "named": {}}' };
  const painter = { paint: () => assert.fail("out of paint") };
  refuses(() => engine.read(handle, drawing, painter), "internal", /stopped: .*out of paint/);
  assert.equal(engine.save(handle), ud.mine(3).toJson());
});

test("what JSON cannot hold is refused, not dropped", () => {
  const cycle = {};
  cycle.inner = cycle;
  refuses(() => ud.mine(NaN), "option", /NaN is not allowed/);
  refuses(() => ud.mine(2 ** 53), "option", /as a string or a BigInt/);
  refuses(() => ud.mine(1, { tunnels: () => 3 }), "option", /tunnels: a value of type Function/);
  refuses(() => ud.mine(1, { name: cycle }), "option", /cannot be read/);
  refuses(() => ud.mine("\ud800"), "option", /cannot be read/);
  refuses(() => ud.mine(1, 2, 3), "option", /takes at most 1/);
  refuses(() => ud.loads(7), "option", /as a string/);
});

test("Node saves, loads and reads the files that options name", () => {
  const [save, rules] = [join(scratch, "mine.json"), join(scratch, "house.toml")];
  fs.writeFileSync(rules, '[tables."mine.scenery"]\nrows = ["A brass owl."]\n');
  const site = ud.mine(42, { tables: rules });
  assert.match(site.render("md"), /A brass owl/);
  site.save(save);
  assert.equal(
    ud.load(save).toJson(),
    native("mine", "--seed", "42", "--tables", rules, "--format", "json").trim(),
  );
  const tables = ud.Tables.load(rules);
  assert.equal(ud.mine(42, { tables }).toJson(), site.toJson());
  assert.equal(ud.mine(42, { tables: [tables] }).toJson(), site.toJson());
  assert.doesNotMatch(ud.mine(42).render("md"), /A brass owl/);
  refuses(() => ud.load(join(scratch, "absent.json")), "io", /absent\.json/);
  refuses(() => site.save(scratch), "io", /not a file/);
});

test("a file is read from its bytes, however Windows saved it", () => {
  const [text, path] = ["A brass owl, “Hibou”.\r\n", join(scratch, "owls.txt")];
  fs.writeFileSync(path, `\ufeff${text}`, "utf16le");
  for (const table of [path, { name: "owls.txt", bytes: new Uint8Array(fs.readFileSync(path)) }])
    assert.equal(ud.table(table).results[0].text, text.trim());
});

test("Node saves only over an earlier state of the same document", () => {
  const folder = fs.mkdtempSync(join(scratch, "saves-"));
  const [save, rules] = [join(folder, "c.json"), join(folder, "house.toml")];
  const draft = join(folder, ".underdelve-0123456789abcdef.tmp");
  fs.writeFileSync(draft, "{");
  fs.utimesSync(draft, 0, 0);
  ud.mine(9).save(save);
  const site = ud.load(save);
  for (const name of ["Crypt", "Vault"]) {
    site.edit(1, { name });
    site.save(save);
  }
  assert.deepEqual(fs.readdirSync(folder), ["c.json"]);
  refuses(() => ud.mine(9).save(save), "io", /does not continue.*force/);
  assert.equal(fs.readFileSync(save, "utf8"), site.toJson());
  ud.mine(9).save(save, { force: true });
  assert.equal(fs.readFileSync(save, "utf8"), ud.mine(9).toJson());

  fs.writeFileSync(rules, '[tables."mine.scenery"]\nrows = ["A brass owl."]\n');
  refuses(() => ud.mine(1, { tables: rules }).save(rules), "io", /does not continue/);
});

test("a site copied from a region is a document of its own", () => {
  const land = ud.region(7, { sites: 1 });
  const copy = land.site(land.sites[0].id);
  const before = land.toJson();
  copy.restock(30);
  assert.ok(copy instanceof ud.Site && copy.seconds > 0);
  assert.equal(land.render("json"), before);
});

test("an export is of the site as it was when asked, with the painter's images", async () => {
  const site = ud.dungeon(5, { levels: 2 });
  const paint = async ({ svg, width, height }) =>
    Buffer.from(`${svg.slice(0, 4)} ${width} ${height}`);
  const exporting = site.export("foundry", { name: "it", paint });
  site.edit(1, { name: "Too late" });
  const files = Object.fromEntries(
    (await exporting).map(({ name, bytes }) => [name, Buffer.from(bytes).toString()]),
  );
  for (const level of [1, 2]) {
    const { width, height } = JSON.parse(files[`it-level-${level}.scene.json`]);
    assert.equal(files[`it-level-${level}.png`], `<svg ${width} ${height}`);
  }
  assert.doesNotMatch(files["it.journal.json"], /Too late/);
  await assert.rejects(site.render("png"), { kind: "option", message: /no canvas here/ });
});

test("the package and the Foundry module have the workspace's version", () => {
  for (const name of ["../package.json", "../foundry/module.json"]) {
    const { version } = JSON.parse(fs.readFileSync(new URL(name, import.meta.url)));
    assert.equal(`underdelve ${version}\n`, native("--version"));
  }
});
