// Splits Rhai into coloured tokens, line by line.

/** @typedef {[text: string, kind: string]} Token */

const KEYWORDS =
  "as break catch const continue do else fn for if import in inherit let loop nomask private protected return " +
  "static super switch this throw try until while";

// What is not closed runs to the end, so no pattern ever has to go back.
const TOKEN = new RegExp(
  Object.entries({
    comment: /\/\/.*|\/\*[^]*?(?:\*\/|$)/.source,
    string: /"(?:\\[^]|[^"\\\n])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'/.source,
    keyword: `\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`,
    constant: /\b(?:\d\w*(?:\.\d\w*)?|true|false|[A-Z][A-Z0-9_]+)\b/.source,
    call: /\b\w+(?=\()/.source,
    plain: /\w+|[^]/.source,
  })
    .map(([kind, pattern]) => `(?<${kind}>${pattern})`)
    .join("|"),
  "y",
);
const TEMPLATE_TEXT = /[`}][^]*?(?:`|\$\{|$)/y;

/**
 * @param {string} source
 * @returns {Token[][]}
 */
export function highlight(source) {
  /** @type {Token[][]} */
  const lines = [[]];
  for (const [text, kind] of tokens(source)) {
    text.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      const line = lines[lines.length - 1];
      const last = line.at(-1);
      if (last?.[1] === kind) last[0] += part;
      else if (part !== "") line.push([part, kind]);
    });
  }
  return lines;
}

/**
 * @param {string} source
 * @returns {Generator<Token>}
 */
function* tokens(source) {
  /** @type {string[]} The braces that are open: "{" in code, or "${" in a backtick string. */
  const braces = [];
  for (let at = 0; at < source.length;) {
    const isTemplate = source[at] === "`" || (source[at] === "}" && braces.pop() === "${");
    const pattern = isTemplate ? TEMPLATE_TEXT : TOKEN;
    pattern.lastIndex = at;
    const { 0: text, groups = {} } = /** @type {RegExpExecArray} */ (pattern.exec(source));
    if (text === "{") braces.push("{");
    else if (isTemplate && text.endsWith("${")) braces.push("${");
    yield [text, Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? "string"];
    at += text.length;
  }
}
