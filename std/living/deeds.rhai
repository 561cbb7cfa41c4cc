// The part of /std/living that tells what it has done to things, with alike ones counted.
//
//     fn polish_me() {
//         this_player().report_deed(this, "polish {}", "polishes {}");
//     }
//
//     this_player().group_deeds(|| call_other(boots, "polish_me"));
//
// Alone, the first gives "You polish the boot." Within the second, "You polish two boots."

inherit "./acts";

// #{ own, others, name, seen_name, several, then } for each deed of the group in hand, or () if there is none.
static let untold = ();

/// Tells it, and those who watch, what it has done to `thing`, which stands at the `{}` of
/// each wording. The function `then`, if there is one, runs once that has been told.
fn report_deed(thing, own, others, then) {
    if this.untold == () {
        return group_deeds(|| report_deed(thing, own, others, then));
    }
    // It is named now, since the deed may go on to change it.
    let name = thing.query_the_name();
    let count = 1 + this.untold.filter(|deed| deed.own == own && deed.name == name).len();
    let several = if count > 1 { thing.describe_units(count) };
    let seen_name = if living(environment(thing)) { thing.query_art_name() } else { name };
    this.untold.push(#{ own: own, others: others, name: name, seen_name: seen_name, several: several, then: then });
}

/// Runs `work`, and then tells the deeds that it reported, one sentence for each wording.
/// The answer is what `work` gave.
fn group_deeds(work) {
    if this.untold != () {
        return work.call();
    }
    // Atomic, so that an error which is caught cannot leave the group open.
    atomic(|| {
        let room = environment();
        let was_lit = can_see(this);
        this.untold = [];
        let answer = work.call();
        let deeds = this.untold;
        this.untold = ();
        tell_deeds(deeds, room, was_lit);
        for deed in deeds {
            value_of(deed.then);
        }
        answer
    })
}

private fn tell_deeds(deeds, room, was_lit) {
    let wordings = mapping();
    for deed in deeds {
        wordings[deed.own] = deed.others;
    }
    for own in wordings.keys() {
        // The last deed to each kind of thing has the full count.
        let kinds = mapping();
        for deed in deeds.filter(|deed| deed.own == own) {
            kinds[deed.name] = deed;
        }
        tell_object(this, `You ${fill(own, kinds.values().map(|kind| kind.several ?? kind.name))}.` + "\n");
        let seen = fill(wordings[own], kinds.values().map(|kind| kind.several ?? kind.seen_name));
        if was_lit && room != () {
            // They saw who it was, even if the deed put out the light.
            tell_room(room, `${capitalize(this.query_the_name())} ${seen}.` + "\n", this);
        } else {
            show_act_in(room, seen);
        }
    }
}

private fn fill(wording, names) {
    wording.split("{}", 2).join(and_list(names))
}
