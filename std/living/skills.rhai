// The part of /std/living that knows what it is good at, from 0 to 100.
//
//     if random(100) >= this_player().query_skill("climbing") {
//         write("You slide back down.\n");
//         this_player().practise_skill("climbing");
//     }
//
// Any text is a skill, unless the game's file lists them: `man bodies`.

inherit "./traits";
import "/std/game/current" as game;
import "/std/game/standard" as standard;

// By skill. It is () until the living has had an extra or an effect, so that others pay nothing.
static let extras = ();

/// How good it is at a skill, such as SS_TRADING, with all that adds to it for a while. It is 0 unless set.
/// `(name) -> number`
fn query_skill(skill) {
    let name = game::rules().skill_name(skill) ?? lacking(skill);
    let level = if name == () { 0 } else { query_skills()[name] ?? 0 };
    if this.extras == () { level } else { max(level + query_skill_extra(skill) + (this.query_modifier("skills", name ?? "") ?? 0), 0) }
}

/// The level that it has learnt, which is what a teacher should go by.
/// `(name) -> number`
fn query_base_skill(skill) {
    let name = game::rules().skill_name(skill) ?? lacking(skill);
    if name == () { 0 } else { query_skills()[name] ?? 0 }
}

/// Sets what is added to a skill, as gear may while it is worn. It is not saved, and 0 ends it.
/// `(name, int) -> ()`
fn set_skill_extra(skill, amount) {
    if type_of(amount) != "i64" {
        throw `what is added to a skill is a whole number, not ${inspect(amount)}`;
    }
    let name = game::rules().skill_name(skill) ?? lacking(skill);
    if name != () {
        this.extras = this.extras ?? #{};
        this.extras[name] = amount;
    }
}

/// What `set_skill_extra` has added to a skill, or 0.
/// `(name) -> int`
fn query_skill_extra(skill) {
    let name = game::rules().skill_name(skill) ?? lacking(skill);
    if name == () { 0 } else { this.extras?[name] ?? 0 }
}

/// The level of each skill that it has, as a map.
/// `() -> map`
fn query_skills() {
    let rules = game::rules();
    let kept = query_trait("skills") ?? #{};
    if !rules.has_own_skills() {
        return kept;
    }
    let levels = rules.query_starting_skills() + kept;
    levels.filter(|skill, level| level > 0 && rules.find_skill(skill)?.name == skill)
}

/// Sets how good it is at a skill.
/// `(name, number) -> ()`
fn set_skill(skill, level) {
    let facts = game::rules().find_skill(skill);
    if facts == () {
        // The manual's examples load in any game.
        if standard::is_example(this) {
            return;
        }
        throw game::rules().explain_no_skill(skill);
    }
    let skills = query_trait("skills") ?? #{};
    if level > 0 || facts.start > 0 { skills[facts.name] = max(min(level, 100), 0); } else { skills.remove(facts.name); }
    set_trait("skills", skills);
}

/// Has it forget a skill, which is then at 0.
/// `(name) -> ()`
fn remove_skill(skill) {
    set_skill(skill, 0);
}

/// Counts one use of a skill. Each level takes more uses than the last, and practice
/// alone leads no further than 50: the rest is for a game's teachers to give.
/// `(name) -> ()`
fn practise_skill(skill) {
    let skill = game::rules().skill_name(skill) ?? lacking(skill);
    let level = if skill != () { query_skills()[skill] ?? 0 };
    if level == () || level >= 50 {
        return;
    }
    let tally = "practice at " + skill;
    let uses = ((query_trait(tally) ?? 0) + 1) % (20 + 2 * level);
    set_trait(tally, uses);
    if uses == 0 {
        set_skill(skill, level + 1);
        tell_object(this, `Your ${skill} skill improves.` + "\n");
    }
}

protected fn effects_changed(lent) {
    this.extras = this.extras ?? if lent?.skills != () { #{} };
    super::effects_changed(lent);
}

// The library asks about its own skills in any game, so the lack of one of those is no error.
private fn lacking(skill) {
    if !game::rules().is_standard_skill(skill) {
        throw game::rules().explain_no_skill(skill);
    }
}
