// Something that gives light until it burns out.
//
//     inherit "/std/torch";
//
//     fn create_torch() {
//         set_name("candle");
//         set_time(1200);
//         set_value(15);
//     }
//
// Unless set otherwise it is a "torch" of 700 grams that burns for 300 seconds with a light
// of 1, and is worth 40 when new. It has an alarm only while it burns. Once
// burnt out it is worth nothing, and crumbles when resources are low. It can be held, but
// shines as well when it is not.
//
// RECOVER. It comes back with the time that it had left, and alight if it was. To keep more,
// add to `query_torch_recover()` and call `init_torch_recover(arg)`, as /std/weapon shows.

inherit "/std/holdable";
import "./answers" as answers;

static let full_seconds = 300;
// What it had left when it was last put out.
static let seconds_left = 300;
static let strength = 1;
static let full_value = 40;
static let burn_alarm = ();

protected nomask fn create_holdable() {
    add_prop(OBJ_I_WEIGHT, 700);
    create_torch();
    if query_name() == () {
        set_name("torch");
    }
}

/// Define this to set the torch up.
/// `() -> ()`
protected fn create_torch() {}

/// Sets how many seconds it burns for, and makes it as new.
/// `(number) -> ()`
fn set_time(seconds) {
    this.full_seconds = seconds;
    set_burning(seconds, query_lit());
}

/// How many seconds it can still burn.
/// `() -> number`
fn query_time() {
    if query_lit() { (get_alarm(this.burn_alarm)?.left ?? 0.0).to_int() } else { this.seconds_left }
}

/// Sets how many of its seconds are left.
/// `(number) -> ()`
fn set_time_left(seconds) {
    set_burning(max(min(seconds, this.full_seconds), 0), query_lit());
}

/// How many seconds it burns for when new.
/// `() -> number`
fn query_max_time() {
    this.full_seconds
}

/// Sets how much light it gives.
/// `(number) -> ()`
fn set_strength(light) {
    this.strength = light;
}

/// How much light it gives while it burns.
/// `() -> number`
fn query_strength() {
    this.strength
}

/// Sets what it is worth when new, in the least coin. The value falls as it burns.
/// `(number) -> ()`
fn set_value(value) {
    this.full_value = value;
}

/// Whether it is burning.
/// `() -> bool`
fn query_lit() {
    this.burn_alarm != ()
}

/// As for any object, but its light, its value and OBJ_I_HAS_FIRE follow its burning. Set the last to `false` in a lamp with no flame.
/// An override must call `super`.
/// `(name) -> any?`
fn query_prop(name) {
    switch name {
        OBJ_I_LIGHT => lent_light() + if query_lit() { this.strength } else { 0 },
        OBJ_I_VALUE => this.full_value * query_time() / max(this.full_seconds, 1),
        OBJ_I_HAS_FIRE => query_lit() && as_flag(super::query_prop(name)) != false,
        _ => super::query_prop(name),
    }
}

/// Its short description, after "lit" or "burnt-out" if it is.
/// `() -> string`
fn short() {
    state_words().reduce(|text, word| replace_article(text, word), super::short())
}

/// Its own adjectives, and "lit", "unlit" or "burnt-out".
/// `() -> array`
fn query_adjs() {
    super::query_adjs() + state_words() + if query_lit() { [] } else { ["unlit"] }
}

/// Its description, and how much of it is left.
/// `(object?) -> string`
fn long(viewer) {
    let seconds = query_time();
    let minutes = (seconds + 30) / 60;
    super::long(viewer) + if seconds == 0 && !query_lit() {
        "It has burnt out.\n"
    } else {
        let span = if minutes < 2 { "a minute or so" } else { `about ${number_word(minutes)} minutes` };
        `It ${if query_lit() { "will" } else { "would" }} burn for ${span}.` + "\n"
    }
}

/// Has `this_player()` light it. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn light_me() {
    let name = query_the_name();
    if query_lit() {
        return `${capitalize(name)} is burning already.`;
    }
    if this.seconds_left == 0 {
        return `There is nothing left of ${name} to light.`;
    }
    let veto = answers::veto("query_light_fail", query_light_fail());
    if veto != false {
        return if veto == true { `You cannot light ${name}.` } else { veto };
    }
    // As a group, so that it is named while unlit, and the deed is seen by its light.
    this_player().group_deeds(|| {
        this_player().report_deed(this, "light {}", "lights {}");
        set_burning(this.seconds_left, true);
    });
    true
}

/// Puts it out with no one's help, as water does.
/// `() -> ()`
fn douse() {
    if query_lit() {
        set_burning(query_time(), false);
        tell_nearby(`${capitalize(replace_article(super::short(), "the"))} goes out with a hiss.`);
    }
}

/// Has `this_player()` put it out. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn extinguish_me() {
    if !query_lit() {
        return `${capitalize(query_the_name())} is not burning.`;
    }
    this_player().group_deeds(|| {
        set_burning(query_time(), false);
        this_player().report_deed(this, "put out {}", "puts out {}");
    });
    true
}

/// Define this to block lighting it, with `true` or a text.
/// `() -> bool | string?`
protected fn query_light_fail() {}

/// Define this to act when it has burnt out.
/// `() -> ()`
protected fn burned_out() {}

private fn set_burning(seconds, is_lit) {
    remove_alarm(this.burn_alarm);
    this.seconds_left = seconds;
    this.burn_alarm = if is_lit { set_alarm(seconds.to_float(), 0.0, burn_out) };
    set_crumbling(seconds == 0);
}

private fn burn_out() {
    let carrier = environment();
    tell_nearby(`${capitalize(replace_article(super::short(), "the"))} gutters and goes out.`);
    if living(carrier) {
        carrier.show_act(`is left holding a ${replace_article(super::short(), "burnt-out")}`);
    }
    set_burning(0, false);
    bystander(|| burned_out());
}

private fn lent_light() {
    this.query_modifier("props", OBJ_I_LIGHT) ?? 0
}

// Empty if it is ready to light.
private fn state_words() {
    if query_lit() { ["lit"] } else if this.seconds_left == 0 { ["burnt-out"] } else { [] }
}

// Recover

/// What the driver stores: its file and `query_torch_recover()`.
/// `() -> string?`
fn query_recover() {
    `${MASTER}:${query_torch_recover()}`
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_torch_recover(arg);
}

/// Its state as a fragment, `#t_t#seconds#t_l#light#`, and whether it is kept.
/// `() -> string`
fn query_torch_recover() {
    `#t_t#${query_time()}#t_l#${query_prop(OBJ_I_LIGHT) - lent_light()}#${query_keep_recover()}`
}

/// Takes its state from the #t_t# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_torch_recover(arg) {
    init_keep_recover(arg);
    let found = sscanf(arg, "%s#t_t#%d#t_l#%d#%s");
    if found.len() == 4 {
        set_burning(min(found[1], this.full_seconds), found[2] > 0);
    }
}
