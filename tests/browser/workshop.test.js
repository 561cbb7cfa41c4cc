import assert from "node:assert/strict";
import { test } from "node:test";
import { startGame } from "./support.js";

const GREEN = "/d/village/green.rhai";

async function open(wizard, path) {
  await wizard.press("Files");
  await wizard.page.locator("#path").fill(path);
  await wizard.page.locator("#path").press("Enter");
}

async function rewrite(wizard, old, replacement) {
  const source = wizard.page.locator("#source");
  await source.fill((await source.inputValue()).replace(old, replacement));
  await source.press("Control+s");
}

test("saving reloads a room, and an error shows at its line while the old room lives on", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  await ann.ask("goto /d/village/green", "Geese have cropped");
  await ann.press("Files");
  await ann.press("green.rhai");
  await ann.shows("#painted .keyword", "inherit");

  await rewrite(ann, "Geese have", "Goats have");
  await ann.shows("#file-state", "Saved and reloaded.");
  await ann.ask("look", "Goats have cropped");

  await rewrite(ann, "set_short", "set_shrot");
  await ann.shows("#painted .faulty", "set_shrot");
  const line =
    game
      .read(GREEN)
      .split("\n")
      .findIndex((text) => text.includes("set_shrot")) + 1;
  assert.equal(await ann.page.locator("#painted .faulty").getAttribute("data-line"), String(line));
  await ann.shows("#problems", "set_short");
  await ann.ask("examine geese", "customs officers");

  await rewrite(ann, "set_shrot", "set_short");
  await ann.shows("#file-state", "Saved");
  assert.equal(await ann.page.locator("#painted .faulty, #problems li").count(), 0);
});

test("an error in play is marked when its file is opened", async (t) => {
  const game = await startGame(t);
  game.write("/w/ann/bell.rhai", 'fn ring() {\n    throw "cracked";\n}\n');
  const ann = await game.keeper("ann");
  await ann.ask('eval call_other("/w/ann/bell", "ring")', "cracked");
  await open(ann, "~/bell");
  await ann.shows('#painted .faulty[data-line="2"] em', "cracked");
});

test("a save never replaces a text that the wizard has not seen", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  const original = game.read(GREEN);
  await open(ann, GREEN);
  await ann.shows("#file-name", GREEN);
  await ann.ask("goto /d/village/green", "Geese have cropped");

  game.write(GREEN, original.replace("Geese", "Swans"));
  await ann.shows("#painted", "Swans");
  await ann.page.locator("#source").fill(original.replace("Geese", "Goats"));
  game.write(GREEN, `${original.replace("Geese", "Ducks")}// A last word.\n`);
  await ann.press("Save");
  await ann.shows("#conflict", "Ducks");
  assert.match(
    await ann.page.locator("#difference").textContent(),
    /^theirs .*Ducks.*\nyours .*Goats.*\ntheirs .*A last word\.\n$/,
  );
  game.write(GREEN, original.replace("Geese", "Sheep"));
  await ann.press("Overwrite with mine");
  await ann.shows("#conflict", "Sheep");
  assert.match(game.read(GREEN), /Sheep/);
  await ann.press("Overwrite with mine");
  await ann.page.locator("#conflict").waitFor({ state: "hidden" });
  assert.equal(game.read(GREEN), original.replace("Geese", "Goats"));

  await open(ann, "~/notes.txt");
  await ann.shows("#file-state", "A new file");
  game.write("/w/ann/notes.txt", "\uFEFFtheirs\r\n");
  await rewrite(ann, "", "mine");
  await ann.press("Discard mine");
  await ann.shows("#painted", "theirs");
  await ann.page.keyboard.press("Control+z");
  assert.equal(await ann.page.locator("#source").inputValue(), "mine");
});

test("the editor indents, and a draft outlasts another file and a reboot", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  await open(ann, "~/bell");
  await ann.shows("#file-name", "/w/ann/bell.rhai");
  await ann.page.keyboard.type('fn ring() {\n"dong"\n');
  await ann.page.keyboard.press("Shift+Tab");
  await ann.page.keyboard.type("}");
  await open(ann, GREEN);
  await ann.shows("#file-name", GREEN);
  await game.kill("SIGTERM");
  await ann.shows("#link-state", "Reconnecting");
  await game.start();
  await ann.shows("#link-state", /^Connected/);
  await ann.page.getByRole("button", { name: "bell.rhai" }).click();
  await ann.shows("#file-name", "bell.rhai");
  await ann.press("Save");
  await ann.shows("#file-state", /^Saved/);
  assert.equal(game.read("/w/ann/bell.rhai"), 'fn ring() {\n    "dong"\n}');
});

test("a file of the largest size is saved whole, and control characters are never dropped", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  const text = 'a "line" with \\, é and 🐉\n'.repeat(35_000);
  game.write("/open/long.txt", text);
  game.write("/open/odd.txt", "page\fbreak");
  await open(ann, "/open/long.txt");
  await ann.shows("#painted", "🐉");
  await ann.page.keyboard.insertText("\v");
  await ann.press("Save");
  await ann.shows("#file-state", "line 1 holds a control character");
  await ann.page.locator("#source").press("Backspace");
  await ann.page.keyboard.insertText("!");
  await ann.press("Save");
  await ann.shows("#file-state", /^Saved/);
  assert.ok(game.read("/open/long.txt") === `!${text}`);
  await open(ann, "/open/odd.txt");
  await ann.shows("#file-state", "holds control characters");
});

test("a junior wizard has the rights that they have in the game, for as long as they have them", async (t) => {
  const game = await startGame(t);
  const [ann, bob] = [await game.keeper("ann"), await game.join("bob")];
  await ann.type("promote bob wizard");
  await bob.reads("wizard");
  await bob.type("look");
  await open(bob, "/secure/master.rhai");
  await bob.shows("#file-state", "You may not read /secure/master.rhai.");
  await bob.shows("#tree", "std");
  assert.equal(await bob.page.locator('[data-key="/secure/"]').count(), 0);
  await open(bob, GREEN);
  await bob.shows("#file-state", "You may not change this file.");
  await bob.page.locator("#source").press("Control+s");
  await bob.shows("#file-state", `You may not change ${GREEN}.`);

  await open(bob, "~/a.txt");
  await bob.shows("#file-state", "A new file");
  await rewrite(bob, "", "one");
  await bob.shows("#file-state", /^Saved/);
  await ann.type("promote bob mortal");
  await bob.reads("mortal");
  await rewrite(bob, "one", "two");
  await bob.shows("#file-state", "That is beyond your rank.");
  assert.equal(game.read("/w/bob/a.txt"), "one");
});

test("the area's map has every room, marks a broken one, and leads to its file", async (t) => {
  const game = await startGame(t);
  game.write("/d/village/pond.rhai", "fn (");
  const ann = await game.keeper("ann");
  await ann.press("Area");
  await ann.shows("#area-state", "12 rooms, of which 1 cannot be loaded");
  await ann.press("The village green");
  await ann.press("Go there");
  await ann.shows("#area [aria-current]", "The village green");
  await ann.press("/d/moor/stile");
  await ann.shows("#area-path", "/d/moor");
  await ann.shows("#area-state", "5 rooms");
  await ann.press("Edit");
  await ann.shows("#file-name", "/d/moor/stile.rhai");
});

test("the charts add up to CONSTANT, and name who holds the resources", async (t) => {
  const ann = await (await startGame(t, "economy.constant=50000")).keeper("ann");
  await ann.ask("clone /doc/examples/weapon/knife", "You clone");
  await ann.press("Resources");
  await ann.page.getByRole("table", { name: "Carried by" }).getByRole("rowheader", { name: "ann" }).waitFor();
  const pools = (await ann.page.locator(".chart b").allInnerTexts()).map((text) =>
    Number(text.replace(",", "")),
  );
  assert.ok(pools[1] > 0);
  assert.equal(pools[0] + pools[1] + pools[2], 50_000);
});
