// The properties of rooms, and of what is hidden or searched; and the game's time. `man places` tells of them.
// ROOM_I_LIGHT, ROOM_I_INSIDE and ROOM_M_NO_ATTACK are in ./properties.

/// It is `true` in every room.
const ROOM_I_IS = "room_i_is";

/// What one stands on or in: ROOM_NORMAL unless set.
const ROOM_I_TYPE = "room_i_type";
/// Firm ground.
const ROOM_NORMAL = 0;
/// The surface of water. Swimming here tires, nothing can hide, and what is dropped sinks by the exit "down".
const ROOM_IN_WATER = 1;
/// Under water. Swimming tires and things sink; flames go out, there is no weather, and players run out of breath.
const ROOM_UNDER_WATER = 2;
/// The open air. What is dropped falls by the exit "down", and nothing can hide.
const ROOM_IN_AIR = 3;
/// Firm ground with water at hand.
const ROOM_BEACH = 4;
/// This living never drowns.
const LIVE_I_BREATHE_WATER = "live_i_breathe_water";

/// The name of its climate, in place of the game's usual one, or `false` for no weather. The room then shows its weather.
const ROOM_S_CLIMATE = "room_s_climate";

/// How hard it is to hide here, from 0 to 100; 10 unless set. At -1 it cannot be done.
const ROOM_I_HIDE = "room_i_hide";
/// No spell may be cast in the room.
const ROOM_M_NO_MAGIC = "room_m_no_magic";
/// No spell that harms may be cast in the room. It is ROOM_M_NO_ATTACK.
const ROOM_M_NO_MAGIC_ATTACK = "room_m_no_attack";
/// `move_living("X", ...)` takes no one to or from the room, unless it is forced.
const ROOM_M_NO_TELEPORT = "room_m_no_teleport";
/// As ROOM_M_NO_TELEPORT, for arriving only.
const ROOM_M_NO_TELEPORT_TO = "room_m_no_teleport_to";
/// As ROOM_M_NO_TELEPORT, for leaving only.
const ROOM_M_NO_TELEPORT_FROM = "room_m_no_teleport_from";
/// Nothing may be stolen here. A game's own thieves ask `room.query_objection(ROOM_M_NO_STEAL)`.
const ROOM_M_NO_STEAL = "room_m_no_steal";
/// The room may not be watched from afar, as by `scan`. A game's own spells ask `room.query_objection(ROOM_M_NO_SCRY)`.
const ROOM_M_NO_SCRY = "room_m_no_scry";
/// Mounts may come in, although it is indoors.
const ROOM_I_ALLOW_STEED = "room_i_allow_steed";
/// Mounts may not come in, although it is outdoors.
const ROOM_I_NO_ALLOW_STEED = "room_i_no_allow_steed";

/// The same as ROOM_M_NO_ATTACK.
const ROOM_I_NO_ATTACK = "room_m_no_attack";
/// The same as ROOM_M_NO_MAGIC.
const ROOM_I_NO_MAGIC = ROOM_M_NO_MAGIC;
/// The same as ROOM_M_NO_MAGIC_ATTACK.
const ROOM_I_NO_MAGIC_ATTACK = ROOM_M_NO_MAGIC_ATTACK;
/// The same as ROOM_M_NO_TELEPORT.
const ROOM_I_NO_TELEPORT = ROOM_M_NO_TELEPORT;
/// The same as ROOM_M_NO_STEAL.
const ROOM_I_NO_STEAL = ROOM_M_NO_STEAL;
/// The same as ROOM_M_NO_SCRY.
const ROOM_I_NO_SCRY = ROOM_M_NO_SCRY;

/// A square of a /std/grid that has this is never unloaded. No other room ever is.
const ROOM_I_NO_CLEANUP = "room_i_no_cleanup";
/// From now on, other objects' `add_my_desc` does nothing here.
const ROOM_I_NO_EXTRA_DESC = "room_i_no_extra_desc";
/// From now on, `add_exit` and `remove_exit` do nothing here.
const ROOM_I_NO_EXTRA_EXIT = "room_i_no_extra_exit";
/// From now on, `add_item` and `remove_item` do nothing here.
const ROOM_I_NO_EXTRA_ITEM = "room_i_no_extra_item";
/// What a player reads in place of the room when it is dark.
const ROOM_S_DARK_LONG = "room_s_dark_long";
/// How a command's refusal begins in the dark, in place of "It is too dark to". The game adds " see."
const ROOM_S_DARK_MSG = "room_s_dark_msg";
/// Where those who walk out of this room are seen to arrive from: "from the inn".
const ROOM_S_EXIT_FROM_DESC = "room_s_exit_from_desc";
/// The path of a public text file that `map` shows here.
const ROOM_S_MAP_FILE = "room_s_map_file";

/// A function `(searcher, phrase)` of a room or thing, or the name of a public one. It gives the text of what a search finds, or `()`.
const OBJ_S_SEARCH_FUN = "obj_s_search_fun";
/// The seconds that a search of it takes.
const OBJ_I_SEARCH_TIME = "obj_i_search_time";
/// Set in a living while only its things are to be listed. The library lists those apart, so it is never set.
const TEMP_SUBLOC_SHOW_ONLY_THINGS = "temp_subloc_show_only_things";
/// The sub-location where it lies, such as "on table". `set_subloc` sets it.
const OBJ_S_SUBLOC = "obj_s_subloc";
/// The name of the player who hid it, and who is sure to find it again.
const OBJ_S_HIDDEN_BY = "obj_s_hidden_by";
/// It is `true` in a living while that sneaks through an exit.
const LIVE_I_SNEAK = "live_i_sneak";
/// What lies in a sub-location that begins with one of these is not listed.
const CONCEALING_PREPOSITIONS = ["under", "behind", "in"];

/// The game's time now, or at a date as `time()` gives it: `#{ year, month, month_name, day, weekday, season, hour, minute,
/// part, sun, is_night, hours, days }`. `part` is "morning", "afternoon", "evening" or "night". `sun` is "dawn" and "dusk" in the first
/// and last hour of light, and else "day" or "night". `hours` and `days` count from the calendar's start, so `days % 28` is a moon's age.
/// `(int?) -> map`
fn game_time(date) {
    call_other("/std/room/sky", "read_clock", date)
}

/// The real seconds until the game's clock next strikes an hour, which is a number, "dawn" or "dusk". It is for `set_alarm`.
/// `(int | name) -> int`
fn seconds_until(hour) {
    call_other("/std/room/sky", "seconds_to_hour", hour)
}

/// 1 by day and 0 by night. A room with `add_prop(ROOM_I_LIGHT, daylight)` is dark at night.
/// `() -> int`
fn daylight() {
    if game_time().is_night { 0 } else { 1 }
}
