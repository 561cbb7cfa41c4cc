// What each card of the keeper's panel shows, and the commands that its buttons stand for.

import { html } from "../dom.js";
import { REQUIRED, showInDialog } from "./dialog.js";
import { capitalized, counted, dated, figure } from "./wording.js";

/**
 * @typedef {import("./staff.js").Tools} Tools
 * @typedef {{ rows: Node[][], empty: string, buttons?: Node[] }} Content
 * @typedef {{ number: number, kind?: string, reporter: string | null, room: string, time: number, text: string }} Report
 */

const SANCTIONS = ["mute", "kick", "jail", "ban"];
/** @type {[string, string][]} */
const TERMS = [
  ["10m", "10 minutes"],
  ["1h", "1 hour"],
  ["1d", "1 day"],
  ["7d", "7 days"],
  ["30d", "30 days"],
  ["", "Until lifted; a kick is over at once"],
];

/** @type {{ title: string, pick: (lists: any) => any, draw: (data: any, tools: Tools) => Content }[]} */
export const CARDS = [
  { title: "Who is on", pick: ({ people, ranks }) => people && { people, ranks }, draw: people },
  { title: "Reports", pick: (lists) => lists.reports, draw: reports },
  { title: "Complaints", pick: (lists) => lists.complaints, draw: complaints },
  { title: "Errors", pick: (lists) => lists.errors, draw: errors },
  { title: "Sanctions", pick: (lists) => lists.sanctions, draw: sanctions },
  { title: "Backups", pick: (lists) => lists.backup, draw: backups },
  { title: "Reboot", pick: ({ verbs, ending }) => verbs.includes("reboot") && { ending }, draw: reboot },
];

/**
 * @param {{ people: { name: string, rank: number, place: string, notes: string[] }[], ranks: string[] }} data
 * @param {Tools} tools
 */
function people({ people, ranks }, tools) {
  const { button, may } = tools;
  /** @type {(name: string, rank: number) => unknown} */
  const promote = (name, rank) =>
    tools.askFor({
      title: `The rank of ${capitalized(name)}`,
      fields: [{ name: "rank", label: "Rank", value: ranks[rank], options: choices(ranks) }],
      confirm: "Set the rank",
      line: ({ rank }) => ["promote", name, rank],
    });
  const announce = () =>
    tools.askFor({
      title: "Announce to everyone",
      fields: [{ name: "words", label: "Words", attributes: REQUIRED }],
      confirm: "Announce",
      line: ({ words }) => ["wall", words],
    });
  const rows = people.map(({ name, rank, place, notes }) => [
    entry(capitalized(name), [ranks[rank], place, ...notes]),
    button("Go to", name, () => tools.ways.visit(name)),
    ...(may("mute") ? [button("Rank…", name, () => promote(name, rank))] : []),
    ...(may("mute") ? [button("Sanction…", name, () => impose(name, tools))] : []),
  ]);
  return { rows, empty: "Nobody.", buttons: may("wall") ? [button("Announce…", "", announce)] : [] };
}

/** @type {(reports: Report[], tools: Tools) => Content} */
function reports(reports, { button, order, ways }) {
  const rows = reports.map((report) => [
    reported(report),
    button("Edit", report.room, () => ways.edit(`${report.room}.rhai`)),
    button("Close", `report ${report.number}`, () => order("reports close", report.number)),
  ]);
  return { rows, empty: "No open report concerns you." };
}

/** @type {(complaints: Report[], tools: Tools) => Content} */
function complaints(complaints, { button, order }) {
  const rows = complaints.map((complaint) => {
    const title = `Complaint ${complaint.number}`;
    return [
      reported(complaint),
      button("Read", title, async () => showText(title, await order("complaints", complaint.number))),
      button("Close", title, () => order("complaints close", complaint.number)),
    ];
  });
  return { rows, empty: "No complaint is open." };
}

/** @type {(errors: { number: number, time: number, repeats: number, report: string, files: string[] }[], tools: Tools) => Content} */
function errors(errors, { button, ways }) {
  const rows = errors.toReversed().map(({ time, repeats, report, files }) => {
    const title = report.split("\n", 1)[0];
    const file = files.find((file) => !file.startsWith("/std/")) ?? files[0];
    const line = Number.parseInt(report.split(`${file}:`)[1] ?? "") || undefined;
    return [
      entry(title, [file, dated(time), repeats > 1 && counted(repeats, "time")]),
      button("Read", title, () => showText("Error", report)),
      ...(file ? [button("Edit", `${file}: ${title}`, () => ways.edit(file, line))] : []),
    ];
  });
  return { rows, empty: "No errors concern you." };
}

/** @type {(sanctions: { kind: string, name: string, reason: string, by: string | null, ends: number | null }[], tools: Tools) => Content} */
function sanctions(sanctions, tools) {
  const rows = sanctions.map(({ kind, name, reason, by, ends }) => [
    entry(`${capitalized(name)}: ${reason}`, [
      by ? `${kind} by ${capitalized(by)}` : kind,
      `until ${ends === null ? "lifted" : dated(ends)}`,
    ]),
    ...(tools.may(`un${kind}`)
      ? [tools.button("Lift", `${kind} on ${name}`, () => tools.order(`un${kind}`, name))]
      : []),
  ]);
  return {
    rows,
    empty: "None is in force.",
    buttons: [tools.button("Impose…", "", () => impose("", tools))],
  };
}

/** @type {(data: { files: { name: string, time: number, bytes: number }[], is_awaited: boolean, problem: string | null }, tools: Tools) => Content} */
function backups({ files, is_awaited: isAwaited, problem }, { button, order }) {
  const rows = [
    ...(isAwaited ? [entry("One is under way…", [])] : []),
    ...(problem ? [html("p", { class: "bad" }, `The last try failed: ${problem}`)] : []),
    ...files
      .toReversed()
      .map(({ name, time, bytes }) => entry(dated(time), [`${figure(Math.ceil(bytes / 1024))} KiB`, name])),
  ];
  const buttons = [button("Back up now", "", () => order("backup now"))];
  return { rows: rows.map((row) => [row]), empty: "There is no backup.", buttons };
}

/** @type {(data: { ending?: { verb: string, time: number } }, tools: Tools) => Content} */
function reboot({ ending }, { button, order, askFor }) {
  const ask = () =>
    askFor({
      title: "Reboot",
      words:
        "The driver that is now on disk is tried first. Players stay connected, and keep what can be recovered.",
      fields: [
        {
          name: "minutes",
          label: "In how many minutes",
          value: "5",
          attributes: { ...REQUIRED, inputmode: "numeric", pattern: "\\d+" },
        },
        { name: "reason", label: "Reason, which players are told" },
      ],
      confirm: "Reboot",
      line: ({ minutes, reason }) => ["reboot", minutes, reason],
    });
  if (!ending) return { rows: [], empty: "None is under way.", buttons: [button("Reboot…", "", ask)] };
  const abort = () => order(ending.verb, "abort").then(() => `The ${ending.verb} is called off.`);
  const row = [
    entry(`A ${ending.verb} is under way`, [`due ${dated(ending.time)}`]),
    button("Call it off", "", abort),
  ];
  return { rows: [row], empty: "" };
}

/** @type {(name: string, tools: Tools) => Promise<string | undefined>} */
function impose(name, { askFor, may }) {
  return askFor({
    title: "Impose a sanction",
    fields: [
      {
        name: "name",
        label: "Name, or for a ban an address",
        value: name,
        attributes: { ...REQUIRED, pattern: "\\s*\\S+\\s*" },
      },
      { name: "kind", label: "Sanction", options: choices(SANCTIONS.filter(may)) },
      { name: "term", label: "Time", options: TERMS },
      { name: "reason", label: "Reason, which they are shown" },
    ],
    confirm: "Impose",
    line: ({ kind, name, term, reason }) => [kind, name, term, reason],
  });
}

/** @param {Report} report */
function reported({ kind, reporter, room, time, text }) {
  return entry(text, [
    `${kind ?? "sent"} by ${capitalized(reporter ?? "a deleted character")}`,
    room,
    dated(time),
  ]);
}

/** @type {(text: string, facts: (string | false)[]) => HTMLElement} */
function entry(text, facts) {
  return html("p", {}, html("bdi", {}, text), " ", html("small", {}, facts.filter(Boolean).join(" · ")));
}

/** @type {(title: string, text: string) => void} */
function showText(title, text) {
  showInDialog(title, html("pre", { tabindex: 0, role: "group", "aria-label": title }, text));
}

/** @type {(words: string[]) => [string, string][]} */
function choices(words) {
  return words.map((word) => [word, capitalized(word)]);
}
