// The part of /std/player that brings them back to where they were, with their gear in use: at
// every login in a permanent game, and in any game when a reboot carries them over.
//
// A room that is a clone can be come back to if it defines both of these, as /std/home does:
//
//     fn query_way_back(player)         A plain value that tells this room from its twins.
//     fn find_way_back(player, way)     Asked of its blueprint: the room that the value means.

inherit "/std/living";
inherit "./link";
inherit "./start";
inherit "./belongings";
inherit "./gmcp";

// #{ path, way } of the room where they last stood, or () if it cannot be found again.
let last_room = ();
static let is_permanent = query_setting("recover.mode") == "permanent";
static let has_chosen_to_quit = false;
static let is_quitting = false;
static let is_carried_over = false;

/// For /std/pet/bond: whether a reboot brought them into this game, and not a login.
fn came_by_reboot() {
    this.is_carried_over
}

/// For /std/pet/bond too: whether they are leaving the game only for a reboot.
fn is_leaving_for_reboot() {
    query_reboot() && !this.has_chosen_to_quit
}

/// Notes that the quit which follows is the player's own wish.
protected fn choose_to_quit() {
    this.has_chosen_to_quit = true;
}

/// Whether they are in the act of leaving the game.
/// `() -> bool`
fn query_quitting() {
    this.is_quitting
}

/// The room that `note_room` last noted, loaded if need be, or `()` if that fails.
protected fn find_last_room() {
    let last = this.last_room;
    if last != () {
        isolate(|| {
            let room = call_other(SECURITY, "load_last_room", last.path) ?? load_object(last.path);
            if last.way == () { room } else { room.find_way_back(this, last.way) }
        })
    }
}

/// Notes the room where they stand. Limbo does not count.
protected fn note_room() {
    let room = environment();
    while environment(room) != () {
        room = environment(room);
    }
    if room != () && file_name(room) != LIMBO {
        let way = if is_clone(room) { bystander(|| room.query_way_back(this)) };
        this.last_room = if way != () || !is_clone(room) { #{ path: file_name(room).split("#")[0], way: way } };
    }
}

// After a crash they are where they were at the last commit.
protected fn enter_env(to, from) {
    super::enter_env(to, from);
    if this.is_permanent {
        note_room();
    }
}

protected fn net_dead() {
    note_room();
    super::net_dead();
}

/// Notes where a player whose link was lost in the fight stood. An override must call `super`.
/// `() -> ()`
protected fn fight_ended() {
    if !interactive(this) {
        note_room();
    }
    super::fight_ended();
}

// Meanwhile a home may have been unloaded, or its guest struck off.
protected fn find_left_room(name) {
    if this.last_room?.way != () && name.starts_with(this.last_room.path + "#") { find_last_room() } else { name }
}

protected fn remember_start() {
    super::remember_start();
    this.is_quitting = true;
    note_room();
}

protected fn move_to_start() {
    this.is_carried_over = query_rebooted(this);
    let temporary = query_temp_start_location();
    // Quitting in a temporary start location sets it, and that much is served by coming back.
    let is_sent_elsewhere = temporary != () && temporary != this.last_room?.path;
    let returns = query_rebooted(this) || this.is_permanent && !is_sent_elsewhere;
    let room = if returns { find_last_room() };
    let arrive = || if query_rebooted(this) { this.move(room, true) } else { this.move_living("M", room, true) };
    if room == () || isolate(arrive) != MOVE_OK {
        super::move_to_start();
    } else if !is_sent_elsewhere {
        set_temp_start_location(());
    }
}

protected fn storing(glowing, report) {
    super::storing(if is_leaving_for_reboot() { [] } else { glowing }, report);
}

/// Takes up the gear that was in use, and the quests. An override must call `super`.
/// `(map) -> ()`
protected fn recovered(report) {
    if this.is_permanent || query_rebooted(this) {
        take_up(report.in_use ?? []);
    }
    super::recovered(if query_rebooted(this) { report + #{ things: [] } } else { report });
    call_other(this, "resume_quests");
}

// What fits either hand or arm comes last, so that it takes none that another needs.
private fn take_up(things) {
    let fits_either = things.filter(|thing| (bystander(|| thing.query_hands() ?? thing.query_at()) ?? 0) < 0);
    for thing in (things - fits_either + fits_either).filter(|thing| environment(thing) == this) {
        bystander(|| quietly(|| as_this_player(|| thing.resume_use())));
    }
}
