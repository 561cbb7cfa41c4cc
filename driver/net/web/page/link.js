// The WebSocket to the game, which comes back by itself when it is lost.

/**
 * @typedef {[text: string, styles: string]} Span
 * @typedef {"connecting" | "open" | "lost" | "closed"} State
 *
 * @typedef {object} Events
 * @property {State} state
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

export class Link {
  #events = new EventTarget();
  /** @type {WebSocket | undefined} */
  #socket;
  #pause = FIRST_PAUSE;
  #retry = 0;
  #frameLimit = Infinity;

  constructor() {
    this.on("limit", (bytes) => (this.#frameLimit = bytes));
    this.on("prompt", () => (this.#pause = FIRST_PAUSE));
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
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#emit("state", "connecting");
    socket.onopen = () => this.#emit("state", "open");
    socket.onmessage = ({ data }) => {
      for (const [kind, detail] of JSON.parse(data).flatMap(Object.entries)) this.#emit(kind, detail);
    };
    socket.onclose = ({ code }) => {
      this.#socket = undefined;
      // A game that hung up meant to, as after "quit" or when another connection took over.
      if (code === NORMAL_CLOSURE) return this.#emit("state", "closed");
      // The chance part keeps all the players of a rebooted game from arriving at once.
      this.#retry = setTimeout(() => this.connect(), this.#pause * (1 + Math.random() / 2));
      this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE);
      this.#emit("state", "lost");
    };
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
  }

  /**
   * @param {string} name
   * @param {unknown} data
   */
  sendGmcp(name, data) {
    return this.send({ gmcp: `${name} ${JSON.stringify(data)}` });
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
