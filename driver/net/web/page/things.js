// A list of things, carried or in the room, each with what can be done to it.

import { isolated } from "./bidi.js";
import { button, find, html, refill } from "./dom.js";

/** @typedef {{ id: string | number, name: string, attrib?: string, actions?: string[] }} Item */

const USES = [
  ["l", "wielded"],
  ["w", "worn"],
];
// Any script can send a list, and a click must not send words of its choice as if the player had typed them.
const ACTIONS = new Set(
  "close,drink,drink from,drink one,drop,eat,eat one,extinguish,get,get all from,hold,kill,light,open,read,release,remove,unwield,wear,wield".split(
    ",",
  ),
);
const ID = /^[\w/.-]+$/;

export class Things {
  /** @type {Map<string, { item: Item, row: HTMLElement }>} */
  #things = new Map();
  #list;
  #empty;
  #act;

  /**
   * @param {string} id The list's.
   * @param {string} empty What to say when it has nothing.
   * @param {(line: string, shown: string) => void} act
   */
  constructor(id, empty, act) {
    this.#list = find(id, HTMLElement);
    this.#empty = html("li", { class: "empty" }, empty);
    this.#act = act;
  }

  names() {
    return [...this.#things.values()].map(({ item }) => item.name);
  }

  /** @param {Item[]} items */
  replace(items) {
    this.#things = new Map(items.map((item) => [String(item.id), this.#entry(item)]));
    this.#show();
  }

  /** @param {Item} item */
  put(item) {
    this.#things.set(String(item.id), this.#entry(item));
    this.#show();
  }

  /** @param {Item} item */
  remove(item) {
    this.#things.delete(String(item.id));
    this.#show();
  }

  #show() {
    const rows = [...this.#things.values()].map(({ row }) => row);
    refill(this.#list, rows.length > 0 ? rows : [this.#empty]);
  }

  /**
   * A row that has not changed is kept, and with it the focus and a screen reader's place.
   * @param {Item} item
   */
  #entry(item) {
    const old = this.#things.get(String(item.id));
    return old && JSON.stringify(old.item) === JSON.stringify(item) ? old : { item, row: this.#row(item) };
  }

  /** @param {Item} item */
  #row({ id, name, attrib = "", actions = [] }) {
    /** @param {string} verb */
    const doing = (verb) => () => ID.test(`${id}`) && this.#act(`${verb} #${id}`, `${verb} ${name}`);
    const uses = USES.filter(([letter]) => attrib.includes(letter)).map(([, use]) => html("small", {}, use));
    const label = html("span", { class: /[mx]/.test(attrib) ? "living" : "" }, ...isolated(name));
    const deeds = actions
      .filter((verb) => ACTIONS.has(verb))
      .map((verb, index) =>
        button({ "data-key": `${id} ${index}`, "aria-label": `${verb} ${name}` }, doing(verb), verb),
      );
    return html(
      "li",
      {},
      button({ class: "thing", "data-key": id }, doing("examine"), label, " ", ...uses),
      html("span", { class: "deeds" }, ...deeds),
    );
  }
}
