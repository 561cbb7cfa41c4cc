// The part of /std/living that knows what it is good at, from 0 to 100.
//
//     if random(100) >= this_player().query_skill("climbing") {
//         write("You slide back down.\n");
//         this_player().practise_skill("climbing");
//     }

inherit "./traits";

/// How good it is at a skill, such as SS_TRADING. It is 0 unless set.
fn query_skill(skill) {
    query_skills()[skill] ?? 0
}

/// The level of each skill that it has, as a map.
fn query_skills() {
    query_trait("skills") ?? #{}
}

/// Sets how good it is at a skill.
fn set_skill(skill, level) {
    let skills = query_skills();
    if level > 0 { skills[skill] = min(level, 100); } else { skills.remove(skill); }
    set_trait("skills", skills);
}

/// Counts one use of a skill. Each level takes more uses than the last, and practice
/// alone leads no further than 50: the rest is for a game's teachers to give.
fn practise_skill(skill) {
    let level = query_skill(skill);
    if level >= 50 {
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
