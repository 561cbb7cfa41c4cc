// The part of the master that follows characters who are renamed, deleted, or given a rank from the shell.

inherit "./bans";

/// Gives `true` if the player of that name may delete their own character, or else the reason why not.
fn may_delete_self(name) {
    if rank_named(name) > RANK_MORTAL {
        "A wizard's character can be deleted only by a keeper."
    } else if is_banned(name) {
        "You cannot delete your character while you are banned."
    } else if !query_restraints(name).is_empty() {
        "You cannot delete your character while you are muted or in jail."
    } else {
        true
    }
}

protected fn rank_changed(name, old) {
    fit_areas_to_rank(name);
    find_player(name).heed_sanctions();
    record(`the shell changed the rank of ${name} from ${old} to ${query_rank(name)}`);
}

// The old home keeps its quota, as its code stays there. The new one gets the same limits.
protected fn character_changed(old, name) {
    move_bans(old, name);
    if name != () {
        set_domain(name, query_domain(old));
        if is_granted("/w/" + old) {
            grant("/w/" + name, query_granted_limits("/w/" + old));
        }
        fit_areas_to_rank(name);
    }
    set_domain(old, ());
    record(if name == () { `${old} was deleted` } else { `${old} was renamed to ${name}` });
}
