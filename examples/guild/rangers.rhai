// A guild, with a fee, a tax, titles, training, spells, commands and a trick in combat. Players join it in ./lodge.

inherit "/std/guild";

const SECONDS_BETWEEN_SIGNALS = 30;

fn create_guild() {
    set_guild_name("Rangers");
    set_guild_kind(SS_OCCUP);
    set_guild_style("fighter");
    set_long("They keep the paths of the wood, and come when one of their own whistles.");
    set_fee(24);
    set_tax(20);

    add_title(1, "Scout of the Rangers");
    add_title(3, #{ female: "Woodswoman", male: "Woodsman", other: "Woodwalker" });
    add_title(10, "Warden of the Wood");

    // They teach more as a member rises.
    add_training(SS_TRACKING, #{ max: |who| 10 * query_member_level(who), cost: 25, ability: "follow a trail" });
    add_training(SS_DEFENCE, #{ max: 60, stat: SS_DEX, weight: 200 });

    add_spell("../spell/bash", 2);
    add_spell("../spell/mend", 5);
    add_command(do_signal, "signal", "signal", "Tells every ranger where you are.");
    add_command(do_muster, "muster", "muster", "Lists the rangers who are in the game.", 3);
}

fn may_join(who) {
    if who.query_alignment() < 0 { "The rangers have heard what you are, and turn their backs." }
}

fn may_join_other(who, other) {
    if other.query_style() == "thief" { "A ranger keeps no company with thieves." }
}

fn on_advance(who, level) {
    if level == 10 {
        tell_members(`${who.query_met_name()} is made a warden.`);
    }
}

// It gives no `true`, so the member's blows follow as usual.
fn member_attack(who, enemy) {
    if random(100) < min(5 * query_member_level(who), 30) {
        who.act("{trip} {1} with a woodland trick.", enemy);
        enemy.hit_me(5 + query_member_level(who), (), who);
    }
}

private fn do_signal(arg) {
    let who = this_player();
    // A member's values are saved with the character, so a logout does not end the wait.
    if time() - (query_member_value(who, "signalled") ?? 0) < SECONDS_BETWEEN_SIGNALS {
        return refuse("Your lips are still dry.");
    }
    set_member_value(who, "signalled", time());
    who.act("{whistle} like a curlew.");
    for other in query_members().filter(|other| environment(other) != environment(who)) {
        tell_object(other, `You hear ${who.query_met_name()} whistle (${environment(who).short()}).` + "\n");
    }
}

private fn do_muster(arg) {
    let names = query_members().map(|member| `${member.query_met_name()} (level ${query_member_level(member)})`);
    write(`Abroad now: ${and_list(names)}.` + "\n");
}
