// Looking into objects, and at the errors that they made.

inherit "./lib/command";
import "/std/game/current" as game;

const ABOUT_OBJECTS = " An object is \"me\", \"here\", a thing within reach, a player, or the path of a loaded one.";
const ERRORS_LISTED = 10;
const ERRORS_IN_WORKSHOP = 30;

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_stat, "stat", "stat <object>", "Shows what an object is, where it is, and what it costs." + ABOUT_OBJECTS);
    add_command(do_dump, "dump", "dump <object>",
        "Shows an object's variables, by the file that declares them, and its shadows and alarms. You must have the right to change its file." + ABOUT_OBJECTS);
    add_command(do_errors, "errors", "errors [all | <number>]",
        `Lists the last ${ERRORS_LISTED} errors, or all that are kept, or shows one in full. `
        + "You see those in files that you may change, and those of your own commands.");
}

protected fn list_for_workshop(verb, ob) {
    if verb == "errors" {
        let errors = query_errors().filter(concerns_wizard);
        return errors.extract(max(errors.len() - ERRORS_IN_WORKSHOP, 0));
    }
    if may_read(file_of(ob)) {
        let facts = #{ facts: bystander(|| filled([["Names", ob.query_names()?.join(", ")]] + own_rows(ob))) ?? [] };
        if may_write(file_of(ob)) { facts + attachments_of(ob) + #{ variables: query_variables(ob) } } else { facts }
    }
}

private fn do_stat(arg) {
    let ob = choose_object(arg ?? "here");
    if ob == () {
        return false;
    }
    if !may_read(file_of(ob)) {
        return refuse(`You may not read ${file_of(ob)}.`);
    }
    let rows = [
        ["Object", file_name(ob)],
        ["Short", ob.short()],
        ["Names", ob.query_names()?.join(", ")],
        ["Inside", file_name(environment(ob))],
        ["Holds", all_inventory(ob).map(file_name).join(", ")],
    ] + own_rows(ob);
    show_plainly(filled(rows).map(|row| sprintf("%-9s", row[0] + ":") + row[1]).join("\n"));
}

private fn filled(rows) {
    rows.filter(|row| row[1] != () && row[1] != "").map(|row| [row[0], `${row[1]}`])
}

private fn own_rows(ob) {
    [
        ["Exits", ob.query_obvious_exits()?.join(", ")],
        ["Cost", query_resources(ob)],
        ["Spells", bystander(|| ob.query_spells()?.join(", "))],
        ["Wizinfo", ob.query_prop("obj_s_wizinfo")],
    ] + if living(ob) { living_rows(ob) } else if is_clone(ob) { thing_rows(ob) } else { [] }
}

private fn thing_rows(thing) {
    [
        ["Weight", with_unit(thing.query_prop(OBJ_I_WEIGHT), "g")],
        ["Volume", with_unit(thing.query_prop(OBJ_I_VOLUME), "ml")],
        ["Value", if thing.query_value() != () { game::rules().describe_coins(thing.query_value()) }],
        ["Recover", if query_recoverable(thing) { "yes" } else { "no" }],
    ]
}

private fn living_rows(ob) {
    if !inherits(ob, "/std/living") {
        return [];
    }
    [
        ["Rank", if player_name(ob) != () { RANK_NAMES[rank_of(ob)] }],
        ["Health", `${ob.query_hp()} of ${ob.query_max_hp()}`],
        ["Stats", game::rules().query_stat_names().map(|stat| `${stat.sub_string(0, 3)} ${ob.query_stat(stat)}`).join(", ")],
        ["Exp", ob.query_exp()],
        ["Fights", file_name(ob.query_attack())],
    ]
}

private fn with_unit(amount, unit) {
    if amount != () { `${amount} ${unit}` }
}

private fn do_dump(arg) {
    let ob = choose_object(arg ?? "here");
    if ob == () {
        return false;
    }
    if !may_write(file_of(ob)) {
        return refuse(`You may not change ${file_of(ob)}, so its variables are closed to you.`);
    }
    let lines = [file_name(ob)];
    let file = ();
    for variable in query_variables(ob) {
        if variable.file != file {
            file = variable.file;
            lines.push(`  ${file}`);
        }
        lines.push(`    ${if variable.is_static { "static " } else { "" }}${variable.name} = ${variable.value}`);
    }
    if file == () {
        lines = [`${file_name(ob)} has no variables.`];
    }
    let attached = attachments_of(ob);
    lines += (attached.shadows ?? []).map(|shadow| "  Shadow: " + file_name(shadow));
    lines += (attached.alarms ?? []).map(describe_alarm);
    show_plainly(lines.join("\n"));
}

private fn attachments_of(ob) {
    try {
        return #{ shadows: query_shadows(ob), alarms: query_alarms(ob) };
    } catch {
        // A game's own master may not allow them.
    }
    #{}
}

private fn describe_alarm(alarm) {
    let facts = [
        (alarm.function ?? "a closure") + if alarm.file == () { "" } else { ` at ${alarm.file}.rhai:${alarm.line}` },
        sprintf("in %.1f s", alarm.left),
        if alarm.repeat > 0.0 { sprintf("every %.1f s", alarm.repeat) },
        if alarm.failures > 0 { `failed ${counted(alarm.failures, "time")} in a row` },
    ];
    "  Alarm: " + (facts - [()]).join(", ")
}

private fn do_errors(arg) {
    let errors = query_errors();
    if arg != () && arg != "all" {
        let error = errors.find(|error| `${error.number}` == arg);
        if error == () || !concerns_wizard(error) {
            return refuse(`You have no error "${arg}". "errors" lists them by number.`);
        }
        return show_plainly(heading_of(error) + "\n" + error.report);
    }
    let errors = errors.filter(concerns_wizard);
    if errors.is_empty() {
        return write("No errors concern you.\n");
    }
    let listed = if arg == () { errors.extract(max(errors.len() - ERRORS_LISTED, 0)) } else { errors };
    let rows = listed.map(|error| heading_of(error) + "\n    " + error.report.split("\n", 2)[0]);
    show_plainly(rows.join("\n") + "\n" + `That is ${listed.len()} of ${errors.len()}. "errors <number>" shows one in full.`);
}

private fn heading_of(error) {
    let file = error.files.find(|file| !file.starts_with("/std/")) ?? error.files.get(0);
    let facts = [age_of(error.time), if error.repeats > 1 { `${error.repeats} times` }, file, if error.player != () { "for " + capitalize(error.player) }];
    `${error.number}: ` + facts.filter(|fact| fact != ()).join(", ")
}
