// The part of the master that knows the homes and domains, whose they are, and their quotas.

/// Where every wizard may write.
const SCRATCH = "/open";

// The folder of each member's domain, by name.
let domains = #{};
// Each area that a junior wizard can or could write in, with those of its limits that an
// arch has changed. It stays here when the wizard goes, because the code stays too.
let granted = #{};
// Each of those areas, by its name in lower case.
static let spellings = #{};

/// The folder of the domain that the wizard of that name belongs to, or `()`.
fn query_domain(name) {
    if name != () { this.domains[name.to_lower()] }
}

/// The names of a domain's members.
fn query_members(domain) {
    this.domains.keys().filter(|name| this.domains[name] == domain)
}

/// The areas that have a quota.
fn query_granted() {
    [SCRATCH] + (this.granted.keys() - [SCRATCH])
}

/// An area's limits, as `set_quota` takes them, or `()` if it has none.
fn query_quota(area) {
    if is_granted(area) { usual_quota() + (this.granted[area] ?? #{}) }
}

/// Those of an area's limits that an arch has changed.
protected fn query_granted_limits(area) {
    this.granted[area] ?? #{}
}

private fn usual_quota() {
    #{ resources: query_constant() / 20, objects: 5000, alarms: 2000, disk: 16 * 1024 * 1024, rest: 10 }
}

/// Whether a junior wizard can or could write in the area.
protected fn is_granted(area) {
    area == SCRATCH || area in this.granted
}

/// Whether the path spells a granted area in other capitals. On a disk that ignores case
/// it names a junior wizard's file, which would then run with no quota.
protected fn is_in_disguise(path) {
    let area = area_of(path.to_lower());
    area in this.spellings && this.spellings[area] != area_of(path) && !is_granted(area_of(path))
}

/// Hands the driver every quota. `rhaimud user` may have changed ranks since the last time.
protected fn enforce_quotas() {
    let before = [this.granted, this.domains];
    for name in query_wizards() + this.domains.keys() {
        fit_areas_to_rank(name);
    }
    for area in query_granted() {
        enforce_quota(area);
    }
    if [this.granted, this.domains] != before {
        save();
    }
}

/// What follows from a rank, however it was set: a junior wizard's home and domain have a
/// quota, and a mortal belongs to no domain.
protected fn fit_areas_to_rank(name) {
    fit_home_to_rank(name);
    if rank_named(name) == RANK_MORTAL {
        set_domain(name, ());
    } else if rank_named(name) < RANK_ARCH && query_domain(name) != () {
        grant(query_domain(name), #{});
    }
}

/// Gives a junior wizard's home its quota, and lifts that of an arch's.
protected fn fit_home_to_rank(name) {
    if rank_named(name) >= RANK_ARCH {
        release("/w/" + name);
    } else if rank_named(name) > RANK_MORTAL {
        grant("/w/" + name, #{});
    }
}

/// Puts an area under a quota, and changes the limits that are given.
protected fn grant(area, limits) {
    this.granted[area] = (this.granted[area] ?? #{}) + limits;
    enforce_quota(area);
}

private fn enforce_quota(area) {
    this.spellings[area.to_lower()] = area;
    set_quota(area, query_quota(area));
}

/// Lifts an area's quota, and trusts its code from then on.
protected fn release(area) {
    if this.granted.remove(area) != () {
        this.spellings.remove(area.to_lower());
        set_quota(area, ());
    }
}

/// Makes a wizard a member of the domain in that folder, or with `()` of none.
protected fn set_domain(name, domain) {
    if domain == () {
        this.domains.remove(name);
    } else {
        this.domains[name] = domain;
    }
}

/// The home, the domain or else the top folder that a resolved path is or lies in.
protected fn area_of(path) {
    let parts = path.split("/", 4);
    parts.extract(0, if parts.get(1) in ["w", "d"] { 3 } else { 2 }).join("/")
}

/// The name in a home's folder, or `()` for any other area, /w/Bob too.
protected fn owner_of(area) {
    if area.starts_with("/w/") && area == area.to_lower() { area.sub_string(3) }
}

/// A character's rank. A name that nobody has is a mortal's.
protected fn rank_named(name) {
    query_rank(name) ?? RANK_MORTAL
}
