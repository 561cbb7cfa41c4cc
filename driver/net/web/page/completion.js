// Tab completes the word before the caret, and again gives the next match. Escape takes it back.

import { find } from "./dom.js";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'-]*/gu;

/**
 * @param {string} text
 * @returns {string[]}
 */
export function wordsIn(text) {
  return text.toLowerCase().match(WORD) ?? [];
}

export class Completion {
  #input = find("line", HTMLInputElement);
  #spoken = find("completed", HTMLElement);
  #known;
  /** @type {{ start: number, stem: string, matches: string[], index: number, line: string } | undefined} */
  #round;

  /** @param {(isVerb: boolean) => string[] | undefined} known The likeliest first, or nothing while Tab is not to complete. */
  constructor(known) {
    this.#known = known;
    this.#input.addEventListener("keydown", (event) => {
      if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
      const round = this.#round?.line === this.#input.value ? this.#round : undefined;
      this.#round = event.key === "Tab" ? (round ?? this.#begin()) : undefined;
      if (this.#round) {
        event.preventDefault();
        this.#advance(this.#round);
      } else if (round && event.key === "Escape") this.#put(round.start, round.stem);
    });
  }

  // With no word begun, Tab moves on as it does anywhere.
  #begin() {
    const before = this.#input.value.slice(0, this.#input.selectionStart ?? 0);
    const stem = before.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'-]*$/u)?.[0];
    if (!stem) return;
    const start = before.length - stem.length;
    const known = this.#known(before.slice(0, start).trim() === "");
    if (!known) return;
    const lower = stem.toLowerCase();
    const matches = [...new Set(known)].filter((word) => word.startsWith(lower) && word !== lower);
    return { start, stem, matches, index: -1, line: "" };
  }

  /** @param {{ start: number, matches: string[], index: number, line: string }} round */
  #advance(round) {
    round.index = (round.index + 1) % (round.matches.length || 1);
    const word = round.matches[round.index];
    if (word) this.#put(round.start, word);
    round.line = this.#input.value;
    this.#spoken.textContent = word ? `${word}, ${round.index + 1} of ${round.matches.length}` : "No match";
  }

  /**
   * @param {number} start
   * @param {string} word
   */
  #put(start, word) {
    this.#input.setRangeText(word, start, this.#input.selectionStart ?? start, "end");
  }
}
