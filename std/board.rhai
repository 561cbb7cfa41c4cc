// A notice board, where players `note`, `read` and `remove note`. A room puts one up
// with `add_object("./board")`.
//
//     inherit "/std/board";
//
//     fn create_board() {
//         set_adj("oak");
//         set_long("It bristles with old nails.\n");
//         set_num_notes(10);
//     }
//
// The notes are in a save file, so they outlast a reboot, and every clone of one file
// shows the same ones. A board is a fixture, and costs no resources. A file that defines
// `init` must call `super::init()`. See /doc/examples/board/notices.

inherit "/std/object";
import "./answers" as answers;
import "./community/composing" as composing;
import "./community/manners" as manners;
import "./game/current" as game;

const LONGEST_TITLE = 50;
const LONGEST_NOTE = 4000;

// Each is #{ title, author, text }, the oldest first. Use `query_notes`, which is never stale.
let notes = [];
static let board_name = ();
static let most_notes = 30;
static let remove_rank = RANK_LORD;
static let remove_refusal = "You may remove only your own notes.";
static let is_silent = true;
static let marks_wizards = false;

protected nomask fn create_object() {
    set_resources(0);
    set_name("board");
    add_name("notes");
    add_prop(OBJ_M_NO_GET, "It is firmly fixed.\n");
    follow_characters("follow_author");
    create_board();
}

/// Define this to set the board up.
/// `() -> ()`
protected fn create_board() {}

/// Names its save file, which is otherwise its own path. Boards of one name share their notes.
/// `(name?) -> ()`
protected fn set_board_name(name) {
    this.board_name = name;
}

/// Sets how many notes it holds before the oldest makes way. It is 30 unless set.
/// `(int) -> ()`
fn set_num_notes(count) {
    this.most_notes = count;
}

/// Sets the least rank that may remove others' notes. It is RANK_LORD unless set.
/// `(int) -> ()`
fn set_remove_rank(rank) {
    this.remove_rank = rank;
}

/// Sets what one reads who may not remove a note.
/// `(string) -> ()`
fn set_remove_str(text) {
    this.remove_refusal = text;
}

/// With `false`, others see when someone reads a note.
/// `(flag?) -> ()`
fn set_silent(is_silent) {
    this.is_silent = as_flag(is_silent) ?? true;
}

/// Has each heading show whether its author is a wizard, in the game's word for that.
/// `(flag?) -> ()`
fn set_show_lvl(marks_wizards) {
    this.marks_wizards = as_flag(marks_wizards) ?? true;
}

/// Define this to keep `this_player()` from the notes and their headings, with `true` or a text.
/// `() -> bool | string?`
protected fn block_reader() {}

/// Define this to keep `this_player()` from writing, with `true` or a text.
/// `() -> bool | string?`
protected fn block_writer() {}

/// Define this to give `true` if `this_player()` may remove the note with that number, though it is not theirs.
/// `(int) -> flag?`
protected fn allow_remove(number) {}

/// Define this to act when a note with that title has been pinned up.
/// `(string) -> ()`
protected fn post_note_hook(title) {}

/// Its notes as `#{ title, author, text }`, the oldest first.
/// `() -> array`
fn query_notes() {
    if restore(save_name()) { this.notes } else { [] }
}

/// Pins up a note. `author` is a name in lower case, and the player of that name may remove it.
/// `(string, name, string) -> ()`
fn add_note(title, author, text) {
    let notes = query_notes() + [#{ title: title, author: author, text: as_line(text) }];
    store(notes.extract(max(notes.len() - this.most_notes, 0)));
    post_note_hook(title);
}

/// Its description, and the headings of its notes.
/// `(object?) -> string`
fn long(viewer) {
    let refusal = barred("block_reader", block_reader(), "read");
    if refusal != () {
        return super::long(viewer) + refusal;
    }
    let headings = query_notes().map(|note, index| `  ${index + 1}. ${heading(note)}`);
    super::long(viewer)
        + if headings.is_empty() { "There are no notes on it.\n" } else { headings.join("") }
        + "You can \"read <number>\", write a \"note <title>\", or \"remove note <number>\".\n"
}

/// Offers the board's verbs.
protected fn init() {
    super::init();
    add_action(do_read, "read");
    add_action(do_note, "note");
    add_action(do_remove, "remove");
}

/// Called by the driver, so that notes stay their author's and do not pass to a namesake.
protected fn follow_author(old, name) {
    let notes = query_notes();
    if notes.some(|note| note.author == old) {
        store(notes.map(|note| if note.author == old { note + #{ author: name ?? `${old}, now gone` } } else { note }));
    }
}

private fn save_name() {
    this.board_name ?? MASTER
}

private fn store(notes) {
    this.notes = notes;
    save(save_name());
}

private fn is_shunned(note) {
    type_of(note.author) == "string" && manners::ignores(player_name(this_player()), note.author)
}

private fn heading(note) {
    if is_shunned(note) {
        return `(by ${capitalize(note.author)}, whom you ignore)` + "\n";
    }
    let is_marked = this.marks_wizards && (query_rank(note.author) ?? RANK_MORTAL) > RANK_MORTAL;
    `${note.title} (${capitalize(note.author)}${if is_marked { ", " + game::rules().query_wizard_word() } else { "" }})` + "\n"
}

// The refusal that a hook's answer amounts to, or ().
private fn barred(hook, answer, verb) {
    let veto = answers::veto(hook, answer);
    if veto != false { as_line(if veto == true { `You may not ${verb} notes here.` } else { veto }) }
}

// Reading and removing

private fn do_read(arg) {
    if !match_items(arg ?? "", [this]).is_empty() {
        return this_player().more(long(this_player()));
    }
    with_note(arg, |notes, index| {
        if is_shunned(notes[index]) {
            return notify_fail(`That note is by ${capitalize(notes[index].author)}, whom you ignore.` + "\n");
        }
        if !this.is_silent {
            this_player().show_act("reads a note");
        }
        this_player().more(heading(notes[index]) + notes[index].text)
    })
}

private fn do_remove(arg) {
    with_note(arg, |notes, index| {
        let remover = this_player();
        if notes[index].author != player_name(remover) && rank_of(remover) < this.remove_rank && as_flag(allow_remove(index + 1)) != true {
            return notify_fail(as_line(this.remove_refusal));
        }
        write(`You remove the note "${notes.remove(index).title}".` + "\n");
        remover.show_act("removes a note");
        store(notes);
    })
}

// Acts on the note that "3" or "note 3" means. Any other phrase is left to the standard command.
private fn with_note(phrase, act) {
    let words = (phrase ?? "").to_lower().split() - ["note"];
    if phrase != () && words.is_empty() {
        return notify_fail(`Which one? Try "${query_verb()} note 1".` + "\n");
    }
    let number = if words.len() == 1 { sscanf(words[0], "%d").get(0) };
    if number == () || words[0] != `${number}` {
        return false;
    }
    let refusal = barred("block_reader", block_reader(), "read");
    if refusal != () {
        return notify_fail(refusal);
    }
    let notes = query_notes();
    if number < 1 || number > notes.len() {
        return notify_fail(`There is no note ${number}.` + "\n");
    }
    act.call(notes, number - 1)
}

// Writing

private fn do_note(title) {
    // Other games have these forms, and no one means them as a title.
    let words = (title ?? "").to_lower().split();
    if words in [["list"], ["read"]] {
        return this_player().more(long(this_player()));
    }
    if words.len() == 2 && words[0] in ["read", "remove"] && `${sscanf(words[1], "%d").get(0)}` == words[1] {
        return if words[0] == "read" { do_read(words[1]) } else { do_remove(words[1]) };
    }
    let refusal = this_player().query_muted() ?? barred("block_writer", block_writer(), "write");
    if refusal != () {
        return notify_fail(refusal);
    }
    if title == () || title.len() > LONGEST_TITLE {
        return notify_fail(`Give your note a title of at most ${LONGEST_TITLE} characters: "note Lost cat".` + "\n");
    }
    if player_name(this_player()) == () {
        return false;
    }
    composing::compose("note", LONGEST_NOTE, |text| {
        add_note(title, player_name(this_player()), text);
        write("You pin up your note.\n");
        this_player().show_act("pins up a note");
    });
}
