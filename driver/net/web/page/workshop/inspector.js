// Looks into one live object. All that it names leads to another.

import { button, find, html, refill } from "../dom.js";
import { reportingTo, tell } from "./requests.js";
import { counted } from "./wording.js";

/**
 * @typedef {{ name: string, short: string }} Label
 * @typedef {{ file: string, name: string, is_static: boolean, value: string }} Variable
 * @typedef {{ function: string | null, file: string | null, line: number, left: number, repeat: number, failures: number }} Alarm
 *
 * @typedef {object} Findings The last three are only for one who may change its file.
 * @property {string} name
 * @property {string} short
 * @property {string} file
 * @property {[string, string][]} [facts]
 * @property {Label | null} environment
 * @property {Label[]} contents
 * @property {number} content_count
 * @property {Label[] | null} shadows
 * @property {Alarm[]} [alarms]
 * @property {Variable[]} [variables]
 */

const CLOSED = "Only one who may change its file can see these.";
/** As `inspect` writes an object. */
const OBJECT = /(?<=<)(\/[^<>"\s]+)(?=>)/;

export class Inspector {
  #status = find("object-state", HTMLElement);
  #input = find("object", HTMLInputElement);
  #sheet = find("findings", HTMLElement);
  #ask;
  #ways;
  /** @type {Map<string, boolean>} Whether the wizard wants each file's variables shown. */
  #unfolded = new Map();

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {import("./main.js").Ways} ways
   */
  constructor(ask, ways) {
    this.#ask = ask;
    this.#ways = ways;
    find("choose-object", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.refresh();
    });
  }

  /** @param {string} object As `stat` takes it. */
  choose(object) {
    this.#input.value = object;
  }

  clear() {
    this.choose("");
    this.#sheet.replaceChildren();
  }

  async refresh() {
    const object = this.#input.value.trim() || "here";
    const hadFocus = this.#sheet.contains(document.activeElement) || document.activeElement === document.body;
    await reportingTo(this.#status, async () => {
      /** @type {Findings} */
      const found = await this.#ask("inspect", { object }).catch((refusal) => {
        this.#sheet.replaceChildren();
        throw refusal;
      });
      tell(this.#status, `${found.name} at ${new Date().toLocaleTimeString()}`);
      refill(this.#sheet, this.#cards(found));
    });
    if (hadFocus) this.#sheet.focus();
  }

  /** @param {Findings} found */
  #cards({
    name,
    short,
    file,
    facts = [],
    environment,
    contents,
    content_count: count,
    shadows,
    alarms,
    variables,
  }) {
    /** @type {[string, Node | string][]} */
    const rows = [["File", button({ class: "link" }, () => this.#ways.edit(file), file)], ...facts];
    if (environment) rows.splice(1, 0, ["Inside", this.#link(environment)]);
    const unlisted = count > contents.length ? [`and ${count - contents.length} more`] : [];
    const byFile = Map.groupBy(variables ?? [], ({ file }) => file);
    const own = card(
      "Variables",
      variables && [...byFile].reverse().map(([file, held]) => this.#group(file, held)),
    );
    own.classList.add("wide");
    return [
      html(
        "section",
        { class: "card" },
        html("h3", {}, short || name),
        html("dl", {}, ...rows.flatMap(([term, value]) => [html("dt", {}, term), html("dd", {}, value)])),
      ),
      card("Contents", [...contents.map((thing) => this.#link(thing)), ...unlisted]),
      card(
        "Shadows",
        shadows?.map((shadow) => this.#link(shadow)),
      ),
      card(
        "Alarms",
        alarms?.map((alarm) => this.#alarm(alarm)),
      ),
      own,
    ];
  }

  /** @param {Label} label */
  #link({ name, short }) {
    const link = button({ class: "link" }, () => this.#ways.inspect(name), name);
    return html("span", {}, ...(short ? [html("bdi", {}, short), " "] : []), link);
  }

  /** @param {Alarm} alarm */
  #alarm({ function: name, file, line, left, repeat, failures }) {
    const words = [
      ` in ${left.toFixed(1)} s`,
      repeat > 0 && `every ${repeat} s`,
      failures > 0 && `held back after ${counted(failures, "failure")}`,
    ];
    const title = name ?? "a closure";
    const source = file
      ? button({ class: "link" }, () => this.#ways.edit(`${file}.rhai`, line), title)
      : title;
    return html("span", {}, source, words.filter(Boolean).join(", "));
  }

  /**
   * @param {string} file
   * @param {Variable[]} variables
   */
  #group(file, variables) {
    const rows = variables.flatMap(({ name, is_static: isStatic, value }) => [
      html("dt", {}, name, isStatic ? html("small", {}, " static") : ""),
      html(
        "dd",
        {},
        ...value
          .split(OBJECT)
          .map((part, at) => (at % 2 === 1 ? this.#link({ name: part, short: "" }) : part)),
      ),
    ]);
    const title = html("summary", {}, file, " ", html("small", {}, counted(variables.length, "variable")));
    const group = html("details", {}, title, html("dl", { class: "variables" }, ...rows));
    group.open = this.#unfolded.get(file) ?? !file.startsWith("/std/");
    group.addEventListener("toggle", () => this.#unfolded.set(file, group.open));
    return group;
  }
}

/**
 * @param {string} title
 * @param {(Node | string)[] | undefined} rows
 */
function card(title, rows) {
  const list = rows?.length
    ? html("ul", {}, ...rows.map((row) => html("li", {}, row)))
    : html("p", { class: "empty" }, rows ? "None." : CLOSED);
  return html("section", { class: "card", "data-card": title }, html("h3", {}, title), list);
}
