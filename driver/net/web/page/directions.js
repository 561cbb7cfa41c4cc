// The exits that every game has, under the short names that GMCP uses.

/** @type {Map<string, { word: string, sign: string, step?: [number, number] }>} */
const DIRECTIONS = new Map([
  ["n", { word: "north", sign: "↑", step: [0, -1] }],
  ["ne", { word: "northeast", sign: "↗", step: [1, -1] }],
  ["e", { word: "east", sign: "→", step: [1, 0] }],
  ["se", { word: "southeast", sign: "↘", step: [1, 1] }],
  ["s", { word: "south", sign: "↓", step: [0, 1] }],
  ["sw", { word: "southwest", sign: "↙", step: [-1, 1] }],
  ["w", { word: "west", sign: "←", step: [-1, 0] }],
  ["nw", { word: "northwest", sign: "↖", step: [-1, -1] }],
  ["u", { word: "up", sign: "▴" }],
  ["d", { word: "down", sign: "▾" }],
]);

/**
 * The direction that an exit's short or long name means, if any.
 * @param {string} exit
 */
export function directionOf(exit) {
  return DIRECTIONS.get(exit) ?? [...DIRECTIONS.values()].find(({ word }) => word === exit);
}

/** @param {string[]} exits By their short names. Those that are no direction come last. */
export function inCompassOrder(exits) {
  return [...new Set([...DIRECTIONS.keys(), ...exits])].filter((exit) => exits.includes(exit));
}
