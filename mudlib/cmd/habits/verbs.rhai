// For /cmd/habits: which verbs `this_player()` has, and which of them are safe to guess at or to repeat.

import "./words" as words;

const EMOTE_FILE = "/cmd/player/emotes";

/// Whether a command, an object or a guild offers the verb.
fn is_offered(verb) {
    let actor = this_player();
    let file = file_of(verb);
    file != () && call_other(file, "query_required_rank") <= rank_of(actor) && call_other(file, "is_offered", verb, actor) != false
        || verb in query_actions(actor) || verb in granted()
}

/// Whether the word is an exit here that does no more than lead somewhere. A room could name one "quit", or after a tool's verb.
fn is_way(word) {
    environment(this_player()).query_exit(word) != () && (word in words::DIRECTIONS.values() || word.split() == [word] && file_of(word) == ()
        && (rank_of(this_player()) == RANK_MORTAL || word !in query_actions(this_player()) + granted()))
}

/// The verbs that an abbreviation could stand for. An emote counts only if nothing else does, and a wizard's command never.
fn beginning_with(start, with_exits) {
    let actor = this_player();
    let standard = call_other(COMMAND_TABLE, "query_verbs", actor, start).filter(|verb| !is_wizards(verb));
    let exits = if with_exits { (environment(actor).query_obvious_exits() ?? []).filter(is_way) } else { [] };
    let found = (standard + exits + granted() + query_actions(actor)).filter(|verb| verb != start && verb.starts_with(start));
    found.sort();
    found.dedup();
    // "exa" is "examine" already.
    found = found.filter(|verb| !found.some(|other| other != verb && other.starts_with(verb) && is_same_command(verb, other)));
    let weighty = found.filter(|verb| file_of(verb) != EMOTE_FILE);
    if weighty.is_empty() { found } else { weighty }
}

/// Whether a verb with those words after it may be guessed from its first letters. What a game has added could do
/// anything, so its commands must say that they are harmless.
fn may_abbreviate(verb, rest) {
    let is_standard = verb in words::ABBREVIATED || file_of(verb) == EMOTE_FILE;
    !is_dangerous(verb, rest) && (is_standard || is_way(verb) || risk_of(verb) == "harmless")
}

/// Whether a verb with those words after it could cost the player something that they cannot get back.
fn is_dangerous(verb, rest) {
    let risk = risk_of(verb);
    risk == "dangerous" || verb in words::DANGEROUS
        || verb in words::DANGEROUS_FOR_ALL && rest.some(|word| word in ["all", "everything"] || word.starts_with("all."))
        || verb in words::DANGEROUS_WITH && rest.some(|word| word in words::DANGEROUS_WITH[verb])
        || is_wizards(verb) && risk != "harmless" && verb !in words::REPEATED_BY_WIZARDS
}

/// The command file that has the verb, or `()`.
fn file_of(verb) {
    call_other(COMMAND_TABLE, "query_file", verb)
}

private fn risk_of(verb) {
    let guilds = if verb in granted() { call_other("/std/guild/roll", "find_takers", this_player(), verb) } else { [] };
    bystander(|| call_other(guilds.get(0) ?? file_of(verb), "query_risk", verb))
}

private fn is_wizards(verb) {
    let needed = call_other(file_of(verb), "query_required_rank") ?? RANK_MORTAL;
    needed > RANK_MORTAL && needed <= rank_of(this_player())
}

private fn is_same_command(verb, other) {
    file_of(verb) != () && call_other(file_of(verb), "query_help", verb) == call_other(file_of(other), "query_help", other)
}

private fn granted() {
    this_player().query_granted_verbs() ?? []
}
