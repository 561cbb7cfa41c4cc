// The part of /std/living that dies, and leaves what it carried in a /std/corpse.
//
// To act on a death, define `on_death`. It runs while the living still has its things:
//
//     fn on_death(killer) {
//         command("say Avenge me!");
//     }
//
// What should be read after "You kill the chief" belongs in `on_killed`:
//
//     fn on_killed(killer) {
//         killer.finish_stage("./revenge", "hunt");
//     }

inherit "/std/prelude/livings";
inherit "./acts";
inherit "./vitals";
import "/std/game/current" as game;
import "/std/game/lists" as lists;

// #{ killer } while it dies.
static let dying = ();

/// Has it die if it has no hit points left. The `killer`, if there is one, gains experience. The library
/// calls this only at 0 hit points, but in a game of edition 1 also after each round.
/// `(object?) -> ()`
fn do_die(killer) {
    if this.dying != () || this.query_hp() > 0 {
        return;
    }
    this.dying = #{ killer: killer };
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
        let points = isolate(|| lists::whole("kill_experience", game::rules().kill_experience(killer, this)) * this.query_exp_factor() / 100) ?? 0;
        if points != 0 {
            killer.add_exp(points, true);
        }
        bystander(|| killer.notify_you_killed_me(this));
        bystander(|| if this != () { on_killed(killer) });
        if this == () {
            return;
        }
    }
    call_other((this.query_effects() ?? []).filter(|effect| effect.query_facts().outlasts_death != true), "end_effect", "death");
    leave_corpse(killer);
    this.dying = ();
    after_death();
}

/// Who has killed it, while it dies; else `()`.
/// `() -> object?`
fn query_killer() {
    this.dying?.killer
}

/// Define this to act as it dies. `killer` may be `()`.
/// `(object?) -> ()`
protected fn on_death(killer) {}

/// Define this to act once its death has been told, as a quest's counter should. It still has its things.
/// It is not called if no one killed it.
/// `(object) -> ()`
protected fn on_killed(killer) {}

/// Define this to be told of each living that it kills, which still has its things.
/// `(object) -> ()`
fn notify_you_killed_me(victim) {}

/// Define this to give a container that takes the place of its corpse.
/// `() -> object?`
protected fn make_corpse() {}

/// Sets the percentage of the usual experience that its killer gains, from 0 to 1000.
/// `(int) -> ()`
fn set_exp_factor(percent) {
    if type_of(percent) != "i64" || percent !in 0..=1000 {
        throw `an experience factor is a percentage from 0 to 1000, not ${inspect(percent)}`;
    }
    set_trait("exp_factor", percent);
}

/// The percentage of the usual experience that its killer gains; 100 unless set.
/// `() -> number`
fn query_exp_factor() {
    query_trait("exp_factor") ?? 100
}

/// What becomes of it once the corpse is made: it is destructed. A player returns instead.
/// `() -> ()`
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

private fn leave_corpse(killer) {
    if environment() == () {
        return;
    }
    let corpse = if this.query_prop(LIVE_I_NO_CORPSE) in [(), false, 0] { bystander(lay_own_corpse) ?? lay_corpse(killer) } else { environment() };
    for thing in all_inventory() {
        bystander(|| if is_left_behind(thing) { thing.move(corpse, true) });
    }
}

private fn lay_own_corpse() {
    let corpse = make_corpse();
    if corpse != () && (type_of(corpse) != "object" || !inherits(corpse, "/std/container")) {
        throw `make_corpse gave ${inspect(corpse)}; give a container, or () for the usual corpse`;
    }
    corpse.move(environment(), true);
    corpse
}

private fn lay_corpse(killer) {
    let corpse = clone("/std/corpse");
    corpse.set_deceased(this, killer);
    corpse.move(environment(), true);
    corpse
}

private fn is_left_behind(thing) {
    (as_flag(thing.query_prop(OBJ_M_NO_DROP)) ?? false) == false
        && (player_name(this) == () || game::rules().is_left_in_corpse(this, thing) == true)
}
