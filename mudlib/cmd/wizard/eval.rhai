// Running a line of Rhai. It runs as an object in the wizard's home, and so has their rights and
// none of this file's.

inherit "./lib/command";

const CALL_USAGE = "call <object> <function> [<arguments>]";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_eval, "eval", "eval <code>",
        "Runs Rhai as the object /w/<name>/eval and prints its value: \"eval all_inventory(this_player())\".");
    add_command(do_call, "call", CALL_USAGE,
        "Calls a public function as \"eval\" would, and prints its value: call knife set_short \"blunt knife\". "
        + "The arguments are Rhai, with commas between, and may be in brackets. Put an object of several words in \"quotes\".");
}

private fn do_eval(code) {
    if code == () {
        return refuse("Evaluate what? Try \"eval 6 * 7\".");
    }
    let value = run(code);
    write_plainly(if type_of(value) == "string" { value } else { inspect(value) });
}

private fn do_call(arg) {
    let parts = sscanf(arg ?? "", if arg?.starts_with("\"") ?? false { "\"%s\" %s" } else { "%s %s" });
    if parts.len() < 2 {
        return refuse("Usage: " + CALL_USAGE);
    }
    let ob = choose_object(parts[0]);
    if ob == () {
        return false;
    }
    let written = read_call(parts[1]);
    let function = written.function;
    if function_exists(function, ob) == () {
        return refuse(`${file_name(ob)} has no public function "${function}".`);
    }
    let given = [`find_object(${inspect(file_name(ob))})`, inspect(function)] + [written.arguments ?? ""] - [""];
    write_plainly(inspect(run(`call_other(${given.join(", ")})`)));
}

// "f a, b" or "f(a, b)", as `#{ function, arguments }`.
private fn read_call(text) {
    let spaced = first_word(text);
    if "(" !in (spaced.word ?? "") || !text.ends_with(")") {
        return #{ function: spaced.word, arguments: spaced.rest };
    }
    let parts = text.sub_string(0, text.len() - 1).split("(", 2);
    #{ function: parts[0], arguments: parts[1] }
}

private fn run(code) {
    evaluate(code, home_folder() + "/eval")
}
