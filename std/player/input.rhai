// The part of /std/player that reads short forms, and answers a line that
// nothing has taken.

const SHORT_DIRECTIONS = #{
    n: "north", s: "south", e: "east", w: "west", u: "up", d: "down",
    ne: "northeast", nw: "northwest", se: "southeast", sw: "southwest",
};

// Sealed, because what it gives counts as typed: a shadow could forge a wizard's commands.
protected nomask fn modify_command(line) {
    line.trim();
    if line.starts_with("'") {
        return "say " + line.sub_string(1);
    }
    SHORT_DIRECTIONS[line.to_lower()] ?? line
}

protected fn unknown_command(verb) {
    let room = environment();
    if room.query_exit(verb) != () {
        write(`To go that way, type just "${verb}".` + "\n");
    } else if verb in SHORT_DIRECTIONS.values() {
        write(`You cannot go ${verb} from here.` + "\n");
    } else {
        let known = call_other(COMMAND_TABLE, "query_verbs", this) + (room.query_obvious_exits() ?? []);
        let nearest = nearest_word(verb, known - [verb]);
        write(if nearest == () { "What? Try \"help\".\n" } else { `What? Did you mean "${nearest}"?` + "\n" });
    }
}
