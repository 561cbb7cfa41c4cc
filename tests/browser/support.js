// The real binary on free ports, in a copy of the starter game, and Chromium to visit it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PASSWORD = "open sesame";
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

// Only a failing test waits this long.
const PATIENCE = 60_000;
// Playwright's own waits soon look only twice a second.
const BETWEEN_LOOKS = 40;
const PROJECT = join(import.meta.dirname, "../..");
/** With it, the page and /std are those of the source tree, so that a change to them needs no build. */
const { FROM_SOURCE } = process.env;
const BINARY =
  process.env.RHAIMUD ?? join(process.env.CARGO_TARGET_DIR ?? join(PROJECT, "target"), "debug/rhaimud");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid?.() !== 0,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(() => browser.close());

/** Starts a game that ends with the test. The test fails if a page logs an error or asks another host. */
export function startGame(test, ...settings) {
  return startWorld(test, undefined, ...settings);
}

/** The same, of a world that `rhaimud init` offers. */
export async function startWorld(test, world, ...settings) {
  const game = new Game(world, settings);
  test.after(() => game.end());
  await game.start();
  return game;
}

class Game {
  #folder = mkdtempSync(join(tmpdir(), "rhaimud-"));
  #settings;
  #driver;
  #contexts = [];
  #faults = [];

  constructor(world, settings) {
    this.#settings = ["net.telnet=127.0.0.1:0", "limits.time=30s", ...settings];
    const copy = (folder) => cpSync(join(PROJECT, folder), join(this.#folder, folder), { recursive: true });
    if (world) execFileSync(BINARY, ["init", this.#folder, "--world", world], { stdio: "ignore" });
    else copy("mudlib");
    if (FROM_SOURCE) copy("std");
  }

  /** A second start takes the port that the first was given, where the pages will look for it. */
  async start() {
    const settings = [...this.#settings, `net.web=127.0.0.1:${this.url?.port ?? 0}`];
    const args = ["--game", this.#folder, ...settings.flatMap((setting) => ["--set", setting])];
    const env = { ...process.env, RUST_LOG: "off" };
    this.#driver = spawn(BINARY, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    // The driver prints all its lines in one write.
    for await (const printed of this.#driver.stdout.setEncoding("utf8")) {
      this.url = new URL(printed.match(/^web (.*)/m)[1]);
      this.keepersLink = printed.match(/^keeper (.*)/m)?.[1];
      return;
    }
    assert.fail("the driver did not start");
  }

  signal(signal) {
    this.#driver.kill(signal);
  }

  async kill(signal = "SIGKILL") {
    if (this.#driver.kill(signal)) await once(this.#driver, "exit");
  }

  async end() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.kill();
    rmSync(this.#folder, { recursive: true });
    assert.deepEqual(this.#faults, []);
  }

  read(path) {
    return readFileSync(join(this.#folder, "mudlib", path), "utf8");
  }

  write(path, text) {
    const file = join(this.#folder, "mudlib", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  async visit(options = {}, address = this.url.href) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    if (FROM_SOURCE) await serveSource(context);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#faults.push(error.stack));
    page.on(
      "request",
      (request) => new URL(request.url()).host !== this.url.host && this.#faults.push(request.url()),
    );
    page.on("console", (message) => {
      const isLostLink = message.text().startsWith("WebSocket connection");
      if (message.type() === "error" && !isLostLink) this.#faults.push(message.text());
    });
    await page.goto(address);
    return new Player(page);
  }

  /** Makes a character through the keeper's link. */
  async keeper(name, options) {
    const player = await this.visit(options, this.keepersLink);
    await player.create(name);
    await player.page.locator("body.wizard").waitFor();
    return player;
  }

  /** Makes a mortal. */
  async join(name, options) {
    const player = await this.visit(options);
    await player.create(name);
    return player;
  }
}

async function serveSource(context) {
  // A page that did not come from the network may not otherwise reach loopback.
  await context.grantPermissions(["local-network-access"]);
  await context.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || "index.html";
    return route.fulfill({ path: join(PROJECT, "driver/net/web/page", name) });
  });
}

class Player {
  constructor(page) {
    this.page = page;
    this.input = page.locator("#line");
    this.log = page.getByRole("log");
  }

  async type(line) {
    await this.input.fill(line);
    await this.input.press("Enter");
  }

  async answer(prompt, line) {
    await this.shows("#prompt", prompt);
    await this.type(line);
  }

  async create(name) {
    await this.answer("What is your name?", name);
    await this.answer("Choose a password:", PASSWORD);
    await this.answer("The password again:", PASSWORD);
    await this.#arrive();
  }

  async logIn(name) {
    await this.answer("What is your name?", name);
    await this.answer("Password:", PASSWORD);
    await this.#arrive();
  }

  /** What is typed before the mask comes off is dropped. */
  #arrive() {
    return this.shows("body.playing:has(#line[type=text]) #exits button");
  }

  /** Has a page that lost its link try again now, and not at the end of its pause. */
  wake() {
    return this.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  async ask(line, wanted) {
    await this.type(line);
    await this.reads(wanted);
  }

  reads(text) {
    return this.shows("#scrollback", text);
  }

  async shows(selector, text) {
    const wanted = this.page.locator(selector, { hasText: text }).first();
    for (const end = Date.now() + PATIENCE; !(await wanted.isVisible()); await pause(BETWEEN_LOOKS)) {
      if (Date.now() < end) continue;
      assert.fail(
        `expected ${text} in ${selector}, which has ${await this.page.locator(selector).allInnerTexts()}`,
      );
    }
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /**
   * Has axe-core check the screen, or only a part if the rest is as at an earlier check: all its rules in the
   * light colours, and contrast in the dark too.
   */
  async assertAccessible(part) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    for (const [colorScheme, options] of [
      ["dark", { runOnly: "color-contrast" }],
      ["light", {}],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate(
        ([part, options]) =>
          window.axe.run(part ?? document, { ...options, preload: false, resultTypes: ["violations"] }),
        [part, options],
      );
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
      assert.deepEqual(faults, [], colorScheme);
    }
  }
}
