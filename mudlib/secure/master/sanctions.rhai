// The part of the master that keeps sanctions: mutes, kicks, stays in jail and bans. /doc/peace.md has the rules.

inherit "./governing";
import "/std/game/current" as game;

/// Each kind, with the least rank that may impose it, and what its subject then is.
const SANCTIONS = #{
    mute: #{ rank: RANK_LORD, done: "muted" },
    kick: #{ rank: RANK_LORD, done: "kicked" },
    jail: #{ rank: RANK_LORD, done: "jailed" },
    ban: #{ rank: RANK_ARCH, done: "banned" },
};
/// Fifty years, in seconds.
const OPEN_ENDED = 50 * 365 * 86400;
const USUAL_JAIL = "/std/player/jail";
const SPANS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

// By name, address or range, and then by kind: #{ reason, by, rank, since, ends, is_untold }. One holds for
// those below its `rank`, and `ends` is () if it must be lifted. A character keeps the last of each kind.
let sanctions = #{};

/// For a player's body: `#{ mute, jail, cell, seconds }`, as far as they apply. The first two are lines for the
/// player, `cell` is the path of a room, and `seconds` the time until either ends.
fn query_restraints(name) {
    let terms = #{};
    for kind in ["mute", "jail"].filter(|kind| sanction_on(name, kind) != ()) {
        let sanction = sanction_on(name, kind);
        terms[kind] = tell_of_sanction(kind, sanction);
        terms.seconds = min(terms.seconds ?? OPEN_ENDED, seconds_to_serve(sanction));
    }
    if terms.jail != () {
        terms.cell = file_name(isolate(|| load_jail())) ?? USUAL_JAIL;
    }
    terms
}

/// For a wizard's command: the sanctions in force, or with a name that character's last of each kind, oldest first.
/// Each is `#{ kind, name, reason, by, since, ends, term, is_in_force }`, where `term` is the time left in words.
/// It is `()` below the rank of lord, and only an arch is given the bans on addresses.
fn query_sanctions(name) {
    let rank = rank_named(ruler());
    if rank < RANK_LORD {
        return ();
    }
    let rows = [];
    for subject in if name == () { sanctioned() } else { [name] }.filter(|subject| rank >= RANK_ARCH || !is_address(subject)) {
        for kind in sanctions_of(subject).keys() {
            let sanction = sanctions_of(subject)[kind];
            rows.push(#{
                kind: kind, name: subject, reason: sanction.reason, by: sanction.by, since: sanction.since, ends: sanction.ends,
                term: term_of(sanction), is_in_force: sanction_on(subject, kind) != (),
            });
        }
    }
    rows.sort(|row, other| (row.since ?? 0) - (other.since ?? 0));
    rows.filter(|row| row.is_in_force || name != ())
}

/// Every name, address and range that has a sanction, or has had one.
protected fn sanctioned() {
    this.sanctions.keys()
}

/// The last sanction of each kind on a name, an address or a range.
protected fn sanctions_of(subject) {
    this.sanctions[subject ?? ""] ?? #{}
}

/// The sanction of that kind, if it is in force.
protected fn sanction_on(subject, kind) {
    let sanction = sanctions_of(subject)[kind];
    if sanction != () && seconds_to_serve(sanction) > 0 && rank_named(subject) < sanction.rank { sanction }
}

/// Puts a sanction in the place of the last of its kind.
protected fn put_sanction(subject, kind, sanction) {
    let all = sanctions_of(subject);
    all[kind] = sanction;
    this.sanctions[subject] = all;
}

/// Forgets the bans that have ended, on addresses and on names that nobody has.
protected fn forget_ended_bans() {
    for subject in sanctioned().filter(|subject| query_rank(subject) == () && sanction_on(subject, "ban") == ()) {
        this.sanctions.remove(subject);
    }
}

/// Has sanctions follow their character to a new name, or with `()` end with them.
protected fn move_sanctions(old, name) {
    let moved = this.sanctions.remove(old);
    if name != () && moved != () {
        this.sanctions[name] = sanctions_of(name) + moved;
    }
    for subject in sanctioned() {
        for kind in sanctions_of(subject).keys().filter(|kind| this.sanctions[subject][kind].by == old) {
            this.sanctions[subject][kind].by = name;
        }
    }
}

/// The seconds for which a sanction has still to run. It is 0 for `()`.
protected fn seconds_to_serve(sanction) {
    if sanction == () { 0 } else if sanction.ends == () { OPEN_ENDED } else { max(sanction.ends - time(), 0) }
}

/// The time that a sanction has still to run, such as "2 days and 3 hours", or `()` if it has ended or has no end.
protected fn term_of(sanction) {
    let seconds = seconds_to_serve(sanction);
    if seconds == 0 || sanction.ends == () {
        return ();
    }
    let parts = [];
    for span in SPANS.extract(SPANS.index_of(|span| span[1] <= seconds), 2) {
        let count = seconds / span[1];
        seconds %= span[1];
        if count > 0 {
            parts.push(`${count} ${if count == 1 { span[0] } else { pluralize(span[0]) }}`);
        }
    }
    and_list(parts)
}

/// The line that tells a player of a sanction.
protected fn tell_of_sanction(kind, sanction) {
    let term = term_of(sanction);
    let state = switch kind { "kick" => "kicked out of the game", "ban" => "banned from this game", _ => SANCTIONS[kind].done };
    as_line(`You are ${state}${if term == () { "" } else { " for the next " + term }}: ${sanction.reason}`)
}

/// Whether the text is an IP address or a range of them.
protected fn is_address(text) {
    address_in_range("::", text) != ()
}

private fn load_jail() {
    let path = game::rules().query_jail_room() ?? USUAL_JAIL;
    let room = load_object(path);
    if !inherits(room, "/std/room") {
        throw `the jail ${path} is not a room`;
    }
    room
}
