// The map of a whole area, surveyed by following its exits from one room.

import { find } from "../dom.js";
import { planAllFloors } from "../floor-plan.js";
import { steerByArrows } from "../map-keys.js";
import { centreMap, drawMap } from "../map.js";
import { askInForm } from "./dialog.js";
import { order, quoted, reportingTo, tell } from "./requests.js";
import { capitalized, counted } from "./wording.js";

/** @typedef {import("../floor-plan.js").Room & { problem?: string }} Surveyed */

const MOST_ROOMS = 500;
const WAYS = "north northeast east southeast south southwest west northwest up down in out".split(" ");

export class Area {
  #frame = find("area-map", HTMLElement);
  #status = find("area-state", HTMLElement);
  #ask;
  /** @type {Map<string, Surveyed>} By path. */
  #rooms = new Map();
  /** Counts the surveys, so that a newer one stops the older. */
  #surveys = 0;
  #start = "";
  #here = "";
  #chosen = "";

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {import("./main.js").Ways} ways
   */
  constructor(ask, { edit, inspect, visit }) {
    this.#ask = ask;
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      survey: () => this.#survey(undefined, true, true),
      edit: () => edit(`${this.#chosen.split("#")[0]}.rhai`),
      inspect: () => inspect(this.#chosen),
      goto: () => visit(this.#chosen),
      dig: () => this.#dig(this.#chosen),
    };
    for (const [id, act] of Object.entries(buttons)) find(id, HTMLElement).addEventListener("click", act);
    steerByArrows(this.#frame);
  }

  clear() {
    this.#surveys++;
    [this.#rooms, this.#start] = [new Map(), ""];
    this.#draw();
  }

  /** Surveys from the wizard's room. */
  refresh() {
    return this.#survey(undefined, true);
  }

  /** Surveys the same area again. */
  redraw() {
    return this.#survey(this.#start || undefined, false);
  }

  /** Moves the mark to the wizard's room, or surveys the area that they have entered. */
  follow() {
    return reportingTo(this.#status, async () => {
      this.#here = (await this.#ask("whereabouts")).room;
      if (this.#rooms.has(this.#here)) this.#draw();
      else await this.refresh();
    });
  }

  /**
   * @param {string | undefined} start By default, the wizard's room.
   * @param {boolean} turnsToStart
   * @param {boolean} retries Whether to load again even a room that ran away and has not changed.
   */
  #survey(start, turnsToStart, retries = false) {
    const survey = ++this.#surveys;
    return reportingTo(this.#status, async () => {
      if (turnsToStart) tell(this.#status, "Surveying…");
      this.#here = (await this.#ask("whereabouts")).room;
      if (survey !== this.#surveys) return;
      let unvisited = [(this.#start = start ?? this.#here)];
      const [folder, rooms] = [areaOf(this.#start), new Map()];
      while (unvisited.length > 0 && rooms.size < MOST_ROOMS) {
        // The game answers for as many as it can load without keeping players waiting.
        for (const room of await this.#ask("survey", { paths: unvisited.slice(0, 50), retries }))
          rooms.set(room.path, room);
        if (survey !== this.#surveys) return;
        const targets = new Set([...rooms.values()].flatMap(({ exits }) => Object.values(exits)));
        unvisited = [...targets].filter((path) => !rooms.has(path) && areaOf(path) === folder);
      }
      const broken = [...rooms.values()].filter(({ problem }) => problem).length;
      const count = `${unvisited.length > 0 ? "The nearest " : ""}${counted(rooms.size, "room")}`;
      tell(
        this.#status,
        broken > 0 ? `${count}, of which ${broken} cannot be loaded` : count,
        broken > 0 ? "bad" : "",
      );
      find("area-path", HTMLElement).textContent = folder;
      if (turnsToStart || !rooms.has(this.#chosen)) this.#chosen = this.#start;
      this.#rooms = rooms;
      this.#draw();
      if (turnsToStart) centreMap(this.#frame);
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
    for (const box of this.#frame.querySelectorAll("button")) {
      box.tabIndex = box.matches(".chosen") ? 0 : -1;
      if (box.matches(".broken")) box.ariaDescription = "It cannot be loaded.";
    }
    const room = this.#rooms.get(this.#chosen);
    const exits = Object.keys(room?.exits ?? {}).join(", ");
    find("chosen", HTMLElement).hidden = !room;
    find("chosen-name", HTMLElement).textContent = this.#chosen;
    for (const id of ["goto", "inspect", "dig"])
      find(id, HTMLButtonElement).disabled = Boolean(room?.problem);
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
    else this.#survey(path, true);
  }

  /** @param {string} from */
  async #dig(from) {
    const { name, exits } = this.#rooms.get(from) ?? { name: from, exits: {} };
    const others = [...this.#rooms].filter(([path, { problem }]) => path !== from && !problem);
    const dug = await askInForm({
      title: `Dig from ${name}`,
      words: "Both rooms get an exit, as a plain line in their files.",
      fields: [
        {
          name: "way",
          label: "Direction",
          options: WAYS.filter((way) => !(way in exits)).map((way) => [way, capitalized(way)]),
        },
        { name: "title", label: "The new room’s name", attributes: { placeholder: "wine cellar" } },
        {
          name: "other",
          label: "Or join a room that exists",
          options: [
            ["", "No, make a new one"],
            ...others.map(
              ([path, room]) => /** @type {[string, string]} */ ([path, `${room.name} (${path})`]),
            ),
          ],
        },
      ],
      confirm: "Dig",
      act: async ({ way, title, other }) => {
        if (!title === !other) throw new Error("Either name a new room, or choose one to join.");
        await order(this.#ask, "dig", other && "-j", way, quoted(other || title), "from", quoted(from));
        return way;
      },
    });
    if (!dug) return;
    const [room] = await this.#ask("survey", { paths: [from] }).catch(() => []);
    this.#chosen = room?.exits[dug] ?? from;
    await this.redraw();
    this.#frame.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * The home, the domain or else the top folder that a path lies in.
 * @param {string} path
 */
function areaOf(path) {
  return /^(?:\/[dw](?=\/))?\/[^/]*/.exec(path)?.[0] ?? path;
}
