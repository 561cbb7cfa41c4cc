// What comes of a search: hidden things, a search function's finds, and herbs. The command `search` loads this.
//
//     add_prop(OBJ_S_SEARCH_FUN, search_straw);
//     add_prop(OBJ_I_SEARCH_TIME, 5);
//
//     fn search_straw(searcher, phrase) {
//         if phrase == "straw" { "You find a needle, and lose it again.\n" }
//     }

const WORDS_FOR_HERE = ["here", "around", "room"];
const WORDS_FOR_HERBS = ["herb", "herbs"];
const SECONDS_FOR_HERBS = 5;
// A search makes out what is hidden this much, and up to as much again by luck, beyond the searcher's awareness.
const SEARCH_BONUS = 25;

/// For the command `search`: has `this_player()` search what the phrase names in the room, or among `things`.
/// It gives `true`, the text of a refusal, or `false` if the phrase means nothing.
fn search(phrase, things) {
    let searcher = this_player();
    let room = environment(searcher);
    let words = (phrase ?? "").to_lower().split().filter(|word| word != "the").join(" ");
    let parts = sscanf(" " + words, "%s for %s");
    let where = if parts.len() == 2 { parts[0].split().join(" ") } else { words };
    let is_room = where == "" || where in WORDS_FOR_HERE;
    let grows_there = is_room || where in (room.query_herb_places() ?? []);
    let has_herbs = !(room.query_herb_files() ?? []).is_empty();
    if parts.len() == 2 && grows_there && has_herbs || !is_room && grows_there && !has_search_fun(room) {
        let wanted = if parts.len() == 2 && parts[1] !in WORDS_FOR_HERBS { parts[1] };
        return begin(searcher, room.query_prop(OBJ_I_SEARCH_TIME) ?? SECONDS_FOR_HERBS, || seek_herbs(searcher, room, wanted));
    }
    let named = if is_room { [] } else { match_items(where, things).map(|found| found[0]) };
    let spot = if !is_room && named.is_empty() { room.find_subloc(where, true) };
    if !is_room && named.is_empty() && spot == () && room.has_cmd_item("examine", where) != true && !has_search_fun(room) {
        return false;
    }
    let places = if named.is_empty() { [room] } else { named };
    let told = if words != "" && words !in WORDS_FOR_HERE { words };
    let seconds = places.reduce(|sum, place| sum + seconds_at(place), 0);
    begin(searcher, seconds, || {
        // A thing may have been carried off meanwhile.
        let left = places.filter(|place| place == room || place != () && environment(place) in [searcher, room]);
        let lying = if spot != () { room.subinventory(spot) } else if is_room { all_inventory(room) } else { contents(left - [room]) };
        finish(searcher, left, told, lying - [searcher], spot != ())
    })
}

/// For /std/room: has the searcher try for one of those herbs, and gives the text of a find, or `()`.
fn gather(searcher, files, wanted, load, make) {
    let room = previous_object();
    let kinds = files.filter(|file| wanted == () || is_called(load.call(file), wanted, searcher));
    if kinds.is_empty() {
        return ();
    }
    let file = kinds[random(kinds.len())];
    let difficulty = TASK_SIMPLE + 60 * (load.call(file).query_find_diff() ?? 3) + 50 * room.query_searched();
    searcher.practise_skill(SS_HERBALISM);
    let herb = if searcher.resolve_task(max(difficulty, 0), [SKILL_WEIGHT, 200, SS_HERBALISM, SKILL_WEIGHT, 50, SS_WIS]) > 0 { make.call(file) };
    if herb == () {
        return ();
    }
    room.set_searched(room.query_searched() + 1);
    let name = herb.query_art_name(searcher);
    searcher.act_except(searcher, "{find} a herb.");
    if herb.move(searcher) == MOVE_OK {
        return `You find ${name}.` + "\n";
    }
    herb.move(room, true);
    `You find ${name}, but cannot carry it.` + "\n"
}

private fn is_called(herb, wanted, searcher) {
    let words = wanted.split();
    let fits_look = words.pop() in herb.query_names() + herb.query_pnames() && (words - herb.query_adjs()).is_empty();
    wanted in [file_name(herb), file_name(herb) + ".rhai"] || fits_look || herb.query_herb_name() == wanted && herb.do_id_check(searcher) != false
}

private fn seek_herbs(searcher, room, wanted) {
    tell_object(searcher, as_line(room.search_for_herbs(searcher, wanted)));
}

private fn has_search_fun(place) {
    place.query_prop_setting(OBJ_S_SEARCH_FUN) != ()
}

private fn seconds_at(place) {
    let seconds = place.query_prop(OBJ_I_SEARCH_TIME) ?? 0;
    if type_of(seconds) !in ["i64", "f64"] {
        throw `OBJ_I_SEARCH_TIME of ${file_name(place)} is a number of seconds, not ${inspect(seconds)}`;
    }
    max(seconds, 0)
}

private fn begin(searcher, seconds, done) {
    if seconds <= 0 {
        done.call();
        return true;
    }
    let answer = searcher.start_activity(#{ doing: "searching", seconds: seconds, done: done });
    if answer == true {
        searcher.act("{start} to search.");
    }
    answer
}

private fn contents(places) {
    places.filter(|place| !living(place) && as_flag(place.query_prop(CONT_I_CLOSED)) != true).reduce(|all, place| all + all_inventory(place), [])
}

// In a sub-location, what is merely out of sight counts as found too.
private fn finish(searcher, places, phrase, lying, is_subloc) {
    let reach = (searcher.query_skill(SS_AWARENESS) ?? 0) + SEARCH_BONUS + random(SEARCH_BONUS + 1);
    let unhidden = lying.filter(|thing| is_found(thing, searcher, reach));
    for thing in unhidden {
        thing.remove_prop(OBJ_I_HIDE);
        thing.remove_prop(OBJ_S_HIDDEN_BY);
    }
    let found = if is_subloc { visible(lying, searcher) } else { unhidden };
    let things = found.filter(|thing| !living(thing));
    if !things.is_empty() {
        searcher.act("{search}, and {find} {1}.", describe_things(things));
    }
    for other in found - things {
        searcher.act("{search}, and {find} {1}.", other);
    }
    let answered = places.filter(|place| ask_search_fun(place, searcher, phrase));
    if found.is_empty() && answered.is_empty() {
        searcher.act("{search}, and {find} nothing.");
    }
}

private fn is_found(thing, searcher, reach) {
    let hiding = thing.query_prop(OBJ_I_HIDE);
    let is_own = || player_name(searcher) != () && thing.query_prop(OBJ_S_HIDDEN_BY) == player_name(searcher);
    as_flag(hiding) == true && as_flag(thing.query_prop(OBJ_I_INVIS)) != true && (hiding == true || hiding <= reach || is_own.call())
}

// Whether the function had something to tell.
private fn ask_search_fun(place, searcher, phrase) {
    let hook = place.query_prop_setting(OBJ_S_SEARCH_FUN);
    if hook == () {
        return false;
    }
    if type_of(hook) != "Fn" && (type_of(hook) != "string" || function_exists(hook, place) == ()) {
        throw `OBJ_S_SEARCH_FUN of ${file_name(place)} is a function, or the name of a public one that it has, not ${inspect(hook)}`;
    }
    let answer = if type_of(hook) == "Fn" { hook.call(searcher, phrase) } else { call_other(place, hook, searcher, phrase) };
    if type_of(answer) !in ["()", "bool", "string"] {
        throw `the search function of ${file_name(place)} gave ${inspect(answer)}; give a text, true if it has told of its find, or ()`;
    }
    if type_of(answer) == "string" && answer != "" {
        tell_object(searcher, as_line(answer));
    }
    answer !in [(), false, ""]
}
