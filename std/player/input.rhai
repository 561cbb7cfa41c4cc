// The part of /std/player that reads short forms, and answers a line that
// nothing has taken. ./habits does the lines that stand for others.

inherit "/std/living/commands";
inherit "./aliases";
inherit "./choices";
inherit "./options";
inherit "./pager";
import "/std/game/current" as game;

const HOW_TO_WALK = "To go somewhere, type just the name of an exit, such as \"north\" or \"up\".";
// What to tell a newcomer who tries a verb from another kind of game, if there is no /cmd/habits.
const VERB_HINTS = #{
    "go": HOW_TO_WALK, walk: HOW_TO_WALK, enter: HOW_TO_WALK, leave: HOW_TO_WALK, climb: HOW_TO_WALK,
    exits: "\"glance\" lists the exits.",
    talk: "Try \"ask <someone> about <topic>\", or \"say <words>\".",
    equip: "You can \"wield\" a weapon, and \"wear\" armour.",
    loot: "Try \"get all from corpse\".",
    "use": "Say how: \"light\", \"wield\", \"wear\", \"eat\" or \"unlock\", for example.",
};

// Whether the player has a separator or a prompt of their own.
static let needs_each_line = false;

protected fn apply_options() {
    super::apply_options();
    this.needs_each_line = ["separator", "prompt"].some(|name| (query_option(name) ?? "off") != "off");
}

// Sealed, because what it gives counts as typed: a shadow could forge a wizard's commands.
protected nomask fn modify_command(line) {
    line.trim();
    if line == "" && has_unread_pages() {
        return "more";
    }
    if take_answer(line) || this.needs_each_line && call_other(this, "heed_line", line) == true {
        return "";
    }
    let line = expand_alias(line);
    if line.starts_with("more ") && rank_of(this) > RANK_MORTAL {
        return "cat" + line.sub_string("more".len());
    }
    spell_out(line)
}

protected fn unknown_command(verb, line) {
    // The player typed nothing, and could make nothing of a hint.
    if query_forced() {
        return;
    }
    let room = environment();
    let barred = call_other(COMMAND_TABLE, "explain_rank", verb, this);
    if room.query_exit(verb) != () {
        write(`To go that way, type just "${verb}".` + "\n");
    } else if verb in SHORT_DIRECTIONS.values() {
        write(`You cannot go ${verb} from here.` + "\n");
    } else if verb in query_actions(this) {
        write(`${capitalize(verb)} what?` + "\n");
    } else if barred != () {
        write(as_line(barred));
    } else if verb == "q" && has_unread_pages() {
        write("You can leave the rest unread, and type any command.\n");
    } else if verb == pluralize(game::rules().query_guild_word()) {
        write(`You belong to no ${game::rules().query_guild_word()}.` + "\n");
    } else if query_typed() && call_other(this, "follow_habit", line ?? verb) == true {
        return;
    } else if verb in VERB_HINTS {
        write(as_line(VERB_HINTS[verb]));
    } else {
        let nearby = query_actions(this) + (room.query_obvious_exits() ?? []);
        let standard = call_other(COMMAND_TABLE, "query_verbs", this) + query_aliases().keys() + (call_other(this, "query_granted_verbs") ?? []);
        let nearest = nearest_word(verb, nearby + standard - [verb]);
        write(if nearest == () { "What? Try \"help\".\n" } else { `What? Did you mean "${nearest}"?` + "\n" });
    }
}
