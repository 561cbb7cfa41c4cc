// Writes plain values so that `parse_json` reads them back. Rhai's `to_json` has escapes that it does not.

const ESCAPES = [["\\", "\\\\"], ["\"", "\\\""], ["\n", "\\n"], ["\r", "\\r"]];
const DEEPEST = 8;

/// The value as JSON. It throws if the value is not plain.
protected fn encode(value, depth) {
    let depth = (depth ?? 0) + 1;
    if depth > DEEPEST {
        throw `what an effect stores may be nested at most ${DEEPEST} deep`;
    }
    switch type_of(value) {
        "()" => "null",
        "bool" | "i64" => `${value}`,
        "f64" if abs(value) < 1e15 => `${value}`,
        "string" => "\"" + ESCAPES.reduce(|text, pair| text.split(pair[0]).join(pair[1]), value) + "\"",
        "array" => "[" + value.map(|item| encode(item, depth)).join(",") + "]",
        "map" => "{" + value.keys().map(|key| encode(key) + ":" + encode(value[key], depth)).join(",") + "}",
        _ => throw `an effect can store numbers, texts, booleans, arrays and maps, but not ${inspect(value)}`,
    }
}
