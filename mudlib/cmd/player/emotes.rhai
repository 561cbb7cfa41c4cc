// Gestures, all from one table. To add one, add a row.

inherit "/std/command";
import "/std/community/manners" as manners;

const ADVERBS = "/std/community/adverbs";
// An adverb stands before the first of these in a deed, or else at its end.
const PREPOSITIONS = ["at", "in", "into", "on", "to", "with"];
// What an adverb takes the place of.
const USUAL_MANNERS = [" with glee", " pointedly"];

// Each row is the deed done alone, and the deed done to someone, who stands at {1}. Either
// may be (). They are templates for `act`, and begin with their verb.
const EMOTES = #{
    agree: ["{agree}.", "{agree} with {1}."],
    apologize: ["{apologize}.", "{apologize} to {1}."],
    applaud: ["{applaud}.", "{applaud} {1}."],
    beckon: [(), "{beckon} to {1}."],
    blink: ["{blink}.", "{blink} at {1}."],
    blush: ["{blush}.", "{blush} at {1}."],
    bow: ["{bow}.", "{bow} to {1}."],
    cackle: ["{cackle} with glee.", "{cackle} at {1}."],
    cheer: ["{cheer}.", "{cheer} {1} on."],
    chuckle: ["{chuckle}.", "{chuckle} at {1}."],
    comfort: [(), "{comfort} {1}."],
    cough: ["{cough}.", "{cough} pointedly at {1}."],
    cry: ["{burst} into tears.", "{weep} in front of {1}."],
    curtsey: ["{curtsey}.", "{curtsey} to {1}."],
    dance: ["{dance} a little jig.", "{whirl} {1} round in a dance."],
    frown: ["{frown}.", "{frown} at {1}."],
    gasp: ["{gasp}.", "{gasp} at {1}."],
    giggle: ["{giggle}.", "{giggle} at {1}."],
    glare: ["{glare} about.", "{glare} at {1}."],
    greet: ["{greet} everyone.", "{greet} {1}."],
    grin: ["{grin}.", "{grin} at {1}."],
    groan: ["{groan}.", "{groan} at {1}."],
    growl: ["{growl}.", "{growl} at {1}."],
    hug: [(), "{hug} {1}."],
    laugh: ["{laugh}.", "{laugh} at {1}."],
    nod: ["{nod}.", "{nod} to {1}."],
    nudge: [(), "{nudge} {1}."],
    pat: [(), "{pat} {1} on the back."],
    point: [(), "{point} at {1}."],
    poke: [(), "{poke} {1} in the ribs."],
    ponder: ["{ponder} the matter.", ()],
    salute: ["{salute}.", "{salute} {1}."],
    shiver: ["{shiver}.", ()],
    shrug: ["{shrug}.", "{shrug} at {1}."],
    sigh: ["{sigh}.", "{sigh} at {1}."],
    smile: ["{smile}.", "{smile} at {1}."],
    smirk: ["{smirk}.", "{smirk} at {1}."],
    stare: ["{stare} into space.", "{stare} at {1}."],
    thank: [(), "{thank} {1}."],
    wave: ["{wave}.", "{wave} to {1}."],
    whistle: ["{whistle} a tune.", "{whistle} to {1}."],
    wink: ["{wink}.", "{wink} at {1}."],
    yawn: ["{yawn}.", "{yawn} at {1}."],
};

protected fn create_commands() {
    for verb in EMOTES.keys() {
        let deeds = EMOTES[verb];
        let target = if deeds[0] == () { " <someone>" } else if deeds[1] == () { "" } else { " [<someone>]" };
        let readings = (deeds - [()]).map(example);
        add_command(|phrase| perform(verb, phrase), verb, `${verb} [<how>]${target}`, `An emote: ${readings.join(" or ")}`);
    }
}

private fn perform(verb, phrase) {
    let actor = this_player();
    let parts = split_adverb(EMOTES[verb], phrase);
    let deed = EMOTES[verb][if parts.whom == () { 0 } else { 1 }];
    if deed == () {
        return refuse(if parts.whom == () { `Name someone: "${verb} <someone>".` } else { `Type just "${verb}".` });
    }
    if !manners::may_speak() {
        return false;
    }
    let target = if parts.whom != () { choose_living(without_preposition(parts.whom)) };
    if parts.whom != () && (target == () || !manners::may_reach(target)) {
        return false;
    }
    let deed = if parts.adverb == () { deed } else { with_adverb(deed, parts.adverb) };
    if target == () { actor.act_except(manners::ignorers(), deed); } else { actor.act_except(manners::ignorers(), deed, target); }
    actor.tell_witnesses("emote", verb, target, (), parts.adverb);
}

// `#{ adverb, whom }`, of which either may be (). The adverb is the first word or the last, unless all the words name someone.
private fn split_adverb(deeds, phrase) {
    if phrase == () || deeds[1] != () && is_here(phrase) {
        return #{ whom: phrase };
    }
    let words = phrase.split();
    let is_monster = player_name(this_player()) == ();
    for at in [0, words.len() - 1] {
        let rest = words.filter(|word, index| index != at).join(" ");
        // Alone, "ann" is someone who has left, and no "annoyingly".
        let may_be_cut = if rest == "" { is_monster && find_living(words[at]) == () } else { is_here(rest) };
        let adverb = call_other(ADVERBS, "find_adverb", words[at], may_be_cut);
        if adverb != () {
            return #{ adverb: adverb, whom: if rest != "" { rest } };
        }
    }
    // No one would read a monster's refusal.
    let rest = words.extract(1).join(" ");
    if is_monster && (deeds[1] == () || rest != "" && is_here(rest)) {
        call_other("/std/warnings", "warn_of", this_player(), `has an emote with "${words[0]}", which is no adverb and is left out`);
        return #{ whom: if deeds[1] != () { rest } };
    }
    #{ whom: phrase }
}

private fn is_here(phrase) {
    let actor = this_player();
    !match_items(without_preposition(phrase), visible(all_livings(environment(actor)) - [actor], actor)).is_empty()
}

private fn without_preposition(phrase) {
    let parts = first_word(phrase);
    if parts.word in ["at", "to", "with"] { parts.rest ?? phrase } else { phrase }
}

private fn with_adverb(deed, adverb) {
    let words = USUAL_MANNERS.reduce(|text, manner| text.split(manner).join(""), deed.split(".")[0]).split();
    let at = words.index_of(|word, index| word in PREPOSITIONS && index < words.len() - 1);
    words.insert(if at < 0 { words.len() } else { at }, adverb);
    words.join(" ") + "."
}

// The deed as its actor reads it, done to Bob.
private fn example(deed) {
    `"You ${deed.split("{1}").join("Bob").split("{").join("").split("}").join("")}"`
}
