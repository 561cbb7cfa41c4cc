// The file that is open: reading it, saving it, and choosing between two texts of it.

import { button, find, html } from "../dom.js";
import { Advice } from "./advice.js";
import { Comparison } from "./comparison.js";
import { askInForm } from "./dialog.js";
import { isUnsaved } from "./drafts.js";
import { Editor } from "./editor.js";
import { Faults } from "./faults.js";
import { offerHints } from "./hints.js";
import { showHistory } from "./history.js";
import { reportingTo, tell } from "./requests.js";
import { saveText } from "./saving.js";
import { Suggestions } from "./suggestions.js";

/**
 * @typedef {import("./drafts.js").Draft & { objection: string | null }} File `objection` says why it cannot be saved.
 * @typedef {{ line: number, column: number }} Place
 *
 * @typedef {object} Surroundings
 * @property {() => import("./drafts.js").Drafts} drafts
 * @property {() => void} changed Hears that another file is open, or that its text is saved or no longer so.
 * @property {(path: string, place: Place) => void} open
 */

export class Desk {
  status = find("file-state", HTMLElement);
  #editor = new Editor((text) => this.#edited(text));
  comparison = new Comparison(this.#editor, (text) => this.#withFile((file) => this.#replace(file, text)));
  #ask;
  #around;
  #faults;
  /** @type {File | undefined} */
  #file;
  #isSaving = false;
  #replacement = "";
  /** @type {{ problem: string | null } | undefined} Of the reload that the running save has set off. */
  #report;

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {Surroundings} around
   */
  constructor(ask, around) {
    this.#ask = ask;
    this.#around = around;
    const advice = new Advice(ask, () => this.#file);
    this.#faults = new Faults(ask, advice, this.#editor, around.open);
    new Suggestions(advice, this.#editor);
    offerHints(advice, this.#editor);
    find("files", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#withFile((file) => this.#save(file, file.stored));
    });
    /** @type {Record<string, (file: File) => Promise<unknown>>} */
    const buttons = {
      save: (file) => this.#save(file, file.stored),
      revert: (file) => this.#revert(file),
      history: (file) => showHistory(ask, this, file, around.drafts().asides(file.path)),
    };
    for (const [id, act] of Object.entries(buttons)) {
      find(id, HTMLElement).addEventListener("click", () => this.#withFile(act));
    }
  }

  get path() {
    return this.#file?.path;
  }

  /**
   * Shows what the game has read, or the wizard's draft of it. With nothing, no file is open.
   * @param {{ path: string, text: string | null, objection: string | null, errors: import("./faults.js").Errors | null }} [read]
   */
  show(read) {
    const [stored, kept] = [read?.text ?? null, this.#around.drafts().get(read?.path ?? "")];
    // A draft may have been saved just as the link was lost.
    const draft = kept?.text === stored ? undefined : kept;
    const file = read && { path: read.path, objection: read.objection, text: stored ?? "", stored, ...draft };
    this.#file = file;
    find("no-file", HTMLElement).hidden = Boolean(file);
    find("editor", HTMLElement).hidden = !file;
    find("file-name", HTMLElement).textContent = file?.path ?? "No file is open";
    this.comparison.close();
    this.#editor.show(file ?? { path: "", text: "", objection: "" });
    this.#faults.show(file, read?.errors ?? null);
    this.#note(file);
    this.#showState();
    if (file && file.stored !== stored) this.#showConflict(file, stored, "while you had a draft of it");
  }

  /**
   * @param {Place | undefined} place
   * @param {boolean} takesFocus
   */
  turnTo(place, takesFocus) {
    if (place) return this.#editor.goTo(place.line, place.column);
    if (takesFocus) this.#editor.focus();
    this.#faults.revealFirst();
  }

  lookForErrors() {
    return this.#faults.lookForErrors();
  }

  /**
   * Takes the outcome of a reload of the open file, whoever set it off.
   * @param {string | null} problem
   */
  reloaded(problem) {
    this.#faults.reloaded(problem);
    if (this.#isSaving) return void (this.#report = { problem });
    if (problem || (this.#file && !isUnsaved(this.#file))) this.#tellOfSave({ problem });
    this.#withFile((file) => this.#catchUp(file));
  }

  /** Takes up what another tab has done to the open file's draft. */
  followOtherTab() {
    if (!this.#file) return;
    const { path, text } = this.#file;
    Object.assign(this.#file, this.#around.drafts().get(path) ?? { stored: text });
    this.#editor.show(this.#file);
    this.#showState();
    this.#showButtons();
  }

  /**
   * Puts an earlier text in the editor, and the draft that it replaces in the history.
   * @param {string} text
   */
  async bringBack(text) {
    if (!this.#file) return;
    if (this.#file.objection) throw new Error(this.#file.objection);
    if (!(await this.#replace(this.#file, text))) return;
    this.comparison.close();
    tell(this.status, "It is back in the editor, and not yet saved.");
  }

  /** @param {(file: File) => Promise<unknown>} act */
  #withFile(act) {
    const file = this.#file;
    if (file) reportingTo(this.status, () => act(file));
  }

  /**
   * Shows what someone else has saved, unless the wizard has changes of their own.
   * @param {File} file
   */
  async #catchUp(file) {
    const { text } = await this.#ask("read", { path: file.path });
    if (file !== this.#file || isUnsaved(file) || text === file.stored) return;
    Object.assign(file, { text: text ?? "", stored: text });
    this.#editor.show(file);
    this.#faults.edited();
    this.comparison.redraw();
    tell(this.status, "The file was changed elsewhere. This is its new text.");
  }

  /**
   * @param {File} file
   * @param {string | null} replaces
   */
  async #save(file, replaces) {
    if (this.#isSaving) return;
    const { path, text } = file;
    [this.#isSaving, this.#report] = [true, undefined];
    tell(this.status, "Saving…");
    const drafts = this.#around.drafts();
    const answer = await saveText(this.#ask, path, text, replaces).finally(() => (this.#isSaving = false));
    if (answer.saved) {
      file.stored = text;
      // The wizard may have typed on, or opened another file.
      drafts.note({ ...(drafts.get(path) ?? file), stored: text });
      this.#showButtons();
    }
    if (file !== this.#file) return answer.saved || tell(this.status, `${path} was not saved.`, "bad");
    if (!answer.saved) return this.#showConflict(file, answer.stored, "after you opened it");
    this.#faults.saved(answer.last_error, Boolean(this.#report));
    this.comparison.close();
    this.#tellOfSave(this.#report);
  }

  /** @param {{ problem: string | null } | undefined} report */
  #tellOfSave(report) {
    if (report?.problem)
      tell(this.status, "The saved file does not load. Any older version keeps running.", "bad");
    else tell(this.status, report ? "Saved and reloaded." : "Saved.", "good");
  }

  /**
   * @param {File} file
   * @param {string | null} theirs
   * @param {string} when
   */
  #showConflict(file, theirs, when) {
    /** @type {(confirm: string, words: string, act: () => Promise<unknown>) => HTMLElement} */
    const choice = (confirm, words, act) => {
      const ask = () => askInForm({ title: `${confirm}?`, words, confirm, act: async () => true });
      return button({}, async () => (await ask()) && this.#withFile(act), `${confirm}…`);
    };
    const words = `This file was ${theirs === null ? "removed" : "changed"} ${when}. Take what you need of theirs, and choose.`;
    tell(this.status, "Not saved.", "bad");
    this.comparison.open(
      "conflict",
      html("p", { role: "alert" }, words),
      choice("Use theirs", "Your text is set aside, and History can bring it back.", () =>
        this.#revert(file),
      ),
      choice("Save mine", "Their text is replaced, and History can bring it back.", () =>
        this.#save(file, theirs),
      ),
    );
    this.comparison.compare({ title: "Theirs, in the file", text: theirs ?? "" });
  }

  /** @param {File} file */
  async #revert(file) {
    const { text } = await this.#ask("read", { path: file.path });
    if (file !== this.#file || !(await this.#replace(file, text ?? ""))) return;
    file.stored = text;
    this.comparison.close();
    this.#note(file);
    tell(this.status, "This is what the file holds. History has your text.");
  }

  /**
   * @param {File} file
   * @param {string} text
   */
  async #replace(file, text) {
    const words = "The browser has no room to keep a copy of your draft.";
    const ask = () =>
      askInForm({ title: "Lose your draft?", words, confirm: "Lose it", act: async () => true });
    // A text that the last replacement made holds no work that is not kept.
    const isSafe = file.text === this.#replacement || this.#around.drafts().setAside(file.path);
    if (!isSafe && !(await ask())) return false;
    this.#editor.replace((this.#replacement = text));
    return true;
  }

  /** @param {string} text */
  #edited(text) {
    if (!this.#file) return;
    this.#file.text = text;
    this.#note(this.#file);
    this.#showState();
    this.#faults.edited();
    this.comparison.redraw();
  }

  /** @param {File | undefined} file */
  #note(file) {
    if (file) this.#around.drafts().note(file);
    this.#showButtons();
  }

  #showState() {
    const file = this.#file;
    if (!file || file.objection) tell(this.status, file?.objection ?? "");
    else if (!isUnsaved(file)) tell(this.status, file.stored === null ? "A new file" : "");
    else if (this.#around.drafts().isKept(file.path)) tell(this.status, "Not saved");
    else tell(this.status, "Not saved, and the browser has no room to keep it past a reload.", "bad");
  }

  #showButtons() {
    const file = this.#file;
    find("save", HTMLButtonElement).disabled = file?.objection !== null;
    find("revert", HTMLButtonElement).disabled = !file || !isUnsaved(file);
    find("history", HTMLButtonElement).disabled = !file;
    this.#around.changed();
  }
}
