// Draws a plan of rooms: a button for each, over lines for the exits.

import { directionOf } from "./directions.js";
import { button, html, refill, svg } from "./dom.js";

/**
 * @typedef {import("./floor-plan.js").Cell} Cell
 *
 * @typedef {object} Drawing
 * @property {import("./floor-plan.js").Rooms} rooms
 * @property {import("./floor-plan.js").Plan} plan
 * @property {string} here The room that the player is in.
 * @property {(key: string) => void} choose
 * @property {(key: string) => string} [kindOf] Further classes for a room.
 */

/**
 * The size of a cell is the style sheet's, so all is measured in cells.
 * @param {HTMLElement} frame
 * @param {Drawing} drawing
 */
export function drawMap(frame, drawing) {
  const cells = [...drawing.plan.values()];
  const columns = 1 + Math.max(0, ...cells.map(({ x }) => x));
  const rows = 1 + Math.max(0, ...cells.map(({ y }) => y));
  const viewBox = `-0.5 -0.5 ${columns} ${rows}`;
  const ways = svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, ...lines(drawing));
  const sheet = html(
    "div",
    { class: "sheet" },
    ways,
    ...[...drawing.plan].map(([key, cell]) => box(drawing, key, cell)),
  );
  sheet.style.setProperty("--columns", String(columns));
  sheet.style.setProperty("--rows", String(rows));
  refill(frame, [sheet]);
}

/**
 * Scrolls the player's room to the middle.
 * @param {HTMLElement} frame
 */
export function centreMap(frame) {
  const room = frame.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!room) return;
  const view = frame.getBoundingClientRect();
  frame.scrollBy(
    room.x - view.x + (room.width - view.width) / 2,
    room.y - view.y + (room.height - view.height) / 2,
  );
}

/** @param {Drawing} drawing */
function lines({ rooms, plan }) {
  return [...plan].flatMap(([key, from]) =>
    Object.entries(rooms.get(key)?.exits ?? {}).flatMap(([exit, target]) => {
      const to = plan.get(target);
      if (!to) return [];
      if (directionOf(exit)?.step) return svg("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}` });
      // Stairs run down the gap between two columns. Both ends draw the same line, or dashes would overlap.
      const [a, b] = key < target ? [from, to] : [to, from];
      const gap = Math.max(a.x, b.x) - 0.5;
      return svg("path", { class: "stairs", d: `M${a.x} ${a.y + 0.15}H${gap}V${b.y + 0.15}H${b.x}` });
    }),
  );
}

/**
 * @param {Drawing} drawing
 * @param {string} key
 * @param {Cell} cell
 */
function box({ rooms, here, choose, kindOf }, key, cell) {
  const room = rooms.get(key);
  const exits = Object.keys(room?.exits ?? {});
  const name = room?.name ?? `Unexplored, ${wayTo(rooms, key)}`;
  const stairs = exits.map(directionOf).map((direction) => (direction?.step ? "" : (direction?.sign ?? "◦")));
  const attributes = {
    class: `room ${room ? (kindOf?.(key) ?? "") : "unexplored"}`,
    title: name,
    "data-key": key,
    "aria-label": name,
    "aria-description": exits.map((exit) => directionOf(exit)?.word ?? exit).join(", "),
  };
  const element = button(
    attributes,
    () => choose(key),
    html("span", {}, room ? name : "?"),
    html("i", {}, ...stairs),
  );
  if (key === here) element.ariaCurrent = "location";
  element.style.gridArea = `${cell.y + 1} / ${cell.x + 1}`;
  return element;
}

/**
 * Such as "north of The forge".
 * @param {import("./floor-plan.js").Rooms} rooms
 * @param {string} key
 */
function wayTo(rooms, key) {
  for (const { name, exits } of rooms.values()) {
    const exit = Object.keys(exits).find((exit) => exits[exit] === key);
    if (exit) return `${directionOf(exit)?.word ?? exit} of ${name}`;
  }
}
