// Playing, with a mouse, with the keyboard alone and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, startGame, startWorld } from "./support.js";

const GAME_FILE = "/secure/game.rhai";
const DEN = `inherit "/std/room";
fn create_room() { set_short("A den"); add_exit("/d/village/inn", "north"); add_npc("./rat"); }`;
const RAT = `inherit "/std/monster";
fn create_monster() { set_name("rat"); set_adj("fat"); default_config_npc(2); add_stun(); }`;
const STONE = `inherit "/std/object";
fn create_object() { set_name("stone"); }
fn init() { add_action(ponder, "ponder"); }
fn ponder() { write("> "); input_to(|line| write("Heard " + line + ".\\n")); }`;

const focused = (player) => player.page.evaluate(() => document.activeElement.id);
const named = (player, part, name) => player.page.locator(part).getByRole("button", { name, exact: true });
const timesRead = async (player, text) => (await player.log.innerText()).split(text).length - 1;

/** Once the answer to this has come, so has that to all before it. */
function settle(player) {
  const word = crypto.randomUUID();
  return player.ask(`eval "${word}" + "!"`, `${word}!`);
}

async function tabTo(player, name) {
  const label = () => document.activeElement.ariaLabel ?? document.activeElement.textContent;
  for (let presses = 0; !name.test(await player.page.evaluate(label)); presses++) {
    assert.ok(presses < 40, `Tab never reaches ${name}`);
    await player.page.keyboard.press("Tab");
  }
}

test("at a desk", async (t) => {
  const game = await startGame(t);
  Object.entries({ den: DEN, rat: RAT, stone: STONE }).forEach(([name, text]) =>
    game.write(`/w/ann/${name}.rhai`, text),
  );
  const [ann, bob] = [await game.keeper("ann"), await game.join("bob")];
  const { page } = ann;

  await t.test("what one player types reaches another as text, in the game's colour", async () => {
    const words = `<img src=x onerror="alert(1)"> &amp; é 🐉`;
    await bob.type(`shout ${words}`);
    await ann.shows("#scrollback .yellow", words);
    assert.equal(await ann.log.locator("img").count(), 0);
  });

  await t.test("right-to-left text reorders nothing around it", async () => {
    await ann.ask('eval write("one שלום עולם: 2 - مرحبا (3) \u200f 4" + "\\n")', "()");
    await settle(ann);
    const lefts = await ann.log.locator("div", { hasText: /^one/ }).evaluate((line) => {
      const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      const [range, found] = [new Range(), {}];
      while (texts.nextNode()) {
        for (const { index, 0: letter } of texts.currentNode.data.matchAll(/\S/g)) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + 1);
          found[letter] = range.getBoundingClientRect().x;
        }
      }
      return found;
    });
    assert.deepEqual([..."43م2:שעo"].sort((a, b) => lefts[a] - lefts[b]).join(""), "oעש:2م34");
  });

  await t.test("a click acts once, on the very thing, and leaves the focus in the line", async () => {
    await ann.ask("goto den", "A fat rat is here.");
    for (const word of ["Smooth", "Jagged"]) {
      await ann.type(
        `eval let it = clone("/w/ann/stone"); it.set_long("${word[0]}" + "${word.slice(1)}."); it.move(this_player())`,
      );
    }
    await settle(ann);
    await page.locator("#scrollback").focus();
    await named(ann, "#inventory", "a stone").nth(1).dblclick();
    assert.equal(await focused(ann), "line");
    await settle(ann);
    assert.deepEqual([await timesRead(ann, "Smooth."), await timesRead(ann, "Jagged.")], [0, 1]);
    await ann.reads("> examine a stone");

    await named(ann, "#inventory", "drop a stone").nth(1).dblclick();
    await named(ann, "#nearby", "a stone").click();
    await settle(ann);
    assert.deepEqual([await timesRead(ann, "You drop"), await timesRead(ann, "Jagged.")], [1, 2]);
  });

  await t.test(
    "a button answers no question, whatever the prompts look like, and sends no script's words",
    async () => {
      await ann.type("ponder");
      await page.getByLabel(">").waitFor();
      await named(ann, "#nearby", "get a stone").click();
      await ann.reads("Answer the prompt first.");
      await ann.ask("this", "Heard this.");
      const item = '#{ id: "1;quit", name: "a trap", actions: ["promote bob keeper", "get"] }';
      await ann.type(`eval send_gmcp(this_player(), "Char.Items.Add", #{ location: "room", item: ${item} })`);
      await named(ann, "#nearby", "get a trap").click();
      await settle(ann);
      assert.equal(await page.locator("#nearby button", { hasText: "promote" }).count(), 0);
      assert.equal(await timesRead(ann, "> get a trap"), 0);
    },
  );

  await t.test("the keyboard alone completes, wields, fights and searches", async () => {
    const { keyboard } = page;
    await ann.input.fill("clon");
    await keyboard.press("Tab");
    await keyboard.type(" /doc/examples/weapon/knife\n");
    await ann.shows("#inventory", "knife");
    await keyboard.type("exami");
    await keyboard.press("Tab");
    await keyboard.type(" s");
    const completed = [];
    for (const key of ["Tab", "Tab", "Escape"]) {
      await keyboard.press(key);
      completed.push(await ann.input.inputValue());
    }
    assert.deepEqual(completed, ["examine stone", "examine small", "examine s"]);
    await ann.input.fill("");

    await tabTo(ann, /^wield a small knife/);
    await keyboard.press("Enter");
    await ann.shows("#inventory", /knife\s*wielded/);
    await ann.shows(":focus", "unwield");
    await keyboard.type("eval this_player().add_stun()\nkill rat\n");
    await page.locator("#foe").getByRole("meter", { name: "a fat rat" }).waitFor();
    await ann.type('eval let rat = present("rat", environment(this_player())); rat.heal_hp(-3)');
    await page.locator('#foe [role=meter]:not([aria-valuenow="100"])').waitFor();

    await keyboard.press("Control+f");
    await keyboard.type("JAGGED.");
    await ann.shows("#matches", /^1 of 2/);
    await keyboard.press("Enter");
    await ann.shows("#matches", /^2 of 2/);
    assert.equal(await page.evaluate(() => `${[...CSS.highlights.get("match")]}`), "Jagged.");
    const [line, log] = [await page.locator(".found").boundingBox(), await ann.log.boundingBox()];
    assert.ok(line.y >= log.y && line.y < log.y + log.height);
    await ann.assertAccessible();
    await keyboard.press("Escape");
    assert.equal(await focused(ann), "line");
  });

  await t.test(
    "the map keeps a name through the dark and a reload, and walks by the arrow keys",
    async () => {
      await ann.type("eval environment(this_player()).add_prop(ROOM_I_LIGHT, 0)");
      await ann.shows("#area-name", "in the dark");
      await ann.press("north");
      await ann.shows("#room-name", "The Sleeping Dragon");
      await ann.type("south");
      await ann.shows("#room-name", "The village green");
      await ann.type("goto den");
      await ann.shows("#seen [aria-current]", "A den");
      await page.reload();
      await ann.shows("#seen [aria-current]", "A den");
      await tabTo(ann, /^A den/);
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
      await ann.shows("#room-name", "The Sleeping Dragon");
    },
  );

  await t.test("channels have a pane, and a screen reader hears each line once and no panel", async () => {
    await page.evaluate(() => {
      window.spoken = new Set();
      const note = (node) => {
        const region = node.parentElement?.closest("[aria-live], [role=log], [role=status], [role=alert]");
        if (node instanceof Text && region && region.ariaLive !== "off") window.spoken.add(node);
        node.childNodes.forEach(note);
      };
      const observer = new MutationObserver((changes) =>
        changes.forEach(({ addedNodes }) => addedNodes.forEach(note)),
      );
      observer.observe(document.body, { childList: true, subtree: true });
    });
    await bob.type("chat Anyone?");
    await bob.type("tell ann Ready.");
    await ann.shows("#talk", /Anyone\?.*Ready\./);
    await named(ann, "#channels", "tell").click();
    assert.deepEqual(await page.locator("#talk li:visible").allInnerTexts(), ["Bob tells you: Ready."]);
    await ann.press("drop a small knife");
    await ann.shows("#nearby", "knife");
    const spoken = await page.evaluate(() => [...window.spoken].map(({ data }) => data).join("\n"));
    assert.deepEqual(spoken.match(/Anyone|Ready|> |Health|You drop|^a small knife/gm), [
      "Anyone",
      "Ready",
      "You drop",
    ]);
    await ann.assertAccessible("#channels, #status");
  });

  await t.test("new text leaves a reader who has scrolled back where they are", async () => {
    await ann.ask('eval for n in 1..=6000 { write(`line ${n}.` + "\\n") }', "line 6000.");
    assert.equal(await ann.log.locator("div").count(), 5000);
    const isAtEnd = (log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2;
    const log = await ann.log.elementHandle();
    await page.waitForFunction(isAtEnd, log);
    await log.evaluate((log) => new Promise((done) => requestAnimationFrame(() => done(log))));
    const scrolled = log.evaluate((log) => new Promise((done) => (log.onscroll = () => done())));
    await ann.input.press("PageUp");
    await scrolled;
    await bob.type("shout over here");
    await ann.reads("over here");
    assert.equal(await log.evaluate(isAtEnd), false);
    await page.locator("#latest").click();
    await page.waitForFunction(isAtEnd, log);
  });
});

test("on a phone, in a game with five vitals, all fits and the text is never out of sight", async (t) => {
  const game = await startWorld(t, "station");
  const ann = await game.keeper("ann", PHONE);
  const { page } = ann;
  const { width, height } = PHONE.viewport;
  const tap = (name) => named(ann, "#views", name).tap();
  const isWhole = async (selector) => {
    const box = await page.locator(selector).last().boundingBox();
    return box.x >= 0 && box.x + box.width <= width && box.y >= 0 && box.y + box.height <= height;
  };

  await ann.type(`eval send_gmcp(this_player(), "Comm.Channel.Text", #{ channel: "chat", text: "Hello." })`);
  await ann.shows("#unread", "1 new");
  const more = 'define_vital("radiation", #{ max: 1000 }); define_vital("morale", #{ max: 100 }); $&';
  game.write(GAME_FILE, game.read(GAME_FILE).replace('define_vital("oxygen"', more));
  await ann.shows("#vitals", "Radiation");
  const clipped = (labels) => labels.map((label) => label.scrollWidth > label.clientWidth);
  assert.deepEqual(new Set(await page.locator("#vitals span").evaluateAll(clipped)), new Set([false]));

  await tap("Map");
  const start = await page.locator("#room-name").innerText();
  await page.locator("#seen .unexplored").first().tap();
  await page.locator("#room-name", { hasNotText: start }).waitFor();
  await ann.ask('eval write("An " + "ambush!\\n")', "An ambush!");
  await page.waitForFunction(() => {
    const log = document.querySelector("#scrollback");
    return log.clientHeight > 150 && log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  });
  for (const part of ["#seen", "#scrollback", "#vitals .vital", "#line"])
    assert.ok(await isWhole(part), part);
  await ann.assertAccessible();

  await tap("Things");
  await ann.type("clone /doc/examples/weapon/knife");
  await named(ann, "#inventory", "drop a small knife").tap();
  await ann.shows("#nearby", "knife");
  await ann.assertAccessible("header, #status");

  for (const [tab, part] of [
    ["Files", "#tree li"],
    ["Area", "#area .room"],
    ["Resources", ".chart"],
  ]) {
    await tap(tab);
    await page.locator(part).first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, tab);
  }
});
