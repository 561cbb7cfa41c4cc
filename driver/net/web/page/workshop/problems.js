// Reads the driver's reports of errors, and finds their lines again in a text that has changed.

/**
 * @typedef {object} Problem
 * @property {boolean} isError
 * @property {string} message
 * @property {string} detail A hint, or the rest of a report.
 * @property {string} path
 * @property {number} line 0 if it has no place.
 * @property {number} column
 * @property {number} [width] Of what is at fault.
 * @property {string} quote What its line held. A long one may be cut short with "...".
 * @property {{ title: string, range: import("./advice.js").Span, text: string }[]} [fixes]
 */

/**
 * A report names its place as ` --> /path.rhai:line:column`, and then each call that led there.
 * @param {string} reports
 * @param {string} path The open file. An error elsewhere is put at the line of this one that led to it.
 * @param {string} saved That file's saved text.
 * @returns {Problem[]}
 */
export function readProblems(reports, path, saved) {
  const problems = reports.split(/\n(?=(?:error|warning): )/).map((report) => {
    const [title, ...rest] = report.split("\n");
    const [, file = path, line = 0, column = 1] = /^ *--> (.+):(\d+):(\d+)$/m.exec(report) ?? [];
    const quote = new RegExp(`^ *${line} \\| ?(.*)$`, "m").exec(report)?.[1] ?? "";
    const calls = [...report.matchAll(/^ {2}in .+? at (.+?\.rhai):(\d+)/gm)];
    const caller = Number(calls.find((call) => call[1] === path)?.[2] ?? 0);
    const place =
      file !== path && caller > 0
        ? { path, line: caller, column: 1, quote: saved.split("\n")[caller - 1] ?? "" }
        : { path: file, line: Number(line), column: Number(column), quote };
    const message = title.replace(/^(error|warning): /, "");
    return { isError: !title.startsWith("warning: "), message, detail: rest.join("\n"), ...place };
  });
  // One without a place only says that the file does not load.
  return problems.filter(({ line }, index) => line > 0 || index === problems.length - 1);
}

/**
 * The nearest line that still holds what the problem's did, or 0.
 * @param {Problem} problem
 * @param {string[]} lines
 */
export function lineNow({ line, quote }, lines) {
  /** @param {string} text */
  const squeezed = (text) => text.replace(/\s+/g, "");
  const whole = squeezed(quote);
  const part = whole.replace(/^\.{3}|\.{3}$/g, "");
  /** @param {number} number */
  const fits = (number) => {
    if (number < 1 || number > lines.length) return false;
    return part === whole
      ? squeezed(lines[number - 1]) === whole
      : squeezed(lines[number - 1]).includes(part);
  };
  if (line === 0) return 0;
  for (let away = 0; away < Math.max(line, lines.length); away++) {
    const found = [line + away, line - away].find(fits);
    if (found) return found;
  }
  return 0;
}
