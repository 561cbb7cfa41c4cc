// The fighters' guild. Players join it in ../count_house.

inherit "/std/guild";

fn create_guild() {
    set_guild_name("Tinners");
    set_guild_kind(SS_OCCUP);
    set_guild_style("fighter");
    set_long("They know how to swing a thing in a small space, and how to tell what is round the corner.");
    set_fee(144);
    set_tax(10);

    add_title(1, "Barrow Hand of the Tinners");
    add_title(3, "Tributer of the Tinners");
    add_title(10, "Captain of the Tinners");

    add_training([SS_WEP_AXE, SS_WEP_SWORD, SS_WEP_CLUB, SS_DEFENCE, SS_PARRY], #{ max: most_taught, cost: 5 });

    add_spell("./hew");
    add_command(do_sound, "sound", "sound", "Knocks on the ground, and tells you which ways something living is.", 2);
}

fn on_join(who) {
    tell_object(who, "You are shown how to stand. See \"help hew\".\n");
}

fn on_advance(who, level) {
    if level == 2 {
        tell_object(who, "You have begun to hear things through your boots. Try \"sound\".\n");
    }
}

private fn most_taught(pupil) {
    min(10 + 5 * query_member_level(pupil), 60)
}

private fn do_sound(arg) {
    let tinner = this_player();
    let room = environment(tinner);
    let ways = (room.query_obvious_exits() ?? []).filter(|verb| isolate(|| !all_livings(room.load_room(verb)).is_empty()) == true);
    tinner.act("{knock} on the ground, and {listen}.");
    write(if ways.is_empty() { "Nothing stirs near by.\n" } else { `Something stirs: ${and_list(ways)}.` + "\n" });
}
