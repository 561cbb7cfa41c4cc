// The three pools over time, who holds what is not free, and who has the most clones and alarms.

import { find, html } from "../dom.js";
import { chart } from "./chart.js";
import { reportingTo, tell } from "./requests.js";
import { counted, figure } from "./wording.js";

/**
 * @typedef {{ time: number, crp: number, srp: number, live: number }} Sample
 * @typedef {{ name: string, things: number, resources: number }} Holder
 * @typedef {{ blueprints: number, clones: number, alarms: number }} Census
 * @typedef {{ now: Sample, history: Sample[], holders: Record<string, Holder[]>, census: Census }} Books
 * @typedef {{ key: string, title: string, columns: Partial<Record<"things" | "resources", string>> }} List Its last column orders it.
 */

const POOLS = /** @type {const} */ ([
  { key: "crp", name: "CRP", meaning: "free to make things with" },
  { key: "live", name: "Live", meaning: "in objects" },
  { key: "srp", name: "SRP", meaning: "stored for absent players" },
]);
const COSTS = { things: "Things", resources: "Cost" };
/** @type {List[]} */
const LISTS = [
  { key: "clones", title: "Clones of any cost, by their maker", columns: { things: "Clones" } },
  { key: "alarms", title: "Alarms, by their object’s file", columns: { things: "Alarms" } },
  { key: "areas", title: "By the area that cloned them", columns: COSTS },
  { key: "makers", title: "By the file that cloned them", columns: COSTS },
  { key: "files", title: "By their own file", columns: COSTS },
  { key: "players", title: "Carried by", columns: COSTS },
  { key: "stored", title: "Stored for", columns: COSTS },
];

export class Resources {
  #status = find("constant", HTMLElement);
  #period = find("period", HTMLSelectElement);
  #ask;

  /** @param {import("./requests.js").Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#period.addEventListener("change", () => this.refresh());
  }

  clear() {
    for (const id of ["charts", "census", "holders"]) find(id, HTMLElement).replaceChildren();
  }

  refresh() {
    return reportingTo(this.#status, async () => this.#show(await this.#ask("resources")));
  }

  /** @param {Books} books */
  #show({ now, history, holders, census }) {
    const since = now.time - Number(this.#period.value);
    const opening = history.findLast(({ time }) => time <= since);
    const samples = [
      ...(opening ? [{ ...opening, time: since }] : []),
      ...history.filter(({ time }) => time > since && time <= now.time),
      now,
    ];
    const charts = POOLS.map((pool) =>
      chart(
        pool,
        samples.map((sample) => ({ time: sample.time, amount: sample[pool.key] })),
      ),
    );
    const tables = LISTS.filter(({ key }) => holders[key].length > 0).map((list) =>
      table(list, holders[list.key]),
    );
    const { blueprints, clones, alarms } = census;
    const counts = [counted(blueprints, "blueprint"), counted(clones, "clone"), counted(alarms, "alarm")];
    tell(this.#status, `CRP + live + SRP = ${figure(now.crp + now.live + now.srp)}`);
    find("census", HTMLElement).textContent = counts.join(" · ");
    find("charts", HTMLElement).replaceChildren(...charts);
    find("holders", HTMLElement).replaceChildren(...tables);
  }
}

/**
 * @param {List} list
 * @param {Holder[]} holders The largest first.
 */
function table({ title, columns }, holders) {
  const keys = /** @type {("things" | "resources")[]} */ (Object.keys(columns));
  const size = keys[keys.length - 1];
  const rows = holders.map((holder) => {
    const cells = keys.map((key) => html("td", {}, figure(holder[key])));
    const row = html("tr", {}, html("th", { scope: "row", title: holder.name }, holder.name), ...cells);
    row.style.setProperty("--share", `${(100 * holder[size]) / (holders[0][size] || 1)}%`);
    return row;
  });
  const headings = [title, ...Object.values(columns)].map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "table",
    { "aria-label": title },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
