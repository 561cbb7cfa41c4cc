// The part of /std/effect that says what the effect is. Each setter has an option of `add_effect` that does the same.
//
// All is kept in one map of plain values, so that what differs from the file can be stored with the effect.

inherit "/std/object";
import "/std/game/lists" as lists;
import "/std/living/plain" as plain;
import "./json" as json;

const STACKING_RULES = ["refresh", "extend", "stack", "replace", "strongest", "refuse"];
const TEN_YEARS = 315360000;
const MOST_DATA = 1000;

static let facts = #{ kinds: [], strength: 50, stacking: "refresh", most: 5 };

/// Sets what `effects` calls it: "blessing". Its option is `name`.
/// `(string?) -> ()`
fn set_short(text) {
    set_fact("name", plain::checked("the name of an effect", text, plain::LONGEST_TITLE));
}

/// What `effects` calls it.
/// `() -> string`
fn short() {
    this.facts.name ?? query_name() ?? "effect"
}

/// Sets its kind, or an array of them, by which it is found and cured: "poison", ["curse", "magic"].
/// `(name | array) -> ()`
fn set_kind(kind) {
    for name in as_array(kind) {
        lists::check_name("kind of effect", name);
    }
    set_fact("kinds", as_array(kind));
}

/// Its kinds. A poison has its type among them.
/// `() -> array`
nomask fn query_kinds() {
    this.facts.kinds + ([this.facts.type] - [()])
}

/// Sets how hard it is to cure, from 1 to 100; 50 unless set. A number beyond those counts as the nearest.
/// `(int) -> ()`
fn set_strength(strength) {
    if type_of(strength) != "i64" {
        throw `the strength of an effect is a whole number from 1 to 100, not ${inspect(strength)}`;
    }
    set_fact("strength", max(1, min(strength, 100)));
}

/// How hard it is to cure.
/// `() -> int`
nomask fn query_strength() {
    this.facts.strength
}

/// Sets how many seconds it lasts. Unless set, or with `()`, it lasts until something ends it.
/// `(number?) -> ()`
fn set_duration(seconds) {
    lists::check_range("the duration of an effect in seconds", seconds, 0, TEN_YEARS);
    set_fact("duration", seconds);
}

/// How many seconds it lasts in all, or `()`.
/// `() -> number?`
fn query_duration() {
    this.facts.duration
}

/// Has `on_tick` called every so many seconds, from 1 up. With `()` or 0 it is not.
/// `(number?) -> ()`
fn set_interval(seconds) {
    let seconds = if seconds != 0 { seconds };
    lists::check_range("the interval of an effect in seconds", seconds, 1, TEN_YEARS);
    set_fact("interval", seconds);
}

/// The seconds between its ticks, or `()`.
/// `() -> number?`
fn query_interval() {
    this.facts.interval
}

/// Sets what happens when it meets another of its group on the target. `most` is 5 unless given.
/// - "refresh", the default: the old one stays, and lasts at least as long as the new one would.
/// - "extend": the old one gets the new one's time on top, up to `most` times that.
/// - "stack": both work, up to `most` of them. Beyond that, the one that would end first is refreshed.
/// - "replace": the old one ends.
/// - "strongest": a stronger one replaces, an equal one refreshes, and a weaker one does not take.
/// - "refuse": the new one does not take.
/// `(name, number?) -> ()`
fn set_stacking(rule, most) {
    if rule !in STACKING_RULES {
        throw `a rule for stacking is one of ${and_list(STACKING_RULES.map(|name| inspect(name)))}, not ${inspect(rule)}`;
    }
    lists::check_range("the most that an effect stacks", most, 1, 40);
    set_fact("stacking", rule);
    set_fact("most", most ?? this.facts.most);
}

/// Has it stack with the effects of other files that name the same group. Unless set, its group is its file and name.
/// `(name) -> ()`
fn set_group(name) {
    lists::check_name("group of effects", name);
    set_fact("group", name);
}

/// What it stacks with.
nomask fn query_group() {
    this.facts.group ?? `${MASTER}:${this.facts.name}:${this.facts.type}`
}

/// Sets the line that it adds to its target's description, as a template of `act`: "{They} {look} pale."
/// `(string?) -> ()`
fn set_description(template) {
    if template != () {
        // A mistake should show now, and not at every look.
        this.word_act((), template);
    }
    set_fact("description", plain::checked("the description of an effect", template, plain::LONGEST_SELF_DESCRIPTION));
}

/// Leaves it out of what `effects` lists.
/// `(flag?) -> ()`
fn set_secret(is_so) { set_flag("secret", is_so); }
/// Has it withstand every cure and dispelling. `remove_effect` still ends it.
/// `(flag?) -> ()`
fn set_incurable(is_so) { set_flag("incurable", is_so); }
/// Has it stay on a player who dies.
/// `(flag?) -> ()`
fn set_outlasts_death(is_so) { set_flag("outlasts_death", is_so); }
/// Has it not come back at a login. That suits what a `wear` hook adds, and a `remove` hook takes away.
/// `(flag?) -> ()`
fn set_ends_at_quit(is_so) { set_flag("ends_at_quit", is_so); }
/// Has its time run on while its target is out of the game. It does not tick meanwhile.
/// `(flag?) -> ()`
fn set_runs_while_away(is_so) { set_flag("runs_while_away", is_so); }

/// Keeps a plain value of your own, which is stored with the effect. All of them may take 1,000 bytes.
/// `(name, any) -> ()`
fn set_data(key, value) {
    let data = this.facts.data ?? #{};
    data[key] = value;
    if json::encode(data).bytes() > MOST_DATA {
        throw `the data of an effect may take at most ${MOST_DATA} bytes`;
    }
    set_fact("data", data);
}

/// What `set_data` or the option `data` kept under that key, or `()`.
/// `(name) -> any?`
fn query_data(key) {
    this.facts.data?[key]
}

/// All that has been said of it, as a map.
/// `() -> map`
nomask fn query_facts() {
    this.facts
}

/// For the parts and heirs of /std/effect: keeps a fact that has been checked.
protected fn set_fact(name, value) {
    this.facts[name] = value;
    fact_changed(name);
}

/// For the parts of /std/effect: called after `set_fact`.
protected fn fact_changed(name) {}

/// The function for each option of `add_effect`. To take more options, add to what `super` gives.
/// An override must call `super`.
/// `() -> map`
protected fn query_options() {
    #{
        name: set_short, kind: set_kind, strength: set_strength, duration: set_duration, interval: set_interval,
        stacking: set_stacking, most: |most| set_stacking(this.facts.stacking, most), group: set_group,
        description: set_description, secret: set_secret, incurable: set_incurable, outlasts_death: set_outlasts_death,
        ends_at_quit: set_ends_at_quit, runs_while_away: set_runs_while_away, data: for_each_key("data", set_data),
    }
}

/// For `query_options`: the function for an option that is a map, which calls `setter(key, value)` for each key.
/// `(name, function) -> function`
protected fn for_each_key(option, setter) {
    |values| {
        if type_of(values) != "map" {
            throw `the option "${option}" of an effect is a map, not ${inspect(values)}`;
        }
        for key in values.keys() {
            setter.call(key, values[key]);
        }
    }
}

/// For /std/effect: heeds the options of `add_effect`.
protected nomask fn take_options(options) {
    if type_of(options) != "map" {
        throw `the options of an effect are a map, such as #{ duration: 60 }, not ${inspect(options)}`;
    }
    let setters = query_options();
    for key in options.keys() {
        if key !in setters {
            throw `an effect has no option "${key}"; its options are ${and_list(setters.keys())}`;
        }
        setters[key].call(options[key]);
    }
}

private fn set_flag(name, is_so) {
    let is_so = as_flag(is_so);
    if type_of(is_so ?? true) != "bool" {
        throw `"${name}" of an effect is true or false, not ${inspect(is_so)}`;
    }
    set_fact(name, is_so ?? true);
}
