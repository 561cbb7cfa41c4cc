// The part of /std/living that is hurt, tired and fed, and gets over it.
//
//     if this_player().drink_soft(200) {
//         this_player().heal_hp(30);
//     }
//
// The game's file names the vitals, and has their formulas: `man bodies`.
//
// Each of them is a burden that lightens as time passes. It is worked out from the
// clock when someone asks, so healing needs no alarm. Every other change is followed by
// `vitals_changed()`. Only a connected player who is mending has an alarm, which calls that too.

inherit "./stats";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

// As they are in a game that does not say otherwise.
const BURDEN_SECONDS = standard::VITALS.reduce(|all, vital| { all[vital.kept_as] = vital.seconds; all }, #{});
const HEALTH_WORDS = standard::HEALTH_WORDS;

const SECONDS_BETWEEN_REPORTS = 3.0;

static let mending_alarm = ();
// What its effects add to the most of each vital, or ().
static let maxima = ();

// Any vital, by the name that the game's file gives it

/// The most that it can have of a vital, such as "oxygen".
/// `(name) -> number`
fn query_max_vital(vital) {
    switch checked(vital).name {
        "hp" => this.query_max_hp(),
        "mana" => this.query_max_mana(),
        "fatigue" => this.query_max_fatigue(),
        _ => capacity(vital),
    }
}

/// What it has of a vital now.
/// `(name) -> number`
fn query_vital(vital) {
    if checked(vital).fills == true {
        return burden(vital);
    }
    if vital == "hp" { hp_of(query_max_vital(vital)) } else { max(query_max_vital(vital) - burden(vital), 0) }
}

/// Gives it points of a vital, or with a negative number takes them. Nothing happens at 0 unless your code sees to it.
/// `(name, int) -> ()`
fn add_vital(vital, points) {
    if type_of(points) != "i64" {
        throw `the points of a vital are a whole number, not ${inspect(points)}`;
    }
    add_burden(vital, if checked(vital).fills == true { points } else { -points }, query_max_vital(vital));
}

// Health

/// Its hit points when unhurt.
/// `() -> number`
fn query_max_hp() {
    capacity("hp")
}

/// Its hit points now. A maximum that falls below its wounds leaves it 1.
/// `() -> number`
fn query_hp() {
    hp_of(this.query_max_hp())
}

/// Gives it hit points, or with a negative number takes them. Only `do_die` kills.
/// `(number) -> ()`
fn heal_hp(points) {
    add_burden("hp", -points, this.query_max_hp());
}

/// Sets its hit points, up to the most that it can have.
/// `(number) -> ()`
fn set_hp(points) { this.heal_hp(points - this.query_hp()); }

/// Heals it and rests it: every vital that comes back by itself is full.
/// `() -> ()`
fn refresh_living() {
    for vital in game::rules().query_vitals().filter(|vital| vital.fills != true) {
        add_vital(vital.name, query_max_vital(vital.name));
    }
}

/// How hurt it is, in words that follow "is".
/// `() -> string`
fn query_health_desc() {
    let words = game::rules().query_health_words();
    words[query_hp() * (words.len() - 1) / this.query_max_hp()]
}

// Mana, for a game's own spells. In a game without it, everyone has 0 of 0.

/// Its mana when rested.
/// `() -> number`
fn query_max_mana() {
    if game::rules().find_vital("mana") == () { 0 } else { capacity("mana") }
}

/// Its mana now.
/// `() -> number`
fn query_mana() {
    max(this.query_max_mana() - burden("mana"), 0)
}

/// Gives it mana, or with a negative number takes it.
/// `(number) -> ()`
fn add_mana(points) {
    add_burden("mana", -points, this.query_max_mana());
}

/// Sets the mana that it has now, up to its most.
/// `(number) -> ()`
fn set_mana(points) {
    add_mana(points - this.query_max_mana() + burden("mana"));
}

// Fatigue. As in LPC it counts what is left: at 0 the living is spent, and fights badly.
// In a game without it, everyone is always rested.

/// Its stamina when rested.
/// `() -> number`
fn query_max_fatigue() {
    capacity("fatigue")
}

/// The stamina that it has left.
/// `() -> number`
fn query_fatigue() {
    max(this.query_max_fatigue() - burden("fatigue"), 0)
}

/// Refreshes it, or with a negative number tires it.
/// `(number) -> ()`
fn add_fatigue(points) {
    add_burden("fatigue", -points, this.query_max_fatigue());
}

/// Sets the stamina that it has left.
/// `(number) -> ()`
fn set_fatigue(points) { this.add_fatigue(points - this.query_fatigue()); }

// Food and drink. Each of the three is `false`, and changes nothing, if there is no room
// for that much. With `only_ask` as `true` it changes nothing either way. In a game without
// one of them, there is always room.

/// Has it eat that many grams, which heals it a little.
/// `(number, flag?) -> bool`
fn eat_food(grams, only_ask) {
    swallow("food", grams, only_ask)
}

/// Has it drink that many millilitres, which refreshes it.
/// `(number, flag?) -> bool`
fn drink_soft(millilitres, only_ask) {
    swallow("drink", millilitres, only_ask)
}

/// Has it drink that many millilitres of pure alcohol, which dulls its wounds and its aim.
/// `(number, flag?) -> bool`
fn drink_alco(millilitres, only_ask) {
    swallow("alcohol", millilitres, only_ask)
}

/// How full of food it is, from 0 to 100.
/// `() -> number`
fn query_stuffed() { fullness("food") }
/// How full of drink it is, from 0 to 100.
/// `() -> number`
fn query_soaked() { fullness("drink") }
/// How drunk it is, from 0 to 100.
/// `() -> number`
fn query_intoxicated() { fullness("alcohol") }

private fn swallow(vital, amount, only_ask) {
    let has_room = game::rules().find_vital(vital) == () || burden(vital) + amount <= capacity(vital);
    if has_room && as_flag(only_ask) != true {
        add_burden(vital, amount, capacity(vital));
        game::rules().nourish(this, vital, amount);
    }
    has_room
}

private fn checked(vital) {
    let facts = game::rules().find_vital(vital);
    if facts == () {
        throw game::rules().explain_no_vital(vital);
    }
    facts
}

private fn capacity(vital) {
    let most = lists::whole("max_vital", game::rules().max_vital(this, vital));
    max(if this.maxima == () { most } else { most + (this.maxima[vital] ?? 0) }, 1)
}

protected fn effects_changed(lent) {
    this.maxima = lent?.maxima;
    super::effects_changed(lent);
}

private fn hp_of(most) {
    let left = most - burden("hp");
    if left > 0 { left } else if most < 1 || is_felled() { 0 } else { 1 }
}

private fn fullness(vital) {
    let amount = burden(vital);
    if amount == 0 { 0 } else { min(100 * amount / capacity(vital), 100) }
}

// A burden is kept as #{ points, since, seconds }. It keeps its own rate, so that a new rate
// neither heals at a stroke nor opens wounds that had closed. Wounds that reach the maximum have `felled_by` too.

private fn burden(vital) {
    let rules = game::rules();
    let key = rules.vital_kept_as(vital);
    let kept = if key != () { query_trait(key) };
    if kept == () || kept.points == 0 {
        return 0;
    }
    let seconds = rules.healing_seconds(this, vital);
    if seconds != kept.seconds || seconds == () {
        kept = change_rate(key, kept, seconds);
    }
    max(kept.points - shed(kept, time()), 0)
}

private fn add_burden(vital, points, limit) {
    let rules = game::rules();
    let key = rules.vital_kept_as(vital);
    if key == () {
        return;
    }
    let kept = query_trait(key) ?? #{ points: 0, since: time() };
    let seconds = rules.healing_seconds(this, vital);
    if seconds != kept.seconds || seconds == () {
        kept = change_rate(key, kept, seconds);
    }
    kept = lightened(kept, time());
    if vital == "hp" && kept.points >= limit && !is_felled() {
        kept.points = limit - 1;
    }
    kept.points = max(min(kept.points + points, limit), 0);
    if vital == "hp" && kept.points == limit {
        kept.felled_by = limit;
    }
    set_trait(key, kept);
    watch_mending();
    vitals_changed();
}

// Whether wounds took its last hit point, and none has healed since.
private fn is_felled() {
    query_trait("wounds")?.felled_by == burden("hp")
}

private fn change_rate(key, kept, seconds) {
    if kept.seconds != () {
        // If the game's file has not changed since, its formula has changed its answer just now.
        let stated_at = game::rules().query_stated_at();
        let changed_at = if stated_at >= kept.since { min(stated_at, time()) } else { time() };
        kept += lightened(kept, changed_at) + #{ since: changed_at };
    }
    kept.seconds = lists::numeric("healing_seconds", seconds);
    set_trait(key, kept);
    kept
}

// The points that time has taken off. The date can be set back.
private fn shed(kept, now) {
    if kept.seconds > 0 && now > kept.since { to_int((now - kept.since) / kept.seconds) } else { 0 }
}

// The seconds towards the next point are kept, or frequent changes would stop all healing.
private fn lightened(kept, now) {
    let shed = shed(kept, now);
    let spare = if kept.seconds > 0 && shed < kept.points { to_int(max(now - kept.since, 0) - shed * kept.seconds) } else { 0 };
    #{ points: max(kept.points - shed, 0), since: now - spare, seconds: kept.seconds }
}

/// Has `vitals_changed` called every few seconds, for as long as it is connected and short of
/// a vital that comes back.
protected fn watch_mending() {
    if interactive(this) && get_alarm(this.mending_alarm) == () && is_mending() {
        this.mending_alarm = as_this_player(|| set_alarm(SECONDS_BETWEEN_REPORTS, SECONDS_BETWEEN_REPORTS, report_mending));
    }
}

private fn report_mending() {
    if !interactive(this) || !is_mending() {
        remove_alarm(this.mending_alarm);
    }
    isolate(|| vitals_changed());
}

private fn is_mending() {
    let rules = game::rules();
    for vital in rules.query_mending_vitals() {
        // A formula that stops a vital may only have paused it.
        if burden(vital) > 0 && (rules.find_vital(vital).seconds > 0 || rules.healing_seconds(this, vital) > 0) {
            return true;
        }
    }
    false
}
