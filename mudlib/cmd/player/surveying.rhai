// Seeing a little way beyond the room. A room with ROOM_M_NO_SCRY gives nothing away.

inherit "../handling";
import "/std/living/commands" as commands;

protected fn create_commands() {
    set_gives_way();
    add_command(do_exits, "exits", "exits", "Lists the obvious exits, and where each leads.");
    add_command(do_scan, "scan", "scan [<exit>]", "Tells who can be seen through each obvious exit, or through one.");
    add_command(do_where, "where", "where", "Tells where you are, and where the other players in this area are.");
}

private fn do_exits() {
    let ways = obvious_ways();
    if ways.is_empty() {
        return write("There are no obvious exits.\n");
    }
    for way in ways {
        let view = look_through(way);
        write(sprintf("%-10s %s\n", capitalize(way), if type_of(view) == "string" { view } else { capitalize(view.short()) }));
    }
}

private fn do_scan(arg) {
    let actor = this_player();
    let way = commands::SHORT_DIRECTIONS[arg?.to_lower() ?? ""] ?? arg?.to_lower();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    if way != () && way !in obvious_ways() {
        return refuse(`There is no obvious exit "${way}".`);
    }
    let text = "";
    for each in if way == () { obvious_ways() } else { [way] } {
        let view = look_through(each);
        let seen = if type_of(view) == "string" { view } else { describe_livings(view) };
        if seen != () {
            text += sprintf("%-10s %s\n", capitalize(each), seen);
        }
    }
    write(if text == "" { `You see no one ${if way == () { "nearby" } else { "that way" }}.` + "\n" } else { text });
}

private fn do_where(arg) {
    let actor = this_player();
    let here = environment(actor);
    if arg != () {
        return refuse("Type just \"where\". It finds only players; for others, \"scan\".");
    }
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let area = area_around(here);
    let nearby = users().filter(|other| other != actor && (environment(other) == here || area != () && area_around(environment(other)) == area));
    let rows = listed(nearby, actor).filter(|other| can_make_out(environment(other))).map(|other| {
        `${capitalize(other.query_art_name(actor))}: ${if environment(other) == here { "here" } else { environment(other).short() }}`
    });
    actor.more(`You: ${here.short()}` + "\n" + if rows.is_empty() { "You know of no one else in this area." } else { rows.join("\n") });
}

private fn obvious_ways() {
    environment(this_player()).query_obvious_exits() ?? []
}

// The room beyond an exit, or the words for why it cannot be seen.
private fn look_through(way) {
    let here = environment(this_player());
    let door = (here.query_doors() ?? []).find(|door| way in as_array(door.query_pass_command()) && door.query_open() == false);
    if door != () {
        return `(${door.query_the_name()} is closed)`;
    }
    let room = if can_see(this_player()) && !is_veiled(here) { bystander(|| here.load_room(way)) };
    if !inherits(room, "/std/room") || is_veiled(room) { "(you cannot tell)" } else if can_make_out(room) { room } else { "(too dark to tell)" }
}

private fn describe_livings(room) {
    let actor = this_player();
    let seen = listed(all_livings(room) - [actor], actor);
    if !seen.is_empty() { capitalize(actor.describe_company(seen) ?? describe_things(seen)) }
}

private fn can_make_out(room) {
    room.is_lit() != false || this_player().query_prop(LIVE_I_SEE_DARK) !in [(), false, 0]
}

private fn is_veiled(room) {
    room.query_objection(ROOM_M_NO_SCRY) != ()
}

// A folder of /d. No one's home counts as part of one.
private fn area_around(room) {
    let parts = (file_name(room) ?? "").split("/");
    if parts.len() > 3 && parts[1] == "d" && !inherits(room, "/std/home") && !is_veiled(room) { parts[2] }
}
