// Reads the driver's reports of errors, which name their place as ` --> /path.rhai:line:column`.

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {string} report All of it, with the source line and any hint.
 * @property {string} [path]
 * @property {number} line 0 if it has no place.
 * @property {number} column
 */

/**
 * @param {string} reports
 * @returns {Problem[]}
 */
export function readProblems(reports) {
  return reports.split(/\n(?=(?:error|warning): )/).map((report) => {
    const [, path, line = 0, column = 0] = /^ *--> (.+):(\d+):(\d+)$/m.exec(report) ?? [];
    const message = report.split("\n", 1)[0].replace(/^error: /, "");
    return { message, report, path, line: Number(line), column: Number(column) };
  });
}
