// The object that the driver asks about the game's policy, and tells of what
// concerns everyone.

inherit "./master/rights";
inherit "./master/governing";
inherit "./master/bans";
inherit "./master/moving";
inherit "./master/characters";
inherit "./master/game_file";
inherit "./master/outside";
import "/std/game/current" as game;

protected fn create() {
    restore();
    adopt_older_bans();
    follow_characters("character_changed");
    enforce_quotas();
}

protected fn reloaded() {
    adopt_older_bans();
    enforce_quotas();
}

/// The path of a player's default start location.
fn query_start_room(player) {
    let own = player.query_default_start_location();
    if is_default_start(own) { own } else { game::rules().query_start_rooms()[0] }
}

/// For a player's body: loads the room that they come back to, which may lie in a private folder.
fn load_last_room(path) {
    if player_name(previous_object()) != () { load_object(path) }
}

/// Whether the room at `path` is a default start location.
fn is_default_start(path) {
    path in game::rules().query_start_rooms()
}

/// Whether the room at `path` is a temporary start location: the game's file lists it, or it is aboard a transport.
fn is_temporary_start(path) {
    path in game::rules().query_temporary_start_rooms() || is_aboard(path) && game::rules().query_recover_aboard()
}

private fn is_aboard(path) {
    let room = if type_of(path) == "string" && path.starts_with("/") { find_object(path) };
    room != () && !is_clone(room) && (inherits(room, "/std/transport") || inherits(room, "/std/transport/cabin"))
}

// Loading these now puts their faults in the log before a player meets them.
protected fn boot() {
    boot_game_file();
    for path in [COMMAND_TABLE, "/secure/login", "/std/player"] + game::rules().query_start_rooms() {
        isolate(|| load_object(path));
    }
}

protected fn connect(address) {
    let login = clone("/secure/login");
    login.set_address(address);
    login
}

// What lists of games are told, through MSSP. The driver adds PLAYERS, UPTIME and CODEBASE.
protected fn server_status() {
    #{ NAME: game::rules().query_game_name(), FAMILY: "LPMud", LANGUAGE: "English", ANSI: 1, GMCP: 1, "UTF-8": 1 }
}

// `limit` is the setting's name without "limits.".
protected fn limit_reached(limit) {
    switch limit {
        "login_time" => "You took too long to log in. Goodbye.\n",
        "new_characters" => "Too many characters have been made from your address. Please try again later.\n",
        _ => "Too many passwords have been tried from your address. Please try again later.\n",
    }
}

// A wizard with no quota on their home pays nothing.
protected fn paying_area(caller, wizard) {
    `/w/${wizard}`
}

// The log of an area with a quota must count as its own disk.
protected fn log_folder(area, has_quota) {
    if has_quota || area.starts_with("/w/") || area.starts_with("/d/") { area + "/log" } else { "/log" }
}

protected fn valid_recover(player) {
    let here = player.query_location();
    is_default_start(here) || is_temporary_start(here) || player.query_jailed() == true
}

protected fn rescue(player) {
    tell_object(player, "The world shifts around you.\n");
    if isolate(|| player.move_living("X", query_restraints(player_name(player)).cell ?? query_start_room(player), true)) != MOVE_OK {
        player.move_living("M", LIMBO, true);
    }
}

protected fn apology() {
    "Something went wrong in the fabric of the world, and nothing came of that.\n"
}

protected fn save_failed() {
    "The save failed: the game cannot write to its disk. It will keep trying.\n"
}

// No reload reports a game's file that is new, or that a wizard has removed.
protected fn script_changed(path, wizard) {
    if path == GAME_FILE && is_game_file_news() {
        let was_loaded = find_object(path) != ();
        let problem = follow_game_file();
        if problem != () || was_loaded != (find_object(path) != ()) {
            tell_of_update(path, problem, wizard);
        }
    }
    release_from_limbo();
}

// `wizard` is () when the file was saved from outside the game, or by a script.
protected fn report_update(path, problem, wizard) {
    if problem == () && path.starts_with("/cmd/") {
        isolate(|| call_other(COMMAND_TABLE, "rescan"));
    }
    if problem == () {
        forget_older_constants();
    }
    tell_of_update(path, if path == GAME_FILE { after_game_file_update(problem) } else { problem }, wizard);
    release_from_limbo();
}

private fn tell_of_update(path, problem, wizard) {
    // The game's file names the channels, and each is a command.
    if path == GAME_FILE {
        isolate(|| call_other(COMMAND_TABLE, "rescan"));
    }
    let failed = if problem != () && find_object(path) == () { "could not be loaded" } else { "was not updated" };
    let report = if problem == () { `Updated ${path}.` } else { `${path} ${failed}:` + "\n" + problem };
    let concerned = |user| rank_of(user) >= RANK_WIZARD && may_write(player_name(user), path + ".rhai");
    tell_each(if wizard == () { users().filter(concerned) } else { [wizard] }, report);
    for user in users().filter(|user| wants_gmcp(user, "Workshop") && concerned.call(user)) {
        send_gmcp(user, "Workshop.Reloaded", #{ path: path + ".rhai", problem: problem });
    }
}

protected fn armageddon(seconds_left, reason) {
    let warning = if seconds_left == 0 {
        "The world ends now."
    } else {
        `The world ends in ${in_words(seconds_left)}. Until then, recover is possible everywhere.`
    };
    tell_each(users(), "Armageddon shouts: " + warning + if reason == "" { "" } else { ` (${reason})` });
}

protected fn armageddon_aborted() {
    tell_each(users(), "Armageddon shouts: The world goes on after all.");
}

private fn tell_each(players, text) {
    let line = as_line(text);
    for player in players {
        tell_object(player, line);
    }
}

private fn in_words(seconds) {
    let minutes = seconds / 60;
    let parts = [[minutes, "minute"], [seconds % 60, "second"]].filter(|part| part[0] > 0);
    and_list(parts.map(|part| `${part[0]} ${part[1]}${if part[0] == 1 { "" } else { "s" }}`))
}
