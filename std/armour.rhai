// Something to wear. It costs 50 resources.
//
//     inherit "/std/armour";
//
//     fn create_armour() {
//         set_name("helmet");
//         set_adj("iron");
//         set_default_armour(15, A_HEAD);
//     }
//
// HOOKS. After `set_af(this)`, the file's `wear(armour)` and `remove(armour)` are
// asked. They give () to go on with the standard message, `true` to go on silently,
// and `false` or a text to refuse. An armour that is dropped or breaks cannot refuse.
//
// COMBAT. It softens the blows that land on its slots, and `got_hit(blow)` is told of each.
// Blows wear it, so that it protects less and may break. A smith can make a broken one whole,
// and repair most of the damage.
//
// RECOVER. An armour recovers as it is, with its condition. To keep something of your
// own, put a tagged fragment after the standard one, and look for your tag on return:
//
//     fn query_recover() {
//         `${MASTER}:${query_arm_recover()}#dents#${this.dents}#`
//     }
//
//     fn init_recover(arg) {
//         init_arm_recover(arg);
//         this.dents = sscanf(arg, "%s#dents#%d#%s").get(1) ?? 0;
//     }
//
// All that follows the colon must fit in 128 bytes. For an armour that should not be
// kept, have `query_recover` give (). See /doc/examples/armour/helmet.

inherit "/std/equipment";
import "./equipment/modifiers" as modifiers;
import "/std/game/current" as game;
import "/std/game/standard" as standard;

static let ac = 1;
static let armour_type = A_BODY;
static let ac_modifiers = ();
static let likely_cond = 3;
static let likely_break = 2;
// Damage never falls: a repair is counted beside it, so that repairs can run out.
static let condition = #{ hits: 0, damage: 0, repair: 0 };

protected nomask fn create_object() {
    set_resources(50);
    add_prop(OBJ_I_WEIGHT, 500);
    create_armour();
}

/// Define this to set the armour up.
/// `() -> ()`
protected fn create_armour() {}

/// Its own names, and "armour".
/// `() -> array`
fn query_names() {
    super::query_names() + ["armour"]
}

/// Its own plural names, and "armours".
/// `() -> array`
fn query_pnames() {
    super::query_pnames() + ["armours"]
}

// What kind of armour it is

/// Sets everything at once. What is left out makes a body armour of class 1.
/// - `ac`: how well it protects. The village's hat has 10, and its jack 20.
/// - `at`: the slots that it takes, such as A_HEAD, A_SHIELD or `A_BODY | A_ARMS`. `man A_BODY` lists them.
///   A game's own slots go by name, or an array of names: `man bodies`. With no A_BODY, its first is the default.
/// - `am`: what `set_am` takes, or 0.
/// - `af`: the object, usually `this`, whose `wear` and `remove` are asked.
/// `(int?, int | name | array?, array | map | flag?, object | flag?) -> ()`
fn set_default_armour(ac, at, am, af) {
    set_ac(ac ?? 1);
    set_at(if at == () || at == 0 { game::rules().default_armour_slot() } else { at });
    if type_of(am) == "map" || type_of(am) == "array" && am.len() == 3 {
        set_am(am);
    }
    if type_of(af) == "object" {
        set_af(af);
    }
}

/// Sets its armour class: how well it protects.
/// `(int) -> ()`
fn set_ac(ac) {
    if type_of(ac) != "i64" {
        throw `an armour's class is a whole number, not ${inspect(ac)}`;
    }
    this.ac = ac;
}

/// Its armour class when new.
/// `() -> number`
fn query_ac() { this.ac }

/// Sets what is added to its class against each kind of damage: `[impale, slash, bludgeon]`, or by name `#{ slash: 2 }`.
/// `(array | map) -> ()`
fn set_am(amounts) {
    this.ac_modifiers = modifiers::checked_modifiers("set_am", amounts);
}

/// What is added to its class against a kind of damage.
/// `(int | name) -> int`
fn query_am(dt) {
    if this.ac_modifiers == () { 0 } else { modifiers::modifier_for(this.ac_modifiers, dt) }
}

/// Sets the slots that it takes, such as A_HEAD or `A_BODY | A_ARMS`, or by name the game's own: "visor", `["suit", A_HEAD]`.
/// `(int | name | array) -> ()`
fn set_at(at) {
    this.armour_type = game::rules().checked_slots(at, this);
}

/// The slots that it takes.
/// `() -> int | name | array`
fn query_at() { this.armour_type }

/// The same as `set_at`.
/// `(int | name | array) -> ()`
fn set_slots(at) { set_at(at); }

/// What an armour of its class and slots usually weighs, in grams. Its own weight is 500 unless you set it to this or another.
/// `() -> number`
fn query_default_weight() {
    let grams = #{ body: 300, legs: 160, robe: 80, head: 70, feet: 50, "right arm": 50, "left arm": 50, waist: 20, "right hand": 15, "left hand": 15 };
    let parts = standard::split_kinds(standard::SLOTS, this.armour_type);
    // Of a choice of slots it takes one.
    let mask = if parts.mask < 0 { parts.mask & -parts.mask } else { parts.mask };
    let slots = standard::SLOTS.filter(|slot| (slot.number & mask) != 0);
    let for_others = 50 * parts.own.len() + if (mask & W_BOTH) != 0 { 180 } else { 0 };
    max(this.ac, 1) * slots.reduce(|sum, slot| sum + (grams[slot.name] ?? 5), for_others)
}

// Wearing

/// Names the object, usually `this`, whose `wear` and `remove` are asked.
/// `(name | object | flag?) -> ()`
fn set_af(ob) {
    set_hook_object(ob);
}

/// Has its carrier wear it. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn wear_me() {
    equip("wear", this.armour_type)
}

/// Has its wearer take it off. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn remove_me() {
    unequip("remove")
}

/// The living that wears it, or `()`.
/// `() -> object?`
fn query_worn() {
    query_user()
}

protected fn release_verb() {
    "remove"
}

// Combat

/// Define this to be told of each blow that lands on it. /std/living/blows tells what a blow holds.
/// `(map) -> ()`
fn got_hit(blow) {}

/// Its armour class in its present condition, and against a kind of damage if one is given.
/// `(int | name | array?) -> number`
fn query_present_ac(dt) {
    let added = (this.query_modifier("gear", "ac") ?? 0) + if this.ac_modifiers == () { 0 } else { query_am(dt) };
    max(this.query_ac() + added - damage_left(), 0)
}

// Condition

/// What one step of repair costs, or `()` if no repair would help.
/// `() -> number?`
fn query_repair_cost() {
    if query_broken() { value_when_new() / 2 } else if can_repair() { value_when_new() / 10 }
}

/// Repairs one step, and tells whether it could: first a break, and then wear.
/// `() -> bool`
fn repair() {
    if query_broken() {
        set_broken(false);
    } else if can_repair() {
        set_repair(query_repair() + 1);
    } else {
        return false;
    }
    true
}

private fn can_repair() {
    query_repair() < min(query_condition(), query_condition() / 2 + 2)
}

protected fn damage_left() {
    query_condition() - query_repair()
}

/// Counts one damaging blow that it has taken, which may wear it a step, and then may break it.
/// `() -> ()`
fn wear_down() {
    if query_broken() {
        return;
    }
    this.condition.hits += 1;
    if is_worn_by(this.condition.hits, 4 * (40 - this.likely_cond)) {
        this.condition.hits = 0;
        set_condition(query_condition() + 1);
        if gives_way() {
            break_in_use();
        }
    }
}

private fn gives_way() {
    let damage = damage_left();
    damage > 20 - this.likely_break / 2 || damage - 3 > random(40 - this.likely_break)
}

/// Sets how soon it wears, from 0 to 30. It is 3 unless set.
/// `(int) -> ()`
fn set_likely_cond(likelihood) { this.likely_cond = likelihood; }
/// How soon it wears.
/// `() -> int`
fn query_likely_cond() { this.likely_cond }

/// Sets how soon damage breaks it, from 0 to 20. It is 2 unless set.
/// `(int) -> ()`
fn set_likely_break(likelihood) { this.likely_break = likelihood; }
/// How soon damage breaks it.
/// `() -> int`
fn query_likely_break() { this.likely_break }

/// Sets how many blows it has taken since it last wore a step.
/// `(int) -> ()`
fn set_armour_hits(hits) { this.condition.hits = hits; }
/// How many blows it has taken since it last wore a step.
/// `() -> int`
fn query_armour_hits() { this.condition.hits }

/// Raises the steps that it has worn.
/// `(int) -> ()`
fn set_condition(steps) { this.condition.damage = max(steps, query_condition()); }
/// The steps that it has worn, repaired or not.
/// `() -> int`
fn query_condition() { this.condition.damage }

/// Sets the steps of wear that are repaired, at most all of them.
/// `(int) -> ()`
fn set_repair(steps) { this.condition.repair = min(steps, query_condition()); }
/// The steps of wear that are repaired.
/// `() -> int`
fn query_repair() { this.condition.repair }

/// What it is worth in its present condition. OBJ_I_VALUE can only raise its worth when new.
/// `() -> number`
fn query_value() {
    if query_broken() {
        return 0;
    }
    value_when_new() * max(100 - 5 * damage_left(), 10) / 100
}

private fn value_when_new() {
    max(super::query_value(), 20 + this.ac * (this.ac + 21) / 3)
}

// Recover

/// What the driver stores: its file and its condition.
/// `() -> string?`
fn query_recover() {
    `${MASTER}:${query_arm_recover()}`
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_arm_recover(arg);
}

/// Its condition as a fragment: `#ARM#hits#condition#repair#broken#`, and whether it is kept.
/// `() -> string`
fn query_arm_recover() {
    let now = this.condition;
    let broken = if query_broken() { 1 } else { 0 };
    `#ARM#${now.hits}#${now.damage}#${now.repair}#${broken}#${query_keep_recover()}`
}

/// Takes its condition from the #ARM# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_arm_recover(arg) {
    init_keep_recover(arg);
    let found = sscanf(arg, "%s#ARM#%d#%d#%d#%d#%s");
    if found.len() < 5 {
        return;
    }
    this.condition = #{ hits: found[1], damage: found[2], repair: found[3] };
    set_broken(found[4] != 0);
}
