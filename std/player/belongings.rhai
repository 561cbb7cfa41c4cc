// The part of /std/player that tells what becomes of a player's things at a save,
// a quit and a login. The driver decides; this file has only the words, and the
// dropping of what is not stored.

/// Called by the driver at a save, with the things that it covers. `report.uncovered` are those that
/// a crash would take, and `report.stale` those that are stored as they were earlier.
protected fn saved(glowing, report) {
    show_glow(glowing);
    show_stale(report?.stale, "could not be saved afresh, and would come back in an earlier state");
    let uncovered = (report?.uncovered ?? []).filter(|thing| thing.is_visible() != false);
    tell_object(this, if uncovered.is_empty() {
        "Saved.\n"
    } else {
        `Saved. A crash would still cost you ${describe_things(uncovered)}.` + "\n"
    });
}

/// Called by the driver at a quit, with the things that it stores and a report as for `saved`.
protected fn storing(glowing, report) {
    show_glow(glowing);
    show_stale(report?.stale, "could not be saved afresh, and will come back in an earlier state");
}

/// Called by the driver at login, and when a keeper reclaims things, with a report of what came
/// back and what did not: `#{ things, stale, waiting, lost, why, rent, crashed }`.
protected fn recovered(report) {
    if report.crashed ?? false {
        tell_object(this, "The game crashed while you were playing. You are as you were last saved.\n");
    }
    if !report.things.is_empty() {
        tell_object(this, `You recover ${describe_things(report.things)}.` + "\n");
    }
    show_stale(report.stale, "came back in an earlier state");
    if !report.waiting.is_empty() {
        let waiting = describe_labels(report.waiting);
        tell_object(this, `The game cannot give back ${waiting} just now, and will try again at your next login.` + "\n");
    }
    if !report.lost.is_empty() {
        let cause = switch report.why {
            "robbed" => "A robber came while you slept",
            "expired" => "Nothing is kept for ever",
            _ => "You were away too long",
        };
        tell_object(this, `${cause}: you have lost ${describe_labels(report.lost)}.` + "\n");
    }
    this.charge_rent(report.rent);
}

/// Drops all that can be dropped. What stays is destroyed with the body.
protected fn drop_belongings() {
    let room = environment();
    let carried = all_inventory().map(|thing| [thing, thing.num_heap() ?? 1]);
    let is_stuck = false;
    let things = describe_handled(carried, |thing, units| {
        let outcome = bystander(|| thing.move(room)) ?? bystander(|| thing.move(room, true));
        is_stuck = is_stuck || outcome == ();
        if outcome == MOVE_OK { units } else { 0 }
    });
    if is_stuck {
        throw "a thing could not be moved, so the driver drops all that is left without asking";
    }
    if things != () {
        tell_object(this, `You drop ${things}.` + "\n");
        this.show_act("drops " + things);
    }
}

private fn show_glow(things) {
    if !things.is_empty() {
        let glow = if are_several(things) { "glow" } else { "glows" };
        tell_object(this, `${capitalize(describe_things(things))} ${glow} briefly.` + "\n");
    }
}

private fn show_stale(things, fate) {
    if things != () && !things.is_empty() {
        tell_object(this, `Through a fault in the game, ${describe_things(things)} ${fate}.` + "\n");
    }
}

// A thing that is not here is known by its short description, or else by its path.
private fn describe_labels(labels) {
    let counts = mapping();
    for label in labels {
        counts[label] = (counts[label] ?? 0) + 1;
    }
    and_list(counts.keys().map(|label| describe_label(label, counts[label])))
}

private fn describe_label(label, count) {
    let name = if label.starts_with("/") { label.split("/").pop() } else { label };
    if count == 1 { with_article(name) } else { `${number_word(count)} ${pluralize(name)}` }
}
