// The parts of /std/game that say what bodies are like, and how they fight and die. `man bodies` has an example.

inherit "./stats";
inherit "./skills";
inherit "./vitals";
inherit "./weapons";
inherit "./slots";
inherit "./combat";
inherit "./death";

/// For /std/game: checks what `create_game` said of bodies as a whole, and works out what follows from it.
protected fn settle_bodies() {
    check_weapons();
    settle_slots();
    settle_vitals();
}
