// What is wrong with the open file: what a check finds as it is typed, and what the game has reported.

import { button, find, html, refill } from "../dom.js";
import { lineNow, readProblems } from "./problems.js";
import { tell } from "./requests.js";
import { counted } from "./wording.js";

/**
 * @typedef {import("./problems.js").Problem} Problem
 * @typedef {{ reports: string[], last: number }} Errors `last` is the number of the game's latest.
 * @typedef {{ range: import("./advice.js").Span, error: boolean, message: string, help: string | null, fixes: Problem["fixes"] }} Finding
 */

const PAUSE_IN_TYPING = 400;
const MOST_REPORTED = 20;

export class Faults {
  #count = find("problem-count", HTMLElement);
  #ask;
  #advice;
  #editor;
  #openFile;
  /** @type {import("./desk.js").File | undefined} */
  #file;
  /** @type {Problem[]} */
  #checked = [];
  /** @type {Problem[]} */
  #reported = [];
  /** @type {number | undefined} It is unknown to one who may not read errors. */
  #lastError;
  #whyUnchecked = "";
  #timer = 0;

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {import("./advice.js").Advice} advice
   * @param {import("./editor.js").Editor} editor
   * @param {(path: string, place: import("./desk.js").Place) => void} openFile
   */
  constructor(ask, advice, editor, openFile) {
    this.#ask = ask;
    this.#advice = advice;
    this.#editor = editor;
    this.#openFile = openFile;
  }

  /**
   * @param {import("./desk.js").File | undefined} file
   * @param {Errors | null} errors
   */
  show(file, errors) {
    [this.#file, this.#lastError] = [file, errors?.last];
    [this.#checked, this.#reported, this.#whyUnchecked] = [[], [], ""];
    this.#add(errors?.reports ?? []);
    this.#check();
  }

  edited() {
    // A fix names places in the text that was checked.
    this.#checked = this.#checked.map((problem) => ({ ...problem, fixes: [] }));
    this.#draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), PAUSE_IN_TYPING);
  }

  /**
   * @param {number} lastError
   * @param {boolean} isReloaded
   */
  saved(lastError, isReloaded) {
    this.#lastError = lastError;
    if (!isReloaded) this.reloaded(null);
  }

  /** @param {string | null} problem */
  reloaded(problem) {
    this.#reported = [];
    this.#add(problem ? [problem] : []);
    if (problem) this.revealFirst();
  }

  async lookForErrors() {
    const [file, after] = [this.#file, this.#lastError];
    if (!file || after === undefined) return;
    /** @type {Errors | undefined} A lost link is told of elsewhere. */
    const errors = await this.#ask("errors", { path: file.path, after }).catch(() => undefined);
    if (!errors || file !== this.#file || after !== this.#lastError) return;
    this.#lastError = errors.last;
    if (errors.reports.length > 0) this.#add(errors.reports);
  }

  revealFirst() {
    const first = this.#problems().find(({ path, line }) => path === this.#file?.path && line > 0);
    if (first) this.#editor.reveal(first.line);
  }

  /** @param {string[]} reports */
  #add(reports) {
    const { path = "", stored } = this.#file ?? {};
    const fresh = reports.flatMap((report) => readProblems(report, path, stored ?? ""));
    this.#reported = distinct([...this.#reported, ...fresh]).slice(-MOST_REPORTED);
    this.#draw();
  }

  async #check() {
    clearTimeout(this.#timer);
    try {
      /** @type {{ items: Finding[] } | undefined} */
      const answer = await this.#advice.about("check");
      if (!answer || !this.#file) return;
      const [{ path }, lines] = [this.#file, this.#editor.text.split("\n")];
      this.#whyUnchecked = "";
      this.#checked = answer.items.map(({ range: { start, end }, error: isError, message, help, fixes }) => {
        const place = {
          path,
          line: start.line + 1,
          column: start.character + 1,
          quote: lines[start.line] ?? "",
        };
        const width = end.line === start.line ? end.character - start.character : 0;
        return { isError, message, detail: help ?? "", fixes, width, ...place };
      });
    } catch (refusal) {
      [this.#checked, this.#whyUnchecked] = [[], refusal instanceof Error ? refusal.message : ""];
    }
    this.#draw();
  }

  /** At the lines where they now are. One whose line has been changed is left out. */
  #problems() {
    const lines = this.#checked.length + this.#reported.length > 0 ? this.#editor.text.split("\n") : [];
    const placed = [...this.#checked, ...this.#reported].flatMap((problem) => {
      if (problem.path !== this.#file?.path || problem.line === 0) return problem;
      const line = lineNow(problem, lines);
      return line > 0 ? { ...problem, line } : [];
    });
    return distinct(placed).sort((one, other) => Number(other.isError) - Number(one.isError));
  }

  #draw() {
    const problems = this.#problems();
    const errors = problems.filter(({ isError }) => isError).length;
    const counts = [
      errors > 0 && counted(errors, "error"),
      problems.length > errors && counted(problems.length - errors, "warning"),
      this.#whyUnchecked && `Not checked: ${this.#whyUnchecked}`,
    ];
    tell(this.#count, counts.filter(Boolean).join(", "), errors > 0 ? "bad" : "");
    this.#editor.mark(problems.filter(({ path }) => path === this.#file?.path));
    refill(
      find("problems", HTMLElement),
      problems.map((problem) => this.#row(problem)),
    );
  }

  /** @param {Problem} problem */
  #row(problem) {
    const { path, line, column, message, detail, fixes = [] } = problem;
    const isOwn = path === this.#file?.path;
    const visit = () =>
      isOwn ? this.#editor.goTo(Math.max(line, 1), column) : this.#openFile(path, problem);
    const place = line === 0 ? "" : isOwn ? `Line ${line}: ` : `${path}:${line}: `;
    const title = html("b", {}, `${place}${problem.isError ? "" : "warning: "}${message}`);
    return html(
      "li",
      { class: problem.isError ? "error" : "warning" },
      button({ class: "problem", "data-key": message }, visit, title, " ", html("span", {}, detail)),
      ...fixes.map(({ title, range, text }) =>
        button({}, () => this.#editor.replaceSpan(range, text), title.replaceAll("`", "")),
      ),
    );
  }
}

/**
 * The first of each that say the same of one line.
 * @param {Problem[]} problems
 */
function distinct(problems) {
  const keys = problems.map(({ path, line, message }) => `${path}:${line}:${message}`);
  return problems.filter((_, index) => keys.indexOf(keys[index]) === index);
}
