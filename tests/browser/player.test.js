import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD, PHONE, startGame } from "./support.js";

test("a password is masked, and neither shown nor kept, even when it is typed ahead", async (t) => {
  const ann = await (await startGame(t)).visit();
  await ann.answer("What is your name?", "ann");
  await ann.shows("#prompt", "Choose a password:");
  assert.equal(await ann.page.getByLabel("Choose a password:").getAttribute("type"), "password");
  await ann.type(PASSWORD);
  await ann.answer("The password again:", PASSWORD);
  await ann.shows("#prompt", ">");
  await ann.ask("quit", "Farewell, Ann.");

  await ann.press("Connect again");
  await ann.shows("#prompt", "What is your name?");
  await ann.input.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `ann\r\n${PASSWORD}\r\nsay back\r\n`);
  await ann.reads("You say: back");

  await ann.input.fill("half");
  const recalled = [];
  for (const key of ["Up", "Up", "Up", "Down", "Down", "Down"]) {
    await ann.input.press(`Arrow${key}`);
    recalled.push(await ann.input.inputValue());
  }
  assert.deepEqual(recalled, ["say back", "ann", "quit", "ann", "say back", "half"]);
  assert.doesNotMatch(await ann.page.content(), /sesame/);
  assert.doesNotMatch(await ann.page.evaluate(() => JSON.stringify(localStorage)), /sesame/);
});

test("what one player types reaches another as text, in the game's colour", async (t) => {
  const game = await startGame(t);
  const [ann, bob] = [await game.keeper("ann"), await game.join("bob")];
  const words = `<img src=x onerror="alert(1)"> &amp; é 🐉`;
  await bob.type(`shout ${words}`);
  await ann.shows("#scrollback .yellow", words);
  assert.equal(await ann.log.locator("img").count(), 0);
  assert.equal(await bob.page.getByRole("button", { name: "Files" }).count(), 0);
});

test("vitals, the inventory and the map follow the game, and the map outlasts the page", async (t) => {
  const ann = await (await startGame(t)).keeper("ann");
  await ann.type("clone /doc/examples/weapon/knife");
  await ann.type("wield knife");
  await ann.shows("#inventory", /knife\s*wielded/);
  await ann.page.locator("#inventory button", { hasText: "knife" }).click();
  await ann.reads("quite deadly");
  await ann.type("drop knife");
  await ann.page.locator("#inventory button", { hasText: "knife" }).waitFor({ state: "detached" });

  await ann.type("eval this_player().heal_hp(1 - this_player().query_hp())");
  await ann.shows("[role=meter][aria-label=Health]", /Health\d\//);

  const start = await ann.page.locator("#room-name").innerText();
  await ann.type("south");
  await ann.shows("#room-name", "The village green");
  await ann.press("east");
  await ann.shows("#room-name", "The market cross");
  const place = (name) => ann.page.locator("#seen").getByRole("button", { name, exact: true }).boundingBox();
  const [inn, green] = [await place("The Sleeping Dragon"), await place("The village green")];
  assert.ok(inn.x === green.x && inn.y < green.y);

  await ann.page.reload();
  await ann.logIn("ann");
  await ann.page.locator("#seen").getByRole("button", { name: start, exact: true }).click();
  await ann.shows("#room-name", start);
});

test("new text leaves a reader who has scrolled back where they are", async (t) => {
  const game = await startGame(t);
  const [ann, bob] = [await game.keeper("ann"), await game.join("bob")];
  await ann.ask('eval for n in 1..=6000 { write(`line ${n}.` + "\\n") }', "line 6000.");
  assert.equal(await ann.log.locator("div").count(), 5000);
  const isAtEnd = (log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  const log = await ann.log.elementHandle();
  await ann.page.waitForFunction(isAtEnd, log);
  await log.evaluate((log) => new Promise((done) => requestAnimationFrame(() => done(log))));
  const scrolled = log.evaluate((log) => new Promise((done) => (log.onscroll = () => done())));
  await ann.input.press("PageUp");
  await scrolled;
  await bob.type("shout over here");
  await ann.reads("over here");
  assert.equal(await log.evaluate(isAtEnd), false);
  await ann.press("New text below ↓");
  await ann.page.waitForFunction(isAtEnd, log);
});

test("the page comes back by itself after a crash and after a reboot, and drops a half-typed password", async (t) => {
  const game = await startGame(t);
  const ann = await game.keeper("ann");
  await ann.ask("say before", "You say: before");
  await game.kill("SIGTERM");
  await game.start();
  await ann.answer("What is your name?", "ann");
  await ann.shows("#prompt", "Password:");
  await ann.input.fill("open ses");
  await game.kill();
  await ann.shows("#link-state", "Reconnecting");
  assert.equal(await ann.input.inputValue(), "");
  await game.start();
  await ann.logIn("ann");
  await ann.reads("You say: before");
});

test("a line that is too long is refused, and the link stays", async (t) => {
  const ann = await (await startGame(t, "limits.frame=16KiB")).keeper("ann");
  await ann.ask(`say ${"a".repeat(5000)}`, "too long");
  await ann.ask(`say ${"a".repeat(20_000)}`, "limits.frame");
  await ann.ask("say short", "> say short");
});

test("on a phone all fits the screen, and the exits and the map are a tap away", async (t) => {
  const ann = await (await startGame(t)).keeper("ann", PHONE);
  await ann.page.getByRole("button", { name: "south", exact: true }).tap();
  await ann.reads("> south");
  const { y, height } = await ann.input.boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  for (const [tab, part] of [
    ["Map", "#seen"],
    ["Files", "#tree li"],
    ["Area", "#area .room"],
    ["Resources", ".chart"],
  ]) {
    await ann.page.getByRole("button", { name: tab, exact: true }).tap();
    await ann.page.locator(part).first().waitFor();
    assert.equal(
      await ann.page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
      tab,
    );
  }
});
