// The part of /std/living that knows how strong and how experienced it is.
//
//     if this_player().query_stat(SS_STR) < 15 {
//         write("The boulder will not budge.\n");
//     }
//
// A stat is its base, what experience has added, and its extra and modifiers. The game's file names
// the stats and has the formula: `man bodies`.

inherit "./traits";
import "/std/game/current" as game;
import "/std/game/standard" as standard;

// By stat. It is () until the living has had an extra or an effect, so that others pay nothing.
static let extras = ();

/// A stat, such as SS_STR, as it is now.
/// `(name) -> number`
fn query_stat(stat) {
    let value = query_base_stat(stat) + game::rules().checked_growth(this, stat);
    if this.extras == () {
        return value;
    }
    let name = stat_name(stat);
    max(value + (this.extras[name] ?? 0) + (this.query_modifier("stats", name) ?? 0), 1)
}

/// Sets a number that is added to a stat, and gives it. It is not saved, and whoever adds to it must take that off again.
/// An effect with `modify_stat` needs no such care.
/// `(name, int) -> int?`
fn set_stat_extra(stat, extra) {
    if type_of(extra) != "i64" {
        throw `the extra of a stat is a whole number, not ${inspect(extra)}`;
    }
    this.extras = this.extras ?? #{};
    this.extras[stat_name(stat)] = extra;
    vitals_changed();
    extra
}

/// What `set_stat_extra` has set, or 0.
/// `(name) -> int`
fn query_stat_extra(stat) {
    this.extras?[stat_name(stat)] ?? 0
}

/// Adds `change` to a stat, as an effect of the kind "stat", for `spans` of 20 seconds, and for 10 minutes at most. It is
/// `false` if the stat would be raised by more than 10 and a tenth of its base in all.
/// `(name, int, int) -> bool`
fn add_tmp_stat(stat, change, spans) {
    call_other("/std/effect/keeper", "add_tmp_stat", this, stat_name(stat), change, spans)
}

/// The mean of its stats: a fair measure of how dangerous it is.
/// `() -> number`
fn query_average_stat() {
    let stats = game::rules().query_stat_names();
    stats.reduce(|sum, stat| sum + this.query_stat(stat), 0) / stats.len()
}

/// Sets what a stat is before experience, from 1 up.
/// `(name, number) -> ()`
fn set_base_stat(stat, value) {
    let facts = game::rules().find_stat(stat) ?? lacking(stat);
    set_trait(facts.kept_as, max(value, 1));
    vitals_changed();
}

/// What a stat is before experience.
/// `(name) -> number`
fn query_base_stat(stat) {
    let facts = game::rules().find_stat(stat);
    if facts == () {
        if game::rules().is_guild_kind(stat) {
            return this.query_membership(stat)?.level ?? 0;
        }
        facts = lacking(stat);
    }
    // A monster's level stands for the stats that the game has gained since it was made.
    query_trait(facts.kept_as) ?? query_trait("level") ?? facts.start
}

/// Gives it experience. With `from_combat` as `true`, death can take part of it back.
/// `(int, flag?) -> ()`
fn add_exp(points, from_combat) {
    let kind = if as_flag(from_combat) ?? false { "combat_exp" } else { "quest_exp" };
    let before = growth();
    set_trait(kind, max((query_trait(kind) ?? 0) + points, 0));
    vitals_changed();
    if growth() > before {
        tell_object(this, "You feel stronger for the experience.\n");
    }
}

/// All its experience.
/// `() -> int`
fn query_exp() {
    query_exp_combat() + (query_trait("quest_exp") ?? 0)
}

/// The experience that it has from combat.
/// `() -> int`
fn query_exp_combat() {
    query_trait("combat_exp") ?? 0
}

/// Called when its vitals may have changed, or the most that it can have
/// of them. Healing by time is told only to a connected player, every three seconds.
/// `() -> ()`
protected fn vitals_changed() {}

protected fn effects_changed(lent) {
    super::effects_changed(lent);
    this.extras = this.extras ?? if lent?.stats != () { #{} };
    vitals_changed();
}

private fn stat_name(stat) {
    (game::rules().find_stat(stat) ?? lacking(stat)).name ?? stat
}

private fn growth() {
    let rules = game::rules();
    rules.query_stat_names().reduce(|sum, stat| sum + rules.checked_growth(this, stat), 0)
}

// The manual's examples use the standard stats, and load in any game.
private fn lacking(stat) {
    if stat !in SS_STATS || !standard::is_example(this) {
        throw game::rules().explain_no_stat(stat);
    }
    #{ kept_as: stat, start: 10 }
}
