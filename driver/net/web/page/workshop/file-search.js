// Searches the files below a folder, as `grep` does. What it found stays until the next search.

import { button, html } from "../dom.js";
import { labelled, REQUIRED, showInDialog } from "./dialog.js";
import { reportingTo, tell } from "./requests.js";
import { counted } from "./wording.js";

/** @typedef {{ path: string, line: number, text: string, problem?: string }} Hit */

export class FileSearch {
  #ask;
  #openFile;
  #status = html("p", { role: "status" });
  #hits = html("ul", { id: "hits", "aria-label": "Lines that match" });
  /** @type {{ text: string, path: string } | undefined} */
  #last;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /**
   * @param {import("./requests.js").Ask} ask
   * @param {(path: string, place: import("./desk.js").Place) => void} openFile
   */
  constructor(ask, openFile) {
    this.#ask = ask;
    this.#openFile = openFile;
  }

  /** @param {string} folder */
  open(folder) {
    const form = html(
      "form",
      { class: "row" },
      labelled({ name: "text", label: "Text", value: this.#last?.text, attributes: REQUIRED }),
      labelled({ name: "path", label: "In", value: this.#last?.path ?? folder, attributes: REQUIRED }),
      html("button", { class: "primary" }, "Search"),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const values = new FormData(form);
      this.#search(String(values.get("text")), String(values.get("path")).trim());
    });
    this.#dialog = showInDialog("Search in files", form, this.#status, this.#hits);
    if (!this.#last) tell(this.#status, "Case matters only if the text has a capital.");
  }

  clear() {
    this.#last = undefined;
    this.#hits.replaceChildren();
  }

  /**
   * @param {string} text
   * @param {string} path
   */
  #search(text, path) {
    this.#last = { text, path };
    this.#hits.replaceChildren();
    return reportingTo(this.#status, async () => {
      /** @type {{ found: Hit[], cut: string | null }} */
      const { found, cut } = await this.#ask("search", { text, path, any_case: text === text.toLowerCase() });
      tell(this.#status, cut ?? `${counted(found.filter(({ problem }) => !problem).length, "line")} found.`);
      this.#hits.replaceChildren(...found.map((hit) => html("li", {}, hit.problem ?? this.#button(hit))));
    });
  }

  /** @param {Hit} hit */
  #button({ path, line, text }) {
    const open = () => {
      this.#dialog?.close();
      this.#openFile(path, { line, column: text.search(/\S|$/) + 1 });
    };
    return button({}, open, html("small", {}, `${path}:${line}`), " ", html("code", {}, text.trim()));
  }
}
