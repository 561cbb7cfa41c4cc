// A file's earlier texts: those that the game kept as they were replaced, and drafts that were set aside.

import { button, html } from "../dom.js";
import { reportingTo } from "./requests.js";
import { capitalized, dated } from "./wording.js";

/**
 * @typedef {{ number: number, saved: number, replaced: number, by: string }} Version
 * @typedef {{ time: number, title: string, read: () => Promise<string> }} Entry
 */

/**
 * @param {import("./requests.js").Ask} ask
 * @param {import("./desk.js").Desk} desk
 * @param {import("./drafts.js").Draft} draft
 * @param {import("./drafts.js").Aside[]} asides
 */
export async function showHistory(ask, desk, { path, text, stored }, asides) {
  /** @type {Version[]} */
  const versions = await ask("versions", { path });
  if (desk.path !== path) return;
  /** @type {Entry[]} */
  const entries = [
    ...versions.map(({ number, replaced, by }) => ({
      time: replaced,
      title: `Until ${capitalized(by)} replaced it, ${dated(replaced)}`,
      read: () => ask("version", { path, number }),
    })),
    ...asides.map(({ text, time }) => ({
      time,
      title: `Your draft, ${dated(time)}`,
      read: async () => text,
    })),
  ].sort((one, other) => other.time - one.time);
  if (stored !== null && stored !== text) {
    entries.unshift({ time: Infinity, title: "As it was last saved", read: async () => stored });
  }

  const close = button({}, () => desk.comparison.close(), "Close");
  if (entries.length === 0) {
    desk.comparison.open("history", html("p", {}, "No earlier text of this file is kept."), close);
    return close.focus();
  }
  const options = entries.map(({ title }) => html("option", {}, title));
  const choice = html("select", { "aria-label": "Earlier text" }, ...options);
  /** @param {(title: string, text: string) => unknown} use */
  const withChosen = (use) =>
    reportingTo(desk.status, async () => {
      const entry = entries[choice.selectedIndex];
      const text = await entry.read();
      if (desk.path === path && choice.isConnected && entry === entries[choice.selectedIndex]) {
        await use(entry.title, text);
      }
    });
  const compare = () => withChosen((title, text) => desk.comparison.compare({ title, text }));
  const bringBack = button({}, () => withChosen((_, text) => desk.bringBack(text)), "Bring it back");
  choice.addEventListener("change", compare);
  desk.comparison.open("history", choice, bringBack, close);
  choice.focus();
  await compare();
}
