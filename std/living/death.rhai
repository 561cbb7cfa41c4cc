// The part of /std/living that dies, and leaves what it carried in a /std/corpse.
//
// To act on a death, define `on_death`. It runs while the living still has its things:
//
//     fn on_death(killer) {
//         command("say Avenge me!");
//         killer.set_bit("caves:chief_slain");
//     }

inherit "./acts";
inherit "./vitals";
import "/std/game/current" as game;
import "/std/game/lists" as lists;

static let is_dying = false;

/// Has it die if it has no hit points left. The `killer`, if there is one, gains experience.
fn do_die(killer) {
    if this.is_dying || this.query_hp() > 0 {
        return;
    }
    this.is_dying = true;
    bystander(|| on_death(killer));
    if this == () {
        return;
    }
    announce_death(killer);
    for enemy in this.query_enemies() {
        enemy.stop_fight(this);
        this.stop_fight(enemy);
    }
    if killer != () && killer != this {
        // A fault in the game's formula must not keep anyone from dying.
        let points = isolate(|| lists::whole("kill_experience", game::rules().kill_experience(killer, this))) ?? 0;
        if points != 0 {
            killer.add_exp(points, true);
        }
    }
    call_other((this.query_effects() ?? []).filter(|effect| effect.query_facts().outlasts_death != true), "end_effect", "death");
    leave_corpse();
    this.is_dying = false;
    after_death();
}

/// Define this to act as it dies. `killer` may be `()`.
protected fn on_death(killer) {}

/// What becomes of it once the corpse is made: it is destructed. A player returns instead.
protected fn after_death() {
    destruct(this);
}

private fn announce_death(killer) {
    if living(killer) && killer != this && environment(killer) == environment() {
        killer.act("{kill} {1}.", this);
    } else {
        this.act_except(this, "{die}.");
    }
}

private fn leave_corpse() {
    if environment() == () {
        return;
    }
    let corpse = clone("/std/corpse");
    corpse.set_deceased(this);
    corpse.move(environment(), true);
    for thing in all_inventory() {
        bystander(|| if is_left_behind(thing) { thing.move(corpse, true) });
    }
}

private fn is_left_behind(thing) {
    (thing.query_prop(OBJ_M_NO_DROP) ?? false) == false
        && (player_name(this) == () || game::rules().is_left_in_corpse(this, thing) == true)
}
