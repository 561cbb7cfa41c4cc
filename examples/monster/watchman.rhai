// A monster with a life of its own: a routine, a greeting, and reactions to words, emotes and deeds.
//
//     clone /doc/examples/monster/watchman
//     say What is the hour?
//     poke watchman
//     eval find_living("watchman").command("yawn")

inherit "/std/monster";

fn create_monster() {
    set_name("watchman");
    set_living_name("watchman");
    set_long("He would like nothing better than to be asked the hour.\n");
    add_prop(LIVE_S_EXTRA_SHORT, "leaning on a staff");
    default_config_npc(15);

    // A text is a command, a number is seconds to wait, and a function gives further steps.
    set_routine("rounds", [120, "emote stamps his feet.", 120, "say All's well!"]);

    add_greeting(|player| "nod " + player.query_real_name());
    add_speech_reaction(["hour", "what time"], ["emote squints at the sky.", 3, "say Later than you think."]);
    add_emote_reaction(["poke", "nudge"], "say Hands off the watch!");

    // A trigger sees every line that a player in his place would read.
    trig_new("%s 'drops' %s", scold);
}

fn scold() {
    // By a sequence, so that everyone reads the deed before his answer.
    start_sequence("scolding", "say No littering!");
}
