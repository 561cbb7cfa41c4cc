// Each character's letters, in a save file of their own. Only /cmd/player/mail may ask for them, and
// they are in a variable only during a save or a restore, since wizards can list variables.

const MAIL = "/cmd/player/mail";

let letters = [];

/// The letters of a character, the oldest first.
fn query_letters(name) {
    check_caller();
    let letters = if restore(box_of(name)) { this.letters } else { [] };
    this.letters = [];
    letters
}

/// Replaces the letters of a character.
fn set_letters(name, letters) {
    check_caller();
    follow_characters("character_changed");
    this.letters = letters;
    if letters.is_empty() { move_save(box_of(name), ()) } else { save(box_of(name)) };
    this.letters = [];
}

protected fn character_changed(old, name) {
    move_save(box_of(old), if name != () { box_of(name) });
}

private fn check_caller() {
    if file_name(previous_object()) != MAIL {
        throw `only ${MAIL} may open a mailbox`;
    }
}

private fn box_of(name) {
    "./mail/" + name
}
