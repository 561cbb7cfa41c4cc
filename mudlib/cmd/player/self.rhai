// What a player knows of their own body and abilities.

inherit "/std/command";
import "/std/game/current" as game;
import "/std/living/gauges" as gauges;
import "/std/game/standard" as standard;
import "/std/money" as money;

protected fn create_commands() {
    add_command(do_stats, ["stats", "score"], "stats", "Shows your stats, and the experience from fights and quests that raises them.");
    add_command(do_skills, "skills", "skills", "Shows your skills, from 1 to 100. They improve with use.");
    add_command(do_health, "health", "health [<someone>]", "Tells how hurt you and your enemies are, or someone else here.");
    add_command(do_vitals, "vitals", "vitals", "Shows your {vitals}.");
    set_gives_way(["equipment", "worth"]);
    add_command(do_equipment, "equipment", "equipment", "Lists what you wield, hold and wear, and where.");
    add_command(do_worth, "worth", "worth", "Tells how much money you carry, in your bags too, and how much experience you have.");
}

// The game's vitals are filled in each time, as they can change.
fn query_help(verb) {
    let vitals = game::rules().query_vitals();
    let bars = vitals.filter(|vital| vital.fills != true);
    let meals = if bars == vitals { "" } else { ", and how full you are. Time heals; food and drink help" };
    super::query_help(verb)?.split("{vitals}")?.join(and_list(bars.map(|vital| vital.label)) + meals)
}

private fn do_stats() {
    let actor = this_player();
    for fact in [["Title", actor.query_title()], ["Race", actor.query_race_name()], ["Gender", actor.query_gender()]] {
        if fact[1] != () {
            write(sprintf("%-15s %s\n", fact[0], fact[1]));
        }
    }
    for stat in game::rules().query_stat_names() {
        write(row(stat, actor.query_stat(stat)));
    }
    write(row("experience", actor.query_exp()));
    for membership in actor.query_memberships() ?? [] {
        write(sprintf("%-15s %s, level %d\n", capitalize(game::rules().query_guild_word()), membership.name, membership.level));
    }
}

private fn do_skills() {
    let skills = this_player().query_skills();
    if skills.is_empty() {
        write("You have no skills yet. They come with practice.\n");
    }
    for skill in (game::rules().query_skill_names() ?? skills.keys()).filter(|skill| skill in skills) {
        write(row(skill, skills[skill]));
    }
}

private fn do_health(phrase) {
    let actor = this_player();
    let is_self = phrase == () || phrase.to_lower() in ["me", "myself", "self", player_name(actor)];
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
    for vital in game::rules().query_vitals() {
        let gauge = gauges::read_gauge(actor, vital.name);
        write(if vital.fills == true { row(vital.label, gauge[0], "%") } else { row(vital.label, gauge[0], ` of ${gauge[1]}`) });
    }
}

private fn do_equipment() {
    let actor = this_player();
    let things = actor.query_equipment();
    if things.is_empty() {
        write("You are wielding and wearing nothing.\n");
    }
    for thing in things {
        let place = if thing.query_wielded() != () { "wielded" } else if thing.query_worn() != () { place_of(thing) } else { "held" };
        write(sprintf("%-15s %s\n", capitalize(place), describe_things([thing])));
    }
}

private fn place_of(armour) {
    let own = bystander(|| standard::split_kinds(standard::SLOTS, armour.query_at()).own) ?? [];
    let places = standard::SLOTS.filter(|slot| armour in this_player().query_equipment(slot.number)).map(|slot| slot.name) + own;
    let is_pair = places.len() == 2 && places[0].starts_with("right ") && places[1] == "left " + places[0].sub_string(6);
    if is_pair { pluralize(places[0].sub_string(6)) } else { places.get(0) ?? "worn" }
}

private fn do_worth() {
    let actor = this_player();
    let amount = money::worth(actor);
    write(`You have ${if amount == 0 { "no money" } else { money::in_words(amount) }}, and ${actor.query_exp()} experience.` + "\n");
}

private fn row(label, number, unit) {
    sprintf("%-15s %5d%s\n", capitalize(label), number, unit ?? "")
}
