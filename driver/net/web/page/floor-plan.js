// Puts rooms on a grid by their compass exits.

import { directionOf } from "./directions.js";

/**
 * @typedef {{ name: string, exits: Record<string, string> }} Room Each exit gives a room's key.
 * @typedef {Map<string, Room>} Rooms
 * @typedef {{ x: number, y: number }} Cell
 * @typedef {Map<string, Cell>} Plan
 */

/**
 * The rooms that compass exits join to `start`, with the top left cell at 0, 0. Exits to rooms that
 * are not known get a cell too.
 * @param {Rooms} rooms
 * @param {string} start
 * @param {Plan} elsewhere Rooms to leave out.
 * @returns {Plan}
 */
export function planFloor(rooms, start, elsewhere = new Map()) {
  /** @type {Plan} */
  const plan = new Map([[start, { x: 0, y: 0 }]]);
  const taken = new Set(["0,0"]);
  for (const [key, from] of plan) {
    for (const [exit, target] of Object.entries(rooms.get(key)?.exits ?? {})) {
      const step = directionOf(exit)?.step;
      if (!step || plan.has(target) || elsewhere.has(target)) continue;
      // Worlds need not be flat: a room whose cell is taken goes further the same way.
      const cell = { ...from };
      while (taken.has(`${cell.x},${cell.y}`)) {
        cell.x += step[0];
        cell.y += step[1];
      }
      taken.add(`${cell.x},${cell.y}`);
      plan.set(target, cell);
    }
  }
  const cells = [...plan.values()];
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  return new Map([...plan].map(([key, { x, y }]) => [key, { x: x - left, y: y - top }]));
}

/**
 * Every room, with one floor below another.
 * @param {Rooms} rooms
 * @returns {Plan}
 */
export function planAllFloors(rooms) {
  /** @type {Plan} */
  const plan = new Map();
  let top = 0;
  for (const start of rooms.keys()) {
    if (plan.has(start)) continue;
    const floor = planFloor(rooms, start, plan);
    const stairs = Object.values(rooms.get(start)?.exits ?? {}).find((target) => plan.has(target));
    const left = Math.max((plan.get(stairs ?? "")?.x ?? 0) - (floor.get(start)?.x ?? 0), 0);
    for (const [key, { x, y }] of floor) plan.set(key, { x: x + left, y: y + top });
    top += 1 + Math.max(...[...floor.values()].map(({ y }) => y));
  }
  return plan;
}

/**
 * The shortest way by the usual directions, as the word for each step and the room that it reaches.
 * @param {Rooms} rooms
 * @param {string} from
 * @param {string} to
 */
export function findWay(rooms, from, to) {
  /** @type {Map<string, { word: string, room: string }[]>} */
  const ways = new Map([[from, []]]);
  for (const [key, way] of ways) {
    if (key === to) return way;
    for (const [exit, room] of Object.entries(rooms.get(key)?.exits ?? {})) {
      const word = directionOf(exit)?.word;
      if (word && !ways.has(room)) ways.set(room, [...way, { word, room }]);
    }
  }
  return [];
}
