// The page's pure parts, which need no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { planAllFloors } from "../../driver/net/web/page/floor-plan.js";
import { diff } from "../../driver/net/web/page/workshop/diff.js";
import { highlight } from "../../driver/net/web/page/workshop/highlight.js";
import { lineNow, readProblems } from "../../driver/net/web/page/workshop/problems.js";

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

test("a difference turns one list into the other, and by the fewest changes", () => {
  const lists = Array.from({ length: 120 }, (_, number) => [...(number * 37).toString(3).slice(1)]);
  const longestShared = (lefts, rights) =>
    lefts
      .reduce(
        (above, left) =>
          rights.reduce(
            (row, right, at) => [...row, left === right ? above[at] + 1 : Math.max(row[at], above[at + 1])],
            [0],
          ),
        Array(rights.length + 1).fill(0),
      )
      .at(-1);
  const long = (mark) => Array.from({ length: 1500 }, (_, number) => (number % 2 ? mark + number : "same"));
  for (const [lefts, rights] of [
    ...lists.flatMap((one) => lists.map((other) => [one, other])),
    [long("a"), long("b")],
  ]) {
    const [made, hunks] = [[...lefts], diff(lefts, rights)];
    for (const { left, leftEnd, right, rightEnd } of hunks.toReversed()) {
      made.splice(left, leftEnd - left, ...rights.slice(right, rightEnd));
    }
    assert.deepEqual(made, rights);
    const removed = hunks.reduce((sum, { left, leftEnd }) => sum + leftEnd - left, 0);
    if (lefts.length < 100) assert.equal(lefts.length - removed, longestShared(lefts, rights));
  }
});

test("a report is put at the open file's line, wherever that has moved", () => {
  const report = [
    "error: cracked",
    " --> /w/ann/bell.rhai:2:5",
    "  |",
    '2 |     throw "cracked";',
    "  |     ^^^^^",
    "  in ring at /w/ann/bell.rhai:2",
    "  in a closure at /w/ann/tower.rhai:1 (/w/ann/tower#4)",
  ].join("\n");
  const [own] = readProblems(report, "/w/ann/bell.rhai", "");
  assert.equal(lineNow(own, ["// new", "fn ring() {", '\tthrow "cracked";']), 3);
  assert.equal(lineNow(own, ["fn ring() {", '    "dong"']), 0);
  const [caller] = readProblems(report, "/w/ann/tower.rhai", "bell.ring();\n");
  assert.deepEqual([caller.path, lineNow(caller, ["", "bell.ring();"])], ["/w/ann/tower.rhai", 2]);
});
