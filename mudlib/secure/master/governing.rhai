// The part of the master that changes ranks, domains and quotas.
//
// Only a command under /cmd/wizard may ask, for the wizard who typed it. Each function
// gives () when it is done, or else the reason why not, as a sentence.

inherit "./rights";

/// Sets the rank of the character of that name.
fn promote(name, rank) {
    let ruler = ruler();
    let old = query_rank(name);
    if old == () {
        return `There is no character called ${name}.`;
    }
    if name == ruler {
        return "You cannot change your own rank.";
    }
    if !may_rank(ruler, name, old) || !may_rank(ruler, name, rank) {
        return "That is beyond your rank.";
    }
    change_rank(name, rank);
    fit_areas_to_rank(name);
    find_player(name).heed_sanctions();
    record(`${ruler} changed the rank of ${name} from ${old} to ${rank}`);
}

/// Makes a wizard a member of the domain in that folder and of no other, or with `()` of none.
fn assign_domain(name, domain) {
    if rank_named(ruler()) < RANK_ARCH {
        return "Only an arch may do that.";
    }
    if rank_named(name) == RANK_MORTAL {
        return `There is no wizard called ${name}.`;
    }
    if domain != () && (!domain.starts_with("/d/") || area_of(resolve_path(domain, "/")) != domain) {
        return "A domain is a folder in /d.";
    }
    set_domain(name, domain);
    fit_areas_to_rank(name);
    record(`${ruler()} put ${name} in ${domain ?? "no domain"}`);
}

/// The scripts of other areas that would no longer load if that wizard joined the domain, and it were granted by that.
fn query_broken_by_grant(name, domain) {
    if rank_named(ruler()) < RANK_ARCH || !is_junior(name) || !domain.starts_with("/d/") || area_of(domain) != domain || is_granted(domain) {
        return [];
    }
    let heirs = query_heirs(domain);
    let homes = (query_members(domain) + [name]).filter(is_junior).map(|member| "/w/" + member);
    // A member's home may build on the domain itself, but on nothing that is broken.
    let broken = heirs.filter(|path, used| area_of(path) !in homes);
    loop {
        let more = heirs.filter(|path, used| path !in broken && used.some(|other| other in broken));
        if more.is_empty() {
            return broken.keys();
        }
        broken += more;
    }
}

/// Changes one limit of an area that has a quota.
fn change_quota(area, what, amount) {
    if rank_named(ruler()) < RANK_ARCH {
        return "Only an arch may do that.";
    }
    if !is_granted(area) {
        return `${area} has no quota.`;
    }
    if what !in query_quota(area) {
        return `The limits are ${and_list(query_quota(area).keys())}.`;
    }
    let limits = #{};
    limits[what] = amount;
    grant(area, limits);
    record(`${ruler()} set the ${what} of ${area} to ${amount}`);
}

/// Lifts the quota of an area in which no junior wizard can write any more.
fn lift_quota(area) {
    if rank_named(ruler()) < RANK_ARCH {
        return "Only an arch may do that.";
    }
    if !is_granted(area) {
        return `${area} has no quota.`;
    }
    if area == SCRATCH || (query_members(area) + [owner_of(area)]).some(is_junior) {
        return `${area} is still granted to a junior wizard.`;
    }
    release(area);
    record(`${ruler()} lifted the quota of ${area}`);
}

/// The name of the wizard who typed the command that is calling, or `()`.
protected fn ruler() {
    let caller = query_callers().get(1) ?? "";
    if caller.starts_with("/cmd/wizard/") { wizard_behind(caller) }
}

/// Stores a change, and logs it.
protected fn record(deed) {
    save();
    log_file("governing", `${format_date(time())} ${deed}`);
}

private fn may_rank(ruler, name, rank) {
    switch rank_named(ruler) {
        RANK_KEEPER => true,
        RANK_ARCH => rank < RANK_ARCH,
        RANK_LORD => rank > RANK_MORTAL && rank < RANK_LORD && query_domain(name) != () && query_domain(name) == query_domain(ruler),
        _ => false,
    }
}

private fn is_junior(name) {
    rank_named(name) > RANK_MORTAL && rank_named(name) < RANK_ARCH
}
