import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startGame } from "./support.js";

const GREEN = "/d/village/green.rhai";

async function open(wizard, path, shown = path) {
  await wizard.press("Files");
  await wizard.page.locator("#path").fill(path);
  await wizard.page.locator("#path").press("Enter");
  if (shown) await wizard.shows("#file-name", shown);
}

async function edit(wizard, old, replacement) {
  const source = wizard.page.locator("#source");
  await source.fill((await source.inputValue()).replace(old, replacement));
}

async function rewrite(wizard, old, replacement) {
  await edit(wizard, old, replacement);
  await wizard.page.keyboard.press("Control+s");
}

/** Fills in the open dialog, by the names of its fields, and presses its main button. */
async function confirm({ page }, values = {}) {
  for (const [name, value] of Object.entries(values)) {
    const field = page.locator(`dialog [name="${name}"]`);
    if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await page.locator("dialog .primary").click();
}

function pressIn({ page }, selector, name) {
  return page.locator(selector).getByRole("button", { name, exact: true }).first().click();
}

async function tabTo({ page }, selector, key = "Tab") {
  for (let presses = 0; presses < 40; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} does not reach ${selector}`);
}

const gone = ({ page }, selector) => page.locator(selector).first().waitFor({ state: "hidden" });
const source = ({ page }) => page.locator("#source").inputValue();

test("a keeper builds", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  const { keyboard } = ann.page;
  const original = game.read(GREEN);
  await ann.ask("goto /d/village/green", "Geese have cropped");

  await t.test("an error shows while it is typed, and when it is saved the old room lives on", async () => {
    await ann.press("Files");
    await ann.press("green.rhai");
    await ann.shows("#painted .keyword", "inherit");
    await rewrite(ann, "Geese have", "Goats have");
    await ann.shows("#file-state", "Saved and reloaded.");
    await ann.ask("look", "Goats have cropped");

    await edit(ann, "set_short", "set_shrot");
    const line = original.split("\n").findIndex((text) => text.includes("set_short")) + 1;
    await ann.shows(`#painted .faulty[data-line="${line}"] em`, "set_shrot");
    await ann.assertAccessible();
    await ann.press("Save");
    await ann.shows("#file-state", "does not load");
    await ann.shows("#problem-count", /^1 error$/);
    await ann.ask("examine geese", "customs officers");

    await ann.press("Change to set_short");
    await keyboard.press("Control+s");
    await ann.shows("#file-state", /^Saved/);
    assert.equal(game.read(GREEN), original.replace("Geese", "Goats"));
    await gone(ann, "#painted .faulty, #problems li");
  });

  await t.test("names are completed and explained, and an error in play marks the open file", async () => {
    await open(ann, "~/bell", "/w/ann/bell.rhai");
    await keyboard.type("fn ring() {\nthrow capitali");
    await ann.shows("#suggested [aria-selected=true]", "capitalize");
    await ann.assertAccessible("#editor");
    await keyboard.press("Tab");
    await keyboard.type('("cracked");\n}');
    await keyboard.press("Enter");
    await keyboard.press("Tab");
    await keyboard.press("Shift+Tab");
    await keyboard.press("Backspace");
    await ann.press("Save");
    await ann.shows("#file-state", /^Saved/);
    assert.equal(game.read("/w/ann/bell.rhai"), 'fn ring() {\n    throw capitalize("cracked");\n}');

    const { x, y } = await ann.page.locator("#painted .call", { hasText: "capitalize" }).boundingBox();
    await ann.page.mouse.move(x + 20, y + 5);
    await ann.shows("#hint pre", "capitalize(text)");
    await ann.assertAccessible("#editor");

    await edit(ann, /^/, "// A line that is not saved.\n");
    await ann.ask('eval call_other("/w/ann/bell", "ring")', "Cracked");
    await ann.shows('#painted .faulty[data-line="3"] em', "Cracked");
  });

  await t.test("a draft outlasts another file, a reload of the page and a closed tab", async () => {
    const draft = await source(ann);
    await open(ann, "/std/room", "/std/room.rhai");
    await ann.page.reload();
    await ann.press("Files");
    await ann.shows("#file-name", "/std/room.rhai");
    await ann.press("bell.rhai not saved");
    await ann.shows("#file-state", "Not saved");
    await ann.shows("#painted .faulty em", "Cracked");

    const second = new ann.constructor(await ann.page.context().newPage());
    await second.page.goto(game.url.href);
    await second.logIn("ann");
    await second.press("Files");
    await second.shows("#file-name", "bell.rhai");
    assert.equal(await source(second), draft);
    await edit(second, "not saved", "typed elsewhere");
    await second.page.close();
    await ann.page.reload();
    await ann.logIn("ann");
    await ann.press("Files");
    await ann.shows("#painted", "typed elsewhere");
  });

  await t.test("a conflict shows both texts, and whichever loses can be brought back", async () => {
    await open(ann, GREEN);
    game.write(GREEN, original.replace("Geese", "Swans"));
    await ann.shows("#painted", "Swans");
    await edit(ann, "Swans", "Goats");
    game.write(GREEN, `${original.replace("Geese", "Ducks")}// A last word.\n`);
    await ann.press("Save");
    await ann.shows("#difference tr:has(td:first-child del:text-is('Ducks')) td:last-child ins", "Goats");
    await ann.assertAccessible("#desk");
    await ann.page.getByRole("button", { name: "Take this change" }).last().click();
    const merged = `${original.replace("Geese", "Goats")}// A last word.\n`;
    assert.equal(await source(ann), merged);

    game.write(GREEN, original.replace("Geese", "Sheep"));
    await ann.press("Save mine…");
    await confirm(ann);
    await ann.shows("#difference del", "Sheep");
    assert.match(game.read(GREEN), /Sheep/);
    await ann.press("Save mine…");
    await confirm(ann);
    await gone(ann, "#comparison");
    assert.equal(game.read(GREEN), merged);

    await ann.press("History");
    await ann.shows("#difference del", "Sheep");
    await ann.assertAccessible("#comparison");
    await ann.press("Bring it back");
    await ann.shows("#painted", "Sheep");

    await open(ann, "~/notes.txt", "notes.txt");
    game.write("/w/ann/notes.txt", "\uFEFFtheirs\r\n");
    await rewrite(ann, "", "mine\n");
    await ann.press("Use theirs…");
    await confirm(ann);
    await ann.shows("#painted", "theirs");
    await ann.press("History");
    await ann.shows("#difference th", "Your draft");
    await ann.press("Bring it back");
    await ann.shows("#painted", "mine");
    await ann.press("Save");
    await ann.shows("#file-state", /^Saved/);
    assert.equal(game.read("/w/ann/notes.txt"), "\uFEFFmine\r\n");
  });

  await t.test("files are made from templates, moved with their drafts, found and deleted", async () => {
    await ann.press("New");
    await confirm(ann, { typed: "~/bell", kind: "thing" });
    await ann.shows("dialog [role=alert]", "/w/ann/bell.rhai exists.");
    await confirm(ann, { typed: "~/old lamp" });
    await ann.shows("#painted", 'set_name("old lamp")');
    await edit(ann, "Nobody", "Somebody");
    await ann.press("Rename");
    await confirm(ann, { typedTo: "~/obj/lamp" });
    await ann.shows("#file-state", "Moved /w/ann/old lamp.rhai to /w/ann/obj/lamp.rhai.");
    await ann.shows("#painted", "Somebody");
    await ann.ask("clone ~/obj/lamp", "You clone an old lamp.");

    await ann.press("Search");
    await confirm(ann, { text: "customs officers", path: "/d" });
    await ann.shows("dialog [role=status]", "1 line found.");
    await ann.assertAccessible("dialog");
    await ann.page.locator("#hits button").click();
    await ann.shows("#file-name", GREEN);

    await open(ann, "~/obj/lamp", "lamp.rhai");
    await ann.press("Delete");
    await confirm(ann);
    await ann.shows("#file-state", "Removed /w/ann/obj/lamp.rhai.");
    assert.throws(() => game.read("/w/ann/obj/lamp.rhai"));
    await ann.press("History");
    await ann.page.getByLabel("Earlier text").selectOption({ index: 1 });
    await ann.shows("#difference", "old lamp");
    assert.equal(await ann.page.getByLabel("Earlier text").locator("option").count(), 2);
    assert.match(game.read("/log/wizards"), /ann: mv "\/w\/ann\/old lamp.rhai" \/w\/ann\/obj\/lamp.rhai\n/);
  });

  await t.test(
    "a file of the largest size is saved whole, and control characters are never dropped",
    async () => {
      const text = 'a "line" with \\, é and 🐉'.repeat(10).concat("\n").repeat(3600);
      game.write("/open/long.txt", text);
      game.write("/open/odd.txt", "page\fbreak");
      await open(ann, "/open/long.txt");
      await keyboard.insertText("\v");
      await keyboard.press("Control+s");
      await ann.shows("#file-state", "line 1 holds a control character");
      await keyboard.press("Backspace");
      await keyboard.insertText("!");
      await keyboard.press("Control+s");
      await ann.shows("#file-state", /^Saved/);
      assert.ok(game.read("/open/long.txt") === `!${text}`);
      await open(ann, "/open/odd.txt");
      await ann.shows("#file-state", "holds control characters");
    },
  );
});

test("a keeper runs the game", async (t) => {
  const game = await startGame(t, "economy.constant=50000");
  const [ann, bob] = [await game.keeper("ann"), await game.join("bob", PHONE)];
  const { keyboard } = ann.page;

  await t.test("the map marks a room that is broken or loops, and draws those beyond it", async () => {
    await ann.press("Area");
    await ann.shows("#area-state", /^\d+ rooms$/);
    const count = await ann.page.locator("#area-state").textContent();
    // What is loaded would keep its old code.
    await game.kill("SIGTERM");
    await ann.shows("#link-state", "Reconnecting");
    game.write("/d/village/pond.rhai", `${game.read("/d/village/pond.rhai")}fn (`);
    game.write(
      "/d/village/market.rhai",
      game.read("/d/village/market.rhai").replace("set_short", "loop {} set_short"),
    );
    await game.start();
    await Promise.all([ann.wake(), bob.wake()]);
    await ann.shows("#area-state", `${count}, of which 2 cannot be loaded`);
    await ann.press("market");
    await ann.shows("#chosen-exits", "endless");
    await ann.assertAccessible();
    await ann.press("Edit");
    await ann.shows("#painted .faulty", "loop {}");
  });

  await t.test("with the keyboard alone, a room is dug from the map and then edited", async () => {
    await keyboard.press("Escape");
    await tabTo(ann, '#views [data-view="area"]', "Shift+Tab");
    await keyboard.press("Enter");
    await ann.shows("#chosen-name", "/d/village/inn");
    await tabTo(ann, "#area-map .chosen");
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await ann.shows("#chosen-name", "/d/village/green");
    await tabTo(ann, "#dig");
    await keyboard.press("Enter");
    await keyboard.type("down");
    await keyboard.press("Tab");
    await keyboard.type("Old well");
    await ann.assertAccessible("dialog");
    await keyboard.press("Enter");
    await ann.shows("#chosen-name", "/d/village/old_well");
    assert.match(game.read(GREEN), /"west"\);\n {4}add_exit\("\.\/old_well", "down"\);\n/);
    await tabTo(ann, "#edit");
    await keyboard.press("Enter");
    await ann.shows("#painted", 'add_exit("./green", "up");');
    await keyboard.press("ArrowDown");
    await keyboard.insertText("const DEPTH = ROOM_I_INS");
    await keyboard.press("Control+Space");
    await ann.page.locator("#source[aria-activedescendant]").waitFor();
    await keyboard.press("Enter");
    await keyboard.press("ArrowLeft");
    await keyboard.press("F1");
    await ann.shows("#hint", "ROOM_I_INSIDE");
    await keyboard.press("End");
    await keyboard.type(";");
    await keyboard.press("Escape");
    await tabTo(ann, "#save", "Shift+Tab");
    await keyboard.press("Enter");
    await ann.shows("#file-state", "Saved and reloaded.");
    assert.match(game.read("/d/village/old_well.rhai"), /\nconst DEPTH = ROOM_I_INSIDE;\n/);
    await tabTo(ann, "#tree button", "Shift+Tab");
    await keyboard.press("ArrowDown");
    await keyboard.press("Enter");
    await ann.shows("#file-name", /village\/(?!old_well)/);
  });

  await t.test("a leak of free things shows, and the inspector finds its alarm", async () => {
    game.write("/w/ann/mote.rhai", "fn cover_up(ob) { shadow(ob) }\n");
    game.write(
      "/w/ann/spring.rhai",
      `inherit "/std/object";
      let motes = [];
      fn create_object() { set_name("spring"); set_alarm(900, 900, well_up); }
      fn well_up() { for n in 0..300 { this.motes = [clone("./mote")]; } this.motes[0].cover_up(this); }`,
    );
    await ann.ask("clone ~/spring", "You clone");
    await ann.ask("call spring well_up", "()");
    await ann.press("Resources");
    await ann.shows("table[aria-label^=Clones] tbody tr:first-child", "/w/ann/spring300");
    await ann.shows("table[aria-label='Carried by']", "ann");
    await ann.shows("#census", /\d+ alarms/);
    const pools = (await ann.page.locator(".chart b").allInnerTexts()).map((text) =>
      Number(text.replace(",", "")),
    );
    assert.ok(pools[1] > 0);
    assert.equal(pools[0] + pools[1] + pools[2], 50_000);
    await ann.assertAccessible("#resources");

    await ann.press("Objects");
    await ann.page.locator("#object").fill("me");
    await keyboard.press("Enter");
    await ann.page.locator("[data-card=Contents] button", { hasText: "/w/ann/spring#" }).click();
    await ann.shows("[data-card=Shadows]", "/w/ann/mote#");
    await ann.shows("[data-card=Alarms]", /well_up in .* every 900 s/);
    await ann.shows("[data-card=Variables] details[open] dd button", "/w/ann/mote#");
    await ann.assertAccessible("#objects");
    await ann.press("well_up");
    await ann.shows("#file-name", "/w/ann/spring.rhai");
  });

  await t.test("the keeper's panel does what the commands do, and logs it so", async () => {
    await bob.shows("#link-state", /^Connected/);
    await bob.ask("bug The <b>geese</b> bite.", "noted");
    await bob.type("report The geese again.");
    await ann.press("Keeper");
    await ann.shows("[data-card=Reports]", "The <b>geese</b> bite.");
    await ann.shows("[data-card=Errors]", "is this loop endless?");
    await pressIn(ann, "[data-card='Who is on'] li:has-text('Bob')", "Sanction…");
    await confirm(ann, { name: "ann" });
    await ann.shows("dialog [role=alert]", "not of lower rank");
    await confirm(ann, { name: "bob", term: "1h", reason: "Too loud." });
    await bob.reads("Too loud.");
    await ann.press("Back up now");
    await ann.shows("[data-card=Backups]", ".tar.gz");
    await ann.shows("[data-card=Complaints]", "The geese again.");
    await ann.assertAccessible("#staff");

    await pressIn(ann, "[data-card=Complaints]", "Read");
    await ann.shows("dialog pre", "noted");
    await keyboard.press("Escape");
    await pressIn(ann, "[data-card=Reports]", "Close");
    await ann.shows("[data-card=Reports]", "No open report");
    await ann.press("Lift");
    await ann.shows("#staff-state", "You unmute Bob.");
    await ann.press("Reboot…");
    await confirm(ann, { reason: "New geese." });
    await bob.reads("New geese.");
    await ann.press("Keeper");
    await ann.press("Call it off");
    await bob.reads("goes on after all");
    await pressIn(ann, "[data-card='Who is on'] li:has-text('Bob')", "Rank…");
    await confirm(ann, { rank: "wizard" });
    await bob.reads("the rank of wizard");
    const deeds = game
      .read("/log/wizards")
      .replace(/^\S+ ann: /gm, "")
      .split("\n");
    assert.deepEqual(deeds.slice(-10, -1), [
      "mute ann 10m",
      "mute bob 1h Too loud.",
      "backup now",
      "complaints 1",
      "reports close 1",
      "unmute bob",
      "reboot 5 New geese.",
      "reboot abort",
      "promote bob wizard",
    ]);
  });

  await t.test(
    "a junior on a phone has the rights of their rank, and keeps their draft when it goes",
    async () => {
      await bob.press("Staff");
      await bob.shows("#cards", "Who is on");
      assert.deepEqual(await bob.page.locator("#cards h3").allInnerTexts(), [
        "Who is on",
        "Reports",
        "Errors",
      ]);
      await bob.press("Area");
      await bob.press("Dig…");
      await confirm(bob, { way: "in", title: "snug" });
      await bob.shows("dialog [role=alert]", 'add_exit("./snug", "in");');
      await bob.assertAccessible("dialog");
      await bob.press("Cancel");

      await open(bob, "/secure/master.rhai", null);
      await bob.shows("#file-state", "You may not read /secure/master.rhai.");
      await bob.shows("#tree", "std");
      assert.equal(await bob.page.locator('[data-key="/secure/"]').count(), 0);
      await bob.assertAccessible();
      await open(bob, GREEN);
      await bob.shows("#file-state", "You may not change this file.");
      await bob.press("Folders");
      await bob.press("New");
      await confirm(bob, { typed: "~/den" });
      await bob.shows("#painted", 'set_short("Den")');
      await edit(bob, "Den", "Lair");
      await bob.press("History");
      await bob.shows("#difference ins", "Lair");
      await bob.assertAccessible("#desk");

      await bob.press("Folders");
      await bob.press("Delete");
      await ann.type("demote bob mortal");
      await bob.reads("Your drafts are kept in this browser.");
      await bob.ask("say Alas.", "Alas.");
      await gone(bob, '#views [data-view="files"]');
      await ann.type("promote bob wizard");
      await bob.press("Files");
      await bob.shows("#painted", "Lair");
      assert.match(game.read("/w/bob/den.rhai"), /"Den"/);
    },
  );
});
