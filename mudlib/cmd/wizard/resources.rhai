// Reading the resource pools, and finding who holds them.

inherit "/std/command";

const USUAL_ROWS = 5;
const HISTORY_ROWS = 20;
const LISTS = [
    ["areas", "By the area that cloned them"],
    ["makers", "By the file that cloned them"],
    ["files", "By their own file"],
    ["players", "Carried by"],
    ["stored", "Stored for"],
];
const COUNTS = [["clones", "Clones of any cost, by the file that made them"], ["alarms", "Alarms, by their object's file"]];

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_resources, "resources", "resources [rows | history]",
        "Shows the pools, which always add up to CONSTANT, their largest holders, and who has the most clones and alarms. "
        + "A script that leaks rises to the top of the files that cloned things.");
}

private fn do_resources(arg) {
    if arg == "history" {
        return show_history();
    }
    let rows = if arg == () { USUAL_ROWS } else { sscanf(arg, "%d").get(0) ?? 0 };
    if rows < 1 {
        return refuse("Usage: resources [rows | history]");
    }
    show_pool("CRP", query_crp(), "free to make things with");
    show_pool("SRP", query_srp(), "stored for absent players");
    show_pool("Live", query_constant() - query_crp() - query_srp(), "in objects");
    show_pool("CONSTANT", query_constant(), "in all");
    let holders = query_holders(rows);
    let census = query_census();
    write(`There are ${census.blueprints} blueprints, ${census.clones} clones and ${census.alarms} alarms.` + "\n");
    for list in COUNTS.filter(|list| !holders[list[0]].is_empty()) {
        write("\n" + list[1] + ":\n");
        for holder in holders[list[0]] {
            write(right(holder.things, 20) + "  " + holder.name + "\n");
        }
    }
    for list in LISTS.filter(|list| !holders[list[0]].is_empty()) {
        write("\n" + list[1] + ":\n");
        for holder in holders[list[0]] {
            write(right(holder.resources, 10) + " in" + right(holder.things, 7) + "  " + holder.name + "\n");
        }
    }
}

private fn show_pool(pool, amount, meaning) {
    write(pool + right(amount, 20 - pool.len()) + "  " + meaning + "\n");
}

private fn show_history() {
    write(["Minutes ago", "CRP", "SRP", "Live"].map(|title| right(title, 12)).join() + "\n");
    for sample in query_pool_history().extract(-HISTORY_ROWS) {
        let row = [(time() - sample.time) / 60, sample.crp, sample.srp, sample.live];
        write(row.map(|number| right(number, 12)).join() + "\n");
    }
}

private fn right(value, width) {
    let text = value.to_string();
    let margin = "";
    margin.pad(width - text.len(), " ");
    margin + text
}
