// A spell, or a special attack. It is one file, which is never cloned: whoever knows it keeps only its path.
//
//     inherit "/std/spell";
//
//     fn create_spell() {
//         set_spell_name("spark");
//         set_spell_target("enemy");
//         set_spell_mana(10);
//     }
//
//     fn resolve_spell(caster, target, casting) {
//         caster.act("{fling} a spark at {1}.", target);
//         target.hit_me(20 * casting.power / 100, MAGIC_DT, caster);
//     }
//
// `player.add_spell(path)` teaches it. `man magic` has the rules, and /doc/examples/spell has files to copy.
//
// HOOKS. In `spell_objection`, `announce_spell`, `fail_spell` and `resolve_spell`, the caster is `this_player()`.
// All casters share the one object, so keep nothing about them in its variables.

inherit "./spell/facts";
inherit "./spell/costs";
inherit "./spell/targets";
inherit "./spell/chances";
inherit "./spell/help";
import "/std/prelude/rooms" as rooms;

protected nomask fn create() {
    create_spell();
}

/// Define this to set the spell up.
/// `() -> ()`
protected fn create_spell() {}

/// Define this to do what the spell does. It is called for each target, with a `casting` that has:
/// - `power`: the percentage that gets through the target's resistance, from 1 up; 100 if there is none.
/// - `result`: what `resolve_task` gave, from 1 up; 100 if the spell has no task.
/// - `targets`, `arg` and `source`: all the targets; what was typed after the name, or `()`; the thing that lent it, or `()`.
/// After an offensive spell, the library has the target die or flee if it should.
/// `(object, object, map) -> ()`
protected fn resolve_spell(caster, target, casting) {
    throw `${MASTER} does nothing: define resolve_spell(caster, target, casting), in a game of edition 2 or later`;
}

/// Define this to tell in your own words that a casting has begun. It is not called for a spell that takes no time.
/// `(object, array) -> ()`
protected fn announce_spell(caster, targets) {
    caster.act(if query_spell_mundane() { "{get} ready to {1}." } else { "{begin} to cast {1}." }, spoken_name());
}

/// Define this to tell in your own words that the caster has failed the task, or to have it backfire.
/// `(object, array) -> ()`
protected fn fail_spell(caster, targets) {
    caster.act(if query_spell_mundane() { "{try} to {1}, and {fail 0}." } else { "{try} to cast {1}, and {fail 0}." }, spoken_name());
}

/// Define this to say when a monster in a fight should use it: always if it is offensive, and else when badly hurt.
/// `(object, object) -> bool?`
fn suits_fight(caster, enemy) {
    query_spell_offensive() || 2 * caster.query_hp() < caster.query_max_hp()
}

/// For /std/living: has the calling living begin it, and gives `true` or the text of a refusal. Scripts call `living.cast_spell`.
nomask fn begin_casting(aim, source) {
    let caster = previous_object();
    if !living(caster) {
        throw "only a living casts a spell: write living.cast_spell(spell, target)";
    }
    let casting = #{ caster: caster, aim: aim, source: source, is_lent: source != () };
    let targets = busy_objection(caster) ?? objection(casting) ?? choose_targets(caster, aim);
    if type_of(targets) == "string" {
        return as_line(targets);
    }
    casting.targets = targets;
    if query_spell_time() == 0 {
        let_loose(casting);
        return true;
    }
    let deed = #{ doing: query_spell_doing(), seconds: query_spell_time(), survives: query_spell_survives(), done: || finish(casting) };
    let answer = caster.start_activity(deed);
    if answer == true {
        announce_spell(caster, targets);
    }
    answer
}

// Anything may have changed while the caster was busy.
private fn finish(casting) {
    let targets = objection(casting) ?? confirm_targets(casting.caster, casting.aim, casting.targets);
    if type_of(targets) == "string" {
        tell_object(casting.caster, `You stop ${query_spell_doing()}. ${as_line(targets)}`);
    } else {
        let_loose(casting + #{ targets: targets });
    }
}

private fn busy_objection(caster) {
    if caster.query_activity() != () { `You are busy ${caster.query_activity()}. Type "stop" to leave off.` }
}

private fn objection(casting) {
    let caster = casting.caster;
    let room = environment(caster);
    if room == () {
        return "You are nowhere at all.";
    }
    if casting.is_lent && environment(casting.source) != caster {
        return "You no longer have what it came from.";
    }
    let ban = if !query_spell_mundane() { prohibition(room, rooms::ROOM_M_NO_MAGIC, "No magic works here.") };
    ban ?? if query_spell_offensive() { prohibition(room, ROOM_M_NO_ATTACK, "This is no place for a fight.") }
        ?? casting.source.query_lending_objection(caster)
        ?? cooldown_objection(caster)
        ?? if !is_prepaid(casting) { cost_objection(caster) }
}

// A thing with only so many uses pays, and does not fail.
private fn is_prepaid(casting) {
    casting.source.query_spell_uses() != ()
}

private fn let_loose(casting) {
    let caster = casting.caster;
    let result = 100;
    if is_prepaid(casting) {
        casting.source.add_spell_uses(-1);
    } else {
        pay_costs(caster);
        result = try_task(caster);
    }
    start_cooldown(caster);
    if query_spell_offensive() {
        provoke(caster, casting.targets);
    }
    if result <= 0 {
        return fail_spell(caster, casting.targets);
    }
    let facts = #{ result: result, targets: casting.targets, arg: typed(casting.aim), source: casting.source };
    for target in casting.targets {
        // What was done to one may have ended another, or the caster.
        if target != () && caster != () {
            affect(caster, target, facts + #{ power: power_against(target) });
        }
    }
}

private fn provoke(caster, targets) {
    for victim in targets.filter(|target| living(target)) {
        if victim !in (caster.query_enemies() ?? []) || caster.query_holding_back() == true {
            caster.attack_object(victim);
        }
    }
}

private fn affect(caster, target, casting) {
    if casting.power <= 0 {
        return caster.act("{1} {are} unaffected by {0's} {2}.", target, query_spell_name());
    }
    resolve_spell(caster, target, casting);
    if query_spell_offensive() && living(target) {
        if (target.query_hp() ?? 0) <= 0 {
            target.do_die(caster);
        }
        target.flee_if_hurt();
    }
}
