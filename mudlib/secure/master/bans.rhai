// The part of the master that keeps names and addresses out. No ban holds for an arch or a
// keeper, so that nobody can lock the game's keepers out of it.

inherit "./sentencing";

// The reason for each ban, as the first release stored them, until `adopt_older_bans`.
let bans = #{};

/// Why that name may not enter from that address, or `()` if it may.
fn query_ban(name, address) {
    adopt_older_bans();
    let range = if address != () && rank_named(name) < RANK_ARCH {
        sanctioned().find(|banned| address_in_range(address, banned) == true && sanction_on(banned, "ban") != ())
    };
    let ban = sanction_on(name, "ban") ?? sanction_on(range, "ban") ?? sanction_on(name, "kick");
    if ban != () { with_term(ban) }
}

/// The login tells of each character that it lets in.
fn note_login(name, address) {
    if file_name(previous_object())?.starts_with("/secure/") == true {
        note_address(name, address);
    }
}

/// Makes sanctions of the bans that the first release stored.
protected fn adopt_older_bans() {
    for banned in this.bans.keys() {
        put_sanction(banned, "ban", #{ reason: this.bans.remove(banned), rank: RANK_ARCH });
    }
}

/// Whether a ban holds for the name, or for where that character last came from.
protected fn is_banned(name) {
    query_ban(name, last_address(name)) != ()
}

/// Has sanctions and the last address follow their character to a new name, or with `()` end with them.
protected fn move_bans(old, name) {
    move_sanctions(old, name);
    if name != () {
        note_address(name, last_address(old));
    }
    note_address(old, ());
}

// These answer only an arch's command, as the functions in ./governing do.

/// Every ban, with its reason.
fn query_bans() {
    if rank_named(ruler()) >= RANK_ARCH {
        let reasons = #{};
        for banned in sanctioned().filter(|banned| seconds_to_serve(sanctions_of(banned).ban) > 0) {
            reasons[banned] = with_term(sanctions_of(banned).ban);
        }
        reasons
    }
}

/// The address from which a character last entered since the boot, or `()`.
fn query_last_address(name) {
    if rank_named(ruler()) >= RANK_ARCH { last_address(name) }
}

/// Bans a name, an address or a range such as `192.0.2.0/24`, for that many seconds or until it is lifted.
/// Those whom it hits leave the game.
fn ban(banned, reason, seconds) {
    impose_sanction("ban", banned, reason, seconds)
}

/// Lifts a ban.
fn unban(banned) {
    lift_sanction("ban", banned)
}

private fn with_term(sanction) {
    sanction.reason + if term_of(sanction) == () { "" } else { ` (for the next ${term_of(sanction)})` }
}
