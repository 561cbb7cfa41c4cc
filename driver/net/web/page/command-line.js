// The prompt and the line being typed. An answer to a hidden prompt is neither shown nor kept, and
// nothing that was typed for one link answers a question on the next.

import { isolated } from "./bidi.js";
import { find, html } from "./dom.js";
import { LineHistory } from "./history.js";

/** @typedef {{ text: string, hidden: boolean, takesCommand: boolean }} Prompt */

/** After this long without a key, what is typed is meant for the prompt that is on the screen. */
const PAUSE = 1000;

export class CommandLine {
  #input = find("line", HTMLInputElement);
  #label = find("prompt", HTMLElement);
  #link;
  #scrollback;
  #history = new LineHistory();
  /** @type {Prompt} */
  #prompt = { text: "", hidden: false, takesCommand: true };
  /** Whether that prompt came by the link that is open now. */
  #isPrompted = false;
  #isQuestionNext = false;
  /**
   * Lines are shown only when the game takes them: one typed ahead may turn out to be a password.
   * @type {{ shown: string, isSecret: boolean, isTyped: boolean }[]}
   */
  #untaken = [];
  #lastKey = -Infinity;
  /** Whether the player is still typing a line whose start has been dropped. */
  #isDropping = false;

  /**
   * @param {import("./link.js").Link} link
   * @param {import("./scrollback.js").Scrollback} scrollback
   */
  constructor(link, scrollback) {
    this.#link = link;
    this.#scrollback = scrollback;
    link.onGmcp("Core.Question", () => (this.#isQuestionNext = true));
    link.onGmcp("Core.Resume", (isGood) => (this.#isQuestionNext &&= !isGood));
    link.on("prompt", (prompt) => this.#ask(prompt));
    link.on("answered", () => this.#echo());
    link.on("state", () => this.#forgetPrompt());
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    this.#input.addEventListener("input", () => this.#typed());
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    find("command-line", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** Whether the game waits for a command, and not for the answer to a question. */
  get takesCommand() {
    return this.#isPrompted && this.#prompt.takesCommand;
  }

  /**
   * Sends a command that a button stands for, unless the game is waiting for something else.
   * @param {string} line
   * @param {string} shown What to echo in its place.
   */
  command(line, shown = line) {
    if (this.takesCommand || !this.#isPrompted) this.#send(line, shown, false);
    else this.#scrollback.add("notice", "Answer the prompt first.");
  }

  /**
   * Leaves a line for the player to read, and send.
   * @param {string} line
   */
  suggest(line) {
    if (!this.takesCommand) return this.#scrollback.add("notice", "Answer the prompt first.");
    this.#input.value = line;
    this.focus();
  }

  focus() {
    this.#input.focus();
  }

  #submit() {
    const line = this.#input.value;
    const isDropped = this.#isStillDropping();
    [this.#isDropping, this.#lastKey] = [false, -Infinity];
    if (this.#isPrompted) {
      if (!isDropped && this.#send(line, line, true)) this.#input.value = "";
      return;
    }
    if (line !== "") this.#send(line, line, true);
    this.#input.value = "";
    this.#link.connect();
  }

  /**
   * @param {string} line
   * @param {string} shown
   * @param {boolean} isTyped
   */
  #send(line, shown, isTyped) {
    const refusal = this.#isPrompted
      ? this.#link.send({ line: line.toWellFormed() })
      : "That was not sent, since the game is not connected.";
    if (refusal) this.#scrollback.add("notice", refusal);
    else this.#untaken.push({ shown, isSecret: this.#prompt.hidden && this.#untaken.length === 0, isTyped });
    this.#history.rewind();
    this.#scrollback.showLatest();
    return !refusal;
  }

  // A mask stays on, since the player may not have noticed.
  #forgetPrompt() {
    if (this.#untaken.length > 0 && !this.#link.isOpen) {
      this.#scrollback.add("mark", "What you typed last may not have reached the game.");
    }
    [this.#untaken, this.#isPrompted, this.#isQuestionNext] = [[], false, false];
    if (this.#prompt.hidden) this.#input.value = "";
    this.#label.textContent = "";
    this.#input.ariaLabel = "Command";
  }

  /** @param {{ text: string, hidden: boolean }} prompt */
  #ask({ text, hidden }) {
    const takesCommand = !this.#isQuestionNext && !hidden && text !== "";
    if (!this.#isPrompted && !(takesCommand && this.#prompt.takesCommand)) this.#dropDraft();
    if (this.#prompt.hidden && !hidden) this.#input.value = "";
    [this.#prompt, this.#isPrompted, this.#isQuestionNext] = [{ text, hidden, takesCommand }, true, false];
    // A game's own prompt may change with every blow.
    this.#label.ariaLive = takesCommand ? "off" : "polite";
    if (this.#label.textContent !== text) this.#label.textContent = text;
    this.#input.ariaLabel = takesCommand || text === "" ? "Command" : null;
    this.#input.type = hidden ? "password" : "text";
    this.#input.autocomplete = hidden ? "current-password" : "off";
  }

  #dropDraft() {
    this.#history.rewind();
    if (this.#input.value === "") return;
    this.#input.value = "";
    this.#isDropping = true;
    this.#scrollback.add(
      "notice",
      "What you were typing was dropped, since the game now asks for something else.",
    );
  }

  #typed() {
    this.#isDropping = this.#isStillDropping();
    this.#lastKey = performance.now();
    if (this.#isDropping) this.#input.value = "";
  }

  #isStillDropping() {
    return this.#isDropping && performance.now() - this.#lastKey < PAUSE;
  }

  #echo() {
    const sent = this.#untaken.shift();
    if (!sent) return;
    const line = sent.isSecret || this.#prompt.hidden ? "" : sent.shown;
    this.#scrollback.add("typed", html("span", {}, this.#prompt.text), ...isolated(line));
    if (sent.isTyped) this.#history.add(line);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing) return;
    if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "PageUp") this.#scrollback.turn(-1);
    else if (event.key === "PageDown") this.#scrollback.turn(1);
    else return;
    event.preventDefault();
  }

  /** @param {number} step */
  #recall(step) {
    if (!this.#prompt.hidden) this.#input.value = this.#history.recall(step, this.#input.value);
  }

  /**
   * As in a terminal, each whole line of a paste is sent. An input would run them together.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#input;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(
      /\r?\n/,
    );
    const rest = lines.pop() ?? "";
    if (lines.every((line) => this.#send(line, line, true))) this.#input.value = rest;
  }
}
