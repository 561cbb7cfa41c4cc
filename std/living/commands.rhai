// The part of /std/living that does a line for other code.
//
//     guard.command("say Halt!");
//     this_player().command("drop all");
//
// A player's line is then forced, and /doc/rights.md tells what it cannot do.

const SHORT_DIRECTIONS = #{
    n: "north", s: "south", e: "east", w: "west", u: "up", d: "down",
    ne: "northeast", nw: "northwest", se: "southeast", sw: "southwest",
};

/// Has it do a command, and tells whether anything took it. Short forms such as "n" are read, but no alias is,
/// and no prompt is answered. A player's line has no wizard's rights, and never reaches `password`, `quit` or `delete me`.
/// `(string) -> bool`
fn command(line) {
    if type_of(line) != "string" {
        throw `a command is a text such as "smile", not ${inspect(line)}`;
    }
    if player_name(this) == () { efun::command(spell_out(line)) } else { force_command(spell_out(line)) }
}

/// The line, with a short form that everyone has written out.
protected nomask fn spell_out(line) {
    if line.starts_with("'") {
        return "say " + line.sub_string(1);
    }
    if line.starts_with(":") {
        return "emote " + line.sub_string(1);
    }
    SHORT_DIRECTIONS[line.to_lower()] ?? line
}
