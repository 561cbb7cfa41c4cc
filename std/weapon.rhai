// Something to wield. It costs 25 resources.
//
//     inherit "/std/weapon";
//
//     fn create_weapon() {
//         set_name("axe");
//         set_adj("heavy");
//         set_default_weapon(20, 30, W_AXE, W_SLASH, W_BOTH);
//     }
//
// HOOKS. After `set_wf(this)`, the file's `wield(weapon)` and `unwield(weapon)` are
// asked. They give () to go on with the standard message, `true` to go on silently,
// and `false` or a text to refuse. A weapon that is dropped or breaks cannot refuse.
//
// COMBAT. `try_hit(enemy)` is asked before each swing, and `did_hit(blow)` is told of it.
// See /doc/examples/weapon/ember. Blows dull a weapon, which then wounds less and may break.
// A smith can make a broken one whole, and repair most of the damage.
//
// KINDS. The game's file may have its own kinds of weapon and damage, and ranged ones: `man bodies`.
// Any weapon can be given charges, as ./weapon/charges tells.
//
// RECOVER. A weapon recovers as it is, with its condition. To keep something of your
// own, put a tagged fragment after the standard one, and look for your tag on return:
//
//     fn query_recover() {
//         `${MASTER}:${query_wep_recover()}#kills#${this.kills}#`
//     }
//
//     fn init_recover(arg) {
//         init_wep_recover(arg);
//         this.kills = sscanf(arg, "%s#kills#%d#%s").get(1) ?? 0;
//     }
//
// All that follows the colon must fit in 128 bytes. For a weapon that should not be
// kept, have `query_recover` give (). See /doc/examples/weapon/knife.

inherit "/std/equipment";
inherit "./weapon/charges";
inherit "./weapon/upkeep";
import "./equipment/modifiers" as modifiers;
import "/std/game/current" as game;
import "/std/game/standard" as standard;

// In grams, by weapon type: the least weight, and what each point of pen adds.
const W_BASE_WEIGHTS = [1000, 3000, 2000, 200, 1000, 500, 1500];
const W_PEN_WEIGHTS = [40, 50, 50, 20, 25, 20, 30];

const LONGEST_TYPE = 100;

static let hit = 5;
static let pen = 10;
static let weapon_type = W_SWORD;
// The facts of its kind, for when the game has dropped that.
static let known_kind = standard::WEAPONS[W_SWORD];
static let damage_type = ();
static let hands = W_ANYH;
static let pen_modifiers = ();
static let likely_dull = 5;
static let likely_break = 7;
// Damage never falls: a repair is counted beside it, so that repairs can run out.
static let condition = #{ hits: 0, dull: 0, corroded: 0, repair_dull: 0, repair_corr: 0 };

protected nomask fn create_object() {
    set_resources(25);
    create_weapon();
    let weight = query_default_weight();
    if (query_prop(OBJ_I_WEIGHT) ?? 0) * 5 < weight * 4 {
        add_prop(OBJ_I_WEIGHT, weight);
    }
}

/// Define this to set the weapon up. Afterwards a weight far too low for its kind is raised.
/// `() -> ()`
protected fn create_weapon() {}

/// What a weapon of its kind and pen usually weighs, in grams.
/// `() -> number`
fn query_default_weight() {
    let kind = game::rules().find_weapon_kind(this.weapon_type) ?? this.known_kind;
    kind.weight ?? W_BASE_WEIGHTS[kind.number] + W_PEN_WEIGHTS[kind.number] * this.pen
}

/// Its own names, and "weapon".
/// `() -> array`
fn query_names() {
    super::query_names() + ["weapon"]
}

/// Its own plural names, and "weapons".
/// `() -> array`
fn query_pnames() {
    super::query_pnames() + ["weapons"]
}

/// Its description, and its charges if it has any.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + describe_charges()
}

// What kind of weapon it is

/// Sets everything at once. What is left out makes a poor sword for either hand. 0 leaves out any of the last three.
/// - `hit`: how easily it hits, 5 if left out. The village's sword has 18.
/// - `pen`: how deeply it wounds, 10 if left out. That sword has 24.
/// - `wt`: W_SWORD, W_POLEARM, W_AXE, W_KNIFE, W_CLUB, W_MISSILE or W_JAVELIN, or the name of a game's own kind.
/// - `dt`: W_IMPALE, W_SLASH or W_BLUDGEON, or several joined with `|`; or a name, or an array of them.
/// - `hands`: W_ANYH, W_RIGHT, W_LEFT or W_BOTH.
/// - `wf`: the object, usually `this`, whose `wield` and `unwield` are asked.
/// `(int?, int?, int | name?, int | name | array?, int | name | array?, name | object | flag?) -> ()`
fn set_default_weapon(hit, pen, wt, dt, hands, wf) {
    set_hit(hit ?? 5);
    set_pen(pen ?? 10);
    set_wt(wt ?? W_SWORD);
    if dt == () || dt == 0 { this.damage_type = (); } else { set_dt(dt); }
    set_hands(if hands == () || hands == 0 { W_ANYH } else { hands });
    if wf != () && wf != 0 {
        set_wf(wf);
    }
}

/// Sets how easily it hits.
/// `(int) -> ()`
fn set_hit(hit) {
    if type_of(hit) != "i64" {
        throw `a weapon's hit is a whole number, not ${inspect(hit)}`;
    }
    this.hit = hit;
}

/// How easily it hits.
/// `() -> number`
fn query_hit() { this.hit + (this.query_modifier("gear", "hit") ?? 0) }

/// Sets how deeply it wounds.
/// `(int) -> ()`
fn set_pen(pen) {
    if type_of(pen) != "i64" {
        throw `a weapon's pen is a whole number, not ${inspect(pen)}`;
    }
    this.pen = pen;
}

/// How deeply it wounds when new.
/// `() -> number`
fn query_pen() { this.pen }

/// Sets what is added to its pen for each kind of damage: `[impale, slash, bludgeon]`, or by name `#{ slash: 2 }`.
/// `(array | map) -> ()`
fn set_pm(amounts) {
    this.pen_modifiers = modifiers::checked_modifiers("set_pm", amounts);
}

/// What is added to its pen for a kind of damage.
/// `(int | name) -> int`
fn query_pm(dt) {
    if this.pen_modifiers == () { 0 } else { modifiers::modifier_for(this.pen_modifiers, dt) }
}

/// Sets its type, such as W_KNIFE, or by name one of the game's own, such as "pistol".
/// `(int | name) -> ()`
fn set_wt(wt) {
    this.known_kind = game::rules().checked_weapon_kind(wt, this);
    this.weapon_type = this.known_kind.number ?? wt;
}

/// Its type: a constant, or the name of a game's own.
/// `() -> int | name`
fn query_wt() { this.weapon_type }

/// What the game says of its type, such as its `name`, `skill` and `ranged`.
fn query_weapon_kind() {
    game::rules().find_weapon_kind(bystander(checked_type)) ?? this.known_kind
}

private fn checked_type() {
    let kind = this.query_wt();
    if type_of(kind) != "i64" && (type_of(kind) != "string" || kind.len() > LONGEST_TYPE) {
        throw "query_wt must give a W_ constant, or the name of one of the game's kinds of weapon";
    }
    kind
}

/// Whether it shoots.
/// `() -> bool`
fn query_ranged() {
    (game::rules().find_weapon_kind(this.weapon_type) ?? this.known_kind).ranged == true
}

/// Sets the damage that it does, such as `W_IMPALE | W_SLASH`, "plasma" or `[W_SLASH, "plasma"]`.
/// `(int | name | array) -> ()`
fn set_dt(dt) {
    this.damage_type = game::rules().checked_damage(dt, this);
}

/// The damage that it does.
/// `() -> int | name | array`
fn query_dt() {
    this.damage_type ?? game::rules().query_usual_damage(this.weapon_type)
}

/// Sets the hands that it takes: W_ANYH, W_RIGHT, W_LEFT or W_BOTH, or by name a slot of the game's own that holds things.
/// `(int | name | array) -> ()`
fn set_hands(hands) {
    this.hands = game::rules().checked_hands(hands, this);
}

/// The hands that it takes.
/// `() -> int | name | array`
fn query_hands() { this.hands }

// Wielding

/// Names the object, usually `this`, whose `wield` and `unwield` are asked.
/// `(name | object | flag?) -> ()`
fn set_wf(ob) {
    set_hook_object(ob);
}

/// Has its carrier wield it. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn wield_me() {
    equip("wield", this.hands)
}

/// Has its wielder stop. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn unwield_me() {
    unequip("unwield")
}

/// The living that wields it, or `()`.
/// `() -> object?`
fn query_wielded() {
    query_user()
}

/// The hook that is told when it is forced out of use.
protected fn release_verb() {
    "unwield"
}

// Combat

/// Define this to be asked before each swing. `false` skips the swing.
/// `(object) -> bool?`
fn try_hit(enemy) {}

/// Define this to be told of each swing, even a miss. /std/living/blows tells what a blow
/// holds. `true` leaves out the standard message.
/// `(map) -> bool?`
fn did_hit(blow) {}

/// Define this to follow up a wound once it has been told, as with a poison.
/// `(map) -> ()`
fn after_wound(blow) {}

/// How deeply it wounds with one type of damage, in its present condition.
/// `(int | name | array?) -> number`
fn query_present_pen(dt) {
    let thirds_lost = switch dt { W_SLASH => 3, W_IMPALE => 2, _ => 1 };
    let added = (this.query_modifier("gear", "pen") ?? 0) + if this.pen_modifiers == () { 0 } else { query_pm(dt) };
    max(this.query_pen() + added - damage_left() * thirds_lost / 3, 0)
}

// Condition. ./weapon/upkeep has corrosion and repairs.

protected fn damage_left() {
    query_dull() - query_repair_dull() + query_corroded() - query_repair_corr()
}

/// Counts one blow that it has struck, which may dull it a step, and then may break it.
/// `() -> ()`
fn wear_down() {
    if query_broken() {
        return;
    }
    this.condition.hits += 1;
    if is_worn_by(this.condition.hits, 10 * (30 - this.likely_dull)) {
        this.condition.hits = 0;
        set_dull(query_dull() + 1);
        if gives_way() {
            break_in_use();
        }
    }
}

/// Sets how soon it dulls, from 0 to 30. It is 5 unless set.
/// `(int) -> ()`
fn set_likely_dull(likelihood) { this.likely_dull = likelihood; }
/// How soon it dulls.
/// `() -> int`
fn query_likely_dull() { this.likely_dull }

/// Sets how soon damage breaks it, from 0 to 20. It is 7 unless set.
/// `(int) -> ()`
fn set_likely_break(likelihood) { this.likely_break = likelihood; }
/// How soon damage breaks it.
/// `() -> int`
fn query_likely_break() { this.likely_break }

/// Sets how many blows it has struck since it last dulled.
/// `(int) -> ()`
fn set_weapon_hits(hits) { this.condition.hits = hits; }
/// How many blows it has struck since it last dulled.
/// `() -> int`
fn query_weapon_hits() { this.condition.hits }

/// Raises the steps that it has dulled.
/// `(int) -> ()`
fn set_dull(steps) { this.condition.dull = max(steps, query_dull()); }
/// The steps that it has dulled, repaired or not.
/// `() -> int`
fn query_dull() { this.condition.dull }

/// Raises the steps that it has corroded.
/// `(int) -> ()`
fn set_corroded(steps) { this.condition.corroded = max(steps, query_corroded()); }
/// The steps that it has corroded, repaired or not.
/// `() -> int`
fn query_corroded() { this.condition.corroded }

/// Sets the steps of dullness that are repaired, at most all of them.
/// `(int) -> ()`
fn set_repair_dull(steps) { this.condition.repair_dull = min(steps, query_dull()); }
/// The steps of dullness that are repaired.
/// `() -> int`
fn query_repair_dull() { this.condition.repair_dull }

/// Sets the steps of corrosion that are repaired, at most all of them.
/// `(int) -> ()`
fn set_repair_corr(steps) { this.condition.repair_corr = min(steps, query_corroded()); }
/// The steps of corrosion that are repaired.
/// `() -> int`
fn query_repair_corr() { this.condition.repair_corr }

/// What it is worth in its present condition. OBJ_I_VALUE can only raise its worth when new.
/// `() -> number`
fn query_value() {
    if query_broken() {
        return 0;
    }
    let loss = 3 * (query_dull() - query_repair_dull()) + 6 * (query_corroded() - query_repair_corr());
    value_when_new() * max(100 - loss, 10) / 100
}

/// What it is worth with no damage.
protected fn value_when_new() {
    max(super::query_value(), 20 + this.hit * this.pen)
}

// Recover

/// What the driver stores: its file and its condition.
/// `() -> string?`
fn query_recover() {
    `${MASTER}:${query_wep_recover()}`
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_wep_recover(arg);
}

/// Its condition as a fragment: `#WEP#hits#dull#corroded#repair_dull#repair_corr#broken#`,
/// whether it is kept, and the charges that it has used.
/// `() -> string`
fn query_wep_recover() {
    let now = this.condition;
    let broken = if query_broken() { 1 } else { 0 };
    `#WEP#${now.hits}#${now.dull}#${now.corroded}#${now.repair_dull}#${now.repair_corr}#${broken}#${query_keep_recover()}${query_charges_recover()}`
}

/// Takes its condition from the #WEP# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_wep_recover(arg) {
    init_keep_recover(arg);
    init_charges_recover(arg);
    let found = sscanf(arg, "%s#WEP#%d#%d#%d#%d#%d#%d#%s");
    if found.len() < 7 {
        return;
    }
    this.condition = #{ hits: found[1], dull: found[2], corroded: found[3], repair_dull: found[4], repair_corr: found[5] };
    set_broken(found[6] != 0);
}
