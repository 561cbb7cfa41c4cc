// The part of the master that knows the homes and domains, and whose they are.

/// Where every wizard may write.
const SCRATCH = "/open";

// The folder of each member's domain, by name.
let domains = #{};

/// The folder of the domain that the wizard of that name belongs to, or `()`.
fn query_domain(name) {
    if name != () { this.domains[name.to_lower()] }
}

/// The home, the domain or else the top folder that a resolved path is or lies in.
protected fn area_of(path) {
    let parts = path.split("/", 4);
    parts.extract(0, if parts.get(1) in ["w", "d"] { 3 } else { 2 }).join("/")
}

/// The name in a home's folder, or `()` for any other area.
protected fn owner_of(area) {
    if area.starts_with("/w/") { area.sub_string(3) }
}

/// A character's rank. A name that nobody has is a mortal's.
protected fn rank_named(name) {
    query_rank(name) ?? RANK_MORTAL
}
