// The time, the weather and the map.

inherit "../handling";

const SKY = "/std/room/sky";

protected fn create_commands() {
    set_gives_way();
    add_command(do_time, "time", "time", "Tells the time and the date in the game's world.");
    add_command(do_weather, "weather", "weather", "Tells what the weather is like, if you are out in it.");
    add_command(do_map, "map", "map", "Shows a map of your surroundings, where there is one.");
}

private fn do_time() {
    write(call_other(SKY, "describe_time"));
}

private fn do_weather() {
    let line = call_other(SKY, "describe_weather", environment(this_player()));
    if line == () { refuse("There is no weather to be seen from here.") } else { write(line) }
}

private fn do_map() {
    let actor = this_player();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let room = environment(actor);
    let drawing = read_map_file(room) ?? room.query_map(actor);
    if drawing == () { refuse("There is no map of this place.") } else { write(as_line(drawing)) }
}

// Not read with the room's rights, since anyone may set its properties.
private fn read_map_file(room) {
    let file = room.query_prop(ROOM_S_MAP_FILE);
    if file != () {
        let path = resolve_path(file, resolve_path("..", file_name(room).split("#")[0]));
        read_file(path) ?? throw `ROOM_S_MAP_FILE of ${file_name(room)} names ${path}, and there is no such file`
    }
}
