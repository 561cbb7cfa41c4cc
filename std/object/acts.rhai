// The part of /std/object that words an act once, for the actor, the target and each onlooker.
//
//     this_player().act("{poke} {1} with {their} {2}.", victim, "elbow");
//
// Ann reads "You poke Bob with your elbow.", Bob "Ann pokes you with her elbow.", and
// those in the dark "Someone pokes someone with their elbow." /doc/people has all the marks.
//
// Give names and whatever a player typed as values, and never as part of the template.

import "./wording" as wording;

const DEEDS = "/std/living/acts";

/// Tells it, the livings among the values and all in its room what it does, each from their own side.
/// `{0}` is its name, and `{1}` to `{5}` are the values; `{a 1}` and `{1's}` are other forms of a name.
/// `{they}`, `{them}`, `{their}`, `{theirs}` and `{themself}` are its pronouns, and `{they 1}` is a value's.
/// Any other word, as in `{poke}`, is a verb that agrees with its subject. One that comes first gets `{0}` before it.
/// `(string, any?, any?, any?, any?, any?) -> ()`
fn act(template, a, b, c, d, e) {
    tell_act([], template, [this, a, b, c, d, e]);
}

/// As `act`, but `skip`, a living or an array of them, is not told.
/// `(object | array?, string, any?, any?, any?, any?, any?) -> ()`
fn act_except(skip, template, a, b, c, d, e) {
    tell_act(as_array(skip), template, [this, a, b, c, d, e]);
}

/// The line that `reader` would get from `act`, with its newline. No one is told.
/// `(object?, string, any?, any?, any?, any?, any?) -> string`
fn word_act(reader, template, a, b, c, d, e) {
    let parties = [this, a, b, c, d, e];
    wording::render(wording::prepare(template, parties), parties, reader)
}

/// Its pronouns, as `#{ they, them, their, theirs, themself, is_plural }`.
/// `() -> map`
fn query_pronouns() {
    if (call_other(this, "num_heap") ?? 1) > 1 { wording::SEVERAL } else { wording::IT }
}

/// "he", "she", "they" or "it".
/// `() -> name`
fn query_pronoun() {
    query_pronouns().they
}

/// "him", "her", "them" or "it".
/// `() -> name`
fn query_objective() {
    query_pronouns().them
}

/// "his", "her", "their" or "its".
/// `() -> name`
fn query_possessive() {
    query_pronouns().their
}

private fn tell_act(skip, template, parties) {
    let parsed = wording::prepare(template, parties);
    let room = environment() ?? this;
    while !living(this) && environment(room) != () {
        room = environment(room);
    }
    let told = skip;
    let hook = if type_of(parties[1]) == "object" && living(parties[1]) { "show_act_on" } else { "show_act" };
    if (function_exists(hook) ?? DEEDS) != DEEDS && tell_as_deed(hook, skip, parsed, parties) {
        return;
    }
    let reads_alike = room.is_lit() ?? true;
    for party in parties {
        if party == () {
            continue;
        }
        if type_of(party) == "object" && living(party) {
            reads_alike = reads_alike && party.may_be_stranger() != true;
            if party !in told {
                told.push(party);
                tell_object(party, wording::render(parsed, parties, party));
            }
        } else if type_of(party) == "Fn" {
            reads_alike = false;
        }
    }
    if !reads_alike {
        tell_room(room, |reader| wording::render(parsed, parties, reader), told - [()]);
    } else if !(all_livings(room) - told).is_empty() {
        // One wording serves the whole crowd.
        tell_room(room, wording::render(parsed, parties), told - [()]);
    }
}

// A living that has a `show_act` or `show_act_on` of its own has it tell the others, if the act can be put as a deed.
private fn tell_as_deed(hook, skip, parsed, parties) {
    let relay = load_object("/std/object/relay");
    let deed = if living(this) && !relay.is_busy(this) { wording::as_deed(parsed, parties) };
    if deed == () {
        return false;
    }
    if this !in skip {
        tell_object(this, wording::render(parsed, parties, this));
    }
    let others = skip - [this, ()];
    let unaware = if others.len() > 1 { others } else { others.get(0) };
    relay.run(|| if hook == "show_act" { this.show_act(deed, unaware) } else { this.show_act_on(parties[1], deed, unaware) });
    true
}
