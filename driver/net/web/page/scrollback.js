// All that the game has said. It follows new text unless the reader has scrolled back.

import { isolated } from "./bidi.js";
import { find, html } from "./dom.js";

const MOST_LINES = 5000;
const NEAR_END = 40;

export class Scrollback {
  #log = find("scrollback", HTMLElement);
  #latest = find("latest", HTMLElement);
  /** @type {HTMLElement | undefined} The last line, while it lacks its newline. */
  #unfinished;
  #follows = true;
  #lastTop = 0;
  #frame = 0;

  /** @param {(columns: number, rows: number) => void} resized */
  constructor(resized) {
    this.#log.addEventListener("scroll", () => this.#scrolled());
    this.#latest.addEventListener("click", () => this.showLatest());
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      resized(...this.#measure(contentRect));
      this.#settle();
    }).observe(this.#log);
  }

  /** @param {import("./link.js").Span[]} spans */
  write(spans) {
    for (const [text, styles] of spans) {
      text.split("\n").forEach((part, index) => {
        if (index > 0) this.#endLine();
        if (part === "") return;
        this.#line().append(
          ...(styles ? [html("span", { class: styles }, ...isolated(part))] : isolated(part)),
        );
      });
    }
    this.#grown();
  }

  /**
   * Adds a line of the page's own. A screen reader speaks only a notice: it has heard of the rest already.
   * @param {"typed" | "mark" | "notice"} kind
   * @param {(Node | string)[]} parts
   */
  add(kind, ...parts) {
    this.#unfinished = undefined;
    const line = html("div", { class: kind }, ...parts);
    if (kind !== "notice") line.ariaLive = "off";
    this.#log.append(line);
    this.#grown();
  }

  showLatest() {
    this.#follows = true;
    this.#latest.hidden = true;
    this.#settle();
  }

  newestFirst() {
    return [...this.#log.children].reverse();
  }

  /** @param {Element} line */
  reveal(line) {
    this.#follows = false;
    const [at, frame] = [line.getBoundingClientRect(), this.#log.getBoundingClientRect()];
    this.#log.scrollBy(0, at.y - frame.y + (at.height - frame.height) / 2);
    this.#scrolled();
  }

  /** @param {number} pages */
  turn(pages) {
    this.#log.scrollBy(0, pages * this.#log.clientHeight * 0.9);
  }

  #line() {
    return (this.#unfinished ??= this.#log.appendChild(html("div")));
  }

  #endLine() {
    this.#line();
    this.#unfinished = undefined;
  }

  #grown() {
    while (this.#log.childNodes.length > MOST_LINES) {
      this.#log.firstChild?.remove();
      // The browser scrolls up to make up for it, which is not the reader's doing.
      this.#lastTop = 0;
    }
    this.#latest.hidden = this.#follows;
    this.#settle();
  }

  // Once a frame, since finding the end lays out the page.
  #settle() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (this.#follows) this.#log.scrollTop = this.#log.scrollHeight;
    });
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#log;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) {
      this.#follows = this.#latest.hidden = true;
    } else if (scrollTop < this.#lastTop) {
      this.#follows = false;
    }
    this.#lastTop = scrollTop;
  }

  /**
   * @param {DOMRectReadOnly} space
   * @returns {[number, number]}
   */
  #measure(space) {
    const { font, lineHeight } = getComputedStyle(this.#log);
    const pen = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
    pen.font = font;
    return [
      Math.floor(space.width / pen.measureText("0").width),
      Math.floor(space.height / parseFloat(lineHeight)),
    ];
  }
}
