// The part of /std/living that is told things.
//
//     player.catch_msg("A chill runs down your spine.\n");
//
//     fn catch_tell(text) {
//         super::catch_tell(text);
//         if "fish" in text { set_alarm(1.0, 0.0, || command("say Miaow!")); }
//     }
//
// The driver skips these two unless a living, or a shadow on it, defines either. So nothing may be added to them.

/// Tells it a text, or what a function of the reader gives. All that it is told comes here, and goes on to `catch_tell`.
/// `(string | function) -> ()`
fn catch_msg(text) {
    let text = if type_of(text) == "Fn" { text.call(this) } else { text };
    if text != () {
        this.catch_tell(text);
    }
}

/// Sends a text to its player, if it has one. Define this to hear all that a player in its place would read.
/// `(string) -> ()`
fn catch_tell(text) {
    write_socket(text);
}
