// Where the player is, the exits from there, and the map of the rooms that they have seen.

import { isolated } from "./bidi.js";
import { directionOf, inCompassOrder } from "./directions.js";
import { button, find, html, refill } from "./dom.js";
import { findWay, planFloor } from "./floor-plan.js";
import { steerByArrows, stopOnlyAtOwnRoom } from "./map-keys.js";
import { centreMap, drawMap } from "./map.js";

/** @typedef {{ num: number, name: string, area: string, exits: Record<string, number> }} RoomInfo */

const MOST_ROOMS = 1000;
/** What Room.Info calls any room in which the player cannot see. */
const UNLIT = "Darkness";

export class Travels {
  #frame = find("seen", HTMLElement);
  #commandLine;
  /** @type {import("./floor-plan.js").Rooms} The one seen last comes last. */
  #rooms = new Map();
  #here = "";
  #storageKey = "";
  /** @type {{ word: string, room: string }[]} What is left of a walk. Its first step has been sent. */
  #way = [];

  /** @param {import("./command-line.js").CommandLine} commandLine */
  constructor(commandLine) {
    this.#commandLine = commandLine;
    new ResizeObserver(() => centreMap(this.#frame)).observe(this.#frame);
    steerByArrows(this.#frame);
  }

  /**
   * Takes up the map that this browser keeps for a character.
   * @param {string} character
   */
  resume(character) {
    this.#storageKey = `rooms seen by ${character}`;
    this.#way = [];
    try {
      this.#rooms = new Map(JSON.parse(localStorage.getItem(this.#storageKey) ?? "[]"));
    } catch {
      this.#rooms = new Map();
    }
  }

  /** @param {RoomInfo} info */
  arrive({ num, name: seen, area, exits }) {
    const hasMoved = this.#here !== String(num);
    this.#here = String(num);
    const name = seen === UNLIT ? (this.#rooms.get(this.#here)?.name ?? seen) : seen;
    this.#remember({
      name,
      exits: Object.fromEntries(Object.entries(exits).map(([exit, to]) => [exit, String(to)])),
    });
    find("room-name", HTMLElement).replaceChildren(...isolated(name));
    find("area-name", HTMLElement).textContent = name === seen ? area : `${area}, in the dark`;
    refill(
      find("exits", HTMLElement),
      inCompassOrder(Object.keys(exits)).map((exit) => this.#exitButton(exit)),
    );
    const [rooms, here] = [this.#rooms, this.#here];
    drawMap(this.#frame, {
      rooms,
      here,
      plan: planFloor(rooms, here),
      choose: (to) => this.#walk(findWay(rooms, here, to)),
    });
    stopOnlyAtOwnRoom(this.#frame);
    centreMap(this.#frame);
    if (hasMoved) this.#walk(this.#way[0]?.room === here ? this.#way.slice(1) : []);
  }

  /** The words for the exits from here. */
  exits() {
    return Object.keys(this.#rooms.get(this.#here)?.exits ?? {}).map(
      (exit) => directionOf(exit)?.word ?? exit,
    );
  }

  /** Ends a walk, so that a step which was barred is not taken up later. */
  halt() {
    this.#way = [];
  }

  /** @param {import("./floor-plan.js").Room} room */
  #remember(room) {
    this.#rooms.delete(this.#here);
    this.#rooms = new Map([...this.#rooms].slice(1 - MOST_ROOMS)).set(this.#here, room);
    try {
      localStorage.setItem(this.#storageKey, JSON.stringify([...this.#rooms]));
    } catch {
      // Without storage the map lasts as long as the page.
    }
  }

  /** @param {{ word: string, room: string }[]} way */
  #walk(way) {
    this.#way = way;
    if (way.length > 0) this.#commandLine.command(way[0].word);
  }

  /** @param {string} exit */
  #exitButton(exit) {
    const direction = directionOf(exit);
    // Any other name is a script's choice, and a click must not send it as if the player had typed it.
    if (!direction) return button({ "data-key": exit }, () => this.#commandLine.suggest(exit), exit);
    const sign = html("i", { "aria-hidden": "true" }, direction.sign);
    const go = () => {
      this.halt();
      this.#commandLine.command(direction.word);
    };
    return button({ "data-key": exit }, go, sign, direction.word);
  }
}
