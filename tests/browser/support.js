// The real binary on free ports, in a copy of the starter game, and Chromium to visit it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const PASSWORD = "open sesame";
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

// Only a failing test waits this long.
const PATIENCE = 60_000;
const PROJECT = join(import.meta.dirname, "../..");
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
export async function startGame(test, ...settings) {
  const game = new Game(settings);
  test.after(() => game.end());
  await game.start();
  return game;
}

class Game {
  #folder = mkdtempSync(join(tmpdir(), "rhaimud-"));
  #settings;
  #driver;
  #telnetPort;
  #contexts = [];
  #faults = [];

  constructor(settings) {
    this.#settings = ["net.telnet=127.0.0.1:0", "limits.time=30s", ...settings];
    cpSync(join(PROJECT, "mudlib"), join(this.#folder, "mudlib"), { recursive: true });
  }

  /** A second start takes the port that the first was given, where the pages will look for it. */
  async start() {
    const settings = [...this.#settings, `net.web=127.0.0.1:${this.url?.port ?? 0}`];
    const args = ["--game", this.#folder, ...settings.flatMap((setting) => ["--set", setting])];
    const env = { ...process.env, RUST_LOG: "off" };
    this.#driver = spawn(BINARY, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.#driver.stdout)) {
      if (line.startsWith("telnet ")) this.#telnetPort = Number(line.split(":")[1]);
      if (line.startsWith("web ")) return (this.url = new URL(line.slice("web ".length)));
    }
    assert.fail("the driver did not start");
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

  async visit(options = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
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
    await page.goto(this.url.href);
    return new Player(page);
  }

  /** Makes the first character over telnet, and logs them in at the page. */
  async keeper(name, options) {
    const socket = connect(this.#telnetPort, "127.0.0.1");
    socket.resume().write([name, PASSWORD, PASSWORD, "quit", ""].join("\n"));
    await once(socket, "close");
    const player = await this.visit(options);
    await player.logIn(name);
    return player;
  }

  /** Makes a mortal. */
  async join(name, options) {
    const player = await this.visit(options);
    await player.answer("What is your name?", name);
    await player.answer("Choose a password:", PASSWORD);
    await player.answer("The password again:", PASSWORD);
    await player.page.locator("#exits button").first().waitFor();
    return player;
  }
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

  async logIn(name) {
    await this.answer("What is your name?", name);
    await this.answer("Password:", PASSWORD);
    await this.page.locator("#exits button").first().waitFor();
  }

  async ask(line, wanted) {
    await this.type(line);
    await this.reads(wanted);
  }

  reads(text) {
    return this.shows("#scrollback", text);
  }

  async shows(selector, text) {
    try {
      await this.page.locator(selector, { hasText: text }).first().waitFor();
    } catch {
      assert.fail(
        `expected ${text} in ${selector}, which has ${await this.page.locator(selector).allInnerTexts()}`,
      );
    }
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }
}
