// The part of /std/monster that has things: gear, coins, and the parts that its corpse gives up.
//
//     equip(["./cleaver", "./jerkin"]);
//     add_coins(30);
//     add_leftover("./pelt", "pelt", 1, (), false, true);
//
// What CRP cannot pay for, it does without. A blueprint gets nothing, since no one could win it back.

inherit "/std/living";
inherit "./sequences";
import "/std/money" as money;
import "/std/game/lists" as lists;

// By organ: #{ path, organ, count, check, is_hard, needs_blade, grams }.
static let leftovers = #{};

/// Gives it a clone of that file, which it wields or wears if it can. It gives the thing,
/// or `()` if CRP cannot pay. A blueprint gets nothing, since no one could win it back.
/// `(name) -> object?`
protected fn add_gear(path) {
    let thing = if is_clone(this) { clone(path) };
    thing.move(this, true);
    // As commands, so that the thing's hooks have the monster as `this_player()`.
    if inherits(thing, "/std/weapon") {
        efun::command("wield all");
    } else if inherits(thing, "/std/armour") {
        efun::command("wear all");
    }
    thing
}

/// Gives it a thing or a clone of a file, or an array of those, and gives the array of what it got. It wields, wears or
/// holds each, unless `only_carry` is `true`. The function `prepare`, if there is one, is given each first.
/// `(name | object | array, flag?, function?) -> array`
fn equip(things, only_carry, prepare) {
    as_array(things).map(|thing| give_gear(thing, only_carry, prepare)) - [()]
}

/// As `equip` for one weapon, which it gives, or `()`.
/// `(name | object) -> object?`
fn add_weapon(path) { give_gear(path) }
/// As `equip` for one piece of armour, which it gives, or `()`.
/// `(name | object) -> object?`
fn add_armour(path) { give_gear(path) }

/// Gives it coins worth that much, and tells whether it could, as for `add_gear`.
/// `(int) -> bool`
protected fn add_coins(amount) {
    is_clone(this) && money::give(this, amount)
}

/// Sets the percentage chance, each minute, that it picks up something that lies about.
/// `(number) -> ()`
fn set_pick_up(percent) {
    lists::check_range("the chance to pick something up", percent ?? "", 0, 100);
    if percent == 0 { stop_sequence("picking up") } else { set_routine("picking up", [60, || if random(100) < percent { pick_up() }]) }
}

/// Lets `count` of an organ be taken from its corpse, each a clone of the file. The rest is optional: a function that with `false` at
/// its death leaves the organ out, `true` if a /std/leftover is too hard to eat, `true` if it takes a blade, and its thousandths of the body's weight.
/// `(name, name, number?, function | flag?, flag?, flag?, number?) -> ()`
fn add_leftover(path, organ, count, check, is_hard, needs_blade, share) {
    lists::check_name("leftover", organ);
    lists::check_range(`the count of "${organ}"`, count, 1, 1000);
    lists::check_range(`the share of "${organ}" in the body's weight`, share, 0, 1000);
    if check !in [(), 0] && type_of(check) != "Fn" {
        throw `the check of "${organ}" is a function or (), not ${inspect(check)}`;
    }
    let path = file_name(load_object(path));
    if call_other("/std/corpse", "can_make", path) == false {
        throw `a leftover is a thing from a file that is not private, and ${path} is not`;
    }
    this.leftovers[organ.to_lower()] = #{
        path: path, organ: organ.to_lower(), count: (count ?? 1).to_int(), check: if check != 0 { check },
        is_hard: is_hard in [true, 1], needs_blade: needs_blade in [true, 1], share: share ?? 0,
    };
}

/// The facts of that leftover, or `()`; with no organ, an array of them all.
/// `(name?) -> map | array?`
fn query_leftover(organ) {
    let all = this.leftovers.values().map(|part| part + #{ grams: if part.share > 0 { max(to_int(own_weight() * part.share / 1000), 1) } });
    if organ == () { all } else { all.find(|part| part.organ == organ) }
}

/// Takes a leftover away.
/// `(name) -> ()`
fn remove_leftover(organ) {
    this.leftovers.remove(organ);
}

private fn give_gear(gear, only_carry, prepare) {
    if type_of(gear) !in ["string", "object", "()"] {
        throw `gear is a path or a thing, not ${inspect(gear)}`;
    }
    let thing = if type_of(gear) != "string" { gear } else if is_clone(this) { clone(gear) };
    thing.move(this, true);
    if thing != () && prepare != () {
        prepare.call(thing);
    }
    if only_carry !in [true, 1] {
        as_this_player(|| thing.wield_me() ?? thing.wear_me() ?? thing.hold_me());
    }
    thing
}

private fn pick_up() {
    let things = listed(all_inventory(environment())).filter(|thing| !living(thing) && thing.query_prop(OBJ_M_NO_GET) in [(), false, 0]);
    let thing = things.get(random(things.len()));
    let name = thing.query_art_name();
    if thing.move(this) == MOVE_OK {
        this.act("{pick} up {1}.", name);
    }
}
