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
