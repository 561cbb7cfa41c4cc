// The part of /std/herb that dries it, or else rots it. Its time runs from its first move, and stands still while it is stored.

inherit "/std/consumable";
import "/std/game/lists" as lists;

static let decay_seconds = ();
static let decay_alarm = ();
static let is_dryable = false;
static let is_dried = false;

/// Sets how many seconds it stays fresh. Then it dries if it is dryable, and else rots away. Unless set, it keeps.
/// `(number?) -> ()`
fn set_decay_time(seconds) {
    lists::check_range("the decay time of a herb in seconds", seconds, 0, 315360000);
    this.decay_seconds = if seconds != 0 { seconds };
    age_for(if environment() != () { this.decay_seconds });
}

/// The seconds for which it will yet be fresh, or `()` if it keeps.
/// `() -> int?`
fn query_decay_time() {
    if !this.is_dried { (get_alarm(this.decay_alarm)?.left ?? this.decay_seconds)?.to_int() }
}

/// Has it dry, and then keep for good, in place of rotting.
/// `() -> ()`
fn set_dryable() {
    this.is_dryable = true;
}

/// Whether it can yet be dried.
/// `() -> bool`
fn query_dryable() {
    this.is_dryable && !this.is_dried
}

/// Has it be dried from the start.
/// `() -> ()`
fn set_dried() {
    this.is_dried = true;
    age_for(());
}

/// Whether it is dried.
/// `() -> bool`
fn query_dried() {
    this.is_dried
}

/// Dries it now, if it is dryable.
/// `() -> ()`
fn force_dry() {
    if query_dryable() {
        set_dried();
        dry();
        // It now belongs with other heaps.
        if environment() != () {
            super::enter_env(environment(), ());
        }
    }
}

/// Define this to change what it does once it has dried.
/// `() -> ()`
protected fn dry() {}

/// The rest of a heap that is split is as old as the whole was. An override must call `super`.
/// `(object) -> ()`
fn config_split(original) {
    super::config_split(original);
    if original.query_dried() {
        dry_again();
    }
    age_for(original.query_decay_time());
}

// Heaps that merge have the mean age of their units.
protected fn enter_env(to, from) {
    let left = query_decay_time();
    if left == () || environment() != to {
        return super::enter_env(to, from);
    }
    let twins = to.index_heap(query_prop(HEAP_S_UNIQUE_ID)) ?? [];
    let lives = twins.map(|twin| #{ twin: twin, seconds: twin.num_heap() * (twin.query_decay_time() ?? left) });
    let own = num_heap() * left;
    super::enter_env(to, from);
    let merged = lives.filter(|life| life.twin == ());
    if this != () && (!merged.is_empty() || get_alarm(this.decay_alarm) == ()) {
        age_for(merged.reduce(|sum, life| sum + life.seconds, own) / num_heap());
    }
}

/// Its state as a fragment, `#herb#dried#seconds#`, with its size and whether it is kept.
/// `() -> string`
fn query_herb_recover() {
    `#herb#${if this.is_dried { 1 } else { 0 }}#${query_decay_time() ?? -1}#${query_heap_recover()}`
}

/// Takes its state from the fragments of `query_herb_recover`, wherever in `arg` they stand.
/// `(string) -> ()`
fn init_herb_recover(arg) {
    init_heap_recover(arg);
    let found = sscanf(arg, "%s#herb#%d#%d#%s");
    if found.get(1) == 1 {
        dry_again();
    } else if (found.get(2) ?? -1) >= 0 && this.decay_seconds != () {
        age_for(min(found[2], this.decay_seconds));
    }
}

// It may have been dried by `set_dried`, or before its file said that it cannot be.
private fn dry_again() {
    this.is_dryable = true;
    force_dry();
}

private fn age_for(seconds) {
    remove_alarm(this.decay_alarm);
    this.decay_alarm = if seconds != () && !this.is_dried { set_alarm(seconds.to_float(), 0.0, decay) };
}

private fn decay() {
    tell_nearby(this.word_act((), if this.is_dryable { "{have} dried." } else { "{rot} away." }));
    if this.is_dryable { force_dry() } else { destruct(this) }
}
