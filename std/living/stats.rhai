// The part of /std/living that knows how strong and how experienced it is.
//
//     if this_player().query_stat(SS_STR) < 15 {
//         write("The boulder will not budge.\n");
//     }
//
// A stat is its base, which is 10 unless set, and what experience has added: 1 at 50
// points, 2 at 200, 3 at 450, 10 at 5,000.

inherit "./traits";

/// A stat, such as SS_STR, as it is now.
fn query_stat(stat) {
    query_base_stat(stat) + growth()
}

/// The mean of its stats: a fair measure of how dangerous it is.
fn query_average_stat() {
    SS_STATS.reduce(|sum, stat| sum + this.query_stat(stat), 0) / SS_STATS.len()
}

/// Sets what a stat is before experience, from 1 up.
fn set_base_stat(stat, value) {
    set_trait(checked(stat), max(value, 1));
    vitals_changed();
}

/// What a stat is before experience.
fn query_base_stat(stat) {
    query_trait(checked(stat)) ?? 10
}

/// Gives it experience. With `from_combat` as `true`, death can take part of it back.
fn add_exp(points, from_combat) {
    let kind = if from_combat ?? false { "combat_exp" } else { "quest_exp" };
    let before = growth();
    set_trait(kind, max((query_trait(kind) ?? 0) + points, 0));
    vitals_changed();
    if growth() > before {
        tell_object(this, "You feel stronger for the experience.\n");
    }
}

/// All its experience.
fn query_exp() {
    query_exp_combat() + (query_trait("quest_exp") ?? 0)
}

/// The experience that it has from combat.
fn query_exp_combat() {
    query_trait("combat_exp") ?? 0
}

/// Called when its hit points, mana or fatigue may have changed, or the most that it can have
/// of them. Healing by time is told only to a connected player, every three seconds.
protected fn vitals_changed() {}

private fn growth() {
    (query_exp() / 50).to_float().sqrt().to_int()
}

private fn checked(stat) {
    if stat !in SS_STATS {
        throw `${inspect(stat)} is not a stat; use SS_STR, SS_DEX, SS_CON, SS_INT, SS_WIS or SS_DIS`;
    }
    stat
}
