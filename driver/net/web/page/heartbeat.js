// Notices that the game has gone silent. A socket can look open long after the other end is gone.

/** How long a quiet game is left alone. */
const BETWEEN_PINGS = 5000;
/** How long an answer may take before the game counts as stalled, and then before the link counts as lost. */
const PATIENCE = 3000;
const LAST_PATIENCE = 30_000;

export class Heartbeat {
  #timer = 0;
  /** @type {"calm" | "waiting" | "stalled"} */
  #mood = "calm";
  #link;

  /** @param {{ ping: () => void, stalled: (isStalled: boolean) => void, giveUp: () => void }} link */
  constructor(link) {
    this.#link = link;
  }

  heard() {
    this.stop();
    this.#after(BETWEEN_PINGS, this.#link.ping);
  }

  /** Something has been sent that the game should answer. */
  expect() {
    if (this.#mood !== "calm") return;
    this.#mood = "waiting";
    this.#after(PATIENCE, () => {
      this.#mood = "stalled";
      this.#link.stalled(true);
      this.#after(LAST_PATIENCE, this.#link.giveUp);
    });
  }

  stop() {
    clearTimeout(this.#timer);
    const wasStalled = this.#mood === "stalled";
    this.#mood = "calm";
    if (wasStalled) this.#link.stalled(false);
  }

  /**
   * @param {number} delay
   * @param {() => void} act
   */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}
