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

static let is_grouping = false;
// #{ own, others, name, seen_name, several, then } for each deed of the group in hand.
static let untold = [];
// How many of those there are, by wording and name.
static let tally = #{};
static let batches = #{ count: 0, is_open: false };

/// Tells it, and those who watch, what it has done to `thing`, which stands at the `{}` of
/// each wording. The function `then`, if there is one, runs once that has been told.
/// `(object, string, string, function?) -> ()`
fn report_deed(thing, own, others, then) {
    if !this.is_grouping {
        return group_deeds(|| report_deed(thing, own, others, then));
    }
    // It is named now, since the deed may go on to change it.
    let name = thing.query_the_name();
    let kind = `${own}:${name}`;
    let count = 1 + (this.tally[kind] ?? 0);
    this.tally[kind] = count;
    let several = if count > 1 { thing.describe_units(count) };
    let seen_name = if living(environment(thing)) { thing.query_art_name() } else { name };
    this.untold.push(#{ own: own, others: others, name: name, seen_name: seen_name, several: several, then: then });
}

/// Runs `work`, and then tells the deeds that it reported, one sentence for each wording.
/// The answer is what `work` gave.
/// `(function) -> any?`
fn group_deeds(work) {
    if this.is_grouping {
        return work.call();
    }
    // Atomic, so that an error which is caught cannot leave the group open.
    atomic(|| {
        let room = environment();
        let was_lit = room.is_lit() ?? true;
        this.is_grouping = true;
        let answer = work.call();
        let deeds = this.untold;
        this.is_grouping = false;
        this.untold = [];
        this.tally = #{};
        tell_deeds(deeds, room, was_lit);
        for deed in deeds {
            if deed.then != () {
                if deeds.len() > 1 { bystander(|| value_of(deed.then)) } else { value_of(deed.then) };
            }
        }
        answer
    })
}

/// For `describe_handled`: notes that it begins, or has done, moving several things at once.
fn set_move_batch(is_open) {
    this.batches = #{ count: this.batches.count + 1, is_open: is_open };
}

/// For /std/container: a value that tells the batch of moves in hand from any other, or `()`.
fn query_move_batch() {
    if this.batches.is_open { [this, this.batches.count] }
}

private fn tell_deeds(deeds, room, was_lit) {
    let wordings = mapping();
    for deed in deeds {
        if deed.own !in wordings {
            wordings[deed.own] = #{ kinds: mapping() };
        }
        wordings[deed.own].others = deed.others;
        // The last deed to each kind of thing has the full count.
        wordings[deed.own].kinds[deed.name] = deed;
    }
    for own in wordings.keys() {
        let kinds = wordings[own].kinds;
        tell_object(this, `You ${fill(own, kinds.values().map(|kind| kind.several ?? kind.name))}.` + "\n");
        let seen = fill(wordings[own].others, kinds.values().map(|kind| kind.several ?? kind.seen_name));
        if was_lit && room != () && call_other(this, "is_visible") != false {
            // They saw who it was, even if the deed put out the light.
            let word = |onlooker| `${capitalize(this.query_the_name(onlooker))} ${seen}.` + "\n";
            tell_room(room, if call_other(this, "may_be_stranger") == true { word } else { word.call(()) }, this);
        } else {
            show_act_in(room, seen);
        }
    }
}

private fn fill(wording, names) {
    wording.split("{}", 2).join(and_list(names))
}
