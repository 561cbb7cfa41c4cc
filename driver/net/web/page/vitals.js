// The player's vitals, and the health of the one that they fight.

import { isolated } from "./bidi.js";
import { find, html } from "./dom.js";

/** @typedef {{ key: string, label: string }} Bar */

// For a game that sends no `bars`.
const VITAL_NAMES = new Map([
  ["hp", "Health"],
  ["mp", "Mana"],
  ["mv", "Stamina"],
]);
const MOST_IN_A_ROW = 3;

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
  const meters = keys.map((key) => {
    const [value, max] = [Number(vitals[key]), Number(vitals[`max${key}`])];
    return meter(key, labels.get(key) ?? key, value, max);
  });
  const frame = find("vitals", HTMLElement);
  // Rows of like length: four make two and two.
  const rows = Math.ceil(keys.length / MOST_IN_A_ROW);
  frame.style.setProperty("--columns", String(Math.ceil(keys.length / rows) || 1));
  frame.replaceChildren(...meters);
}

/** @param {{ name?: string, health?: number, state?: string }} foe It is empty when there is no fight. */
export function showFoe({ name, health, state }) {
  const meters = name === undefined || health === undefined ? [] : [meter("hp", name, health, 100, state)];
  find("foe", HTMLElement).replaceChildren(...meters);
}

/**
 * @param {string} key
 * @param {string} name
 * @param {number} value
 * @param {number} max
 * @param {string} [words] In place of the numbers.
 */
function meter(key, name, value, max, words) {
  const bar = html("div", { class: "bar" });
  bar.style.setProperty("--share", `${(100 * value) / (max || 1)}%`);
  const attributes = {
    class: "vital",
    "data-vital": key,
    role: "meter",
    "aria-label": name,
    "aria-valuenow": value,
    "aria-valuemax": max,
    "aria-valuetext": words ?? `${value} of ${max}`,
  };
  const figure = html("b", {}, words ?? `${value}/${max}`);
  return html("div", attributes, html("span", {}, ...isolated(name)), figure, bar);
}

/**
 * @param {Bar[]} bars
 * @returns {Map<string, string>}
 */
function labelsOf(bars) {
  return new Map(bars.map(({ key, label }) => [key, label]));
}
