// Another text side by side with the one in the editor.

import { button, find, html, refill } from "../dom.js";
import { diff, span } from "./diff.js";
import { counted } from "./wording.js";

/** @typedef {{ title: string, text: string }} Other */

const CONTEXT = 2;
const MOST_ROWS = 600;

export class Comparison {
  #panel = find("comparison", HTMLElement);
  #table = find("difference", HTMLElement);
  #editor;
  #take;
  /** @type {Other | undefined} */
  #other;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {(text: string) => void} take Is given the editor's text with one change taken over.
   */
  constructor(editor, take) {
    this.#editor = editor;
    this.#take = take;
  }

  /**
   * @param {"conflict" | "history"} kind
   * @param {Node[]} controls
   */
  open(kind, ...controls) {
    this.#panel.className = kind;
    this.#panel.hidden = false;
    find("comparison-controls", HTMLElement).replaceChildren(...controls);
    this.compare(undefined);
  }

  /** @param {Other | undefined} other */
  compare(other) {
    this.#other = other;
    this.#table.hidden = !other;
    this.redraw();
  }

  close() {
    if (this.#panel.contains(document.activeElement)) this.#editor.focus();
    this.#panel.hidden = true;
    this.compare(undefined);
  }

  /** To follow each edit. */
  redraw() {
    if (!this.#other) return this.#table.replaceChildren();
    const [lefts, rights] = [this.#other.text.split("\n"), this.#editor.text.split("\n")];
    const titles = [this.#other.title, "Yours, in the editor"];
    const head = html("tr", {}, ...titles.map((title) => html("th", { scope: "col" }, title)));
    /** @type {HTMLElement[]} */
    const rows = [];
    for (const row of this.#rows(lefts, rights)) {
      if (rows.push(row) < MOST_ROWS) continue;
      rows.push(remark("There are more differences than can be shown."));
      break;
    }
    refill(this.#table, [html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows))]);
  }

  /**
   * @param {string[]} lefts
   * @param {string[]} rights
   */
  *#rows(lefts, rights) {
    const hunks = diff(lefts, rights);
    if (hunks.length === 0) yield remark("The two are the same.");
    /** @type {(left: number, right: number) => HTMLElement} */
    const alike = (left, right) =>
      html("tr", {}, cell(left, "", lefts[left]), cell(right, "", rights[right]));
    let shown = 0;
    for (const [index, hunk] of hunks.entries()) {
      const { left, leftEnd, right, rightEnd } = hunk;
      const before = Math.min(CONTEXT, left - shown);
      yield this.#heading(hunk, left - before - shown, lefts, rights);
      for (let back = before; back > 0; back--) yield alike(left - back, right - back);
      for (let at = 0; left + at < leftEnd || right + at < rightEnd; at++) {
        const old = left + at < leftEnd ? lefts[left + at] : undefined;
        const fresh = right + at < rightEnd ? rights[right + at] : undefined;
        yield html("tr", {}, changed("del", left + at, old, fresh), changed("ins", right + at, fresh, old));
      }
      const after = Math.min(CONTEXT, (hunks[index + 1]?.left ?? lefts.length) - leftEnd);
      for (let at = 0; at < after; at++) yield alike(leftEnd + at, rightEnd + at);
      shown = leftEnd + after;
    }
  }

  /**
   * @param {import("./diff.js").Hunk} hunk
   * @param {number} skipped
   * @param {string[]} lefts
   * @param {string[]} rights
   */
  #heading({ left, leftEnd, right, rightEnd }, skipped, lefts, rights) {
    const merged = () => [
      ...rights.slice(0, right),
      ...lefts.slice(left, leftEnd),
      ...rights.slice(rightEnd),
    ];
    const take = button(
      { "aria-description": `At line ${right + 1}` },
      () => this.#take(merged().join("\n")),
      "Take this change",
    );
    take.disabled = this.#editor.isReadOnly;
    return remark(take, skipped > 0 ? `after ${counted(skipped, "more line")} alike` : "");
  }
}

/** @param {(Node | string)[]} content */
function remark(...content) {
  return html("tr", { class: "remark" }, html("td", { colspan: 2 }, ...content));
}

/**
 * @param {number} index
 * @param {string} kind
 * @param {(Node | string)[]} content
 */
function cell(index, kind, ...content) {
  return html("td", { class: kind, "data-line": index + 1 }, ...content);
}

/**
 * @param {"del" | "ins"} tag
 * @param {number} index
 * @param {string | undefined} line
 * @param {string | undefined} opposite
 */
function changed(tag, index, line, opposite) {
  if (line === undefined) return html("td", { class: "gap" });
  /** @param {string} text */
  const words = (text) => text.match(/[\p{L}\p{N}_]+|[^]/gu) ?? [];
  const own = words(line);
  const { left, leftEnd } = span(own, words(opposite ?? ""));
  const [start, middle, end] = [own.slice(0, left), own.slice(left, leftEnd), own.slice(leftEnd)];
  return cell(index, tag, start.join(""), html(tag, {}, middle.join("")), end.join(""));
}
