// The part of /std/living that is hurt, tired and fed, and gets over it.
//
//     if this_player().drink_soft(200) {
//         this_player().heal_hp(30);
//     }
//
// Each of these is a burden that lightens as time passes. It is worked out from the
// clock when someone asks, so healing needs no alarm. Every other change is followed by
// `vitals_changed()`. Only a connected player who is mending has an alarm, which calls that too.

inherit "./stats";

// The seconds that it takes to shed one point of each burden.
const BURDEN_SECONDS = #{ wounds: 3, spent_mana: 4, weariness: 2, food: 2, drink: 1, alcohol: 15 };
const HEALTH_WORDS = ["at death's door", "badly hurt", "hurt", "somewhat hurt", "slightly hurt", "unhurt"];

static let mending_alarm = ();

// Health

/// Its hit points when unhurt.
fn query_max_hp() {
    let con = this.query_stat(SS_CON);
    if con < 10 { 12 * con } else { 25 * con - 125 }
}

/// Its hit points now.
fn query_hp() {
    max(this.query_max_hp() - burden("wounds"), 0)
}

/// Gives it hit points, or with a negative number takes them. Only `do_die` kills.
fn heal_hp(points) {
    add_burden("wounds", -points, this.query_max_hp());
}

/// How hurt it is, in words that follow "is".
fn query_health_desc() {
    HEALTH_WORDS[query_hp() * (HEALTH_WORDS.len() - 1) / this.query_max_hp()]
}

// Mana, for a game's own spells

/// Its mana when rested.
fn query_max_mana() {
    10 * this.query_stat(SS_INT)
}

/// Its mana now.
fn query_mana() {
    max(this.query_max_mana() - burden("spent_mana"), 0)
}

/// Gives it mana, or with a negative number takes it.
fn add_mana(points) {
    add_burden("spent_mana", -points, this.query_max_mana());
}

// Fatigue. As in LPC it counts what is left: at 0 the living is spent, and fights badly.

/// Its stamina when rested.
fn query_max_fatigue() {
    100 + 2 * this.query_stat(SS_CON)
}

/// The stamina that it has left.
fn query_fatigue() {
    max(this.query_max_fatigue() - burden("weariness"), 0)
}

/// Refreshes it, or with a negative number tires it.
fn add_fatigue(points) {
    add_burden("weariness", -points, this.query_max_fatigue());
}

// Food and drink. Each of the three is `false`, and changes nothing, if there is no room
// for that much. With `only_ask` as `true` it changes nothing either way.

/// Has it eat that many grams, which heals it a little.
fn eat_food(grams, only_ask) {
    swallow("food", grams, only_ask, || heal_hp(grams / 20))
}

/// Has it drink that many millilitres, which refreshes it.
fn drink_soft(millilitres, only_ask) {
    swallow("drink", millilitres, only_ask, || add_fatigue(millilitres / 10))
}

/// Has it drink that many millilitres of pure alcohol, which dulls its wounds and its aim.
fn drink_alco(millilitres, only_ask) {
    swallow("alcohol", millilitres, only_ask, || heal_hp(millilitres))
}

/// How full of food it is, from 0 to 100.
fn query_stuffed() { fullness("food") }
/// How full of drink it is, from 0 to 100.
fn query_soaked() { fullness("drink") }
/// How drunk it is, from 0 to 100.
fn query_intoxicated() { fullness("alcohol") }

private fn swallow(kind, amount, only_ask, benefit) {
    let has_room = burden(kind) + amount <= capacity(kind);
    if has_room && only_ask != true {
        add_burden(kind, amount, capacity(kind));
        benefit.call();
    }
    has_room
}

private fn capacity(kind) {
    (40 + this.query_stat(SS_CON)) * #{ food: 20, drink: 40, alcohol: 2 }[kind]
}

private fn fullness(kind) {
    min(100 * burden(kind) / capacity(kind), 100)
}

// A burden is kept as #{ points, since }.

private fn burden(kind) {
    let kept = query_trait(kind);
    if kept == () { 0 } else { max(kept.points - age_of(kept) / BURDEN_SECONDS[kind], 0) }
}

private fn add_burden(kind, points, limit) {
    let now = burden(kind);
    // The seconds towards the next point are kept, or frequent changes would stop all healing.
    let spare = if now == 0 { 0 } else { age_of(query_trait(kind)) % BURDEN_SECONDS[kind] };
    set_trait(kind, #{ points: max(min(now + points, limit), 0), since: time() - spare });
    watch_mending();
    vitals_changed();
}

/// Has `vitals_changed` called every few seconds, for as long as it is connected and short of
/// hit points, mana or stamina.
protected fn watch_mending() {
    if interactive(this) && get_alarm(this.mending_alarm) == () && is_mending() {
        let seconds = BURDEN_SECONDS.wounds.to_float();
        this.mending_alarm = as_this_player(|| set_alarm(seconds, seconds, report_mending));
    }
}

private fn report_mending() {
    if !interactive(this) || !is_mending() {
        remove_alarm(this.mending_alarm);
    }
    isolate(|| vitals_changed());
}

private fn is_mending() {
    ["wounds", "spent_mana", "weariness"].some(|kind| burden(kind) > 0)
}

// The date can be set back.
private fn age_of(kept) {
    max(time() - kept.since, 0)
}
