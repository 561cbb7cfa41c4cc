// The part of /std/living that lets the monsters around it react to what it does. A command of your own can tell them:
//
//     this_player().tell_witnesses("emote", "juggle", target);
//
// Only a monster that has a use for it signs on, as the two meet. So a crowd is never searched.

// The keys of a mapping, or () while there are none.
static let witnesses = ();

/// For /std/monster: has the calling monster told of its deeds, for as long as the two stay together.
fn add_witness() {
    if this.witnesses == () {
        this.witnesses = mapping();
    }
    this.witnesses[previous_object()] = true;
}

/// Tells the monsters here of a deed. That is "say", "shout" or "whisper" with the words, "emote" with its verb,
/// "fight", or "leave" with the way. `target` is the living that it is aimed at, `room` where, if not here, and `adverb` how an emote is done.
/// `(name, any?, object?, object?, name?) -> ()`
fn tell_witnesses(deed, detail, target, room, adverb) {
    if this.witnesses == () {
        return;
    }
    let room = room ?? environment();
    let present = [];
    for witness in this.witnesses.keys() {
        if environment(witness) == room {
            present.push(witness);
        }
        if environment(witness) != environment() {
            this.witnesses.remove(witness);
        }
    }
    if this.witnesses.is_empty() {
        this.witnesses = ();
    }
    let actor = this;
    for witness in present {
        bystander(|| witness.witness_deed(actor, deed, detail, target, adverb));
    }
}
