// The part of /std/player that keeps their own short forms, which they make with `alias`.

let aliases = #{};

/// A map from each alias to the line that it stands for.
nomask fn query_aliases() {
    this.aliases
}

/// Makes `name` stand for `line`, or with `()` for nothing any more. What an alias gives counts
/// as typed, so only a command file may ask, and only on a line that this player typed.
nomask fn set_alias(name, line) {
    if !query_typed() || this_interactive() != this || !file_name(previous_object()).starts_with("/cmd/") {
        throw "only a file under /cmd may call set_alias, on a line that the player typed";
    }
    if line == () {
        this.aliases.remove(name);
    } else {
        this.aliases[name] = line;
    }
}

/// The line with its first word replaced, if that is an alias. The rest of the line takes
/// the place of `%%`, or else follows. It is done once, so aliases cannot loop.
protected nomask fn expand_alias(line) {
    if this.aliases.is_empty() || line == "" {
        return line;
    }
    let verb = line.split()[0];
    let meaning = this.aliases[verb.to_lower()];
    if meaning == () {
        return line;
    }
    let rest = line.sub_string(verb.len());
    rest.trim();
    let parts = meaning.split("%%", 2);
    let expanded = if parts.len() == 2 { parts.join(rest) } else { `${meaning} ${rest}` };
    expanded.trim();
    expanded
}
