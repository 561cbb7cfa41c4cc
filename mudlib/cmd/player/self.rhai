// What a player knows of their own body and abilities.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_stats, ["stats", "score"], "stats", "Shows your stats, and the experience from fights and quests that raises them.");
    add_command(do_skills, "skills", "skills", "Shows your skills, from 1 to 100. They improve with use.");
    add_command(do_health, "health", "health [<someone>]", "Tells how hurt you and your enemies are, or someone else here.");
    add_command(do_vitals, "vitals", "vitals",
        "Shows your hit points, mana and stamina, and how full you are. Time heals; food and drink help.");
}

private fn do_stats() {
    let actor = this_player();
    for stat in SS_STATS {
        write(row(stat, actor.query_stat(stat)));
    }
    write(row("experience", actor.query_exp()));
}

private fn do_skills() {
    let skills = this_player().query_skills();
    if skills.is_empty() {
        write("You have no skills yet. They come with practice.\n");
    }
    for skill in skills.keys() {
        write(row(skill, skills[skill]));
    }
}

private fn do_health(phrase) {
    let actor = this_player();
    let is_self = phrase == () || phrase.to_lower() in ["me", "myself", player_name(actor)];
    let subjects = if is_self { [actor] + actor.query_enemies() } else { [choose_living(phrase)] };
    if subjects[0] == () {
        return false;
    }
    for subject in subjects {
        let verb = if subject == actor { "are" } else { "is" };
        write(`${capitalize(subject.query_seen_name(actor))} ${verb} ${subject.query_health_desc()}.` + "\n");
    }
}

private fn do_vitals() {
    let actor = this_player();
    write(row("hit points", actor.query_hp(), ` of ${actor.query_max_hp()}`)
        + row("mana", actor.query_mana(), ` of ${actor.query_max_mana()}`)
        + row("stamina", actor.query_fatigue(), ` of ${actor.query_max_fatigue()}`)
        + row("food", actor.query_stuffed(), "%")
        + row("drink", actor.query_soaked(), "%")
        + row("alcohol", actor.query_intoxicated(), "%"));
}

private fn row(label, number, unit) {
    sprintf("%-15s %5d%s\n", capitalize(label), number, unit ?? "")
}
