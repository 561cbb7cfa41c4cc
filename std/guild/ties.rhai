// The part of /std/guild/roll that finds the file behind a tie, though it has moved or is broken.

/// The most guilds and souls that one living may have, together.
const MOST_TIES = 32;

/// The blueprint at that path, or where it has moved to, if it loads and inherits `class`. Otherwise `()`.
fn open(path, class) {
    let found = find_object(path) ?? call_other("/std/loader", "try_loading", query_moved(path) ?? path);
    if inherits(found, class) {
        return found;
    }
    if found != () {
        call_other("/std/warnings", "warn_of", found, `is named as a guild or a soul, but does not inherit ${class}`);
    }
}

/// The guild or soul of a tie, or `()` while it does not load.
protected fn open_tie(tie) {
    open(tie.path, if tie.kind == () { "/std/command" } else { "/std/guild" })
}

/// The living's tie to the file at that path, or `()`.
protected fn find_tie(who, path) {
    let tie = who.query_ties()?.find(|tie| tie.path == path);
    if tie != () || (who.query_ties() ?? []).is_empty() {
        return tie;
    }
    let path = query_moved(path) ?? path;
    follow_moves(who).find(|tie| tie.path == path)
}

/// Gives the living's ties, with each path as it is now. Of two that have become one, the older stays.
protected fn follow_moves(who) {
    let before = who.query_ties();
    let ties = [];
    for tie in before {
        tie.path = query_moved(tie.path) ?? tie.path;
        if !ties.some(|other| other.path == tie.path) {
            ties.push(tie);
        }
    }
    if ties != before {
        who.set_ties(ties);
    }
    ties
}

/// Adds a tie, once it is sure that the file can be found again after a reboot.
protected fn add_tie(who, tie) {
    let folders = tie.path.to_lower().split("/");
    if "private" in folders || folders[1] == "secure" {
        throw `${tie.path} is private, so no body could load it after a reboot; move it to a public folder`;
    }
    who.set_ties(who.query_ties() + [tie]);
}

/// Changes those facts of a tie, if the living still has it.
protected fn amend_tie(who, path, facts) {
    who.set_ties(who.query_ties().map(|tie| if tie.path == path { tie + facts } else { tie }));
}

/// Takes away the living's tie to that guild or soul.
protected fn remove_tie(who, path) {
    who.set_ties(who.query_ties().filter(|tie| tie.path != path));
}

/// Throws unless it is a living that can have ties.
protected fn check_living(who) {
    if type_of(who) != "object" || !inherits(who, "/std/living/guilds") {
        throw `only a living can belong to a guild, not ${inspect(who)}`;
    }
}
