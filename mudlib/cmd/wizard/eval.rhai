// Running a line of Rhai.

inherit "/std/command";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_eval, "eval", "eval <code>",
        "Runs Rhai as the object /w/<name>/eval and prints its value: \"eval all_inventory(this_player())\".");
}

private fn do_eval(code) {
    if code == () {
        return refuse("Evaluate what? Try \"eval 6 * 7\".");
    }
    let value = evaluate(code, `/w/${player_name(this_player())}/eval`);
    write(as_line(if type_of(value) == "string" { value } else { inspect(value) }));
}
