// Gives each character who has been a guest, or has sent a letter, a number which follows a rename
// and is never given again. /std/home stores its guests by these, and /cmd/player/mail its senders.

// That of the save file that was opened last.
let value = ();

protected fn create() {
    follow_characters("character_changed");
}

/// Called by the driver at a rename, and at a deletion with `new_name` as `()`.
protected fn character_changed(old_name, new_name) {
    let number = query_number(old_name);
    if number == () {
        return;
    }
    move_save("./numbers/" + old_name, if new_name != () { "./numbers/" + new_name });
    if new_name == () { move_save(`./names/${number}`, ()) } else { file(`./names/${number}`, new_name) };
}

/// The number of the character of that name, or `()` if they have none.
fn query_number(name) {
    look_up("./numbers/" + name)
}

/// The name of the character with that number, or `()` if they have been deleted.
fn query_character(number) {
    look_up(`./names/${number}`)
}

/// The number of the character of that name, who gets one if need be.
fn enter(name) {
    if query_rank(name) == () || name != name.to_lower() {
        throw `${inspect(name)} is not a character's name in lower case`;
    }
    if query_number(name) == () {
        let number = (look_up("./count") ?? 0) + 1;
        file("./count", number);
        file("./numbers/" + name, number);
        file(`./names/${number}`, name);
    }
    query_number(name)
}

private fn look_up(name) {
    if restore(name) { this.value }
}

private fn file(name, value) {
    this.value = value;
    save(name);
}
