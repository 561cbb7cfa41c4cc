// Says how the link is, and marks all that would otherwise look live.
//
// The body's classes: `played` once a character has entered, `playing` while one is on this link,
// and `stale` while what is shown of them may be out of date.

import { find } from "./dom.js";

const LABELS = {
  connecting: "Connecting",
  open: "Connected",
  stalled: "Not answering",
  back: "Log in again",
  lost: "Reconnecting",
  closed: "Disconnected",
};
/** @type {Partial<typeof LABELS>} */
const WARNINGS = {
  stalled: "The game is not answering. What you see may be out of date.",
  back: "You are not logged in. What you see may be out of date.",
  lost: "The link is lost. What you see may be out of date.",
  closed: "You are not connected. What you see may be out of date.",
};

export class LinkState {
  #label = find("link-state", HTMLElement);
  #warning = find("link-warning", HTMLElement);
  /** @type {import("./link.js").State} It is "open" only once the game has prompted. */
  #state = "connecting";
  #isStalled = false;
  #scrollback;

  /**
   * @param {import("./link.js").Link} link
   * @param {import("./scrollback.js").Scrollback} scrollback
   */
  constructor(link, scrollback) {
    this.#scrollback = scrollback;
    link.on("state", (state) => this.#change(state));
    link.on("prompt", () => this.#state === "open" || this.#show("open"));
    link.on("stalled", (isStalled) => {
      this.#isStalled = isStalled;
      this.#show(this.#state);
    });
  }

  /** A character has entered on this link. */
  play() {
    document.body.classList.add("playing", "played");
    this.#show("open");
  }

  /** @param {import("./link.js").State} state */
  #change(state) {
    // Each new try is not worth announcing.
    if (state === "open" || (state === "connecting" && this.#state === "lost")) return;
    if (this.#state === "open") {
      this.#scrollback.add(
        "mark",
        state === "lost" ? "The link was lost here." : "The game closed the link.",
      );
    }
    document.body.classList.remove("playing");
    this.#show(state);
  }

  /** @param {import("./link.js").State} state */
  #show(state) {
    this.#state = state;
    const { classList } = document.body;
    const isBack = classList.contains("played") && !classList.contains("playing");
    const shown = state !== "open" ? state : this.#isStalled ? "stalled" : isBack ? "back" : "open";
    if (shown === this.#label.dataset.state) return;
    this.#label.dataset.state = shown;
    this.#label.textContent = LABELS[shown];
    const isStale = classList.toggle("stale", classList.contains("played") && shown !== "open");
    this.#warning.textContent = WARNINGS[shown] ?? "Connecting…";
    this.#warning.hidden = !isStale;
    for (const id of ["glance", "status"]) find(id, HTMLElement).inert = isStale;
    const isDown = state === "lost" || state === "closed";
    find("reconnect", HTMLElement).hidden = !isDown;
    find("send", HTMLElement).hidden = isDown;
  }
}
