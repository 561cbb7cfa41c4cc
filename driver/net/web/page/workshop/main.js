// The wizards' workshop. Only a wizard's browser loads it, but every right is checked in the game.

import { find } from "../dom.js";
import { isInWorkshop, isShown, onShown, showView } from "../views.js";
import { Area } from "./area.js";
import { closeDialogs } from "./dialog.js";
import { Files } from "./files.js";
import { Inspector } from "./inspector.js";
import { askOver } from "./requests.js";
import { Resources } from "./resources.js";
import { Staff } from "./staff.js";

/**
 * @typedef {object} Ways How one view leads to another.
 * @property {(path: string, line?: number) => void} edit
 * @property {(object: string) => void} inspect
 * @property {(roomOrPlayer: string) => void} visit
 *
 * @typedef {{ refresh: () => unknown, clear: () => void }} Bench
 */

const [APPRENTICE, WIZARD, ARCH] = [1, 4, 8];
const SOON = 500;

/**
 * Gives the function that is to hear who plays, and with what rank.
 * @param {import("../link.js").Link} link
 * @param {import("../command-line.js").CommandLine} commandLine
 * @param {(notice: string) => void} notify
 */
export function openWorkshop(link, commandLine, notify) {
  const ask = askOver(link);
  /** @type {Ways} */
  const ways = {
    edit: (path, line) => {
      showView("files");
      files.open(path, line ? { line, column: 1 } : undefined);
    },
    inspect: (object) => {
      inspector.choose(object);
      showView("objects");
    },
    visit: (target) => commandLine.command(`goto ${target}`),
  };
  const [files, area, inspector] = [new Files(ask), new Area(ask, ways), new Inspector(ask, ways)];
  const [resources, staff] = [new Resources(ask), new Staff(ask, ways)];
  /** @type {{ view: import("../views.js").View, bench: Bench, rank: number }[]} */
  const benches = [
    { view: "files", bench: files, rank: APPRENTICE },
    { view: "area", bench: area, rank: WIZARD },
    { view: "objects", bench: inspector, rank: WIZARD },
    { view: "resources", bench: resources, rank: WIZARD },
    { view: "staff", bench: staff, rank: WIZARD },
  ];
  let last = { name: "", rank: 0 };

  for (const { view, bench } of benches) onShown(view, () => bench.refresh());
  // Text from the game often tells of what these would find.
  link.on(
    "text",
    whileShown("files", 2, () => files.lookForErrors()),
  );
  link.on(
    "text",
    whileShown("staff", 5, () => staff.refresh()),
  );
  whileShown("resources", 15, () => resources.refresh());
  link.onGmcp("Room.Info", () => isShown("area") && area.follow());
  link.onGmcp("Workshop.Reloaded", (report) => {
    files.reloaded(report);
    if (isShown("area")) area.redraw();
  });

  /** @type {(name: string, rank: number) => void} */
  return (name, rank) => {
    const isDemoted = name === last.name && rank < last.rank;
    if (isDemoted || name !== last.name) {
      closeDialogs();
      for (const { bench } of benches) bench.clear();
      const kept = files.admit(name) > 0 ? " Your drafts are kept in this browser." : "";
      if (isInWorkshop() && (rank < WIZARD || !isDemoted)) {
        showView("play");
        if (isDemoted) notify(`Your rank no longer lets you build.${kept}`);
      }
    }
    last = { name, rank };
    document.body.classList.toggle("wizard", rank >= APPRENTICE);
    tabOf("staff").textContent = rank >= ARCH ? "Keeper" : "Staff";
    for (const { view, bench, rank: needed } of benches) {
      tabOf(view).hidden = rank < needed;
      if (isShown(view)) bench.refresh();
    }
  };
}

/**
 * Has the work done every so often while the view is in front. The function that it gives has it done soon.
 * @param {import("../views.js").View} view
 * @param {number} seconds
 * @param {() => unknown} work
 */
function whileShown(view, seconds, work) {
  let isAwaited = false;
  const run = () => {
    isAwaited = false;
    if (isShown(view) && !document.body.classList.contains("stale")) work();
  };
  setInterval(run, seconds * 1000);
  return () => {
    if (!isAwaited && isShown(view)) setTimeout(run, SOON);
    isAwaited = isShown(view);
  };
}

/** @param {string} view */
function tabOf(view) {
  return /** @type {HTMLElement} */ (find("views", HTMLElement).querySelector(`[data-view="${view}"]`));
}
