// The keeper's panel: all that the staff must see to, as far as the wizard's rank allows.

import { button, find, html, refill } from "../dom.js";
import { askInForm } from "./dialog.js";
import { order, reportingTo, tell } from "./requests.js";
import { CARDS } from "./staff-cards.js";

/**
 * @typedef {object} Tools What a card is drawn with.
 * @property {import("./main.js").Ways} ways
 * @property {(verb: string) => boolean} may
 * @property {(...words: (string | number)[]) => Promise<string>} order
 * @property {(label: string, about: string, act: () => unknown) => HTMLElement} button `act` may give words to show.
 * @property {(form: Form) => Promise<string | undefined>} askFor
 *
 * @typedef {object} Form
 * @property {string} title
 * @property {string} [words]
 * @property {import("./dialog.js").Field[]} fields
 * @property {string} confirm
 * @property {(values: Record<string, string>) => string[]} line The words of its command.
 */

export class Staff {
  #status = find("staff-state", HTMLElement);
  #board = find("cards", HTMLElement);
  #ask;
  #ways;
  /** @type {Map<string, { card: HTMLElement, drawn: string }>} By title. One is drawn only when it changes. */
  #cards = new Map();

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {import("./main.js").Ways} ways
   */
  constructor(ask, ways) {
    this.#ask = ask;
    this.#ways = ways;
  }

  clear() {
    this.#cards.clear();
    this.#board.replaceChildren();
    tell(this.#status, "");
  }

  refresh() {
    return reportingTo(this.#status, async () => {
      const lists = await this.#ask("staff");
      const tools = this.#tools(lists.verbs);
      const cards = CARDS.flatMap(({ title, pick, draw }) => {
        const data = pick(lists);
        if (!data) return [];
        const card = this.#cards.get(title)?.card ?? html("section", { class: "card", "data-card": title });
        const drawn = JSON.stringify([data, lists.verbs]);
        if (drawn !== this.#cards.get(title)?.drawn) this.#fill(card, title, draw(data, tools));
        this.#cards.set(title, { card, drawn });
        return card;
      });
      refill(this.#board, cards);
    });
  }

  /**
   * @param {HTMLElement} card
   * @param {string} title
   * @param {import("./staff-cards.js").Content} content
   */
  #fill(card, title, { rows, empty, buttons = [] }) {
    const hadFocus = card.contains(document.activeElement);
    const list = html("ul", {}, ...rows.map((row) => html("li", {}, ...row)));
    refill(card, [
      html("div", { class: "heading" }, html("h3", {}, title), ...buttons),
      rows.length > 0 ? list : html("p", { class: "empty" }, empty),
    ]);
    if (hadFocus && !card.contains(document.activeElement)) this.#board.focus();
  }

  /**
   * @param {string[]} verbs
   * @returns {Tools}
   */
  #tools(verbs) {
    /** @param {() => unknown} act */
    const perform = (act) =>
      reportingTo(this.#status, async () => {
        const words = await act();
        if (typeof words !== "string") return;
        tell(this.#status, words, "good");
        await this.refresh();
      });
    return {
      ways: this.#ways,
      may: (verb) => verbs.includes(verb),
      order: (...words) => order(this.#ask, ...words),
      button: (label, about, act) =>
        button({ "data-key": `${label} ${about}`, "aria-description": about }, () => perform(act), label),
      askFor: (form) => askInForm({ ...form, act: (values) => order(this.#ask, ...form.line(values)) }),
    };
  }
}
