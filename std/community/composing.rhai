// Takes a text of several lines from `this_player()`, for a note, a letter or the like.
//
//     import "/std/community/composing" as composing;
//
//     composing::compose("poem", 1000, |text| write("You put your poem away.\n"));

// What ends a text in other games.
const OTHER_ENDS = [".", "@", "~", "/s", ":wq"];

/// Asks for lines until `**`, and then calls `done(text)`. `what` is the word for the text, which may have
/// `longest` characters. After `~q`, or with no line at all, nothing is called.
protected fn compose(what, longest, done) {
    write(`Write your ${what}. End with ** on a line of its own, or give up with ~q.` + "\n");
    ask_for_line(#{ what: what, longest: longest, done: done, text: "" });
}

private fn ask_for_line(draft) {
    write("] ");
    input_to(|line| take_line(draft, line));
}

private fn take_line(draft, line) {
    if line == "~q" || line == "**" && draft.text == "" {
        write(`You throw the ${draft.what} away.` + "\n");
    } else if this_player().query_muted() != () {
        write(this_player().query_muted() + `You throw the ${draft.what} away.` + "\n");
    } else if line == "**" {
        let done = draft.done;
        done.call(draft.text);
    } else if draft.text.len() + line.len() >= draft.longest {
        write("There is no room for that line. End with ** or ~q.\n");
        ask_for_line(draft);
    } else {
        if line in OTHER_ENDS {
            write(`That is now a line of your ${draft.what}. End with ** or ~q.` + "\n");
        }
        ask_for_line(draft + #{ text: draft.text + line + "\n" });
    }
}
