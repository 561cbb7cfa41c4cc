// Agreeing to fights with other players, in a game that asks for that.

inherit "/std/command";
import "/std/game/current" as game;

protected fn create_commands() {
    set_gives_way();
    add_command(do_consent, ["consent", "pvp"], "consent [on | off]",
        "Shows or changes whether you agree to fights with other players. Two players, and their pets, can harm each other only while both do. "
        + "If you have just been in a fight, \"consent off\" takes a minute.");
}

fn is_offered(verb, actor) {
    game::rules().query_player_fights() == "consent"
}

private fn do_consent(arg) {
    let player = this_player();
    let rule = game::rules().query_player_fights();
    if rule != "consent" {
        return refuse(if rule == false { "Players cannot fight each other in this game." } else { "Players need no consent to fight each other in this game." });
    }
    let wish = arg?.to_lower();
    // No one else may give it for them.
    if wish !in [(), "on", "off"] || !query_typed() {
        return refuse("Type \"consent on\" or \"consent off\". It holds for every player who consents too.");
    }
    if wish != () {
        player.set_consent(wish == "on");
    }
    write(if player.query_consent() != true {
        "You do not consent to fights with other players.\n"
    } else if wish == "off" {
        "You have just been in a fight, so your consent ends within a minute.\n"
    } else {
        "You consent to fights with other players who do.\n"
    });
}
