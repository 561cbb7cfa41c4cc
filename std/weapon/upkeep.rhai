// The part of /std/weapon that says when it corrodes and breaks, and what a smith can repair.

inherit "/std/equipment";

static let likely_corr = 5;

/// What one step of repair costs, or `()` if no repair would help.
/// `() -> number?`
fn query_repair_cost() {
    if query_broken() {
        this.value_when_new() / 2
    } else if can_repair_corrosion() || can_repair_dullness() {
        this.value_when_new() / 10
    }
}

/// Repairs one step, and tells whether it could: first a break, then corrosion, then dullness.
/// `() -> bool`
fn repair() {
    if query_broken() {
        set_broken(false);
    } else if can_repair_corrosion() {
        this.set_repair_corr(this.query_repair_corr() + 1);
    } else if can_repair_dullness() {
        this.set_repair_dull(this.query_repair_dull() + 1);
    } else {
        return false;
    }
    true
}

private fn can_repair_corrosion() {
    this.query_repair_corr() < min(this.query_corroded(), this.query_corroded() / 2 + 1)
}

private fn can_repair_dullness() {
    this.query_repair_dull() < min(this.query_dull(), 2 * this.query_dull() / 3 + 2)
}

/// Sets the chance in 20 that `corrode` harms it. It is 5 unless set.
/// `(number) -> ()`
fn set_likely_corr(likelihood) { this.likely_corr = likelihood; }
/// The chance in 20 that `corrode` harms it.
fn query_likely_corr() { this.likely_corr }

/// Exposes it to acid or the like, and tells whether that corroded it a step. It may then break.
/// `() -> bool`
fn corrode() {
    if query_broken() || random(20) >= this.likely_corr {
        return false;
    }
    this.set_corroded(this.query_corroded() + 1);
    if gives_way() {
        if query_user() == () { set_broken() } else { break_in_use() };
    }
    true
}

/// Whether its damage breaks it now.
protected fn gives_way() {
    let dull = this.query_dull() - this.query_repair_dull();
    let corroded = this.query_corroded() - this.query_repair_corr();
    let likely = this.query_likely_break();
    dull - 1 > 20 - likely || corroded > 5 - likely / 4
        || dull - 3 > random(40 - likely) || corroded > random(10 - likely / 4)
}
