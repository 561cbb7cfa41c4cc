// The game's time and weather. Both are worked out from the clock, so they need no saving and no alarm.
// The one alarm here tells of changes, and runs only while a player is in a room that shows the weather.

import "/std/game/current" as game;

const ALMANAC = "/std/room/almanac";
const PRIME = 2147483647;

static let alarm = ();
static let told_at = 0;

/// For `game_time`: the game's time at a real date, or now.
fn read_clock(date) {
    if type_of(date ?? 0) != "i64" {
        throw `game_time takes a date as time() gives it, not ${inspect(date)}`;
    }
    call_other(ALMANAC, "read_clock", game::rules().query_calendar(), date ?? time())
}

/// For `seconds_until`.
fn seconds_to_hour(hour) {
    let calendar = game::rules().query_calendar();
    let wanted = if hour in ["dawn", "dusk"] { calendar[hour] % calendar.hours } else { hour };
    if type_of(wanted) != "i64" || wanted !in 0..calendar.hours {
        throw `an hour is "dawn", "dusk" or a number from 0 to ${calendar.hours - 1}, not ${inspect(hour)}`;
    }
    let now = read_clock();
    start_of(now.hours + 1 + (wanted - now.hour - 1 + calendar.hours) % calendar.hours) - time()
}

/// For the command `time`: the time in words.
fn describe_time() {
    let now = read_clock();
    let date = `${now.day} ${now.month_name} ${now.year}`;
    as_line(game::rules().describe_time(now) ?? (
        `It is ${now.part}, ${two_digits(now.hour)}:${two_digits(now.minute)} on ${if now.weekday == () { date } else { `${now.weekday}, ${date}` }}.`
            + if now.season == () { "" } else { ` The season is ${now.season}.` }
    ))
}

/// For /std/room: the name of the weather in a room at a real date or now, or `()` if it has none.
fn find_weather(room, date) {
    let rules = game::rules();
    let name = room.query_prop(ROOM_S_CLIMATE) ?? rules.query_weather_rules().climate;
    if name == false || as_flag(room.query_prop(ROOM_I_INSIDE)) == true || room.query_prop(ROOM_I_TYPE) == ROOM_UNDER_WATER {
        return ();
    }
    let now = read_clock(date);
    let climate = rules.query_climate(name);
    let odds = climate.seasons[now.season ?? ""] ?? climate.odds;
    rules.choose_weather(name, now) ?? draw(odds, scramble(name, now.hours / rules.query_weather_rules().hours))
}

/// For the command `weather`: the weather in a room as a line, or `()` if it has none.
fn describe_weather(room) {
    let weather = find_weather(room);
    if weather != () {
        `It is ${read_clock().part}. ` + as_line(game::rules().query_weather_words(weather).text)
    }
}

/// For /std/room: as `describe_weather` for the caller, whose players are then told of changes.
fn show_sky() {
    let line = describe_weather(previous_object());
    if line != () && get_alarm(this.alarm) == () {
        await_hour();
    }
    line
}

// The real date at which that many of the game's hours have gone.
private fn start_of(hours) {
    let calendar = game::rules().query_calendar();
    calendar.epoch + (hours * calendar.day_seconds + calendar.hours - 1) / calendar.hours
}

private fn await_hour() {
    let next = start_of(read_clock().hours + 1);
    this.told_at = time();
    this.alarm = set_alarm(max(next - time(), 1), 0, strike_hour);
}

private fn strike_hour() {
    let is_told = game::rules().is_weather_told();
    // The news in each room where a player is, or () if it shows no weather.
    let news = mapping();
    for room in users().map(|user| environment(user)) - [()] {
        if room !in news && (is_told || room.query_prop(ROOM_S_CLIMATE) != ()) {
            news[room] = bystander(|| news_in(room));
        }
    }
    for room in news.keys().filter(|room| (news[room] ?? "") != "") {
        tell_room(room, news[room]);
    }
    if news.values().some(|text| text != ()) {
        await_hour();
    }
}

private fn news_in(room) {
    let weather = find_weather(room);
    if weather == () {
        return ();
    }
    let is_night = read_clock().is_night;
    let light = if is_night == read_clock(this.told_at).is_night { "" } else if is_night { "Night falls.\n" } else { "Day breaks.\n" };
    light + if weather == find_weather(room, this.told_at) { "" } else { as_line(game::rules().query_weather_words(weather).begins) }
}

// Not `random`, so that the same hour has the same weather in every room and after a reboot.
private fn scramble(name, spell) {
    let number = spell % PRIME;
    for character in name + "...." {
        number = (number * number + spell % PRIME + 48271 * character.to_int()) % PRIME;
    }
    number
}

private fn draw(odds, number) {
    let left = number % odds.values().reduce(|sum, share| sum + share, 0);
    for name in odds.keys() {
        left -= odds[name];
        if left < 0 {
            return name;
        }
    }
}

private fn two_digits(number) {
    if number < 10 { `0${number}` } else { `${number}` }
}
