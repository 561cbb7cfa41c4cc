// The player's vitals and inventory.

import { button, find, html, refill } from "./dom.js";

/** @typedef {{ id: string | number, name: string, attrib?: string }} Item */
/** @typedef {{ key: string, label: string }} Bar */

// For a game that sends no `bars`.
const VITAL_NAMES = new Map([
  ["hp", "Health"],
  ["mp", "Mana"],
  ["mv", "Stamina"],
]);
const USES = [
  ["l", "wielded"],
  ["w", "worn"],
];

/**
 * Shows a bar for each `x` that comes with a `maxx`. Those in `bars` come first, and under its labels.
 * @param {Record<string, unknown>} vitals
 */
export function showVitals(vitals) {
  const labels = Array.isArray(vitals.bars) ? labelsOf(vitals.bars) : VITAL_NAMES;
  const known = [...labels.keys()];
  const keys = [...new Set([...known, ...Object.keys(vitals)])].filter(
    (key) => key in vitals && `max${key}` in vitals,
  );
  const bars = keys.map((key) => {
    const [name, value, max] = [labels.get(key) ?? key, Number(vitals[key]), Number(vitals[`max${key}`])];
    const bar = html("div", { class: "bar" });
    bar.style.setProperty("--share", `${(100 * value) / (max || 1)}%`);
    const meter = {
      role: "meter",
      "aria-label": name,
      "aria-valuenow": value,
      "aria-valuemax": max,
      "aria-valuetext": `${value} of ${max}`,
    };
    return html(
      "div",
      { class: "vital", "data-vital": key, ...meter },
      name,
      html("b", {}, `${value}/${max}`),
      bar,
    );
  });
  find("vitals", HTMLElement).replaceChildren(...bars);
}

/**
 * @param {Bar[]} bars
 * @returns {Map<string, string>}
 */
function labelsOf(bars) {
  return new Map(bars.map(({ key, label }) => [key, label]));
}

export class Inventory {
  /** @type {Map<string, Item>} */
  #items = new Map();
  #examine;

  /** @param {(item: Item) => void} examine */
  constructor(examine) {
    this.#examine = examine;
  }

  /** @param {Item[]} items */
  replace(items) {
    this.#items = new Map(items.map((item) => [String(item.id), item]));
    this.#show();
  }

  /** @param {Item} item */
  put(item) {
    this.#items.set(String(item.id), item);
    this.#show();
  }

  /** @param {Item} item */
  remove(item) {
    this.#items.delete(String(item.id));
    this.#show();
  }

  #show() {
    const rows = [...this.#items].map(([id, item]) => {
      const uses = USES.filter(([letter]) => item.attrib?.includes(letter)).map(([, use]) =>
        html("small", {}, use),
      );
      return html(
        "li",
        {},
        button({ "data-key": id }, () => this.#examine(item), html("span", {}, item.name), " ", ...uses),
      );
    });
    refill(
      find("inventory", HTMLElement),
      rows.length > 0 ? rows : [html("li", { class: "empty" }, "Nothing.")],
    );
  }
}
