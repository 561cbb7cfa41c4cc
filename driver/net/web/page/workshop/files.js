// The Files view: joins the tree, the open file and the wizard's drafts.

import { find } from "../dom.js";
import { Desk } from "./desk.js";
import { Drafts } from "./drafts.js";
import { createFile, deleteFile, moveFile } from "./file-actions.js";
import { FileSearch } from "./file-search.js";
import { reportingTo, tell } from "./requests.js";
import { Tree } from "./tree.js";

export class Files {
  #ask;
  /** @type {Desk} */
  #desk;
  #search;
  #tree = new Tree(
    (folder) => this.#list(folder),
    (path) => this.open(path),
  );
  /** @type {Map<string, Drafts>} By character. */
  #everyonesDrafts = new Map();
  #character = "";
  #home = "/";
  /** Counts the files that were asked for, so that only the last is opened. */
  #openings = 0;

  /** @param {import("./requests.js").Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#search = new FileSearch(ask, (path, place) => this.open(path, place));
    this.#desk = new Desk(ask, {
      drafts: () => this.#drafts,
      changed: () => this.#tree.mark(this.#desk.path ?? "", this.#drafts.paths()),
      open: (path, place) => this.open(path, place),
    });
    const typedPath = find("path", HTMLInputElement);
    find("open-path", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (typedPath.value.trim()) this.open(typedPath.value.trim());
      typedPath.value = "";
    });
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      browse: () => this.#browse(find("browse", HTMLElement).ariaExpanded !== "true"),
      "new-file": () => this.#create(),
      "move-file": () => this.#move(),
      "delete-file": () => this.#delete(),
      "search-files": () => this.#search.open(this.#folder()),
    };
    for (const [id, act] of Object.entries(buttons)) find(id, HTMLElement).addEventListener("click", act);
  }

  /**
   * Takes up a character's drafts, and gives their number.
   * @param {string} character
   */
  admit(character) {
    this.#character = character;
    return this.#drafts.paths().length;
  }

  clear() {
    this.#openings++;
    this.#desk.show();
    this.#tree.clear();
    this.#search.clear();
    this.#browse(true);
  }

  /** Lists the folders down to the wizard's home and their room, and goes back to the file that was open. */
  refresh() {
    const openings = this.#openings;
    return reportingTo(this.#desk.status, async () => {
      const { room, home } = await this.#ask("whereabouts");
      this.#home = `${home}/`;
      const last = this.#desk.path ? undefined : this.#drafts.lastOpened;
      if (last && openings === this.#openings) this.open(last);
      await this.#tree.reveal(this.#home, this.#desk.path ?? last ?? room, ...this.#drafts.paths());
    });
  }

  /**
   * @param {string} typed A path as a wizard's command would take it.
   * @param {import("./desk.js").Place} [place]
   */
  open(typed, place) {
    const opening = ++this.#openings;
    return reportingTo(this.#desk.status, async () => {
      const read = await this.#ask("read", { path: typed });
      if (opening !== this.#openings) return;
      if (read.folder) return this.#tree.enter(read.folder.replace(/\/?$/, "/"));
      this.#browse(false);
      this.#desk.show(read);
      // A phone's keyboard would cover the text.
      this.#desk.turnTo(place, matchMedia("(pointer: fine)").matches);
      this.#drafts.lastOpened = read.path;
      await this.#tree.enter(read.path);
    });
  }

  lookForErrors() {
    return this.#desk.lookForErrors();
  }

  /** @param {{ path: string, problem: string | null }} report */
  reloaded({ path, problem }) {
    if (path === this.#desk.path) this.#desk.reloaded(problem);
  }

  get #drafts() {
    const character = this.#character;
    const drafts =
      this.#everyonesDrafts.get(character) ??
      new Drafts(character, (path) => {
        if (character === this.#character && path === this.#desk.path) this.#desk.followOtherTab();
      });
    this.#everyonesDrafts.set(character, drafts);
    return drafts;
  }

  /**
   * A narrow screen shows either the tree or the editor.
   * @param {boolean} isBrowsing
   */
  #browse(isBrowsing) {
    find("browse", HTMLElement).ariaExpanded = String(isBrowsing);
  }

  #folder() {
    return this.#tree.chosen?.replace(/[^/]*$/, "") ?? this.#home;
  }

  /** @param {string} folder */
  async #list(folder) {
    /** @type {string[] | undefined} */
    let names;
    await reportingTo(this.#desk.status, async () => (names = await this.#ask("list", { path: folder })));
    return names;
  }

  #create() {
    return reportingTo(this.#desk.status, async () => {
      const path = await createFile(this.#ask, this.#folder());
      if (path) await this.open(path);
    });
  }

  async #move() {
    const done = await moveFile(this.#ask, this.#tree.chosen ?? "", this.#drafts);
    if (!done) return;
    const open = this.#desk.path;
    await this.#tree.relist();
    if (open && done.moved(open) !== open) await this.open(done.moved(open));
    else await this.#tree.enter(done.to);
    tell(this.#desk.status, done.words, "good");
  }

  async #delete() {
    const done = await deleteFile(this.#ask, this.#tree.chosen ?? "", this.#drafts);
    if (!done) return;
    if (done.path === this.#desk.path) await this.open(done.path);
    this.#tree.mark(this.#desk.path ?? "", this.#drafts.paths());
    await this.#tree.relist();
    tell(this.#desk.status, done.words, "good");
  }
}
