// Offers to complete the name or the path that is being typed.

import { find, html } from "../dom.js";
import { readMarkdown } from "./hints.js";

/** @typedef {{ label: string, kind: string, detail: string | null, doc: string | null }} Item */

/** What, just before the caret, is worth asking about unbidden. */
const BEGUN = /(?:[A-Za-z_]\w+|(?:\bthis\.|::)\w*|"\.{0,2}\/[^"\s]*)$/;
const PAUSE_IN_TYPING = 120;

export class Suggestions {
  #box = find("suggestions", HTMLElement);
  #list = find("suggested", HTMLElement);
  #advice;
  #editor;
  /** @type {Item[]} */
  #items = [];
  /** Where what an item replaces begins, and how far it reaches past the caret. */
  #start = 0;
  #tail = 0;
  #chosen = 0;
  /** Until the wizard turns to the list, Enter still breaks the line. */
  #isMeant = false;
  #timer = 0;
  /** Counts the times that it was closed, so that a late answer opens nothing. */
  #closings = 0;

  /**
   * @param {import("./advice.js").Advice} advice
   * @param {import("./editor.js").Editor} editor
   */
  constructor(advice, editor) {
    this.#advice = advice;
    this.#editor = editor;
    find("editor", HTMLElement).addEventListener("keydown", (event) => this.#press(event), { capture: true });
    editor.area.addEventListener("input", (event) => this.#typed(event));
    for (const kind of ["blur", "pointerdown", "wheel"]) {
      editor.area.addEventListener(kind, () => this.#close(), { passive: true });
    }
    editor.area.addEventListener("scroll", () => this.#box.hidden || this.#place());
    this.#box.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Event} event */
  #typed(event) {
    const { text, area } = this.#editor;
    const isKey = event instanceof InputEvent && /^(insert|insertComposition)Text$/.test(event.inputType);
    const goesOn = !this.#box.hidden && area.selectionStart > this.#start;
    const before = text.slice(Math.max(area.selectionStart - 300, 0), area.selectionStart);
    if (!(isKey || goesOn) || !BEGUN.test(before)) return this.#close();
    if (goesOn) this.#show(this.#items);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(false), PAUSE_IN_TYPING);
  }

  /** @param {boolean} isMeant */
  async #ask(isMeant) {
    // The game answers only the later of two questions.
    clearTimeout(this.#timer);
    const [caret, closings] = [this.#editor.area.selectionStart, this.#closings];
    const answer = await this.#advice
      .about("complete", this.#editor.positionOf(caret))
      .catch(() => undefined);
    if (!answer || closings !== this.#closings || this.#editor.isReadOnly) return;
    this.#start = this.#editor.offsetOf(answer.range.start);
    this.#tail = Math.max(this.#editor.offsetOf(answer.range.end) - caret, 0);
    this.#isMeant ||= isMeant;
    this.#show(answer.items);
  }

  /** @param {Item[]} items */
  #show(items) {
    const typed = this.#editor.text.slice(this.#start, this.#editor.area.selectionStart);
    const chosen = this.#isMeant ? this.#items[this.#chosen]?.label : undefined;
    this.#items = items.filter(({ label }) => label.toLowerCase().includes(typed.toLowerCase()));
    if (this.#items.every(({ label }) => label === typed)) return this.#hide();
    const options = this.#items.map(({ label, kind }, index) => {
      const option = html(
        "li",
        { role: "option", id: `suggested-${index}` },
        label,
        " ",
        html("small", {}, kind),
      );
      option.addEventListener("click", () => this.#accept(index));
      return option;
    });
    this.#list.replaceChildren(...options);
    this.#box.hidden = false;
    this.#choose(
      Math.max(
        this.#items.findIndex(({ label }) => label === chosen),
        0,
      ),
    );
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = (index + this.#items.length) % this.#items.length;
    const { detail, doc } = this.#items[this.#chosen];
    const options = [...this.#list.children];
    options.forEach((option, at) => (option.ariaSelected = String(at === this.#chosen)));
    find("suggestion-doc", HTMLElement).replaceChildren(
      html("pre", {}, detail ?? ""),
      ...readMarkdown(doc ?? ""),
    );
    if (this.#isMeant) this.#editor.area.setAttribute("aria-activedescendant", options[this.#chosen].id);
    this.#place();
    options[this.#chosen].scrollIntoView({ block: "nearest" });
  }

  #place() {
    this.#editor.painting.place(this.#box, this.#editor.positionOf(this.#start));
  }

  /** @param {number} index */
  #accept(index) {
    const { label, kind } = this.#items[index];
    this.#editor.replaceBetween(this.#start, this.#editor.area.selectionStart + this.#tail, label);
    this.#close();
    if (kind === "folder") this.#ask(true);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#closings++;
    this.#hide();
  }

  #hide() {
    [this.#box.hidden, this.#isMeant, this.#items] = [true, false, []];
    this.#editor.area.removeAttribute("aria-activedescendant");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, ctrlKey, shiftKey, isComposing } = event;
    const isOpen = !this.#box.hidden && !isComposing;
    if (key === " " && ctrlKey) this.#ask(true);
    else if (isOpen && key === "Escape") this.#close();
    else if (isOpen && !shiftKey && (key === "Tab" || (key === "Enter" && this.#isMeant)))
      this.#accept(this.#chosen);
    else if (isOpen && !shiftKey && (key === "ArrowDown" || key === "ArrowUp")) {
      this.#isMeant = true;
      this.#choose(this.#chosen + (key === "ArrowDown" ? 1 : -1));
    } else
      return void ((/^(Arrow|Page|Home|End|Escape)/.test(key) || (ctrlKey && key === "s")) && this.#close());
    event.preventDefault();
    event.stopPropagation();
  }
}
