// First contact, and a link that is lost, stalls and comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD, startGame } from "./support.js";

const isConnected = (player) => player.shows("#link-state", /^Connected/);
const looksLive = (player, isLive) =>
  player.page.waitForFunction(
    (isLive) =>
      ["#glance", "#status", "#files"].every(
        (part) => (getComputedStyle(document.querySelector(part)).filter === "none") === isLive,
      ),
    isLive,
  );

test("one tab, from a new game on", async (t) => {
  const game = await startGame(t, "limits.frame=16KiB");
  const ann = await game.visit();
  const { page } = ann;
  await page.clock.install();

  await t.test("a password is masked, and neither shown nor kept, even when it is typed ahead", async () => {
    await ann.answer("What is your name?", "ann");
    await ann.shows("#prompt", "Choose a password:");
    assert.equal(await page.getByLabel("Choose a password:").getAttribute("type"), "password");
    await ann.assertAccessible();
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
    assert.doesNotMatch(await page.content(), /sesame/);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /sesame/);
  });

  await t.test("the keeper's link makes a keeper once, and leaves no trace in the tab", async () => {
    const { keepersLink } = game;
    const secret = keepersLink.split("=")[1];
    assert.equal(await page.getByRole("button", { name: "Files" }).count(), 0);
    await page.goto(keepersLink);
    await ann.reads("becomes the game’s keeper");
    await page.reload();
    await ann.logIn("ann");
    await page.getByRole("button", { name: "Files" }).waitFor();
    const traces = () =>
      JSON.stringify([navigation.entries().map(({ url }) => url), sessionStorage, localStorage]);
    assert.ok(!(await page.evaluate(traces)).includes(secret));

    const late = await game.visit({}, keepersLink);
    await late.reads("That keeper’s link is void.");
    assert.equal(late.page.url(), game.url.href);
    await late.page.close();
  });

  await t.test("a reload needs no login, and shows none", async () => {
    await page.reload();
    await ann.reads("You take up where you left off.");
    await ann.shows("#prompt", ">");
    await ann.ask("say again", "You say: again");
    assert.doesNotMatch(await ann.log.innerText(), /Welcome to|your name/);
  });

  await t.test("a line that is too long is refused, and the link stays", async () => {
    await ann.ask(`say ${"a".repeat(5000)}`, "too long");
    await ann.ask(`say ${"a".repeat(20_000)}`, "limits.frame");
    await ann.ask("say short", "> say short");
  });

  await t.test("a game that stands still is shown so, and in the end is dialled again", async () => {
    game.signal("SIGSTOP");
    for (const wait of [5000, 3000]) await page.clock.fastForward(wait);
    await ann.shows("#link-state", "Not answering");
    await looksLive(ann, false);
    await ann.type("say patience");
    game.signal("SIGCONT");
    await ann.reads("You say: patience");
    await isConnected(ann);
    await looksLive(ann, true);

    game.signal("SIGSTOP");
    for (const wait of [5000, 3000, 30_000]) await page.clock.fastForward(wait);
    await ann.shows("#link-state", "Reconnecting");
    game.signal("SIGCONT");
    await isConnected(ann);
  });

  await t.test("after a crash the page resumes, and a line typed meanwhile is never sent", async () => {
    await ann.ask("save", "Saved.");
    await game.kill();
    await ann.shows("#link-warning", "The link is lost.");
    await looksLive(ann, false);
    await ann.ask("say offline", "That was not sent");
    await ann.input.fill("say dra");
    await game.start();
    await ann.wake();
    await isConnected(ann);
    await ann.shows("#prompt", ">");
    await page.keyboard.type("ft\n");
    await ann.reads("You say: draft");
    assert.doesNotMatch(await ann.log.innerText(), /offline/);
  });

  await t.test("half a password stays masked while the link is down, and is then dropped", async () => {
    await ann.type("password");
    await ann.shows("#prompt", "Old password:");
    await ann.input.fill("open ");
    await game.kill("SIGTERM");
    await ann.shows("#link-state", "Reconnecting");
    await page.keyboard.type("sesame");
    assert.equal(await ann.input.getAttribute("type"), "password");
    await game.start();
    await page.clock.fastForward(30_000);
    await isConnected(ann);
    await ann.shows("#prompt", ">");
    assert.equal(await ann.input.inputValue(), "");
  });

  await t.test("with the token void, not even the rest of a line answers the login", async () => {
    await ann.type("password");
    for (const prompt of ["Old password:", "New password:", "again:"]) await ann.answer(prompt, PASSWORD);
    await ann.reads("Your password is changed.");
    await game.kill();
    await ann.shows("#link-state", "Reconnecting");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.keyboard.type("inven");
    await game.start();
    await ann.wake();
    await ann.shows("#link-state", "Log in again");
    await ann.shows("#prompt", "What is your name?");
    await page.keyboard.type("tory\n");
    await page.clock.resume();
    await ann.assertAccessible();
    await ann.logIn("ann");
    await isConnected(ann);
    assert.doesNotMatch(await ann.log.innerText(), /tory|sesame/i);
  });
});
