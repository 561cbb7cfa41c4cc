// Getting about the world, and seeing who is where.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_APPRENTICE);
    add_command(do_goto, "goto", "goto <path> | <player>", "Takes you to a room, or to a player." + ABOUT_PATHS);
    add_command(do_home, "home", "home", "Takes you to ~/workroom, which is made for you the first time.");
    add_command(do_people, "people", "people", "Lists everyone in the game, with their rank and the room that they are in.");
}

private fn do_goto(arg) {
    if arg == () {
        return refuse("Go to which room or player?");
    }
    let player = find_seen_player(arg);
    if player != () {
        let room = environment(player);
        return if room == () || may_read(file_of(room)) { enter(room, arg) } else { refuse(`${capitalize(arg)} is in a private place.`) };
    }
    let file = choose_script(arg);
    if file == () {
        return false;
    }
    enter(if "#" in arg { find_objects(arg).get(0) } else { load_object(file) }, arg)
}

private fn enter(room, typed) {
    if !inherits(room, "/std/room") {
        return refuse(`${typed} does not lead to a room.`);
    }
    let wizard = this_player();
    if room == environment(wizard) {
        wizard.look_around();
    } else {
        wizard.move_living("X", room, true);
    }
}

private fn do_home() {
    let file = home_folder() + "/workroom.rhai";
    if !file_exists(file) {
        if !may_write(file) {
            return refuse("You have no workroom, and may not make one yet.");
        }
        write_file(file, new_workroom());
        write(`Your workroom is made: ${file}.` + "\n");
    }
    do_goto(file)
}

private fn new_workroom() {
    let start = call_other(SECURITY, "query_start_room", this_player());
`inherit "/std/room";

fn create_room() {
    set_short("${capitalize(wizard_name())}'s workroom");
    set_long("Bare walls wait for your ideas. Type \"ed here\" to change them.");
    add_prop(ROOM_I_INSIDE, true);
    add_exit("${start}", "out");
}
`
}

protected fn list_for_workshop(verb) {
    people()
}

private fn people() {
    users().filter(|user| user.is_unseen_by(this_player()) != true).map(|user| {
        let place = user.query_location() ?? "nowhere";
        #{
            name: player_name(user),
            rank: rank_of(user),
            place: if place.starts_with("/") && !may_read(script_file(place)) { "a private place" } else { place },
            notes: [
                if !interactive(user) { "no link" } else if user.query_attack() != () { "fighting" },
                if user.query_invis() == true { "invisible" },
            ] - [()],
        }
    })
}

private fn do_people() {
    let rows = people().map(|user| {
        sprintf("%-16s %-11s %s", capitalize(user.name), RANK_NAMES[user.rank], user.place + user.notes.map(|note| ` (${note})`).join())
    });
    show_plainly(rows.join("\n") + "\n" + counted(rows.len(), "player") + ".");
}
