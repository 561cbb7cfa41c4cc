// The months, weather and climates of a game that states none, and the sums of any calendar. It is loaded when first needed.

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS = [
    ["January", 31, "winter"], ["February", 28, "winter"], ["March", 31, "spring"], ["April", 30, "spring"],
    ["May", 31, "spring"], ["June", 30, "summer"], ["July", 31, "summer"], ["August", 31, "summer"],
    ["September", 30, "autumn"], ["October", 31, "autumn"], ["November", 30, "autumn"], ["December", 31, "winter"],
].map(|month| #{ name: month[0], days: month[1], season: month[2] });

const WEATHERS = #{
    clear: #{ text: "The sky is clear.", begins: "The sky clears." },
    cloudy: #{ text: "The sky is overcast.", begins: "The sky turns an even grey." },
    wind: #{ text: "A strong wind is blowing.", begins: "The wind gets up." },
    fog: #{ text: "Fog hangs in the air.", begins: "Fog rolls in." },
    rain: #{ text: "It is raining.", begins: "It begins to rain." },
    storm: #{ text: "A storm is raging.", begins: "A storm breaks." },
    snow: #{ text: "It is snowing.", begins: "It begins to snow." },
};
const CLIMATES = #{
    temperate: #{
        odds: #{ clear: 6, cloudy: 6, wind: 2, fog: 1, rain: 4, storm: 1 },
        seasons: #{ summer: #{ clear: 12, cloudy: 4, rain: 2, storm: 2 }, winter: #{ clear: 4, cloudy: 6, wind: 2, fog: 2, rain: 2, snow: 4 } },
    },
    cold: #{ odds: #{ clear: 4, cloudy: 4, wind: 4, snow: 8 }, seasons: #{ summer: #{ clear: 6, cloudy: 6, wind: 4, fog: 2, rain: 2 } } },
    dry: #{ odds: #{ clear: 16, cloudy: 1, wind: 3 }, seasons: #{} },
    wet: #{ odds: #{ clear: 3, cloudy: 4, fog: 3, rain: 8, storm: 2 }, seasons: #{} },
};

/// For `game_time`: the game's time at a real date, by what `query_calendar` gave.
fn read_clock(calendar, date) {
    let minutes = max(date - calendar.epoch, 0) * calendar.hours * 60 / calendar.day_seconds;
    let days = minutes / 60 / calendar.hours;
    let hour = minutes / 60 % calendar.hours;
    let months = months_of(calendar.months);
    let year_length = months.reduce(|sum, month| sum + month.days, 0);
    let day = days % year_length;
    let month = 0;
    while day >= months[month].days {
        day -= months[month].days;
        month += 1;
    }
    let weekdays = calendar.weekdays ?? WEEKDAYS;
    let is_night = hour < calendar.dawn || hour >= calendar.dusk;
    let gone = 100 * (hour - calendar.dawn) / (calendar.dusk - calendar.dawn);
    #{
        year: calendar.first_year + days / year_length, month: month + 1, month_name: months[month].name, season: months[month].season,
        day: day + 1, weekday: if !weekdays.is_empty() { weekdays[days % weekdays.len()] }, hour: hour, minute: minutes % 60,
        part: if is_night { "night" } else if gone < 42 { "morning" } else if gone < 78 { "afternoon" } else { "evening" },
        sun: if is_night { "night" } else if hour == calendar.dawn { "dawn" } else if hour == calendar.dusk - 1 { "dusk" } else { "day" },
        is_night: is_night, hours: minutes / 60, days: days,
    }
}

/// For /std/game: the climate of that name, among the usual ones and the game's `own`.
fn find_climate(name, own) {
    look_up("climate", name, own, CLIMATES)
}

/// For /std/game: the kind of weather of that name, among the usual ones and the game's `own`.
fn find_weather(name, own) {
    look_up("weather", name, own, WEATHERS)
}

/// For /std/game: throws unless a climate is sound, with the game's own kinds of weather and months.
fn check_climate(name, climate, weathers, months) {
    let seasons = months_of(months).map(|month| month.season) - [()];
    if type_of(climate.seasons) != "map" {
        throw `the seasons of the climate "${name}" are a map such as #{ winter: #{ snow: 1 } }, not ${inspect(climate.seasons)}`;
    }
    for season in climate.seasons.keys() - seasons {
        throw `the climate "${name}" names the season "${season}", and no month has it`;
    }
    for odds in [climate.odds] + climate.seasons.values() {
        let shares = if type_of(odds) == "map" { odds.values() } else { [] };
        if !shares.all(|share| type_of(share) == "i64" && share in 0..=1000000) || !shares.some(|share| share > 0) {
            throw `the odds of the climate "${name}" are whole numbers, as in #{ clear: 3, rain: 1 }, not ${inspect(odds)}`;
        }
        for kind in odds.keys() {
            find_weather(kind, weathers);
        }
    }
}

private fn months_of(own) {
    if own.is_empty() { MONTHS } else { own }
}

private fn look_up(what, name, own, usual) {
    let found = if type_of(name) == "string" { own[name] ?? usual[name] };
    found ?? throw `this game has no ${what} ${inspect(name)}; it has ${and_list((usual + own).keys())}`
}
