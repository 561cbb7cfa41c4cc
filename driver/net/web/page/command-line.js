// The prompt and the line being typed, with its history. An answer to a hidden prompt is neither
// shown nor kept.

import { find, html } from "./dom.js";

const MOST_REMEMBERED = 500;
const USUAL_PROMPT = "> ";

export class CommandLine {
  #input = find("line", HTMLInputElement);
  #label = find("prompt", HTMLElement);
  #link;
  #scrollback;
  #prompt = { text: "", hidden: false };
  /**
   * Lines are shown only when the game takes them: one typed ahead may turn out to be a password.
   * @type {{ line: string, isSecret: boolean, isTyped: boolean }[]}
   */
  #untaken = [];
  /** @type {string[]} */
  #history = [];
  /** How far back in the history the input is. At 0 it holds the draft. */
  #depth = 0;
  #draft = "";

  /**
   * @param {import("./link.js").Link} link
   * @param {import("./scrollback.js").Scrollback} scrollback
   */
  constructor(link, scrollback) {
    this.#link = link;
    this.#scrollback = scrollback;
    link.on("prompt", (prompt) => this.#ask(prompt));
    link.on("answered", () => this.#echo());
    link.on("state", () => {
      this.#untaken = [];
      this.#ask({ text: "", hidden: false });
    });
    this.#input.addEventListener("keydown", (event) => this.#press(event));
    this.#input.addEventListener("paste", (event) => this.#paste(event));
    find("command-line", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (!link.isOpen) link.connect();
      else if (this.#send(this.#input.value, true)) this.#input.value = "";
    });
  }

  /**
   * Sends a command that a button stands for, unless the game is waiting for something else.
   * @param {string} line
   */
  command(line) {
    if (this.#prompt.text === USUAL_PROMPT) this.#send(line, false);
    else this.#scrollback.add("notice", "Answer the prompt first.");
  }

  /**
   * Leaves a line for the player to read, and send.
   * @param {string} line
   */
  suggest(line) {
    this.#input.value = line;
    this.focus();
  }

  focus() {
    this.#input.focus();
  }

  /**
   * @param {string} line
   * @param {boolean} isTyped
   */
  #send(line, isTyped) {
    const refusal = this.#link.send({ line: line.toWellFormed() });
    if (refusal) this.#scrollback.add("notice", refusal);
    else this.#untaken.push({ line, isSecret: this.#prompt.hidden && this.#untaken.length === 0, isTyped });
    this.#depth = 0;
    this.#scrollback.showLatest();
    return !refusal;
  }

  /** @param {{ text: string, hidden: boolean }} prompt */
  #ask(prompt) {
    if (this.#prompt.hidden && !prompt.hidden) this.#input.value = "";
    this.#prompt = prompt;
    const isUsual = prompt.text === USUAL_PROMPT;
    if (this.#label.textContent !== prompt.text) this.#label.textContent = prompt.text;
    this.#input.ariaLabel = isUsual || prompt.text === "" ? "Command" : null;
    this.#input.type = prompt.hidden ? "password" : "text";
    this.#input.autocomplete = prompt.hidden ? "current-password" : "off";
  }

  #echo() {
    const sent = this.#untaken.shift();
    if (!sent) return;
    const line = sent.isSecret || this.#prompt.hidden ? "" : sent.line;
    this.#scrollback.add("typed", html("span", {}, this.#prompt.text), line);
    if (sent.isTyped && line.trim() !== "" && line !== this.#history.at(-1)) {
      this.#history = [...this.#history.slice(1 - MOST_REMEMBERED), line];
    }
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
    const depth = this.#depth + step;
    if (this.#prompt.hidden || depth < 0 || depth > this.#history.length) return;
    if (this.#depth === 0) this.#draft = this.#input.value;
    this.#depth = depth;
    this.#input.value = this.#history[this.#history.length - depth] ?? this.#draft;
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
    if (lines.every((line) => this.#send(line, true))) this.#input.value = rest;
  }
}
