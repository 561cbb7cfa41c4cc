// The part of the master that says who may do what. /doc/rights.md has the rules in full.
//
// An object's rights come from the path of its own file, whoever set it off and whatever
// it inherits. Code in /w/ann has Ann's, code in /d/forest has that folder, and all else
// may only read what is public. Objects under /secure are never asked about.
//
// A COMMAND under /cmd/wizard just calls the efuns. It has the rights of the wizard whose
// line began the task, in a function given to `input_to` too, and never more. It has none
// in an alarm, or when reached through any object but that wizard's body and /cmd.
// A refusal is an error, so for a kinder answer ask first:
//
//     if !call_other(SECURITY, "may_write", player_name(this_player()), path) { ... }
//
// Below the rank of arch it may use only those privileged efuns that are listed here.

inherit "./areas";

const JUNIOR_EFUNS = [
    "as_command", "evaluate", "examine_draft", "preview_edit", "query_alarms", "query_errors", "query_holders", "query_shadows",
    "query_variables", "start_profile", "update",
];
// These have rules that only the master's own functions keep.
const MASTER_EFUNS = ["change_rank", "set_quota"];
// The name under which `rhaimud eval` and transcripts run their code.
const OPERATOR = "/eval";

/// Whether the character of that name may read the file or folder at an absolute path.
fn may_read(name, path) {
    let path = resolve_path(path, "/");
    rank_named(name) > RANK_MORTAL && !is_private(path) || may_write(name, path)
}

/// Whether the character of that name may write the file or folder at an absolute path.
fn may_write(name, path) {
    let rank = rank_named(name);
    if rank < RANK_WIZARD || rank >= RANK_ARCH {
        return rank >= RANK_ARCH;
    }
    let area = area_of(resolve_path(path, "/"));
    let domain = query_domain(name);
    let owner = owner_of(area);
    let leads_owner = rank >= RANK_STEWARD && domain != () && query_domain(owner) == domain && rank_named(owner) < rank;
    area == SCRATCH || area == domain || owner == name.to_lower() || leads_owner
}

/// Whether the guild or command soul at that path may offer a living a verb that a standard command has.
fn may_replace_command(path, verb, who) {
    let file = call_other(COMMAND_TABLE, "query_file", verb) ?? "";
    if file.starts_with("/cmd/wizard/") {
        // A guild's "kick" or "force" is its own, for members who have no such command.
        return call_other(file, "query_gives_way") == true && rank_of(who) < call_other(file, "query_required_rank");
    }
    !is_granted(area_of(path)) && !call_other(COMMAND_TABLE, "is_reserved", verb, who)
}

// The driver's questions. `caller` is the path of the object that wants to act.

protected fn valid_read(caller, path) {
    !is_private(path) || area_of(caller) == area_of(path) || valid_write(caller, path)
}

protected fn valid_write(caller, path) {
    let area = area_of(caller);
    if area.starts_with("/d/") {
        return area_of(path) in [area, SCRATCH];
    }
    caller == OPERATOR || may_write(wizard_behind(caller), path)
}

// Anyone may need a service under /secure, and loading it shows none of its text.
protected fn valid_load(caller, path) {
    path.starts_with("/secure/") || valid_read(caller, path) && !is_in_disguise(path)
}

// What a file inherits or imports runs with that file's rights, so a junior wizard's code
// stays in its own area. Only the members of a domain may build on it at home.
protected fn valid_inherit(caller, path) {
    let area = area_of(path);
    let owner = owner_of(area_of(caller));
    let is_member = query_domain(owner) == area && rank_named(owner) < RANK_ARCH;
    (!is_granted(area) || is_member) && valid_read(caller, path) && !is_in_disguise(path)
}

// The driver asks these two only for code that works on a quota.

protected fn valid_clone(caller, path) {
    !path.starts_with("/cmd/") && valid_read(caller, path)
}

protected fn valid_destruct(caller, ob) {
    may_meddle_with(caller, ob)
}

protected fn valid_shadow(caller, ob) {
    !is_granted(area_of(caller)) || may_meddle_with(caller, ob) && may_listen_to(caller, ob)
}

// Hidden input is for passwords.
protected fn valid_input_to(caller, player, hidden) {
    !is_granted(area_of(caller)) || !hidden && may_listen_to(caller, player)
}

protected fn valid_verb(caller, player, verb) {
    !call_other(COMMAND_TABLE, "is_reserved", verb, player)
}

protected fn valid_privilege(caller, efun_name) {
    let path = file_name(caller) ?? "";
    if path == "/cmd/player/password" {
        return efun_name == "change_password";
    }
    if path == "/cmd/player/complaints" {
        return efun_name == "query_recent_lines";
    }
    if path == "/cmd/player/deletion" {
        return efun_name in ["check_own_password", "delete_character"];
    }
    let rank = rank_named(wizard_behind(path));
    if path.starts_with("/cmd/wizard/") && rank > RANK_MORTAL && efun_name in JUNIOR_EFUNS {
        return true;
    }
    let is_own_line = path.starts_with("/cmd/wizard/") || path == area_of(path) + "/eval";
    is_own_line && rank >= RANK_ARCH && efun_name !in MASTER_EFUNS
}

/// The name of the wizard whose rights the object at that path has now, or `()`.
protected fn wizard_behind(caller) {
    if !caller.starts_with("/cmd/wizard/") {
        return owner_of(area_of(caller));
    }
    let body = file_name(this_interactive());
    let callers = query_callers();
    let place = callers.index_of(|name| name == caller);
    if place >= 0 && !query_forced() && callers.extract(place).all(|name| name == body || name.starts_with("/cmd/")) {
        player_name(this_interactive())
    }
}

// The things in the game are fair play. Rooms, services and logins are their authors'.
private fn may_meddle_with(caller, ob) {
    let name = file_name(ob);
    let path = name.split("#")[0];
    is_clone(ob) && !path.starts_with("/secure/") && !path.starts_with("/cmd/") || valid_write(caller, path)
}

// A junior's code may stand between the game and a mortal, or a junior who could have written it.
private fn may_listen_to(caller, ob) {
    let rank = rank_of(ob);
    rank == RANK_MORTAL || rank < RANK_ARCH && area_of(caller) in [`/w/${player_name(ob)}`, query_domain(player_name(ob))]
}

// In lower case, because some disks ignore case.
private fn is_private(path) {
    let path = path.to_lower() + "/";
    path.starts_with("/secure/") || path.starts_with("/log/") || path.contains("/private/") || path.contains("/.")
}
