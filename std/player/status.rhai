// Words a player's own prompt. It is loaded when the first of them asks for one.

import "/std/game/current" as game;

const CODES = #{ h: "hp", m: "mana", v: "fatigue" };

/// The prompt for a format. "on" shows every vital that can run out. In any other, %h, %m and %v are what the player
/// has of "hp", "mana" and "fatigue", the same in capitals the most of each, and %% is a percent sign.
fn word_prompt(who, format) {
    let text = if format == "on" { all_vitals(who) } else { format.split("%%").map(|part| filled(who, part)).join("%") };
    if text.ends_with(">") { text + " " } else { text + "> " }
}

private fn all_vitals(who) {
    let vitals = game::rules().query_vitals().filter(|vital| vital.fills != true);
    let text = vitals.map(|vital| {
        let name = if vital.label == "hit points" { "hp" } else { vital.label };
        `${who.query_vital(vital.name)}/${who.query_max_vital(vital.name)} ${name}`
    }).join(", ");
    text.sub_string(0, 120)
}

private fn filled(who, format) {
    let pieces = format.split("%");
    pieces.shift() + pieces.map(|piece| {
        let code = piece.sub_string(0, 1);
        let vital = CODES[code.to_lower()];
        if vital == () {
            return "%" + piece;
        }
        let points = if game::rules().find_vital(vital) == () { 0 } else if code in CODES { who.query_vital(vital) } else { who.query_max_vital(vital) };
        `${points}${piece.sub_string(1)}`
    }).join("")
}
