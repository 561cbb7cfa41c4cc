// Casting spells, and listing them and special attacks. Only those who have one are offered these
// commands, so a game without magic shows no word of it.

inherit "../handling";
import "/std/game/current" as game;

protected fn create_commands() {
    set_gives_way();
    add_command(do_cast, "cast", "cast <spell> [<target>] [from <thing>]",
        "Begins a spell that you know, or that is in something you carry. It costs nothing until it is done. "
        + "Moving, \"stop\" and a wound break most spells off.");
    add_command(|name| do_list(name, false), "spells", "spells [<spell>]", "Lists the spells that you can cast, or tells more of one.");
    add_command(|name| do_list(name, true), "specials", "specials [<name>]",
        "Lists your special attacks and tricks, or tells more of one. Each is used by a verb of its own.");
}

/// For /cmd/table: whether help should name the verb to this living.
fn is_offered(verb, actor) {
    !entries_of(actor, verb == "specials").is_empty()
}

private fn do_cast(line) {
    let actor = this_player();
    let entries = entries_of(actor, false);
    if entries.is_empty() {
        return refuse_ignorant();
    }
    if line == () {
        return refuse("Cast what? \"spells\" lists what you can.");
    }
    // Other games put the name in quotes.
    let quoted = sscanf(line, "'%s'%s");
    let order = split_source(if quoted.len() == 2 { quoted.join("") } else { line }, entries);
    let entries = entries.filter(|entry| order.source == () || entry.source == order.source);
    let words = order.line.split();
    let entry = named_entry(entries, words.join(" ").to_lower());
    if entry == () {
        return refuse(if order.source == () { unknown(words, entries) } else { "There is no such spell in that." });
    }
    let aim = words.extract(entry.name.split().len()).join(" ");
    let answer = actor.cast_spell(entry.spell, if aim != "" { aim }, order.source);
    answer == true || refuse(answer)
}

private fn do_list(name, is_mundane) {
    let actor = this_player();
    let entries = entries_of(actor, is_mundane);
    if entries.is_empty() {
        return if is_mundane { refuse("You have no special attacks.") } else { refuse_ignorant() };
    }
    if name != () {
        let wanted = name.to_lower().split().join(" ");
        let entry = entries.find(|entry| wanted in [entry.name, entry.spell.query_spell_verb()]);
        return if entry == () { refuse(unknown(name.split(), entries)) } else { actor.more(entry.spell.query_spell_help()) };
    }
    let rows = entries.map(|entry| bystander(|| row(entry, actor)) ?? entry.name);
    rows.sort();
    rows.dedup();
    actor.more(rows.join("\n") + "\n" + "Type \"help <name>\" to learn more of one.");
}

private fn row(entry, actor) {
    let line = sprintf("%-19s %s", entry.name, entry.spell.query_spell_summary(actor, entry.source));
    line.trim();
    line
}

// Each is #{ spell, source, name }. A spell that fails to answer is left out.
private fn entries_of(actor, is_mundane) {
    let named = |entry| if entry.spell.query_spell_mundane() == is_mundane { entry + #{ name: entry.spell.query_spell_name() } };
    (actor.query_spell_entries() ?? []).map(|entry| bystander(|| named.call(entry))) - [()]
}

// In a game without mana the verb is as good as unknown.
private fn refuse_ignorant() {
    game::rules().find_vital("mana") != () && refuse("You know no spells.")
}

// A last "from" names the source only if what follows is one, since a spell may take any words.
private fn split_source(line, entries) {
    let parts = line.split(" from ");
    let sources = all_inventory(this_player()).filter(|thing| entries.some(|entry| entry.source == thing));
    let source = if parts.len() > 1 { choose(parts.pop(), sources).get(0) };
    #{ line: if source == () { line } else { parts.join(" from ") }, source: source }
}

// The longest name wins: "fire shield" before "fire".
private fn named_entry(entries, line) {
    let fitting = entries.filter(|entry| (line + " ").starts_with(entry.name + " "));
    fitting.reduce(|best, entry| if best == () || entry.name.len() > best.name.len() { entry } else { best })
}

// Where the name ends and the target begins is not known.
private fn unknown(words, entries) {
    let names = entries.map(|entry| entry.name);
    let nearest = ([1, 2, 3].map(|count| nearest_word(words.extract(0, count).join(" ").to_lower(), names)) - [()]).get(0);
    if nearest == () { `You know nothing called "${words[0]}".` } else { `You know nothing by that name. Did you mean "${nearest}"?` }
}
