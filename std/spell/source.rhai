// A thing that lends spells to whoever carries it: a book, a wand, a ring. Inherit it last, after any other class.
//
//     inherit "/std/holdable";
//     inherit "/std/spell/source";
//
//     fn create_holdable() {
//         set_name("wand");
//         add_spell("./spark");
//         set_spell_uses(5);
//     }
//
// What can be wielded, worn or held works only then. With no other class, set it up in `create_object`.
//
// RECOVER. It is kept, with its uses. A file that has a `query_recover` of its own adds `query_spell_recover()`
// to it, and calls `init_spell_recover(arg)`.

inherit "/std/object";
import "./paths" as paths;

static let spells = [];
static let most_uses = ();
static let spent = 0;

/// Has it lend the spell at that path.
/// `(name | object) -> ()`
fn add_spell(spell) {
    this.spells = paths::with_spell(this.spells, spell);
}

/// Has it lend the spell at that path no more.
/// `(name | object) -> ()`
fn remove_spell(spell) {
    this.spells = paths::without_spell(this.spells, spell);
}

/// The paths of the spells that it lends.
/// `() -> array`
fn query_spells() { this.spells }

/// Gives it that many uses, or with `()` any number. A thing with uses pays for its spells: the caster needs no
/// vitals, ingredients or skill. Without them it only stands in for knowing the spell.
/// `(int?) -> ()`
fn set_spell_uses(count) {
    if count != () && (type_of(count) != "i64" || count < 1) {
        throw `a thing's uses are a whole number from 1 up, or (), not ${inspect(count)}`;
    }
    this.most_uses = count;
}

/// How many uses it has left, or `()` if it has any number.
/// `() -> int?`
fn query_spell_uses() {
    if this.most_uses != () { max(this.most_uses - this.spent, 0) }
}

/// Gives it uses, up to as many as it began with, or with a negative number takes them.
/// `(int) -> ()`
fn add_spell_uses(count) {
    if type_of(count) != "i64" {
        throw `a thing's uses are a whole number, not ${inspect(count)}`;
    }
    let before = query_spell_uses() ?? 0;
    let most = this.most_uses ?? 0;
    this.spent = most - max(min(before + count, most), 0);
    if before > 0 && query_spell_uses() == 0 {
        on_spent();
    }
}

/// Define this to act when its last use goes, which is just before the spell works.
/// `() -> ()`
protected fn on_spent() {}

/// Why its carrier cannot cast from it now, as a text, or `()`.
/// `(object) -> string?`
fn query_lending_objection(caster) {
    if this.query_broken() == true {
        this.word_act(caster, "{0} {are} broken.")
    } else if query_spell_uses() == 0 {
        this.word_act(caster, "{0} {are} spent.")
    } else if inherits(this, "/std/equipment") && this !in caster.query_equipment() {
        let verb = if inherits(this, "/std/weapon") { "wield" } else if inherits(this, "/std/armour") { "wear" } else { "hold" };
        `You must ${verb} ${query_the_name(caster)} first.`
    }
}

/// Its description, and the uses that it has left if it began with several.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + if (this.most_uses ?? 0) > 1 { `It has ${query_spell_uses()} of ${this.most_uses} uses left.` + "\n" } else { "" }
}

/// What the driver stores: what its other class stores, and its uses. A bare clone of a class gives `()`.
/// `() -> string?`
fn query_recover() {
    if !MASTER.starts_with("/std/") { (super::query_recover() ?? MASTER + ":") + query_spell_recover() }
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    super::init_recover(arg);
    init_spell_recover(arg);
}

/// The uses that it has spent as a fragment, `#SPL#spent#`, or "" if it is full.
/// `() -> string`
fn query_spell_recover() {
    if this.spent == 0 { "" } else { `#SPL#${this.spent}#` }
}

/// Takes them from that fragment, wherever in `arg` it stands.
/// `(string) -> ()`
fn init_spell_recover(arg) {
    this.spent = max(sscanf(arg, "%s#SPL#%d#%s").get(1) ?? 0, 0);
}
