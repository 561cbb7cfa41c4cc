// The part of the master that keeps names and addresses out. No ban holds for an arch or a
// keeper, so that nobody can lock the game's keepers out of it.

inherit "./governing";

// The reason for each banned name, address or range.
let bans = #{};
// Where each character last came from since the boot.
static let addresses = #{};

/// Why that name may not enter from that address, or `()` if it may.
fn query_ban(name, address) {
    if rank_named(name) >= RANK_ARCH {
        return;
    }
    let range = this.bans.keys().find(|banned| address != () && address_in_range(address, banned) == true);
    this.bans[name] ?? this.bans[range ?? ""]
}

/// The login tells of each character that it lets in.
fn note_login(name, address) {
    if file_name(previous_object())?.starts_with("/secure/") == true {
        this.addresses[name] = address;
    }
}

/// Whether a ban holds for the name, or for where that character last came from.
protected fn is_banned(name) {
    query_ban(name, this.addresses[name]) != ()
}

/// Has a ban follow its character to a new name, or with `()` end with them.
protected fn move_bans(old, name) {
    let reason = this.bans.remove(old);
    let address = this.addresses.remove(old);
    if name != () {
        this.addresses[name] = address;
        if reason != () {
            this.bans[name] = reason;
        }
    }
}

// These answer only an arch's command, as the functions in ./governing do.

/// Every ban, with its reason.
fn query_bans() {
    if rank_named(ruler()) >= RANK_ARCH { this.bans }
}

/// The address from which a character last entered since the boot, or `()`.
fn query_last_address(name) {
    if rank_named(ruler()) >= RANK_ARCH { this.addresses[name] }
}

/// Bans a name, an address or a range such as `192.0.2.0/24`. Those whom it hits leave the game.
fn ban(banned, reason) {
    if rank_named(ruler()) < RANK_ARCH {
        return "Only an arch may do that.";
    }
    if name_problem(banned) != () && address_in_range("::", banned) == () {
        return `${banned} is neither a name, nor an address, nor a range such as 192.0.2.0/24.`;
    }
    if rank_named(banned) >= RANK_ARCH {
        return "An arch or a keeper cannot be banned. Lower their rank first.";
    }
    this.bans[banned] = reason;
    end_session(banned);
    for player in users() {
        let why = query_ban(player_name(player), this.addresses[player_name(player)]);
        if why != () {
            tell_object(player, as_line("You are banned from this game: " + why));
            force_quit(player);
        }
    }
    record(`${ruler()} banned ${banned}: ${reason}`);
}

/// Lifts a ban.
fn unban(banned) {
    if rank_named(ruler()) < RANK_ARCH {
        return "Only an arch may do that.";
    }
    if this.bans.remove(banned) == () {
        return `There is no ban on ${banned}.`;
    }
    record(`${ruler()} lifted the ban on ${banned}`);
}
