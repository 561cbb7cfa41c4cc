// The parts of /std/game that say what bodies are like, and how they fight and die. `man bodies` has an example.

inherit "./stats";
inherit "./skills";
inherit "./vitals";
inherit "./weapons";
inherit "./slots";
inherit "./combat";
inherit "./death";

/// For /std/game: works out what follows from all that `create_game` said of bodies.
protected fn settle_bodies() {
    settle_slots();
    settle_vitals();
}

/// What help says that depends on the skills and vitals, by the key that a topic has in braces.
protected fn bodies_help_words() {
    let skill = find_skill(SS_OPEN_LOCK)?.name;
    let demand = if skill == () { "It works only on the simplest locks" } else if skill == SS_OPEN_LOCK { "It takes skill" } else { `It takes skill in ${skill}` };
    #{ "locks.picking": demand + if find_vital("fatigue") == () { "." } else { ", and tires you." } }
}
