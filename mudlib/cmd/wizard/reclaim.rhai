// Giving back what expiry and the robber have set aside.

inherit "/std/command";

const ROWS = 20;
const THINGS_SHOWN = 5;
const SECONDS_PER_DAY = 86400;
const CAUSES = #{ late: "came too late", expired: "passed the Maximum Date", robbed: "was robbed", replaced: "was restored from a backup" };
const USAGE = "reclaim [list] [<name> | <number> | <first>-<last> | all]";

protected fn create_commands() {
    set_rank(RANK_KEEPER);
    set_gives_way();
    add_command(do_reclaim, "reclaim", USAGE,
        "What expiry or the robber takes is set aside in numbered lots, for 30 days of running time. This gives "
        + "back a character's lots, or those numbered, and CRP pays. Alone or with \"list\", it only shows them.");
}

private fn do_reclaim(arg) {
    let first = first_word(arg ?? "list");
    let is_listing = first.word == "list";
    if !is_listing && first.rest != () {
        return refuse("Usage: " + USAGE);
    }
    let word = if is_listing { (first.rest ?? "all").to_lower() } else { first.word };
    let which = lots_meant_by(word);
    let lots = query_set_aside(which, ROWS + 1);
    if lots.is_empty() {
        return refuse(if which == () { "Nothing is set aside." } else { `Nothing is set aside under "${word}".` });
    }
    if is_listing { show(lots) } else { give_back(which) }
}

private fn lots_meant_by(word) {
    let numbers = sscanf(word, "%d-%d");
    switch numbers.len() {
        0 => if word != "all" { word },
        1 => if `${numbers[0]}` == word { numbers[0] } else { word },
        _ => numbers[0]..=numbers[1],
    }
}

private fn show(lots) {
    for lot in lots.extract(0, ROWS) {
        let things = lot.things.extract(0, THINGS_SHOWN);
        if lot.things.len() > THINGS_SHOWN {
            things.push(`${lot.things.len() - THINGS_SHOWN} more`);
        }
        let days = counted((lot.left + SECONDS_PER_DAY - 1) / SECONDS_PER_DAY, "day");
        write(`${lot.number}. ${capitalize(lot.name)} ${CAUSES[lot.why]}: ${and_list(things)} `
            + `(${counted(lot.resources, "resource")}, ${days} left)` + "\n");
    }
    if lots.len() > ROWS {
        write(`There are older lots too. Try "reclaim list 1-${lots[ROWS].number}".` + "\n");
    }
}

private fn give_back(which) {
    let given = reclaim(which);
    if given.lots > 0 {
        write(`You give back ${counted(given.things, "thing")} in ${counted(given.lots, "lot")}, `
            + `for ${counted(given.resources, "resource")} from CRP.` + "\n");
    }
    if given.unpaid > 0 {
        write(`CRP cannot pay for ${counted(given.unpaid, "lot")}, which will stay set aside.` + "\n");
    }
}

private fn counted(count, noun) {
    `${count} ${if count == 1 { noun } else { pluralize(noun) }}`
}
