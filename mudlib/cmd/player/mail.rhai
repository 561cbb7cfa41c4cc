// Letters between characters, who need not be in the game.
//
// A letter is #{ sender, signed, time, subject, text, is_read }. `sender` is a number in the register, which
// follows a rename and never passes to a namesake. `signed` is the name that the sender had.

inherit "/std/command";
import "/std/community/composing" as composing;
import "/std/community/ignoring" as ignoring;
import "/std/community/manners" as manners;
import "/std/language" as language;

const MAILBOXES = "/cmd/player/lib/mailboxes";
const REGISTER = "/std/home/register";
const LONGEST_SUBJECT = 50;
const LONGEST_LETTER = 3000;
const MOST_LETTERS = 30;
// So that no one can fill another's box.
const MOST_FROM_ONE = 10;
// A full box keeps no official letter out.
const ROOM_FOR_OFFICIALS = 10;

protected fn create_commands() {
    set_gives_way();
    add_command(do_mail, "mail", "mail [<player> [<subject>] | read [<number>] | reply <number> | delete <number>]",
        "Lists your letters, or writes one to a player, who need not be in the game. \"mail read\" shows the oldest that is new. "
        + `Your box holds ${MOST_LETTERS} letters, each of up to ${LONGEST_LETTER} characters. "mail delete all" throws away those that you have read.`);
}

/// /std/player calls this at a login.
fn tell_unread(player) {
    let letters = letters_of(player_name(player));
    let count = letters.filter(|letter| !letter.is_read).len();
    if count > 0 {
        tell_object(player, colour("bold", `You have ${number_word(count)} unread ${if count == 1 { "letter" } else { "letters" }}. Type "mail".` + "\n"));
    }
    if letters.len() >= MOST_LETTERS {
        tell_object(player, "Your mailbox is full. Make room with \"mail delete <number>\".\n");
    }
}

private fn do_mail(arg) {
    // No script may read a player's letters, or sign their name.
    if !query_typed() || own_name() == () {
        return false;
    }
    let parts = first_word(arg ?? "list");
    switch parts.word {
        "list" => list_letters(),
        "read" if parts.rest == () => read_next(),
        "read" => with_letter(parts.rest, read_letter),
        "reply" => with_letter(parts.rest, answer_letter),
        "delete" if parts.rest?.to_lower() == "all" => delete_read(),
        "delete" => with_letter(parts.rest, delete_letter),
        "to" | "send" => if parts.rest == () { refuse("Write to whom?") } else { begin_letter(first_word(parts.rest)) },
        _ => if parts.word[0] in "0123456789" { with_letter(arg, read_letter) } else { begin_letter(parts) },
    }
}

private fn own_name() {
    player_name(this_player())
}

private fn letters_of(name) {
    call_other(MAILBOXES, "query_letters", name)
}

private fn keep(name, letters) {
    call_other(MAILBOXES, "set_letters", name, letters);
}

private fn sender_of(letter) {
    call_other(REGISTER, "query_character", letter.sender)
}

private fn heading(letter) {
    `${letter.subject} (from ${capitalize(sender_of(letter) ?? letter.signed + ", now gone")}, ${manners::ago(letter.time)})`
}

// Reading. The pager would keep a letter where a wizard can look, so it is not used.

private fn list_letters() {
    let letters = letters_of(own_name());
    if letters.is_empty() {
        return write("You have no letters. To write one, \"mail <player> <subject>\".\n");
    }
    for (letter, index) in letters {
        write(manners::hanging(`${index + 1}. ${if letter.is_read { "" } else { "[new] " }}${heading(letter)}`, "  ", this_player()));
    }
    write("You can \"mail read <number>\", \"mail reply <number>\" or \"mail delete <number>\".\n");
}

private fn with_letter(word, act) {
    let letters = letters_of(own_name());
    let number = language::parse_number(word ?? "") ?? 0;
    if number in 1..=letters.len() { act.call(letters, number - 1) } else { refuse("You have no letter with that number. \"mail\" lists them.") }
}

private fn read_next() {
    let letters = letters_of(own_name());
    let index = letters.index_of(|letter| !letter.is_read);
    if index < 0 { refuse("You have no unread letters.") } else { read_letter(letters, index) }
}

private fn read_letter(letters, index) {
    write(manners::hanging(`Letter ${index + 1}: ${heading(letters[index])}`, "  ", this_player()));
    let lines = letters[index].text.split("\n");
    lines.pop();
    write(lines.map(|line| manners::hanging(": " + line, ": ", this_player())).join(""));
    if !letters[index].is_read {
        letters[index].is_read = true;
        keep(own_name(), letters);
    }
}

private fn delete_letter(letters, index) {
    write(`You throw away "${letters.remove(index).subject}".` + "\n");
    keep(own_name(), letters);
}

private fn delete_read() {
    let unread = letters_of(own_name()).filter(|letter| !letter.is_read);
    keep(own_name(), unread);
    write("You throw away the letters that you have read.\n");
}

// Writing

private fn answer_letter(letters, index) {
    let letter = letters[index];
    if sender_of(letter) == () {
        return refuse(`${capitalize(letter.signed)} is gone, and cannot be answered.`);
    }
    let subject = if letter.subject.starts_with("Re: ") { letter.subject } else { "Re: " + letter.subject };
    begin_letter(#{ word: sender_of(letter), rest: subject.sub_string(0, LONGEST_SUBJECT) })
}

private fn begin_letter(parts) {
    if !manners::may_speak() {
        return false;
    }
    let name = parts.word;
    let objection = objection_to(name);
    if objection != () {
        return refuse(objection);
    }
    if parts.rest == () {
        write("Subject: ");
        input_to(|subject| take_subject(name, subject));
    } else {
        take_subject(name, parts.rest);
    }
}

private fn take_subject(name, typed) {
    let subject = typed.split().join(" ");
    if subject == "" || subject == "~q" {
        write("You write no letter.\n");
    } else if subject.len() > LONGEST_SUBJECT {
        write(`A subject may have at most ${LONGEST_SUBJECT} characters. The letter itself comes after it.` + "\n");
    } else {
        composing::compose("letter", LONGEST_LETTER, |text| send_letter(name, subject, text));
    }
}

private fn send_letter(name, subject, text) {
    // Much may have changed while it was written.
    let objection = objection_to(name);
    if objection != () {
        return write(objection + " Your letter is not sent.\n");
    }
    let sender = call_other(REGISTER, "enter", own_name());
    keep(name, letters_of(name) + [#{ sender: sender, signed: own_name(), time: time(), subject: subject, text: text, is_read: false }]);
    write(`You send your letter to ${capitalize(name)}.` + "\n");
    tell_object(find_player(name), colour("bold", `You have a letter from ${capitalize(own_name())}. Type "mail read".` + "\n"));
}

private fn objection_to(name) {
    if query_rank(name) == () {
        return `There is no character called "${name}".`;
    }
    if manners::ignores(name, own_name()) {
        return `${capitalize(name)} is ignoring you.`;
    }
    let letters = letters_of(name);
    let is_official = rank_of(this_player()) >= ignoring::OFFICIAL_RANK;
    if letters.len() >= MOST_LETTERS + if is_official { ROOM_FOR_OFFICIALS } else { 0 } {
        return `${capitalize(name)} has no room for another letter.`;
    }
    let sender = call_other(REGISTER, "query_number", own_name());
    if !is_official && letters.filter(|letter| letter.sender == sender).len() >= MOST_FROM_ONE {
        `${capitalize(name)} has ${number_word(MOST_FROM_ONE)} letters from you already, and must throw one away first.`
    }
}
