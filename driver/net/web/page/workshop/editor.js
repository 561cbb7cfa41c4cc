// A text area with invisible text, over a painting of its lines. The browser does the editing, the
// undoing and the speaking.

import { find } from "../dom.js";
import { span } from "./diff.js";
import { Painting } from "./painting.js";

/** @typedef {import("./advice.js").Position} Position */

const INDENT = "    ";
const OPENS = /[{[(]$/;
/** The browser takes seconds to put in more lines than this in a way that it can undo. */
const MOST_LINES_UNDONE = 500;

export class Editor {
  area = find("source", HTMLTextAreaElement);
  painting = new Painting(this.area);
  #isScript = false;
  #tabLeaves = false;
  #height = 0;

  /** @param {(text: string) => void} edited */
  constructor(edited) {
    this.area.addEventListener("input", () => {
      this.painting.read(this.#isScript);
      edited(this.text);
    });
    this.area.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.#resized()).observe(this.area);
  }

  get text() {
    return this.area.value;
  }

  get isReadOnly() {
    return this.area.readOnly;
  }

  /** @param {{ path: string, text: string, objection: string | null }} file */
  show({ path, text, objection }) {
    this.#isScript = path.endsWith(".rhai");
    this.area.readOnly = objection !== null;
    this.area.value = text;
    this.area.setSelectionRange(0, 0);
    this.area.scrollTo(0, 0);
    this.painting.read(this.#isScript);
  }

  focus() {
    this.area.focus();
  }

  /** @param {import("./problems.js").Problem[]} problems */
  mark(problems) {
    this.painting.mark(problems);
  }

  /**
   * Changes the text, in a way that Ctrl+Z takes back.
   * @param {string} text
   */
  replace(text) {
    // By whole lines, so that no pair of surrogates is split.
    const [olds, news] = [this.text, text].map((whole) => whole.split(/(?<=\n)/));
    const { left, leftEnd, rightEnd } = span(olds, news);
    const [start, end] = [left, leftEnd].map((count) => olds.slice(0, count).join("").length);
    this.replaceBetween(start, end, news.slice(left, rightEnd).join(""));
    this.goTo(left + 1, 1);
  }

  /**
   * @param {import("./advice.js").Span} span
   * @param {string} text
   */
  replaceSpan({ start, end }, text) {
    this.replaceBetween(this.offsetOf(start), this.offsetOf(end), text);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replaceBetween(start, end, text) {
    this.focus();
    this.area.setSelectionRange(start, end);
    if (start !== end || text !== "") this.#type(text);
  }

  /** @param {Position} position */
  offsetOf({ line, character }) {
    return this.text.split("\n", line).reduce((sum, text) => sum + text.length + 1, character);
  }

  /**
   * @param {number} offset
   * @returns {Position}
   */
  positionOf(offset) {
    const lines = this.text.slice(0, offset).split("\n");
    return { line: lines.length - 1, character: lines[lines.length - 1].length };
  }

  /**
   * @param {number} line From 1, as is the column.
   * @param {number} column
   */
  goTo(line, column) {
    const offset = this.offsetOf({ line: line - 1, character: column - 1 });
    this.area.setSelectionRange(offset, offset);
    this.focus();
    this.reveal(line);
  }

  /** @param {number} line From 1. */
  reveal(line) {
    const { scrollTop, clientHeight } = this.area;
    const top = line * this.painting.lineHeight;
    if (top < scrollTop + this.painting.lineHeight || top > scrollTop + clientHeight) {
      this.area.scrollTop = top - clientHeight / 2;
    }
  }

  /** The list of problems must not grow over the line that is being typed. */
  #resized() {
    const { scrollTop, clientHeight, selectionEnd } = this.area;
    const depth = (this.positionOf(selectionEnd).line + 1) * this.painting.lineHeight - scrollTop;
    const lost = this.#height - clientHeight;
    const isCovered = depth > clientHeight - this.painting.lineHeight && depth <= this.#height;
    if (lost > 0 && isCovered && document.activeElement === this.area) this.area.scrollTop += lost;
    this.#height = clientHeight;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const tabLeaves = this.#tabLeaves;
    this.#tabLeaves = event.key === "Escape" || (tabLeaves && event.key === "Shift");
    if (this.isReadOnly || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Tab" && !tabLeaves) this.#indent(event.shiftKey);
    else if (event.key === "Enter") this.#breakLine();
    else if (/^[}\])]$/.test(event.key)) return this.#alignWithOpening();
    else return;
    event.preventDefault();
  }

  #lineStart() {
    return this.text.slice(0, this.area.selectionStart).lastIndexOf("\n") + 1;
  }

  #breakLine() {
    const line = this.text.slice(this.#lineStart(), this.area.selectionStart);
    const margin = line.slice(0, line.length - line.trimStart().length);
    this.#type(`\n${margin}${OPENS.test(line) ? INDENT : ""}`);
  }

  /** Takes back the indent that `#breakLine` gave, from a line that a closing bracket is about to begin. */
  #alignWithOpening() {
    const { selectionStart, selectionEnd } = this.area;
    if (!this.#isScript || selectionStart !== selectionEnd) return;
    const lines = this.text.slice(0, selectionStart).split("\n");
    const margin = lines.pop() ?? "";
    const above = lines.findLast((line) => line.trim() !== "") ?? "";
    const inside = above.search(/\S/) + (OPENS.test(above) ? INDENT.length : 0);
    if (margin.trim() === "" && margin.length >= inside) this.#indent(true);
  }

  /** @param {boolean} outwards */
  #indent(outwards) {
    const { value, selectionStart, selectionEnd } = this.area;
    if (!outwards && selectionStart === selectionEnd) return this.#type(INDENT);
    const start = this.#lineStart();
    const lines = value.slice(start, selectionEnd);
    const moved = outwards ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    if (moved === lines) return;
    this.replaceBetween(start, selectionEnd, moved);
    if (selectionStart !== selectionEnd) this.area.setSelectionRange(start, start + moved.length);
  }

  /**
   * No newer call than `execCommand` leaves the browser's undo intact.
   * @param {string} text
   */
  #type(text) {
    const { area } = this;
    const isUndoable = document.activeElement === area && text.split("\n").length <= MOST_LINES_UNDONE;
    if (
      isUndoable &&
      !this.isReadOnly &&
      document.execCommand(text === "" ? "delete" : "insertText", false, text)
    )
      return;
    area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input"));
  }
}
