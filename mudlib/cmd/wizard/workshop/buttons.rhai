// For the workshop: does what a button stands for, by the very command that the wizard could type. So it
// has the same rights and log, but no alias, no editor's prompt and no verb of the game's can take the line.

inherit "./part";

const LONGEST_LINE = 2000;
// The file in /cmd/wizard that has each verb.
const FILES = #{
    mv: "files", rm: "files", mkdir: "files", rmdir: "files", dig: "dig",
    errors: "inspecting", reports: "reports", complaints: "complaints", promote: "ranks", wall: "authority",
    mute: "sanctions", kick: "sanctions", jail: "sanctions", unmute: "sanctions", unkick: "sanctions", unjail: "sanctions",
    ban: "bans", unban: "bans", backup: "backup", reboot: "reboot", shutdown: "shutdown",
};

protected fn value_for(question) {
    let line = `${question.line}`;
    line.trim();
    if line == "" || line.len() > LONGEST_LINE || "\n" in line {
        throw `A command is one line of at most ${LONGEST_LINE} characters.`;
    }
    let order = first_word(line);
    if order.word !in FILES {
        throw `The workshop has no button for "${order.word}".`;
    } else if order.word !in allowed_verbs() {
        throw "That is beyond your rank.";
    }
    as_command(order.word, || call_other("/cmd/wizard/" + FILES[order.word], "run_command", order.word, order.rest))
}

/// The verbs that the acting wizard has buttons for.
fn allowed_verbs() {
    FILES.keys().filter(|verb| {
        let file = find_object("/cmd/wizard/" + FILES[verb]);
        file != () && verb in file.query_verbs() && file.query_required_rank() <= rank_of(this_player())
    })
}
