// The map of a whole area, surveyed by following its exits from one room.

import { find } from "../dom.js";
import { planAllFloors } from "../floor-plan.js";
import { centreMap, drawMap } from "../map.js";
import { reportingTo, tell } from "./requests.js";

/** @typedef {import("../floor-plan.js").Room & { problem?: string }} Surveyed */

const MOST_ROOMS = 500;

export class Area {
  #frame = find("area-map", HTMLElement);
  #status = find("area-state", HTMLElement);
  #ask;
  /** @type {Map<string, Surveyed>} By path. A newer survey replaces the map, which stops the older. */
  #rooms = new Map();
  #here = "";
  #chosen = "";

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {{ edit: (path: string) => void, visit: (path: string) => void }} actions
   */
  constructor(ask, { edit, visit }) {
    this.#ask = ask;
    find("survey", HTMLElement).addEventListener("click", () => this.survey());
    find("edit", HTMLElement).addEventListener("click", () => edit(`${this.#chosen.split("#")[0]}.rhai`));
    find("goto", HTMLElement).addEventListener("click", () => visit(this.#chosen));
  }

  /** @param {string} [start] By default, the wizard's room. */
  survey(start) {
    const rooms = (this.#rooms = new Map());
    return reportingTo(this.#status, async () => {
      tell(this.#status, "Surveying…");
      this.#here = (await this.#ask("whereabouts")).room;
      let unvisited = [start ?? this.#here];
      const folder = areaOf(unvisited[0]);
      find("area-path", HTMLElement).textContent = folder;
      this.#chosen = unvisited[0];
      while (unvisited.length > 0 && rooms.size < MOST_ROOMS) {
        // The game answers for as many as it can load without keeping players waiting.
        for (const room of await this.#ask("survey", { paths: unvisited })) rooms.set(room.path, room);
        if (rooms !== this.#rooms) return;
        const targets = new Set([...rooms.values()].flatMap(({ exits }) => Object.values(exits)));
        unvisited = [...targets].filter((path) => !rooms.has(path) && areaOf(path) === folder);
      }
      const broken = [...rooms.values()].filter(({ problem }) => problem).length;
      const count = `${unvisited.length > 0 ? "The nearest " : ""}${rooms.size} ${rooms.size === 1 ? "room" : "rooms"}`;
      tell(
        this.#status,
        broken > 0 ? `${count}, of which ${broken} cannot be loaded` : count,
        broken > 0 ? "bad" : "",
      );
      this.#draw();
      centreMap(this.#frame);
    });
  }

  /** Moves the mark to the wizard's room, or surveys the area that they have entered. */
  follow() {
    return reportingTo(this.#status, async () => {
      this.#here = (await this.#ask("whereabouts")).room;
      if (this.#rooms.has(this.#here)) this.#draw();
      else await this.survey();
    });
  }

  #draw() {
    const rooms = new Map(this.#rooms);
    for (const path of [...this.#rooms.values()].flatMap(({ exits }) => Object.values(exits))) {
      if (!rooms.has(path)) rooms.set(path, { name: path, exits: {} });
    }
    /** @param {string} path */
    const kindOf = (path) =>
      [
        path === this.#chosen && "chosen",
        rooms.get(path)?.problem && "broken",
        !this.#rooms.has(path) && "beyond",
      ]
        .filter(Boolean)
        .join(" ");
    drawMap(this.#frame, {
      rooms,
      plan: planAllFloors(rooms),
      here: this.#here,
      kindOf,
      choose: (path) => this.#choose(path),
    });
    const room = this.#rooms.get(this.#chosen);
    const exits = Object.keys(room?.exits ?? {}).join(", ");
    find("chosen", HTMLElement).hidden = !room;
    find("chosen-name", HTMLElement).textContent = this.#chosen;
    tell(
      find("chosen-exits", HTMLElement),
      room?.problem ?? `Exits: ${exits || "none"}`,
      room?.problem ? "bad" : "",
    );
  }

  /** @param {string} path */
  #choose(path) {
    this.#chosen = path;
    if (this.#rooms.has(path)) this.#draw();
    else this.survey(path);
  }
}

/**
 * The home, the domain or else the top folder that a path lies in.
 * @param {string} path
 */
function areaOf(path) {
  return /^(?:\/[dw](?=\/))?\/[^/]*/.exec(path)?.[0] ?? path;
}
