// The WebSocket to the game, which comes back by itself when it is lost.

import { Heartbeat } from "./heartbeat.js";

/**
 * @typedef {[text: string, styles: string]} Span
 * @typedef {"connecting" | "open" | "lost" | "closed"} State
 *
 * @typedef {object} Events
 * @property {State} state
 * @property {boolean} stalled Whether the game is overdue with an answer.
 * @property {number} limit The longest frame that may be sent.
 * @property {string} name
 * @property {Span[]} text
 * @property {{ text: string, hidden: boolean }} prompt
 * @property {object} answered The oldest line that was sent has answered the prompt.
 * @property {string} gmcp A package's name, and then perhaps a space and JSON.
 */

const NORMAL_CLOSURE = 1000;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 15_000;
/** The web server sends these by itself, even while the game stands still. */
const NO_SIGNS_OF_LIFE = ["limit", "answered"];

export class Link {
  #events = new EventTarget();
  /** @type {WebSocket | undefined} */
  #socket;
  #pause = FIRST_PAUSE;
  #retry = 0;
  #frameLimit = Infinity;
  /** @type {(() => void)[] | undefined} */
  #held;
  #heartbeat = new Heartbeat({
    ping: () => this.#ping(),
    stalled: (isStalled) => this.#emit("stalled", isStalled),
    giveUp: () => this.#end("lost"),
  });

  constructor() {
    this.on("limit", (bytes) => (this.#frameLimit = bytes));
    this.on("prompt", () => (this.#pause = FIRST_PAUSE));
    // After a sleep or a change of network, there is no reason to wait for a timer.
    const wake = () => (this.#retry ? this.connect() : this.#ping());
    addEventListener("online", wake);
    addEventListener("offline", () => this.#ping());
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /**
   * @template {keyof Events} Kind
   * @param {Kind} kind
   * @param {(detail: Events[Kind]) => void} listen
   */
  on(kind, listen) {
    this.#events.addEventListener(kind, (event) => listen(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {string} name
   * @param {(data: any) => void} listen
   */
  onGmcp(name, listen) {
    this.on(
      "gmcp",
      (message) => message.startsWith(`${name} `) && listen(JSON.parse(message.slice(name.length))),
    );
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    this.#retry = 0;
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#emit("state", "connecting");
    this.#heartbeat.expect();
    socket.onopen = () => this.#emit("state", "open");
    socket.onmessage = ({ data }) => {
      for (const [kind, detail] of JSON.parse(data).flatMap(Object.entries)) this.#receive(kind, detail);
    };
    // A game that hung up meant to, as after "quit" or when another connection took over.
    socket.onclose = ({ code }) => this.#end(code === NORMAL_CLOSURE ? "closed" : "lost");
  }

  /** Keeps text and prompts back, until `release` or `discard`. */
  hold() {
    this.#held = [];
  }

  release() {
    const held = this.#held ?? [];
    this.discard();
    for (const emit of held) emit();
  }

  discard() {
    this.#held = undefined;
  }

  /**
   * Gives the reason if the message could not be sent.
   * @param {{ line: string } | { size: [number, number] } | { gmcp: string }} message
   * @returns {string | undefined}
   */
  send(message) {
    if (!this.isOpen) return "The game is not connected.";
    const frame = JSON.stringify(message);
    const bytes = new Blob([frame]).size;
    if (bytes > this.#frameLimit) {
      return `That takes ${bytes} bytes to send, and the game's limits.frame is ${this.#frameLimit}.`;
    }
    this.#socket?.send(frame);
    if ("line" in message) this.#heartbeat.expect();
  }

  /**
   * @param {string} name
   * @param {unknown} data
   */
  sendGmcp(name, data) {
    return this.send({ gmcp: `${name} ${JSON.stringify(data)}` });
  }

  #ping() {
    if (!this.send({ gmcp: "Core.Ping" })) this.#heartbeat.expect();
  }

  /**
   * @template {keyof Events} Kind
   * @param {Kind} kind
   * @param {Events[Kind]} detail
   */
  #receive(kind, detail) {
    if (!NO_SIGNS_OF_LIFE.includes(kind)) this.#heartbeat.heard();
    const emit = () => this.#emit(kind, detail);
    if (this.#held && (kind === "text" || kind === "prompt")) this.#held.push(emit);
    else emit();
  }

  /** @param {"lost" | "closed"} state */
  #end(state) {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    if (state === "closed") this.release();
    else {
      this.discard();
      // The chance part keeps all the players of a restarted game from arriving at once.
      this.#retry = setTimeout(() => this.connect(), this.#pause * (1 + Math.random() / 2));
      this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
    }
    this.#emit("state", state);
    this.#heartbeat.stop();
  }

  /**
   * @template {keyof Events} Kind
   * @param {Kind} kind
   * @param {Events[Kind]} detail
   */
  #emit(kind, detail) {
    this.#events.dispatchEvent(new CustomEvent(kind, { detail }));
  }
}
