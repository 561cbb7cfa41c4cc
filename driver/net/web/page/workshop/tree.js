// The folders that the wizard may read. Each is listed when it is opened.

import { button, find, html, refill } from "../dom.js";

export class Tree {
  #root = find("tree", HTMLElement);
  #list;
  #choose;
  /** @type {Map<string, string[]>} The names in each open folder. Those of folders end in "/". */
  #open = new Map();
  #current = "";
  /** @type {string[]} */
  #unsaved = [];
  /** @type {string | undefined} The file or folder that was last turned to. */
  chosen;

  /**
   * @param {(folder: string) => Promise<string[] | undefined>} list
   * @param {(path: string) => void} choose
   */
  constructor(list, choose) {
    this.#list = list;
    this.#choose = choose;
    this.#root.addEventListener("keydown", (event) => this.#press(event));
  }

  clear() {
    this.#open.clear();
    this.chosen = undefined;
    this.#draw();
  }

  /** Lists the open folders afresh. */
  relist() {
    return Promise.all([...this.#open.keys()].map((folder) => this.#read(folder)));
  }

  /**
   * Chooses a file, or a folder, whose path ends in "/".
   * @param {string} path
   */
  enter(path) {
    this.chosen = path;
    return this.reveal(path);
  }

  /**
   * Opens the folders down to those paths, and lists each afresh.
   * @param {string[]} paths
   */
  async reveal(...paths) {
    const folders = paths.flatMap((path) =>
      [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
    );
    await Promise.all([...new Set(folders)].map((folder) => this.#read(folder)));
    this.#root.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} current
   * @param {string[]} unsaved
   */
  mark(current, unsaved) {
    if (current === this.#current && unsaved.join() === this.#unsaved.join()) return;
    // A draft that is saved for the first time is a new name in its folder.
    const saved = this.#unsaved.filter((path) => !unsaved.includes(path));
    for (const folder of saved.map((path) => path.replace(/[^/]*$/, ""))) {
      if (this.#open.has(folder) || current.startsWith(folder)) this.reveal(folder);
    }
    this.#current = current;
    this.#unsaved = unsaved;
    this.#draw();
  }

  /** @param {string} folder */
  async #read(folder) {
    const names = await this.#list(folder);
    if (names) this.#open.set(folder, names);
    this.#draw();
  }

  /** @param {string} folder */
  #toggle(folder) {
    this.chosen = folder;
    if (this.#open.delete(folder)) this.#draw();
    else this.#read(folder);
  }

  #draw() {
    refill(this.#root, this.#entries("/"));
    // It is one stop for Tab, however many names it has.
    const entries = [...this.#root.querySelectorAll("button")];
    const chosen = entries.find(({ dataset }) => dataset.key === this.chosen);
    chosen?.classList.add("chosen");
    for (const entry of entries) entry.tabIndex = entry === (chosen ?? entries[0]) ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const entries = [...this.#root.querySelectorAll("button")];
    const at = entries.findIndex((entry) => entry === event.target);
    const { key } = event;
    if (key === "ArrowDown" || key === "ArrowUp") entries[at + (key === "ArrowDown" ? 1 : -1)]?.focus();
    else if (key !== "ArrowRight" && key !== "ArrowLeft") return;
    else if (entries[at]?.ariaExpanded === String(key === "ArrowLeft")) entries[at].click();
    event.preventDefault();
  }

  /**
   * @param {string} folder
   * @returns {HTMLElement[]}
   */
  #entries(folder) {
    // A new file is listed before it is first saved, or there would be no way back to it.
    const drafts = this.#unsaved.filter((path) => path.startsWith(folder));
    const names = drafts.map((path) => path.slice(folder.length).replace(/\/.*/, "/"));
    const paths = [...new Set([...(this.#open.get(folder) ?? []), ...names])]
      .sort()
      .map((name) => folder + name);
    return [
      ...paths
        .filter((path) => path.endsWith("/"))
        .map((path) => this.#folder(path, path.slice(folder.length, -1))),
      ...paths
        .filter((path) => !path.endsWith("/"))
        .map((path) => this.#file(path, path.slice(folder.length))),
    ];
  }

  /**
   * @param {string} path
   * @param {string} name
   */
  #folder(path, name) {
    const isOpen = this.#open.has(path);
    const toggle = button(
      { "data-key": path, "aria-expanded": String(isOpen) },
      () => this.#toggle(path),
      name,
    );
    return html("li", {}, toggle, html("ul", {}, ...(isOpen ? this.#entries(path) : [])));
  }

  /**
   * @param {string} path
   * @param {string} name
   */
  #file(path, name) {
    const entry = button({ "data-key": path }, () => this.#choose(path), name);
    if (path === this.#current) entry.ariaCurrent = "true";
    if (this.#unsaved.includes(path))
      entry.append(" ", html("i", { role: "img", "aria-label": "not saved" }, "●"));
    return html("li", {}, entry);
  }
}
