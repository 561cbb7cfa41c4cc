// A text area with invisible text, over a painting of the lines in view. The browser does the
// editing, the undoing and the speaking.

import { find, html } from "../dom.js";
import { highlight } from "./highlight.js";

const INDENT = "    ";

export class Editor {
  #area = find("source", HTMLTextAreaElement);
  #painted = find("painted", HTMLElement);
  /** @type {import("./highlight.js").Token[][]} */
  #lines = [];
  /** @type {import("./problems.js").Problem[]} */
  #problems = [];
  #isScript = false;
  #tabLeaves = false;

  /** @param {(text: string) => void} edited */
  constructor(edited) {
    this.#area.addEventListener("input", () => {
      this.#followEdit();
      edited(this.#area.value);
    });
    this.#area.addEventListener("scroll", () => this.#paint());
    this.#area.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#paint()).observe(this.#area);
  }

  /** @param {{ path: string, text: string, objection: string | null }} file */
  show({ path, text, objection }) {
    this.#isScript = path.endsWith(".rhai");
    this.#area.readOnly = objection !== null;
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#area.scrollTo(0, 0);
    this.#problems = [];
    this.#read();
    this.#paint();
  }

  /**
   * Changes all the text, in a way that Ctrl+Z takes back.
   * @param {string} text
   */
  replace(text) {
    this.#area.focus();
    this.#area.select();
    this.#type(text);
    this.goTo(1, 1);
  }

  /** @param {import("./problems.js").Problem[]} problems */
  mark(problems) {
    this.#problems = problems;
    this.#paint();
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  goTo(line, column) {
    const before = this.#area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#area.setSelectionRange(before + column - 1, before + column - 1);
    this.#area.focus();
    this.reveal(line);
  }

  /** @param {number} line */
  reveal(line) {
    const { scrollTop, clientHeight } = this.#area;
    const top = line * this.#lineHeight();
    if (top < scrollTop + this.#lineHeight() || top > scrollTop + clientHeight) {
      this.#area.scrollTop = top - clientHeight / 2;
    }
  }

  #read() {
    const text = this.#area.value;
    this.#lines = this.#isScript ? highlight(text) : text.split("\n").map((line) => [[line, "plain"]]);
  }

  // Marks below the edit move with their lines.
  #followEdit() {
    const before = this.#lines.length;
    this.#read();
    const added = this.#lines.length - before;
    const caretLine = this.#area.value.slice(0, this.#area.selectionStart).split("\n").length;
    for (const problem of this.#problems) {
      if (problem.line > caretLine - added) problem.line += added;
    }
    this.#paint();
  }

  #lineHeight() {
    return parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  #paint() {
    const { scrollTop, scrollLeft, clientHeight } = this.#area;
    const height = this.#lineHeight();
    const first = Math.max(Math.floor(scrollTop / height) - 1, 0);
    const shown = this.#lines.slice(first, first + clientHeight / height + 3);
    this.#painted.replaceChildren(...shown.map((tokens, index) => this.#row(first + index + 1, tokens)));
    this.#painted.style.setProperty("--up", `${first * height - scrollTop}px`);
    this.#painted.style.setProperty("--left", `${-scrollLeft}px`);
  }

  /**
   * @param {number} number
   * @param {import("./highlight.js").Token[]} tokens
   */
  #row(number, tokens) {
    const code = html("code", {}, ...tokens.map(([text, kind]) => html("span", { class: kind }, text)));
    const problem = this.#problems.find(({ line }) => line === number);
    if (problem) code.append(html("em", {}, problem.message));
    return html("div", { class: problem ? "faulty" : "", "data-line": number }, code);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const tabLeaves = this.#tabLeaves;
    this.#tabLeaves = event.key === "Escape" || (tabLeaves && event.key === "Shift");
    if (this.#area.readOnly || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab" && !tabLeaves) this.#indent(event.shiftKey);
    else if (event.key === "Enter") this.#breakLine();
    else return;
    event.preventDefault();
  }

  #lineStart() {
    return this.#area.value.slice(0, this.#area.selectionStart).lastIndexOf("\n") + 1;
  }

  #breakLine() {
    const line = this.#area.value.slice(this.#lineStart(), this.#area.selectionStart);
    const margin = line.slice(0, line.length - line.trimStart().length);
    this.#type(`\n${margin}${/[{[(]$/.test(line) ? INDENT : ""}`);
  }

  /** @param {boolean} outwards */
  #indent(outwards) {
    const { value, selectionStart, selectionEnd } = this.#area;
    if (!outwards && selectionStart === selectionEnd) return this.#type(INDENT);
    const start = this.#lineStart();
    const lines = value.slice(start, selectionEnd);
    const moved = outwards ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    if (moved === lines) return;
    this.#area.setSelectionRange(start, selectionEnd);
    this.#type(moved);
    if (selectionStart !== selectionEnd) this.#area.setSelectionRange(start, start + moved.length);
  }

  /**
   * No newer call leaves the browser's undo intact.
   * @param {string} text
   */
  #type(text) {
    document.execCommand(text === "" ? "delete" : "insertText", false, text);
  }
}
