// The part of /std/spell that tells a player how it is used, and what it takes.

inherit "./costs";
inherit "./targets";

/// Its help, as `help` and `spells <name>` show it.
/// `() -> string`
fn query_spell_help() {
    let costs = describe_costs();
    let sentences = [
        query_spell_desc(),
        if query_spell_time() > 0 { `It takes ${describe_wait(query_spell_time())}.` },
        if !costs.is_empty() { `It costs ${and_list(costs)}.` },
        if query_spell_cooldown() > 0 { `After it you must wait ${describe_wait(query_spell_cooldown())}.` },
    ] - [(), ""];
    `Usage: ${describe_usage()}` + "\n" + if sentences.is_empty() { "" } else { sentences.join(" ") + "\n" }
}

/// What follows its name in a caster's list: what it costs or comes from, and any wait. `source` is the thing that lends it, or `()`.
fn query_spell_summary(caster, source) {
    let wait = query_spell_wait(caster);
    let uses = source.query_spell_uses();
    let notes = [
        if uses == () { and_list(describe_costs()) },
        if source != () { "from " + source.query_the_name(caster) },
        if uses != () { `${uses} use${if uses == 1 { "" } else { "s" }} left` },
        if wait > 0 { "ready in " + describe_wait(wait) },
    ];
    (notes - [(), ""]).join(", ")
}
