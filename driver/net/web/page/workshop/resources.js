// The three pools over time, and who holds what is not free.

import { find, html } from "../dom.js";
import { chart, figure } from "./chart.js";
import { reportingTo, tell } from "./requests.js";

/**
 * @typedef {{ time: number, crp: number, srp: number, live: number }} Sample
 * @typedef {{ name: string, things: number, resources: number }} Holder
 * @typedef {{ now: Sample, history: Sample[], holders: Record<string, Holder[]> }} Books
 */

const POOLS = /** @type {const} */ ([
  { key: "crp", name: "CRP", meaning: "free to make things with" },
  { key: "live", name: "Live", meaning: "in objects" },
  { key: "srp", name: "SRP", meaning: "stored for absent players" },
]);
const LISTS = [
  ["areas", "By the area that cloned them"],
  ["makers", "By the file that cloned them"],
  ["files", "By their own file"],
  ["players", "Carried by"],
  ["stored", "Stored for"],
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

  refresh() {
    return reportingTo(this.#status, async () => this.#show(await this.#ask("resources")));
  }

  /** @param {Books} books */
  #show({ now, history, holders }) {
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
    const tables = LISTS.filter(([key]) => holders[key].length > 0).map(([key, title]) =>
      table(title, holders[key]),
    );
    tell(this.#status, `CRP + live + SRP = ${figure(now.crp + now.live + now.srp)}`);
    find("charts", HTMLElement).replaceChildren(...charts);
    find("holders", HTMLElement).replaceChildren(...tables);
  }
}

/**
 * @param {string} title
 * @param {Holder[]} holders The largest first.
 */
function table(title, holders) {
  const rows = holders.map(({ name, things, resources }) => {
    const cells = [things, resources].map((amount) => html("td", {}, figure(amount)));
    const row = html("tr", {}, html("th", { scope: "row", title: name }, name), ...cells);
    row.style.setProperty("--share", `${(100 * resources) / (holders[0].resources || 1)}%`);
    return row;
  });
  const headings = [title, "Things", "Cost"].map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "table",
    { "aria-label": title },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
