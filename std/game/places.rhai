// The part of /std/game that has the calendar, the weather, and the rule for transport. /std/room/sky works them out.
//
//     set_calendar(#{ day_seconds: 3600, weekdays: ["Workday", "Restday"] });
//     add_month("Thaw", 30, "spring");
//     define_weather("dust", "Red dust hangs in the air.", "The dust rises.");
//     define_climate("plain", #{ clear: 6, dust: 1 }, #{ spring: #{ clear: 1, rain: 1 } });
//     set_weather(#{ climate: "plain", told: true });

import "./lists" as lists;

const CALENDAR_FACTS = #{ day_seconds: "i64", hours: "i64", dawn: "i64", dusk: "i64", weekdays: "array", first_year: "i64", epoch: "i64" };

static let calendar = #{ day_seconds: 7200, hours: 24, first_year: 1, epoch: 0 };
// These three hold only what the game adds. /std/room/almanac has the usual ones.
static let months = [];
static let weathers = #{};
static let climates = #{};
static let weather = #{ climate: "temperate", told: false, hours: 4 };
static let recovers_aboard = true;

/// Changes the calendar. Each fact is optional:
/// - `day_seconds`: the real seconds in a day, at least 5 for each hour; 7200.
/// - `hours`: the hours in a day, of 60 minutes each; 24.
/// - `dawn`, `dusk`: the hours at which night ends and begins; a quarter and five sixths of the day.
/// - `weekdays`: their names, or `[]` for none; Monday to Sunday.
/// - `first_year`, `epoch`: a year, and the real `time()` at which it began; 1 and 0.
/// `(map) -> ()`
protected fn set_calendar(facts) {
    lists::check_facts("the calendar", facts, CALENDAR_FACTS);
    let all = this.calendar + facts;
    lists::check_range("\"hours\" of the calendar", all.hours, 4, 100);
    lists::check_range("\"day_seconds\" of the calendar", all.day_seconds, 5 * all.hours, 10_000_000);
    lists::check_range("\"epoch\" of the calendar", all.epoch, 0, 100_000_000_000);
    lists::check_range("\"first_year\" of the calendar", all.first_year, -1_000_000_000, 1_000_000_000);
    this.calendar = all;
    lists::check_range("\"dawn\" of the calendar", all.dawn, 0, all.hours - 1);
    lists::check_range("\"dusk\" of the calendar", query_calendar().dusk, query_calendar().dawn + 1, all.hours);
    for day in all.weekdays ?? [] {
        lists::check_name("weekday", day);
    }
}

/// Adds a month of that many days, with the name of its season if it has one. The first call takes the usual twelve away.
/// `(name, int, name?) -> ()`
protected fn add_month(name, days, season) {
    lists::check_name("month", name);
    if type_of(days) != "i64" || days !in 1..=10000 {
        throw `the month "${name}" has from 1 to 10000 days, as in add_month("Thaw", 30, "spring"), not ${inspect(days)}`;
    }
    if season != () {
        lists::check_name("season", season);
    }
    this.months.push(#{ name: name, days: days, season: season });
}

/// Adds a kind of weather, or rewords one: what is read while it lasts, and, if that differs, as it begins.
/// `(name, string, string?) -> ()`
protected fn define_weather(name, text, begins) {
    lists::check_name("weather", name);
    if type_of(text) != "string" || type_of(begins ?? text) != "string" {
        throw `the weather "${name}" needs a text, as in define_weather("dust", "Dust hangs in the air.", "The dust rises.")`;
    }
    this.weathers[name] = #{ text: text, begins: begins ?? text };
}

/// Adds a climate, or changes one. `odds` gives each kind of weather its share, and `seasons`, if given,
/// has other odds for some seasons. State the months and the kinds of weather first.
/// `(name, map, map?) -> ()`
protected fn define_climate(name, odds, seasons) {
    lists::check_name("climate", name);
    let climate = #{ odds: odds, seasons: seasons ?? #{} };
    almanac().check_climate(name, climate, this.weathers, this.months);
    this.climates[name] = climate;
}

/// Says what weather the game has. Each fact is optional:
/// - `climate`: that of outdoor rooms with no ROOM_S_CLIMATE, or `false` for none; "temperate".
/// - `told`: whether all outdoor rooms show the weather and tell of its changes, and of dawn and dusk; `false`.
/// - `hours`: how many of the game's hours it stays the same; 4.
/// `(map) -> ()`
protected fn set_weather(facts) {
    lists::check_facts("the weather", facts, #{ climate: ["string", "bool"], told: "bool", hours: "i64" });
    lists::check_range("\"hours\" of the weather", facts.hours, 1, 100000);
    if (facts.climate ?? false) != false {
        query_climate(facts.climate); // check: allow, since it throws for one that is unknown
    }
    this.weather += facts;
}

/// With `false`, a /std/transport is no temporary start location, and a quit aboard is as anywhere else.
/// `(flag) -> ()`
protected fn set_recover_aboard(recovers) {
    let recovers = as_flag(recovers);
    if type_of(recovers) != "bool" {
        throw `set_recover_aboard takes true or false, not ${inspect(recovers)}`;
    }
    this.recovers_aboard = recovers;
}

/// Define this to word the answer to `time`. `now` is what `game_time` gives.
/// `(map) -> string?`
fn describe_time(now) {}

/// Define this to settle the weather in a climate by its name, or leave it to the odds with `()`. It should depend on `now` alone.
/// `(name, map) -> name?`
fn choose_weather(climate, now) {}

/// The facts of `set_calendar`, and the `months` that were added.
fn query_calendar() {
    #{ dawn: this.calendar.hours / 4, dusk: this.calendar.hours * 5 / 6, months: this.months } + this.calendar
}

/// The facts of `set_weather`.
fn query_weather_rules() { this.weather }

/// Whether all outdoor rooms tell of the weather.
fn is_weather_told() { this.weather.told }

/// Whether a /std/transport is a temporary start location.
fn query_recover_aboard() { this.recovers_aboard }

/// A climate as `#{ odds, seasons }`. One that the game lacks is an error.
fn query_climate(name) {
    almanac().find_climate(name, this.climates)
}

/// A kind of weather as `#{ text, begins }`. One that the game lacks is an error.
fn query_weather_words(name) {
    almanac().find_weather(name, this.weathers)
}

private fn almanac() {
    load_object("/std/room/almanac")
}
