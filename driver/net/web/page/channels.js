// What is said on channels, kept apart so that a fight does not scroll it away. The scrollback has
// it too, so this pane is silent to a screen reader.

import { isolated } from "./bidi.js";
import { button, find, html } from "./dom.js";

const MOST_MESSAGES = 200;
const MOST_CHANNELS = 20;
const NEAR_END = 10;

export class Channels {
  #pane = find("channels", HTMLDetailsElement);
  #choices = find("channel-names", HTMLElement);
  #list = find("talk", HTMLElement);
  /** @type {string | undefined} With none, all are shown. */
  #chosen;
  #unread = 0;

  constructor() {
    this.#pane.open = matchMedia("(width >= 56rem)").matches;
    this.#pane.addEventListener("toggle", () => this.#catchUp());
    this.clear();
  }

  clear() {
    this.#pane.hidden = true;
    this.#list.replaceChildren();
    this.#choices.replaceChildren(this.#choice(undefined));
    this.#choose(undefined);
  }

  /** @param {{ channel: string, text: string }} message */
  add({ channel, text }) {
    const names = [...this.#choices.querySelectorAll("button")].map((choice) => choice.dataset.channel);
    if (!names.includes(channel) && names.length <= MOST_CHANNELS)
      this.#choices.append(this.#choice(channel));
    const { scrollTop, scrollHeight, clientHeight } = this.#list;
    const row = html("li", { "data-channel": channel }, ...isolated(text.trimEnd()));
    row.hidden = (this.#chosen ?? channel) !== channel;
    this.#list.append(row);
    if (this.#list.children.length > MOST_MESSAGES) this.#list.firstChild?.remove();
    this.#pane.hidden = false;
    if (!this.#pane.open) this.#showUnread(this.#unread + 1);
    else if (scrollHeight - scrollTop - clientHeight < NEAR_END) this.#catchUp();
  }

  /** @param {string | undefined} channel */
  #choice(channel) {
    const choice = button({ "aria-pressed": "false" }, () => this.#choose(channel), channel ?? "All");
    if (channel !== undefined) choice.dataset.channel = channel;
    return choice;
  }

  /** @param {string | undefined} channel */
  #choose(channel) {
    this.#chosen = channel;
    for (const choice of this.#choices.querySelectorAll("button")) {
      choice.ariaPressed = String(choice.dataset.channel === channel);
    }
    for (const row of this.#list.querySelectorAll("li")) {
      row.hidden = channel !== undefined && row.dataset.channel !== channel;
    }
    this.#catchUp();
  }

  #catchUp() {
    this.#showUnread(0);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {number} count */
  #showUnread(count) {
    this.#unread = count;
    find("unread", HTMLElement).textContent = count > 0 ? `${count} new` : "";
  }
}
