// The page's pure parts, which need no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { planAllFloors } from "../../driver/net/web/page/floor-plan.js";
import { highlight } from "../../driver/net/web/page/workshop/highlight.js";

test("highlighting keeps every character of the library, however a file is cut short", () => {
  const folder = join(import.meta.dirname, "../../std");
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".rhai"))) {
    const whole = readFileSync(join(folder, name), "utf8");
    for (let end = whole.length; end > 0; end -= 499) {
      const lines = highlight(whole.slice(0, end)).map((line) => line.map(([text]) => text).join(""));
      assert.equal(lines.join("\n"), whole.slice(0, end), name);
    }
  }
});

test("code inside a backtick string is code", () => {
  const coloured = highlight('`a ${if b { "}" }} // c` // d')[0].filter(([, kind]) => kind !== "plain");
  assert.deepEqual(coloured, [
    ["`a ${", "string"],
    ["if", "keyword"],
    ['"}"', "string"],
    ["} // c`", "string"],
    ["// d", "comment"],
  ]);
});

test("every room of a maze gets a cell of its own", () => {
  const ways = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "crawl"];
  const exitsOf = (room) =>
    Object.fromEntries([3, 7].map((turn) => [ways[(room * turn + turn) % 10], `${(room * turn + 1) % 200}`]));
  const plan = planAllFloors(
    new Map(Array.from({ length: 200 }, (_, room) => [`${room}`, { name: "", exits: exitsOf(room) }])),
  );
  assert.equal(new Set([...plan.values()].map(({ x, y }) => `${x},${y}`)).size, 200);
});
