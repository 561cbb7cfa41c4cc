// A creature: it hears, walks, carries things and does commands.
//
//     inherit "/std/living";
//
//     fn create_living() {
//         set_name("cat");
//         set_adj("grey");
//         set_long("She has the air of owning the place.\n");
//     }
//
//     fn greet() {
//         command("say Miaow.");
//     }
//
// It may define `catch_tell(text)` to hear what is said around it. The files in ./living
// tell of identity, stats, skills, quest bits, health, combat and teams. /std/monster adds a life of its own.

inherit "/std/container";
inherit "./living/acts";
inherit "./living/commands";
inherit "./living/deeds";
inherit "./living/hearing";
inherit "./living/presence";
inherit "./living/witnesses";
inherit "./living/slots";
inherit "./living/stats";
inherit "./living/skills";
inherit "./living/quests";
inherit "./living/vitals";
inherit "./living/combat";
inherit "./living/team";
inherit "./living/identity";
inherit "./living/tasks";
inherit "./living/activity";
inherit "./living/spells";
inherit "./living/guilds";
inherit "./living/guild_kinds";
import "/std/game/current" as game;
import "/std/game/lists" as lists;

// The properties that keep it from each of these standard commands.
const BARS = #{
    say: [LIVE_M_MOUTH_BLOCKED], whisper: [LIVE_M_MOUTH_BLOCKED], shout: [LIVE_M_MOUTH_BLOCKED], ask: [LIVE_M_MOUTH_BLOCKED],
    eat: [LIVE_M_MOUTH_BLOCKED, LIVE_M_NO_INGEST], drink: [LIVE_M_MOUTH_BLOCKED, LIVE_M_NO_INGEST, LIVE_M_NO_DRINK],
};

static let is_brief = false;

protected nomask fn create_container() {
    set_resources(0);
    enable_commands();
    add_prop(OBJ_I_WEIGHT, 70000);
    add_prop(OBJ_I_VOLUME, 70000);
    add_prop(CONT_I_MAX_WEIGHT, || own_weight() + lists::whole("carry_limit", game::rules().carry_limit(this)));
    add_prop(OBJ_M_NO_GET, true);
    create_living();
}

/// Define this to set the living up.
/// `() -> ()`
protected fn create_living() {}

/// Moves it as `move` does, tells both rooms, and shows it the new one. `how` is the
/// way that it leaves, such as "north", or "X" to vanish, or "M" to go unannounced.
/// `(string, name | object, flag | name?) -> name`
fn move_living(how, dest, force) {
    let from = environment();
    let to = load_object(dest);
    let outcome = if how == "X" && as_flag(force) != true && is_anchored(from, to) { MOVE_REFUSED } else { move(to, force) };
    if outcome != MOVE_OK {
        return outcome;
    }
    note_previous_room(from);
    if how != "M" {
        show_act_in(from, if how == "X" { this.query_mm_out() } else { this.query_m_out() + " " + how });
        show_arrival(to, if how == "X" { this.query_mm_in() } else { arrival_from(from) });
    }
    // A hook of the new room may have sent it on, and shown it that place already.
    if interactive(this) && environment() == to {
        if this.is_brief { tell_object(this, to.glance(this) ?? to.long(this)) } else { look_around() };
    }
    lead_followers(from, how);
    if from != () {
        tell_witnesses("leave", how, (), from);
    }
    MOVE_OK
}

/// Has it begin to hide. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn hide_me() {
    call_other("/std/room/hiding", "hide_self")
}

/// Has it try to take an exit unseen. It gives `true`, or the text of a refusal.
/// `(string) -> bool | string`
fn sneak_off(verb) {
    call_other("/std/room/hiding", "sneak", verb, || take_exit(verb))
}

/// Brings it out of hiding, and tells whether it was hidden. The room is told, and with `is_told` as `true` so is it.
/// `(flag?) -> bool`
fn reveal_me(is_told) {
    if as_flag(this.query_prop(OBJ_I_HIDE)) != true || !remove_prop(OBJ_I_HIDE) || as_flag(this.query_prop(OBJ_I_HIDE)) == true {
        return false;
    }
    act_except(if as_flag(is_told) != true { this }, "{a 0} {come} out of hiding.");
    true
}

/// Shows it the place where it stands.
/// `() -> ()`
fn look_around() {
    tell_object(this, environment().long(this) ?? "You are nowhere at all.\n");
}

/// With `true`, it is shown each room that it enters without the description.
protected fn set_brief_rooms(is_brief) {
    this.is_brief = is_brief == true;
}

/// What it wields, holds, wears and carries, as `viewer` reads it; "" if it has nothing.
/// `(object?) -> string`
fn describe_inventory(viewer) {
    let subject = if viewer == this { "You are" } else { capitalize(query_the_name(viewer)) + " is" };
    let equipment = query_equipment();
    let wielded = equipment.filter(|thing| thing.query_wielded() != ());
    let worn = equipment.filter(|thing| thing.query_worn() != ());
    sentence(subject, "wielding", wielded)
        + sentence(subject, "holding", equipment - wielded - worn)
        + sentence(subject, "wearing", worn)
        + sentence(subject, "carrying", listed(all_inventory() - equipment))
}

/// What it carries, as a percentage of the most that it can.
/// `() -> number`
fn query_encumberance_weight() {
    100 * (query_prop(OBJ_I_WEIGHT) - own_weight()) / max(query_prop(CONT_I_MAX_WEIGHT) - own_weight(), 1)
}

/// Refuses what another living hands it, if it has LIVE_M_NO_ACCEPT_GIVE.
/// `(object, object?) -> bool | string?`
fn prevent_enter(thing, from) {
    let refusal = if living(from) && from != this { this.query_prop(LIVE_M_NO_ACCEPT_GIVE) };
    if refusal in [(), false, 0] {
        return;
    }
    let words = if type_of(refusal) == "string" { refusal } else { ` does not want ${thing.query_the_name()}.` };
    if words.starts_with(" ") { capitalize(query_seen_name(from)) + words } else { words }
}

protected fn describe_contents(viewer) {
    describe_identity(viewer) + (this.describe_effects(viewer) ?? "") + describe_inventory(viewer)
}

/// Has it leave by an exit, as a command, so that the room's verbs have their say. A room names
/// its own exits, and cannot have a player do a standard command by naming one "quit", or a wizard use a tool.
protected nomask fn take_exit(verb) {
    if verb.split() == [verb] && call_other(COMMAND_TABLE, "query_file", verb.to_lower()) == () {
        if verb in SHORT_DIRECTIONS.values() || rank_of(this) == RANK_MORTAL { efun::command(verb) } else { force_command(verb) };
    } else {
        as_this_player(|| environment().use_exit(verb));
    }
}

// The driver calls this when no verb from `add_action` has taken a command.
protected nomask fn do_command(verb, arg) {
    let file = call_other(COMMAND_TABLE, "query_file", verb);
    let may_be_exit = arg == () && (file == () || call_other(COMMAND_TABLE, "is_reserved", verb, this) != true);
    if may_be_exit && environment().use_exit(verb) == true {
        return true;
    }
    if query_trait("guilds:ties") != () && do_granted_command(verb, arg) {
        return true;
    }
    if verb in BARS && is_barred_from(verb) {
        return true;
    }
    file != () && call_other(file, "run_command", verb, arg, true) != false || try_cmd_items(verb, arg) || use_spell_verb(verb, arg)
        || query_notify_fail() == () && call_other(file, "query_gives_way", verb) == true && call_other(file, "run_command", verb, arg) != false
        || file != () && query_typed() && call_other(this, "retry_refused", verb, arg) == true
}

private fn is_barred_from(verb) {
    for prop in BARS[verb] {
        let bar = this.query_prop(prop);
        if bar != () && bar !in [false, 0] {
            tell_object(this, as_line(if type_of(bar) == "string" { bar } else { `You cannot ${if verb in ["eat", "drink"] { verb } else { "speak" }} just now.` }));
            return true;
        }
    }
    false
}

private fn arrival_from(room) {
    let whence = room.query_prop(ROOM_S_EXIT_FROM_DESC);
    if whence == () { this.query_m_in() } else { `${this.query_m_in()} ${whence}` }
}

// One who has not been seen before is "a tall elf", and not yet "the tall elf".
private fn show_arrival(room, deed) {
    if may_be_stranger() && environment() == room && is_visible() { act_except(this, "{a 0} {1}.", deed) } else { show_act_in(room, deed) }
}

// Whether something forbids a teleport, which it is then told.
private fn is_anchored(from, to) {
    let bans = [this.query_prop(OBJ_M_NO_TELEPORT)] + [ROOM_M_NO_TELEPORT, ROOM_M_NO_TELEPORT_FROM].map(|prop| from.query_prop(prop))
        + [ROOM_M_NO_TELEPORT, ROOM_M_NO_TELEPORT_TO].map(|prop| to.query_prop(prop));
    let ban = bans.find(|ban| (as_flag(ban) ?? false) != false);
    tell_object(this, if type_of(ban) == "string" { as_line(ban) } else if ban != () { "Something holds you where you are.\n" });
    ban != ()
}

private fn sentence(subject, doing, things) {
    if things.is_empty() { "" } else { `${subject} ${doing} ${describe_things(things)}.` + "\n" }
}
