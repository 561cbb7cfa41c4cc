// The ancestor of everything that a player can see: its names, descriptions,
// properties and moves.
//
//     inherit "/std/object";
//
//     fn create_object() {
//         set_name("stone");
//         set_adj("grey");
//         set_long("It has been worn smooth by the river.\n");
//         add_prop(OBJ_I_WEIGHT, 200);
//     }
//
// A description or property may be a function, which is called at each read:
//
//     set_long(|| if this.is_wet { "It glistens.\n" } else { "It is dull.\n" });
//
// A public `add_prop_<name>(value)` or `remove_prop_<name>()` is asked before that
// property changes, and blocks the change with `true`:
//
//     fn add_prop_obj_i_light(value) { this.is_wet }
//
// ./object/scenery has `add_item` and `add_cmd_item`, ./object/reset `enable_reset`, ./object/acts `act`,
// and ./object/effects `add_effect`.
//
// A thing costs 1 resource unless it calls `set_resources`. To be kept when its
// owner quits it needs `query_recover`; /std/weapon shows how.

inherit "./object/scenery";
inherit "./object/reset";
inherit "./object/acts";
inherit "./object/effects";
inherit "./keep";
import "./answers" as answers;
import "./object/barriers" as barriers;
import "./object/nesting" as nesting;

// An OBJ_I_INVIS that no one sees through.
const BEYOND_ALL_SIGHT = 1_000_000_000;

static let names = [];
static let pnames = [];
static let adjs = [];
static let short_text = ();
static let pshort_text = ();
static let long_text = ();
// OBJ_I_WEIGHT and OBJ_I_VOLUME. As a literal they cost a clone nothing.
static let props = #{ obj_i_weight: 1000, obj_i_volume: 1000 };
// What its effects add up to, or () if it has none. It is here so that reading a property need make no call.
static let lent = ();

protected nomask fn create() {
    set_resources(1);
    create_object();
}

/// Define this to set the object up. It runs once, as the object is made.
/// `() -> ()`
protected fn create_object() {}

// Names

/// Adds a name, or an array of them, ahead of the others. The first is the main one.
/// `(name | array) -> ()`
fn set_name(name) {
    this.names = as_array(name) + this.names;
}

/// Adds a name, or an array of them, after the others.
/// `(name | array) -> ()`
fn add_name(name) {
    this.names += as_array(name);
}

/// Takes away a name, or an array of them.
/// `(name | array) -> ()`
fn remove_name(name) {
    this.names = this.names - as_array(name);
}

/// Adds a plural name, or an array of them. With none, the names are put in the plural.
/// `(name | array) -> ()`
fn set_pname(pname) {
    this.pnames += as_array(pname);
}

/// As `set_pname`, but the plurals of the names that it has so far still serve.
/// `(name | array) -> ()`
fn add_pname(pname) {
    this.pnames = own_pnames() + as_array(pname);
}

/// Takes away a plural name, or an array of them.
/// `(name | array) -> ()`
fn remove_pname(pname) {
    this.pnames = own_pnames() - as_array(pname);
}

/// Adds an adjective, or an array of them, that a player may put before a name.
/// `(name | array) -> ()`
fn set_adj(adj) {
    this.adjs += as_array(adj);
}

/// As `set_adj`, but one that it has already is not added again.
/// `(name | array) -> ()`
fn add_adj(adj) {
    this.adjs += as_array(adj) - this.adjs;
}

/// Takes away an adjective, or an array of them.
/// `(name | array) -> ()`
fn remove_adj(adj) {
    this.adjs = this.adjs - as_array(adj);
}

/// Its main name.
/// `() -> string?`
fn query_name() {
    if this.lent == () || mask() == () { query_names().get(0) } else { this.names.get(0) }
}

/// Every name that it answers to.
/// `() -> array`
fn query_names() {
    if this.lent == () { this.names } else { mask()?.names ?? this.names }
}

/// Every plural name that it answers to.
/// `() -> array`
fn query_pnames() {
    if this.lent != () && mask() != () {
        return mask().names.map(pluralize);
    }
    if this.pnames.is_empty() { this.names.map(pluralize) } else { this.pnames }
}

/// Its main plural name.
/// `() -> string?`
fn query_pname() {
    query_pnames().get(0)
}

/// Its adjectives.
/// `() -> array`
fn query_adjs() {
    if this.lent == () { this.adjs } else { mask()?.adjs ?? this.adjs }
}

/// Its first adjective or `()`; or with `all` as `true`, every one.
/// `(flag?) -> name | array?`
fn query_adj(all) {
    if as_flag(all) ?? false { query_adjs() } else { query_adjs().get(0) }
}

/// Whether it answers to that name. `present` asks this, and is not fooled by a disguise.
/// `(string) -> bool`
fn id(name) {
    let names = if this.lent != () && mask() != () { query_names() + this.names } else { query_names() };
    name in names || "\x1b" in names.join("") && names.some(|own| strip_colour(`${own}`) == name)
}

private fn own_pnames() {
    if this.pnames.is_empty() { this.names.map(pluralize) } else { this.pnames }
}

// Descriptions

/// Sets what it is called in a list, such as "small knife". It gets an article, unless it has one.
/// `(string | function?) -> ()`
fn set_short(text) {
    this.short_text = text;
}

/// Sets what several are called: "small knives".
/// `(string | function) -> ()`
fn set_pshort(text) {
    this.pshort_text = text;
}

/// Sets what a player reads on looking at it.
/// `(string | function?) -> ()`
fn set_long(text) {
    this.long_text = text;
}

/// The text that `set_short` gave it, or `()`. `short()` is what players read.
/// `() -> string?`
fn query_short() {
    value_of(this.short_text)
}

/// The text that `set_pshort` gave it, or `()`.
/// `() -> string?`
fn query_plural_short() {
    value_of(this.pshort_text)
}

/// The text that `set_long` gave it, or `()`. `long(viewer)` adds its contents, its condition and the like,
/// so a base class overrides this to add to what its heirs say.
/// `() -> string?`
fn query_long() {
    value_of(this.long_text)
}

/// What it is called in a list. By default, its adjectives and its main name.
/// `() -> string`
fn short() {
    if this.lent != () && mask() != () {
        return mask().short;
    }
    value_of(this.short_text) ?? (this.adjs + [query_name() ?? "thing"]).join(" ")
}

/// What several are called. By default, the plural of `short()`.
/// `() -> string`
fn plural_short() {
    if this.lent != () && mask() != () { default_plural() } else { value_of(this.pshort_text) ?? default_plural() }
}

/// What several are called if `set_pshort` has not said.
/// `() -> string`
protected fn default_plural() {
    pluralize(short())
}

/// What `viewer` reads on looking at it.
/// `(object?) -> string`
fn long(viewer) {
    if this.lent != () {
        return long_with_effects(viewer);
    }
    let text = query_long();
    if text == () { default_long(viewer) } else { as_line(text) }
}

/// What `viewer` reads if `set_long` has not said.
/// `(object?) -> string`
protected fn default_long(viewer) {
    `You see nothing special about ${query_the_name(viewer)}.` + "\n"
}

/// Its short description as one of many: "a small knife", but "Alice". A living that may be
/// a stranger gives its name only to a `viewer` who has met it.
/// `(object?) -> string`
fn query_art_name(viewer) {
    if viewer != () && living(this) && call_other(this, "query_known_name", viewer) != () {
        return this.query_met_name();
    }
    // A look asks this of every thing in the room.
    let setting = this.props[OBJ_I_PROPER_NAME];
    let is_proper = if this.lent == () && (setting == () || setting == true) { setting != () } else { is_set(OBJ_I_PROPER_NAME) };
    if is_proper { this.short() } else { with_article(this.short()) }
}

/// Its short description as the one in question: "the small knife", but "Alice". `viewer` is as
/// for `query_art_name`.
/// `(object?) -> string`
fn query_the_name(viewer) {
    if viewer != () && living(this) && call_other(this, "query_known_name", viewer) != () {
        return this.query_met_name();
    }
    if (OBJ_I_PROPER_NAME in this.props || this.lent != ()) && is_set(OBJ_I_PROPER_NAME) { this.short() } else { replace_article(`${this.short()}`, "the") }
}

/// That many of its kind in words: "a small knife", "two small knives".
/// `(int) -> string`
fn describe_units(count) {
    if count == 1 {
        return this.query_art_name();
    }
    let plural = this.plural_short();
    if type_of(plural) != "string" {
        throw `plural_short gave ${inspect(plural)}; give a string`;
    }
    replace_article(plural, number_word(count))
}

/// Whether players can see it and name it: it is neither invisible nor hidden.
/// `() -> bool`
fn is_visible() {
    OBJ_I_INVIS !in this.props && OBJ_I_HIDE !in this.props && this.lent == () || !is_set(OBJ_I_INVIS) && !is_set(OBJ_I_HIDE)
}

/// Whether it is shown among the things in a place.
/// `() -> bool`
fn is_listed() {
    // Most things have none of these, and a look asks every thing in the room.
    OBJ_I_NO_SHOW !in this.props && OBJ_I_INVIS !in this.props && OBJ_I_HIDE !in this.props && this.lent == ()
        || is_visible() && !is_set(OBJ_I_NO_SHOW)
}

/// Puts it beyond all sight, so that no one can see it or name it. With `false` it is seen again.
/// `(flag?) -> ()`
fn set_no_show(is_unseen) {
    if as_flag(is_unseen) ?? true { add_prop(OBJ_I_INVIS, BEYOND_ALL_SIGHT); } else { remove_prop(OBJ_I_INVIS); }
}

/// Whether `set_no_show` has put it beyond all sight.
/// `() -> bool`
fn query_no_show() {
    this.props[OBJ_I_INVIS] == BEYOND_ALL_SIGHT
}

/// Leaves it out of lists and of "all", though players can name it. With `false` it is listed again.
/// `(flag?) -> ()`
fn set_no_show_composite(is_unlisted) {
    add_prop(OBJ_I_NO_SHOW, as_flag(is_unlisted) ?? true);
}

/// Whether it is left out of lists.
/// `() -> bool`
fn query_no_show_composite() {
    is_set(OBJ_I_NO_SHOW)
}

/// Tells whoever carries it, or else everyone in the room.
/// `(string) -> ()`
protected fn tell_nearby(text) {
    let carrier = nesting::holders_of(this).find(|holder| living(holder));
    if carrier == () { tell_room(environment(), as_line(text)) } else { tell_object(carrier, as_line(text)) }
}

// Properties

/// Sets a property to a value, or to a function that gives the value. It is `false` if
/// the hook `add_prop_<name>` blocks that. An override must call `super`.
/// `(name, any) -> bool`
fn add_prop(name, value) {
    if is_blocked_by("add_prop_" + name, value) {
        return false;
    }
    this.props[name] = value;
    environment()?.forget_load();
    true
}

/// Unsets a property. It is `false` if the hook `remove_prop_<name>` blocks that. An override must call `super`.
/// `(name) -> bool`
fn remove_prop(name) {
    if is_blocked_by("remove_prop_" + name) {
        return false;
    }
    this.props.remove(name);
    environment()?.forget_load();
    true
}

/// Adds `amount`, or 1, to a property that is a number. One that is not set counts as 0.
/// `(name, int?) -> bool`
fn inc_prop(name, amount) {
    let before = this.props[name] ?? 0;
    if type_of(before) != "i64" || type_of(amount ?? 1) != "i64" {
        throw `the property ${inspect(name)} is ${inspect(before)}, and cannot be changed by ${inspect(amount ?? 1)}: both must be whole numbers`;
    }
    add_prop(name, before + (amount ?? 1))
}

/// As `inc_prop`, but it subtracts.
/// `(name, int?) -> bool`
fn dec_prop(name, amount) {
    inc_prop(name, if type_of(amount) == "i64" { -amount } else { amount ?? -1 })
}

private fn is_blocked_by(hook, value) {
    let answer = call_other(this, hook, value);
    answer != () && answers::veto(hook, answer) != false
}

/// A property's value with what its effects add, or `()` if it is not set. An override must call `super`.
/// `(name) -> any?`
fn query_prop(name) {
    if this.lent == () { value_of(this.props[name]) } else { modified_prop(name) }
}

/// A property as `add_prop` got it, or `()`. A function is given as it is, and not called.
/// `(name) -> any?`
fn query_prop_setting(name) {
    this.props[name]
}

/// The names of the properties that are set.
/// `() -> array`
fn query_props() {
    this.props.keys()
}

/// Whether a property is `true`, or a number other than 0, as set in this object.
/// `(name) -> bool`
protected fn is_set(name) {
    let value = if this.lent == () { value_of(this.props[name]) } else { modified_prop(name) };
    value != () && (value == true || as_flag(value) == true)
}

/// For ./object/barriers: whether a property such as OBJ_M_NO_DROP is `true` or a refusal.
protected nomask fn is_forbidden_by(prop) {
    let value = query_prop(prop);
    value != () && answers::veto(prop.to_upper(), as_flag(value)) != false
}

/// What it is worth, in the least coin.
/// `() -> number`
fn query_value() {
    query_prop(OBJ_I_VALUE) ?? 0
}

// Effects

/// For ./object/effects: what its effects add up to, or `()`.
protected nomask fn query_lent() {
    this.lent
}

/// For ./object/effects: keeps what its effects add up to.
protected nomask fn set_lent(lent) {
    this.lent = lent;
}

private fn modified_prop(name) {
    let own = value_of(this.props[name]);
    let modifier = this.lent.props?[name];
    if modifier == () { own } else { call_other("/std/effect/keeper", "modified", own, modifier) }
}

private fn long_with_effects(viewer) {
    let text = this.lent.disguise?.long ?? if mask() == () { query_long() };
    let lines = describe_effects(viewer);
    let text = if text != () { as_line(text) } else if lines == "" { default_long(viewer) } else { "" };
    // A living adds the lines itself, after saying who it is.
    if living(this) { text } else { text + lines }
}

// Its disguise, if that hides its name.
private fn mask() {
    if this.lent.disguise?.short != () { this.lent.disguise }
}

// Moving and ending

/// Moves it into `dest`, an object or an absolute path, and gives MOVE_OK or the reason
/// why not. With `force` as `true`, no property or container can refuse. A text in its place
/// is the sub-location to go to, such as "on table".
/// `(name | object, flag | name?) -> name`
fn move(dest, force) {
    if type_of(dest) == "string" && !dest.starts_with("/") {
        throw `move wants an object or an absolute path, not "${dest}"; try resolve_path("${dest}")`;
    }
    let to = load_object(dest);
    if to == () {
        return MOVE_NO_DEST;
    }
    if force == true || force != () && type_of(force) != "string" && as_flag(force) {
        to.forget_load();
    } else {
        let outcome = barriers::check_move(environment(), to);
        if outcome != MOVE_OK {
            return outcome;
        }
    }
    if OBJ_S_SUBLOC in this.props || OBJ_I_HIDE in this.props || force != () && type_of(force) == "string" {
        this.shift_spot(force);
    }
    move_object(to);
    if interactive(this) {
        to.catch_up();
    }
    MOVE_OK
}

/// Destructs it, with all that it holds.
/// `() -> ()`
fn remove_object() {
    destruct(this);
}

/// Tells whoever carries it, or else the room. The driver calls this just before it
/// destructs a broken or abandoned thing, when resources are low.
/// `() -> ()`
protected fn crumble() {
    let verb = if are_several([this]) { "crumble" } else { "crumbles" };
    tell_nearby(`${capitalize(query_the_name())} ${verb} to dust.`);
}
