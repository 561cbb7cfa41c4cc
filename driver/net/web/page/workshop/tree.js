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

  /**
   * @param {(folder: string) => Promise<string[] | undefined>} list
   * @param {(path: string) => void} choose
   */
  constructor(list, choose) {
    this.#list = list;
    this.#choose = choose;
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
    this.#root.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} current
   * @param {string[]} unsaved
   */
  mark(current, unsaved) {
    if (current === this.#current && unsaved.join() === this.#unsaved.join()) return;
    [this.#current, this.#unsaved] = [current, unsaved];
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
    if (this.#open.delete(folder)) this.#draw();
    else this.#read(folder);
  }

  #draw() {
    refill(this.#root, this.#entries("/"));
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
      entry.append(html("i", { role: "img", "aria-label": "not saved" }, " ●"));
    return html("li", {}, entry);
  }
}
