// Keeps right-to-left text from reordering what stands around it.

import { html } from "./dom.js";

// The blocks of the right-to-left scripts, and the invisible mark that counts as one of their letters.
const LETTER = String.raw`[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
// What may lie between two words of one sentence. A colon, a quote, a bracket or a column's padding may not.
const GAP = String.raw`[\p{M}\p{Join_Control},.!?'\-]{0,3}(?: (?:\d{1,9} )?)?`;
const RUN = new RegExp(`(${LETTER}(?:${GAP}${LETTER})*)`, "u");

/**
 * The text, with each right-to-left run in an element that the rest of the line sees as neutral.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function isolated(text) {
  return text.split(RUN).map((part, index) => (index % 2 === 1 ? html("bdi", {}, part) : part));
}
