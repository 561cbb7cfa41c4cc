// The part of /std/player that brings them back from death, at the cost that the game's
// file states: `man bodies`. A fault in one of its rules is logged, and they wake all the same.

import "/std/game/current" as game;
import "/std/game/lists" as lists;

protected fn after_death() {
    let rules = game::rules();
    let death = rules.query_death();
    let words = isolate(|| as_line(rules.death_words(this))) ?? "You die.\n";
    let room = if this.query_jailed() == true { environment() } else { isolate(|| rules.waking_room(this)) };
    this.add_exp(-(isolate(|| lists::whole("death_experience", rules.death_experience(this))) ?? 0), true);
    // Twice, since the loss of experience may have left more wounds than hit points.
    this.heal_hp(-this.query_max_hp());
    this.heal_hp(max(this.query_max_hp() * death.health / 100, 1));
    for vital in rules.query_vitals().filter(|vital| vital.is_own == true) {
        this.add_vital(vital.name, this.query_max_vital(vital.name));
    }
    tell_object(this, words + "\n");
    if !(room != () && wake_in(|| room)) && !wake_in(|| call_other(SECURITY, "query_start_room", this)) {
        this.move_living("M", LIMBO, true);
    }
    this.show_act(death.act);
}

private fn wake_in(find_room) {
    isolate(|| this.move_living("M", find_room.call(), true)) == MOVE_OK
}
