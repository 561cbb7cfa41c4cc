// The part of the master that imposes and lifts sanctions, and sees that none costs a player their things.
//
// Only a command under /cmd/wizard may ask, and is answered as in ./governing.

inherit "./sanctions";

const COMPLAINTS = "/cmd/player/complaints";

// Where each character last came from since the boot.
static let addresses = #{};
// The bodies that are being put out of the game, each with the seconds that a ban on its address has to run.
static let ousted = mapping();

/// Imposes a "mute", "kick", "jail" or "ban" on the character of that name, in place of the last of its kind. A ban
/// may also be on an address, a range or a free name. With no `seconds`, a kick is over at once and the others last until lifted.
fn impose_sanction(kind, subject, reason, seconds) {
    let ruler = ruler();
    let problem = rank_problem(kind) ?? subject_problem(kind, subject) ?? overruling_problem(kind, subject);
    if problem != () {
        return problem;
    }
    if type_of(reason) != "string" || seconds != () && (type_of(seconds) != "i64" || seconds !in 1..OPEN_ENDED) {
        return "A sanction takes a reason, and a time from a second to fifty years, or none.";
    }
    let player = find_player(subject);
    if player != () && kind in ["mute", "jail"] && function_exists("heed_sanctions", player) == () {
        return "This game's own body of a player lacks /std/player/peace, so that would do nothing.";
    }
    let sanction = #{
        reason: reason, by: ruler, rank: if kind == "ban" { RANK_ARCH } else { rank_named(ruler) }, since: time(),
        ends: if seconds != () || kind == "kick" { time() + (seconds ?? 0) },
        is_untold: kind == "kick" && !interactive(player),
    };
    put_sanction(subject, kind, sanction);
    for name in if is_address(subject) { names_from(subject) } else { [subject] } {
        enforce(kind, name, sanction, if is_address(subject) { seconds ?? 0 } else { 0 });
    }
    forget_ended_bans();
    record(`${ruler} ${SANCTIONS[kind].done} ${subject}${if seconds == () { "" } else { " for " + term_of(sanction) }}: ${reason}`);
}

/// Ends a sanction now.
fn lift_sanction(kind, subject) {
    let problem = rank_problem(kind);
    let sanction = if problem == () { sanctions_of(subject)[kind] };
    if seconds_to_serve(sanction) == 0 {
        return problem ?? if kind == "ban" { `There is no ban on ${subject}.` } else { `${capitalize(subject)} is not ${SANCTIONS[kind].done}.` };
    }
    problem = if kind != "ban" { subject_problem(kind, subject) ?? overruling_problem(kind, subject) };
    if problem != () {
        return problem;
    }
    put_sanction(subject, kind, sanction + #{ ends: time(), is_untold: false });
    find_player(subject).heed_sanctions();
    if kind != "mute" {
        safekeep(subject, seconds_away(subject));
    }
    forget_ended_bans();
    record(`${ruler()} lifted the ${kind} on ${subject}`);
}

/// For a player's body, as they enter: tells of a kick that they missed, and an arch of open complaints.
fn tell_of_peace() {
    let player = previous_object();
    let name = player_name(player);
    let kick = sanctions_of(name).kick;
    if kick?.is_untold == true {
        tell_object(player, as_line("You were kicked while you were away: " + kick.reason));
        put_sanction(name, "kick", kick + #{ is_untold: false });
        save();
    }
    if rank_of(player) >= RANK_ARCH && file_exists(COMPLAINTS + ".rhai") {
        tell_object(player, call_other(COMPLAINTS, "describe_waiting"));
    }
}

// The driver asks this at each quit.
protected fn safekeeping(player) {
    if player in this.ousted || player.query_jailed() == true {
        max(this.ousted[player] ?? 0, seconds_away(player_name(player)))
    }
}

/// The address from which a character last entered since the boot, or `()`.
protected fn last_address(name) {
    this.addresses[name]
}

/// Notes where a character has come from, or with `()` forgets it.
protected fn note_address(name, address) {
    if address == () { this.addresses.remove(name); } else { this.addresses[name] = address; }
}

private fn enforce(kind, name, sanction, seconds_by_address) {
    let player = find_player(name);
    tell_object(player, tell_of_sanction(kind, sanction));
    if kind in ["kick", "ban"] {
        // Or their browser would come straight back.
        end_session(name);
    }
    if player == () {
        if kind != "mute" {
            safekeep(name, max(seconds_by_address, seconds_away(name)));
        }
    } else if kind in ["kick", "ban"] {
        this.ousted[player] = seconds_by_address;
        force_quit(player);
    } else {
        player.heed_sanctions();
    }
}

private fn seconds_away(name) {
    ["kick", "jail", "ban"].reduce(|most, kind| max(most, seconds_to_serve(sanction_on(name, kind))), 0)
}

private fn names_from(range) {
    this.addresses.keys().filter(|name| address_in_range(this.addresses[name], range) == true && rank_named(name) < RANK_ARCH)
}

private fn rank_problem(kind) {
    if type_of(kind) != "string" || kind !in SANCTIONS {
        `The sanctions are ${and_list(SANCTIONS.keys())}.`
    } else if rank_named(ruler()) < SANCTIONS[kind].rank {
        `Only ${if SANCTIONS[kind].rank == RANK_ARCH { "an arch" } else { "a lord" }} may do that.`
    }
}

private fn subject_problem(kind, subject) {
    if subject != subject.to_lower() {
        "Give the name in lower case."
    } else if kind == "ban" {
        if name_problem(subject) != () && query_rank(subject) == () && !is_address(subject) {
            `${subject} is neither a name, nor an address, nor a range such as 192.0.2.0/24.`
        } else if rank_named(subject) >= RANK_ARCH {
            "An arch or a keeper cannot be banned. Lower their rank first."
        }
    } else if query_rank(subject) == () {
        `There is no character called ${subject}.`
    } else if rank_named(subject) >= rank_named(ruler()) {
        `${capitalize(subject)} is not of lower rank than you.`
    }
}

private fn overruling_problem(kind, subject) {
    if (sanction_on(subject, kind)?.rank ?? RANK_MORTAL) > rank_named(ruler()) {
        `${capitalize(subject)} was ${SANCTIONS[kind].done} by someone of higher rank than you.`
    }
}
