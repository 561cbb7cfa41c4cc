// Asks the game about the script in the editor. The language server's own code answers.

import { inParts } from "./saving.js";

/**
 * @typedef {{ line: number, character: number }} Position Both count from 0.
 * @typedef {{ start: Position, end: Position }} Span
 */

/** Each question carries the whole text, and a longer one would hold up the wizard's commands. */
const LONGEST_SCRIPT = 100_000;

export class Advice {
  #ask;
  #file;

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {() => import("./desk.js").File | undefined} file
   */
  constructor(ask, file) {
    this.#ask = ask;
    this.#file = file;
  }

  /**
   * It gives nothing for a file that gets no advice, or if the text has changed meanwhile.
   * @param {"check" | "complete" | "hover"} action
   * @param {Position} [position]
   */
  async about(action, position) {
    const file = this.#file();
    if (!file?.path.endsWith(".rhai") || (action === "check" && file.objection)) return;
    const { path, text } = file;
    if (text.length > LONGEST_SCRIPT) throw new Error("it is over 100,000 characters long");
    const parts = inParts(text);
    const ahead = parts.length > 2 ? parts.map((text, number) => this.#ask("draft", { number, text })) : [];
    const carried = ahead.length > 0 ? { parts: parts.length } : { text: parts.join("") };
    const isCurrent = () => file === this.#file() && file.text === text;
    try {
      const [answer] = await Promise.all([this.#ask(action, { path, position, ...carried }), ...ahead]);
      return isCurrent() ? answer : undefined;
    } catch (refusal) {
      if (isCurrent()) throw refusal;
    }
  }
}
