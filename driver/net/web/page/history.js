// The lines that were typed, for Up and Down.

const MOST_REMEMBERED = 500;

export class LineHistory {
  /** @type {string[]} */
  #lines = [];
  /** How far back the input is. At 0 it holds the draft. */
  #depth = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    if (line.trim() === "" || line === this.#lines.at(-1)) return;
    this.#lines = [...this.#lines.slice(1 - MOST_REMEMBERED), line];
  }

  rewind() {
    this.#depth = 0;
  }

  /**
   * What the input should hold after a step back, or with -1 forward.
   * @param {number} step
   * @param {string} shown What it holds now.
   */
  recall(step, shown) {
    const depth = this.#depth + step;
    if (depth < 0 || depth > this.#lines.length) return shown;
    if (this.#depth === 0) this.#draft = shown;
    this.#depth = depth;
    return this.#lines[this.#lines.length - depth] ?? this.#draft;
  }
}
