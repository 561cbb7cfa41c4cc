// The wizards' workshop. Only a wizard's browser loads it, but every right is checked in the game.

import { isShown, onShown, showView } from "../views.js";
import { Area } from "./area.js";
import { Files } from "./files.js";
import { askOver } from "./requests.js";
import { Resources } from "./resources.js";

const RESOURCES_INTERVAL = 15_000;

/**
 * @param {import("../link.js").Link} link
 * @param {import("../command-line.js").CommandLine} commandLine
 */
export function openWorkshop(link, commandLine) {
  const ask = askOver(link);
  const files = new Files(ask);
  const resources = new Resources(ask);
  const area = new Area(ask, {
    visit: (path) => commandLine.command(`goto ${path}`),
    edit: (path) => {
      showView("files");
      files.open(path);
    },
  });
  link.onGmcp("Workshop.Reloaded", (report) => {
    files.reloaded(report);
    if (isShown("area")) area.survey();
  });
  link.onGmcp("Room.Info", () => isShown("area") && area.follow());
  onShown("files", () => files.refresh());
  onShown("area", () => area.survey());
  onShown("resources", () => resources.refresh());
  setInterval(() => isShown("resources") && resources.refresh(), RESOURCES_INTERVAL);
}
