// One pool over time. Each has a scale of its own, since CRP is often a hundred times the others.

import { html, svg } from "../dom.js";
import { figure } from "./wording.js";

/** @typedef {{ time: number, amount: number }} Point Its amount holds until the next. */

const SECONDS_IN_DAY = 86_400;

/**
 * @param {{ key: string, name: string, meaning: string }} pool
 * @param {Point[]} points Oldest first. There is at least one.
 */
export function chart({ key, name, meaning }, points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const amounts = points.map(({ amount }) => amount);
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  const span = Math.max(last.time - first.time, 1);
  /** @param {Point} point */
  const x = ({ time }) => (100 * (time - first.time)) / span;
  /** @param {Point} point */
  const y = ({ amount }) => 90 - (80 * (amount - least)) / (most - least || 1);
  const steps = `M0 ${y(first)}${points.map((point) => `H${x(point)}V${y(point)}`).join("")}H100`;
  const cursor = svg("path", { class: "cursor" });
  const summary = `${name} went from ${figure(first.amount)} to ${figure(last.amount)}, between ${figure(least)} and ${figure(most)}.`;
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": summary },
    svg("path", { class: "rule", d: "M0 10H100M0 50H100M0 90H100" }),
    svg("path", { class: "fill", d: `${steps}V100H0z` }),
    svg("path", { class: "line", d: steps }),
    cursor,
  );
  const [amount, note] = [html("b", {}, figure(last.amount)), html("small", {}, meaning)];
  plot.addEventListener("pointermove", ({ offsetX }) => {
    const share = offsetX / plot.clientWidth;
    const time = first.time + share * span;
    amount.textContent = figure((points.findLast((point) => point.time <= time) ?? first).amount);
    note.textContent = moment(time, span);
    cursor.setAttribute("d", `M${100 * share} 0V100`);
  });
  plot.addEventListener("pointerleave", () => {
    [amount.textContent, note.textContent] = [figure(last.amount), meaning];
    cursor.removeAttribute("d");
  });
  /** @type {(kind: string, labels: string[]) => HTMLElement} */
  const axis = (kind, labels) =>
    html("div", { class: kind, "aria-hidden": "true" }, ...labels.map((label) => html("span", {}, label)));
  return html(
    "figure",
    { class: "chart", "data-pool": key },
    html("figcaption", {}, html("span", { class: "caption" }, name), amount, note),
    plot,
    axis("amounts", [most > least ? figure(most) : "", figure(least)]),
    axis("times", [moment(first.time, span), moment(first.time + span / 2, span), "now"]),
  );
}

/**
 * @param {number} time
 * @param {number} span The seconds that the chart covers.
 */
function moment(time, span) {
  const date = new Date(time * 1000);
  if (span > 30 * SECONDS_IN_DAY) return date.toLocaleDateString([], { dateStyle: "medium" });
  const day = span > SECONDS_IN_DAY ? /** @type {const} */ ({ month: "short", day: "numeric" }) : {};
  return date.toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" });
}
