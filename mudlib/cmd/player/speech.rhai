// Talking.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_say, "say", "say <words>", "Speaks to everyone in the room. 'hello is short for \"say hello\".");
}

private fn do_say(words) {
    if words == () {
        return refuse("Say what?");
    }
    write("You say: " + words + "\n");
    say(capitalize(this_player().query_the_name()) + " says: " + words + "\n");
}
