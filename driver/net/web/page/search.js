// Finds text in the scrollback, newest first. It changes no node there, or a screen reader would read that again.

import { find, html } from "./dom.js";

/** @typedef {{ line: Element, start: number, end: number }} Match */

const MOST_MATCHES = 1000;

export class Search {
  #form = find("search", HTMLElement);
  #input = find("sought", HTMLInputElement);
  #count = find("matches", HTMLElement);
  #scrollback;
  #leave;
  /** @type {Match | undefined} */
  #current;

  /**
   * @param {import("./scrollback.js").Scrollback} scrollback
   * @param {() => void} leave Takes the focus when the search closes.
   */
  constructor(scrollback, leave) {
    this.#scrollback = scrollback;
    this.#leave = leave;
    find("open-search", HTMLElement).addEventListener("click", () => this.#open());
    find("close-search", HTMLElement).addEventListener("click", () => this.#close());
    find("newer", HTMLElement).addEventListener("click", () => this.#step(-1));
    this.#input.addEventListener("input", () => this.#step(0));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#step(1);
    });
    this.#form.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#close();
      else if (event.key === "Enter" && event.shiftKey) this.#step(-1);
      else return;
      event.preventDefault();
    });
    // Pressed again, or anywhere else, it is the browser's own.
    find("game", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key !== "f" || !(event.ctrlKey || event.metaKey) || event.target === this.#input) return;
      event.preventDefault();
      this.#open();
    });
  }

  #open() {
    this.#form.hidden = false;
    this.#input.focus();
    this.#input.select();
    this.#step(0);
  }

  #close() {
    this.#form.hidden = true;
    this.#mark([], undefined);
    this.#scrollback.showLatest();
    this.#leave();
  }

  /** @param {number} step To an older match with 1, to a newer with -1, and to the newest with 0. */
  #step(step) {
    const matches = this.#matches();
    const was = matches.findIndex(
      ({ line, start }) => line === this.#current?.line && start === this.#current.start,
    );
    const index = step === 0 || was < 0 ? 0 : (was + step + matches.length) % matches.length;
    const match = matches.at(index);
    this.#mark(matches, match);
    if (!match) return this.#count.replaceChildren(this.#input.value === "" ? "" : "None");
    this.#count.replaceChildren(
      `${index + 1} of ${matches.length}${matches.length === MOST_MATCHES ? "+" : ""}`,
      html("span", { class: "spoken" }, `: ${match.line.textContent}`),
    );
    this.#scrollback.reveal(match.line);
  }

  #matches() {
    /** @type {Match[]} */
    const matches = [];
    if (this.#input.value === "") return matches;
    const sought = new RegExp(this.#input.value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
    for (const line of this.#scrollback.newestFirst()) {
      for (const { index, 0: text } of [...line.textContent.matchAll(sought)].reverse()) {
        if (matches.push({ line, start: index, end: index + text.length }) === MOST_MATCHES) return matches;
      }
    }
    return matches;
  }

  /**
   * @param {Match[]} matches
   * @param {Match | undefined} current
   */
  #mark(matches, current) {
    this.#current?.line.classList.remove("found");
    this.#current = current;
    current?.line.classList.add("found");
    CSS.highlights?.set("matches", new Highlight(...matches.map(rangeOf)));
    CSS.highlights?.set("match", new Highlight(...(current ? [rangeOf(current)] : [])));
  }
}

/** @param {Match} match */
function rangeOf({ line, start, end }) {
  const range = new Range();
  const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  for (let at = 0; at < end && texts.nextNode(); at += texts.currentNode.nodeValue?.length ?? 0) {
    const length = texts.currentNode.nodeValue?.length ?? 0;
    if (at <= start) range.setStart(texts.currentNode, Math.min(start - at, length));
    range.setEnd(texts.currentNode, Math.min(end - at, length));
  }
  return range;
}
