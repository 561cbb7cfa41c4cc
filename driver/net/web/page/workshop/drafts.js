// One character's texts that are not saved. The browser keeps them, so they outlast the page.

/**
 * @typedef {object} Draft
 * @property {string} path
 * @property {string} text
 * @property {string | null} stored What the file held when it was read or saved; null if there was none.
 *
 * @typedef {{ path: string, text: string, time: number }} Aside A draft that another text has replaced.
 */

const DRAFT = "draft of ";
const MOST_ASIDE = 10;

/** @param {Draft} draft */
export function isUnsaved({ text, stored }) {
  return text !== (stored ?? "");
}

export class Drafts {
  #prefix;
  /** @type {Map<string, Draft>} */
  #unsaved = new Map();
  /** @type {Set<string>} The paths of those that the browser would not store. */
  #unkept = new Set();

  /**
   * @param {string} character
   * @param {(path: string) => void} changedElsewhere Hears of what another tab does to a draft.
   */
  constructor(character, changedElsewhere) {
    // One host may serve several games, each under a path.
    this.#prefix = `workshop of ${character} at ${new URL(".", location.href).pathname}: `;
    for (const key of Object.keys(storage() ?? {})) this.#take(key);
    addEventListener("storage", ({ key }) => {
      const path = this.#take(key ?? "");
      if (path) changedElsewhere(path);
    });
    addEventListener("beforeunload", (event) => this.#unkept.size > 0 && event.preventDefault());
  }

  paths() {
    return [...this.#unsaved.keys()];
  }

  /** @param {string} path */
  get(path) {
    return this.#unsaved.get(path);
  }

  /** @param {string} path */
  isKept(path) {
    return !this.#unkept.has(path);
  }

  /**
   * To follow each change.
   * @param {Draft} draft
   */
  note({ path, text, stored }) {
    if (!isUnsaved({ path, text, stored })) return this.drop(path);
    this.#unsaved.set(path, { path, text, stored });
    if (this.#write(DRAFT + path, { text, stored })) this.#unkept.delete(path);
    else this.#unkept.add(path);
  }

  /** @param {string} path */
  drop(path) {
    this.#unsaved.delete(path);
    this.#unkept.delete(path);
    storage()?.removeItem(this.#prefix + DRAFT + path);
  }

  /**
   * Has the drafts follow a file or a folder.
   * @param {(path: string) => string} moved
   */
  move(moved) {
    for (const draft of [...this.#unsaved.values()].filter(({ path }) => moved(path) !== path)) {
      this.setAside(moved(draft.path));
      this.drop(draft.path);
      this.note({ ...draft, path: moved(draft.path) });
    }
  }

  /**
   * Keeps a copy of the draft at that path, if there is one, and says whether its text is safe.
   * @param {string} path
   */
  setAside(path) {
    const text = this.get(path)?.text;
    if (!text) return true;
    const asides = [{ path, text, time: Math.floor(Date.now() / 1000) }, ...(this.#read("set aside") ?? [])];
    for (let count = MOST_ASIDE; count > 0; count--) {
      if (this.#write("set aside", asides.slice(0, count))) return true;
    }
    return false;
  }

  /**
   * Newest first.
   * @param {string} path
   */
  asides(path) {
    return /** @type {Aside[]} */ (this.#read("set aside") ?? []).filter((aside) => aside.path === path);
  }

  /** @returns {string | undefined} */
  get lastOpened() {
    return this.#read("open");
  }

  set lastOpened(path) {
    this.#write("open", path);
  }

  /**
   * Gives the path, if the key is that of a draft.
   * @param {string} key
   */
  #take(key) {
    if (!key.startsWith(this.#prefix + DRAFT)) return;
    const path = key.slice(this.#prefix.length + DRAFT.length);
    const { text, stored = null } = this.#read(DRAFT + path) ?? {};
    if (typeof text === "string") this.#unsaved.set(path, { path, text, stored });
    else this.#unsaved.delete(path);
    return path;
  }

  /** @param {string} name */
  #read(name) {
    try {
      return JSON.parse(storage()?.getItem(this.#prefix + name) ?? "");
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #write(name, value) {
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

/** A browser may deny it. */
function storage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
