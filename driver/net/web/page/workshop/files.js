// Opening and saving files. A save names the text that it replaces, and the game refuses it if the
// file holds any other.

import { button, find, html } from "../dom.js";
import { Editor } from "./editor.js";
import { readProblems } from "./problems.js";
import { reportingTo, tell } from "./requests.js";
import { Tree } from "./tree.js";

/**
 * @typedef {object} Draft
 * @property {string} path
 * @property {string} text
 * @property {string | null} stored What the file held when it was read or saved; null if there was none.
 * @property {string | null} objection Why it cannot be saved.
 * @property {import("./problems.js").Problem[]} problems
 * @property {{ stored: string | null }} [conflict] What the file held when a save was refused.
 */

// Two such parts fit in a frame of the usual limit, even if every character must be escaped.
const PART = /[^]{1,4000}/gu;
// The game would drop these on the way.
const CONTROL = /(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
const MOST_DIFFERENCES = 500;

export class Files {
  #ask;
  #status = find("file-state", HTMLElement);
  #editor = new Editor((text) => this.#edited(text));
  #tree = new Tree(
    (folder) => this.#list(folder),
    (path) => this.open(path),
  );
  /** @type {Map<string, Draft>} The open file, and all with changes that are not saved. */
  #drafts = new Map();
  /** @type {Draft | undefined} */
  #current;
  #isSaving = false;

  /** @param {import("./requests.js").Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    const typedPath = find("path", HTMLInputElement);
    find("open-path", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(typedPath.value.trim(), { line: 1, column: 1 });
      typedPath.value = "";
    });
    find("files", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#withDraft((draft) => this.#save(draft, draft.stored));
    });
    /** @type {Record<string, (draft: Draft) => Promise<void>>} */
    const buttons = {
      save: (draft) => this.#save(draft, draft.stored),
      "keep-mine": (draft) => this.#save(draft, (draft.conflict ?? draft).stored),
      "take-theirs": (draft) => this.#revert(draft),
      revert: (draft) => this.#revert(draft),
    };
    for (const [id, act] of Object.entries(buttons)) {
      find(id, HTMLElement).addEventListener("click", () => this.#withDraft(act));
    }
    addEventListener("beforeunload", (event) => this.#unsaved().length > 0 && event.preventDefault());
  }

  /** Lists the folders down to the wizard's home, and to the open file or else their room. */
  refresh() {
    return reportingTo(this.#status, async () => {
      const { room, home } = await this.#ask("whereabouts");
      await this.#tree.reveal(`${home}/`, this.#current?.path ?? room);
    });
  }

  /**
   * @param {string} typed A path as a wizard's command would take it.
   * @param {{ line: number, column: number }} [place]
   */
  open(typed, place) {
    return reportingTo(this.#status, async () => {
      const { path, text, objection, error } = await this.#ask("read", { path: typed });
      const kept = this.#drafts.get(path);
      const problems = error ? readProblems(error) : [];
      const draft =
        kept && isUnsaved(kept) ? kept : { path, text: text ?? "", stored: text, objection, problems };
      if (this.#current && !isUnsaved(this.#current)) this.#drafts.delete(this.#current.path);
      this.#drafts.set(path, (this.#current = draft));
      find("no-file", HTMLElement).hidden = true;
      find("editor", HTMLElement).hidden = false;
      find("file-name", HTMLElement).textContent = path;
      this.#editor.show(draft);
      this.#showState(draft);
      this.#showDraft();
      if (place) this.#editor.goTo(place.line, place.column);
      this.#editor.reveal(place?.line ?? draft.problems[0]?.line ?? 1);
      await this.#tree.reveal(path);
    });
  }

  /**
   * Takes the outcome of a reload, whoever set it off.
   * @param {{ path: string, problem: string | null }} report
   */
  reloaded({ path, problem }) {
    const draft = this.#drafts.get(path);
    if (!draft) return;
    draft.problems = problem ? readProblems(problem) : [];
    if (draft !== this.#current) return;
    if (problem) tell(this.#status, "The saved file does not load. Any older version keeps running.", "bad");
    else if (!this.#isSaving && !isUnsaved(draft)) tell(this.#status, "Saved and reloaded.", "good");
    if (!this.#isSaving) this.#withDraft((draft) => this.#catchUp(draft));
    this.#showDraft();
    const first = draft.problems.find((found) => found.path === path);
    if (first) this.#editor.reveal(first.line);
  }

  /**
   * Shows what someone else has saved, unless the wizard has changes of their own.
   * @param {Draft} draft
   */
  async #catchUp(draft) {
    const { text } = await this.#ask("read", { path: draft.path });
    if (draft !== this.#current || isUnsaved(draft) || text === draft.stored) return;
    Object.assign(draft, { text: text ?? "", stored: text, conflict: undefined });
    this.#editor.show(draft);
    tell(this.#status, "The file was changed elsewhere. This is its new text.");
    this.#showDraft();
  }

  /** @param {string} folder */
  async #list(folder) {
    /** @type {string[] | undefined} */
    let names;
    await reportingTo(this.#status, async () => (names = await this.#ask("list", { path: folder })));
    return names;
  }

  /** @param {(draft: Draft) => Promise<void>} act */
  #withDraft(act) {
    const draft = this.#current;
    if (draft) reportingTo(this.#status, () => act(draft));
  }

  /**
   * @param {Draft} draft
   * @param {string | null} replaces
   */
  async #save(draft, replaces) {
    if (this.#isSaving) return;
    const { path, text, problems } = draft;
    const line = text.split("\n").findIndex((line) => CONTROL.test(line)) + 1;
    if (line > 0) throw new Error(`Not saved: line ${line} holds a control character.`);
    this.#isSaving = true;
    tell(this.#status, "Saving…");
    const { saved: isSaved, stored } = await this.#upload(path, text, replaces).finally(
      () => (this.#isSaving = false),
    );
    draft.conflict = isSaved ? undefined : { stored };
    if (isSaved) draft.stored = text;
    // The report of the reload may have come already.
    const hasReport = draft.problems !== problems;
    if (isSaved && !hasReport) draft.problems = [];
    if (!isSaved) tell(this.#status, "Not saved.", "bad");
    else if (draft.problems.length === 0)
      tell(this.#status, hasReport ? "Saved and reloaded." : "Saved.", "good");
    this.#showDraft();
    if (replaces === null) await this.#tree.reveal(path);
  }

  /**
   * @param {string} path
   * @param {string} text
   * @param {string | null} replaces
   * @returns {Promise<{ saved: boolean, stored: string | null }>}
   */
  async #upload(path, text, replaces) {
    const [news, olds] = [text.toWellFormed(), replaces ?? ""].map((whole) => whole.match(PART) ?? []);
    const parts = Array.from({ length: Math.max(news.length, olds.length) }, (_, number) =>
      this.#ask("upload", { number, text: news[number] ?? "", replaces: olds[number] ?? "" }),
    );
    const saving = this.#ask("save", { path, parts: parts.length, exists: replaces !== null });
    return (await Promise.all([saving, ...parts]))[0];
  }

  /** @param {Draft} draft */
  async #revert(draft) {
    const { text } = await this.#ask("read", { path: draft.path });
    if (draft !== this.#current) return;
    Object.assign(draft, { stored: text, conflict: undefined, problems: [] });
    this.#editor.replace(text ?? "");
    tell(this.#status, "This is what the file holds. Ctrl+Z brings your text back.");
    this.#showDraft();
  }

  /** @param {string} text */
  #edited(text) {
    if (!this.#current) return;
    this.#current.text = text;
    this.#showState(this.#current);
    this.#showUnsaved();
  }

  #unsaved() {
    return [...this.#drafts.values()].filter(isUnsaved).map(({ path }) => path);
  }

  /** @param {Draft} draft */
  #showState(draft) {
    const resting = draft.stored === null ? "A new file" : "";
    const words = draft.objection ?? (isUnsaved(draft) ? "Not saved" : resting);
    if (this.#status.textContent !== words) tell(this.#status, words);
  }

  #showUnsaved() {
    const draft = this.#current;
    find("save", HTMLButtonElement).disabled = draft?.objection !== null;
    find("revert", HTMLButtonElement).disabled = !draft || !isUnsaved(draft);
    this.#tree.mark(draft?.path ?? "", this.#unsaved());
  }

  #showDraft() {
    if (!this.#current) return;
    const { path, text, problems, conflict } = this.#current;
    this.#showUnsaved();
    this.#editor.mark(problems.filter((problem) => problem.path === path));
    find("problems", HTMLElement).replaceChildren(...problems.map((problem) => this.#problemRow(problem)));
    find("conflict", HTMLElement).hidden = !conflict;
    if (conflict) showConflict(conflict.stored, text);
  }

  /** @param {import("./problems.js").Problem} problem */
  #problemRow(problem) {
    const { path, report } = problem;
    const visit = () => {
      if (path === this.#current?.path) this.#editor.goTo(problem.line, problem.column);
      else if (path) this.open(path, problem);
    };
    return html("li", {}, button({}, visit, report));
  }
}

/** @param {Draft} draft */
function isUnsaved({ text, stored }) {
  return text !== (stored ?? "");
}

/**
 * Shows the lines that only one of the texts has.
 * @param {string | null} stored
 * @param {string} mine
 */
function showConflict(stored, mine) {
  const [theirs, ours] = [stored?.split("\n") ?? [], mine.split("\n")];
  /** @type {(tag: "del" | "ins", whose: string) => (line: NumberedLine) => { number: number, row: Node }} */
  const rowOf =
    (tag, whose) =>
    ({ number, text }) => ({
      number,
      row: html(tag, {}, `${whose} ${String(number).padStart(4)}  ${text}\n`),
    });
  const rows = [
    ...linesNotIn(ours, theirs).map(rowOf("del", "theirs")),
    ...linesNotIn(theirs, ours).map(rowOf("ins", "yours ")),
  ].sort((one, other) => one.number - other.number);
  find("conflict-words", HTMLElement).textContent =
    `This file was ${stored === null ? "removed" : "changed"} after you opened it, so yours was not saved.`;
  find("difference", HTMLElement).replaceChildren(
    ...rows.slice(0, MOST_DIFFERENCES).map(({ row }) => row),
    rows.length > MOST_DIFFERENCES ? `and ${rows.length - MOST_DIFFERENCES} more lines` : "",
    rows.length === 0 && stored !== mine ? "The same lines stand in another order." : "",
  );
}

/** @typedef {{ number: number, text: string }} NumberedLine */

/**
 * Each line of `others` cancels one that is like it.
 * @param {string[]} others
 * @param {string[]} lines
 * @returns {NumberedLine[]}
 */
function linesNotIn(others, lines) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const text of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.flatMap((text, index) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count > 0 ? [] : [{ number: index + 1, text }];
  });
}
