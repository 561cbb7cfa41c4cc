// Reading the resource pools.

inherit "/std/command";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_resources, "resources", "resources",
        "Shows the pools. CRP, SRP and the cost of all live objects always add up to CONSTANT.");
}

private fn do_resources() {
    show("CRP", query_crp(), "free to make things with");
    show("SRP", query_srp(), "stored for absent players");
    show("Live", query_constant() - query_crp() - query_srp(), "in objects");
    show("CONSTANT", query_constant(), "in all");
}

private fn show(pool, amount, meaning) {
    let digits = amount.to_string();
    pool.pad(20 - digits.len(), " ");
    write(`${pool}${digits}  ${meaning}` + "\n");
}
