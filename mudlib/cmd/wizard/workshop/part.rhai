// What the workshop's parts share. Each is loaded when it is first needed.

inherit "../lib/file_command";

/// Only the workshop may ask, which has checked the wizard's rank.
nomask fn answer(question) {
    if file_name(previous_object()) == WORKSHOP { value_for(question) }
}

/// Define this to answer the part's actions. It refuses by `throw`.
protected fn value_for(question) {}

/// A text from the game's own objects, cut to a length that fits a label.
protected fn as_label(value) {
    `${value}`.sub_string(0, 200)
}
