// The coloured lines that show through the editor's invisible text. Only those in view are painted.

import { find, html } from "../dom.js";
import { highlight } from "./highlight.js";

/** @typedef {import("./advice.js").Position} Position */

/** A pointer further along a line than this is on no word. */
const MOST_MEASURED = 400;

export class Painting {
  #sheet = find("painted", HTMLElement);
  #area;
  /** @type {import("./highlight.js").Token[][]} */
  #lines = [];
  /** @type {import("./problems.js").Problem[]} */
  #problems = [];

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    area.addEventListener("scroll", () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(area);
  }

  get lineHeight() {
    return parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  /** @param {boolean} isScript */
  read(isScript) {
    const text = this.#area.value;
    this.#lines = isScript ? highlight(text) : text.split("\n").map((line) => [[line, "plain"]]);
    this.#paint();
  }

  /** @param {import("./problems.js").Problem[]} problems The gravest first. */
  mark(problems) {
    this.#problems = problems;
    this.#paint();
  }

  /**
   * Puts a box of the editor's below a character, or above it if there is more room there.
   * @param {HTMLElement} box
   * @param {Position} position
   */
  place(box, { line, character }) {
    const frame = find("editor", HTMLElement).getBoundingClientRect();
    const row = this.#row(line)?.getBoundingClientRect() ?? frame;
    const left = this.#range(line, character, character + 1)?.getBoundingClientRect().left || frame.left;
    const [above, below] = [row.top - frame.top, frame.bottom - row.bottom];
    box.style.maxHeight = "";
    const isBelow = box.offsetHeight <= below || below >= above;
    box.style.maxHeight = `${isBelow ? below : above}px`;
    box.style.top = `${isBelow ? row.bottom - frame.top : above - box.offsetHeight}px`;
    box.style.left = `${Math.max(Math.min(left - frame.left, frame.width - box.offsetWidth), 0)}px`;
  }

  /**
   * The character under a pointer, if there is one.
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Position | undefined}
   */
  positionAt({ clientX, clientY }) {
    const row = [...this.#sheet.children].find((row) => row.getBoundingClientRect().bottom > clientY);
    const line = Number(row?.getAttribute("data-line")) - 1;
    for (let character = 0; character < MOST_MEASURED; character++) {
      const box = this.#range(line, character, character + 1)?.getBoundingClientRect();
      if (box && box.left <= clientX && clientX < box.right) return { line, character };
    }
  }

  #paint() {
    const { scrollTop, scrollLeft, clientHeight } = this.#area;
    const height = this.lineHeight;
    const first = Math.max(Math.floor(scrollTop / height) - 1, 0);
    const shown = this.#lines.slice(first, first + clientHeight / height + 3);
    this.#sheet.replaceChildren(...shown.map((tokens, index) => this.#draw(first + index + 1, tokens)));
    this.#sheet.style.setProperty("--up", `${first * height - scrollTop}px`);
    this.#sheet.style.setProperty("--left", `${-scrollLeft}px`);
    const faulty = this.#problems.flatMap(
      ({ line, column, width = 0 }) => this.#range(line - 1, column - 1, column - 1 + width) ?? [],
    );
    CSS.highlights?.set("fault", new Highlight(...faulty));
  }

  /**
   * @param {number} number
   * @param {import("./highlight.js").Token[]} tokens
   */
  #draw(number, tokens) {
    const code = html("code", {}, ...tokens.map(([text, kind]) => html("span", { class: kind }, text)));
    const problem = this.#problems.find(({ line }) => line === number);
    if (problem) code.append(html("em", {}, problem.message));
    return html(
      "div",
      { class: problem ? (problem.isError ? "faulty" : "doubtful") : "", "data-line": number },
      code,
    );
  }

  /** @param {number} line From 0. */
  #row(line) {
    return this.#sheet.querySelector(`[data-line="${line + 1}"]`);
  }

  /**
   * Some characters of a line that is in view.
   * @param {number} line
   * @param {number} start
   * @param {number} end
   */
  #range(line, start, end) {
    const range = new Range();
    let at = 0;
    for (const { firstChild: text } of this.#row(line)?.querySelectorAll("span") ?? []) {
      if (!(text instanceof Text) || at >= end) break;
      if (at <= start) range.setStart(text, Math.min(start - at, text.length));
      range.setEnd(text, Math.min(end - at, text.length));
      at += text.length;
    }
    return at > 0 ? range : undefined;
  }
}
