// The cases that every host shares.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import * as ud from "underdelve";
import { crc32 } from "../ui/zip.js";

const folder = new URL("../../tests/corpus/", import.meta.url);
const cases = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
assert.ok(cases.length);

const checksum = (text) => ({ crc32: crc32(Buffer.from(text)).toString(16).padStart(8, "0") });

function take({ op, ...options }, document) {
  if (op === "loads") return ud.loads(options.text);
  return (document ?? ud)[op.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](options);
}

function outcome({ steps, expect }) {
  let document;
  for (const step of steps.slice(0, -1)) {
    const result = take(step, document);
    if (result instanceof ud.Document) document = result;
  }
  try {
    const result = take(steps.at(-1), document);
    if (steps.at(-1).op === "render") return checksum(result);
    if (!expect.crc32) return { value: result ?? null };
    return checksum((result instanceof ud.Document ? result : document).toJson());
  } catch (error) {
    if (!(error instanceof ud.Error)) throw error;
    return { error: { kind: error.kind, message: error.message } };
  }
}

for (const each of cases) test(each.name, () => assert.deepEqual(outcome(each), each.expect));
