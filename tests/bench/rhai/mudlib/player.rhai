// The players workload: `look` and `say`.

inherit "/lib/object";

protected fn enter() {
    enable_commands();
    add_action(do_look, "look");
    add_action(do_say, "say");
    move(call_other("/lobby", "seat", this));
    write("= seated\n");
}

private fn do_look() {
    let room = environment();
    let text = room.query_long();
    for ob in all_inventory(room) {
        if ob != this {
            text += ob.query_name() + " is here.\n";
        }
    }
    write(text);
}

private fn do_say(words) {
    let text = query_name() + " says: " + words + "\n";
    for ob in all_inventory(environment()) {
        if ob != this {
            tell_object(ob, text);
        }
    }
    write("You say: " + words + "\n");
}
