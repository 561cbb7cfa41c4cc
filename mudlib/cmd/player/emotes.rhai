// Gestures, all from one table. To add one, add a row.

inherit "/std/command";
import "/std/community/manners" as manners;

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
        add_command(|phrase| perform(verb, phrase), verb, verb + target, `An emote: ${readings.join(" or ")}`);
    }
}

private fn perform(verb, phrase) {
    let actor = this_player();
    let deed = EMOTES[verb][if phrase == () { 0 } else { 1 }];
    if deed == () {
        return refuse(if phrase == () { `Name someone: "${verb} <someone>".` } else { `Type just "${verb}".` });
    }
    if !manners::may_speak() {
        return false;
    }
    if phrase == () {
        actor.act_except(manners::ignorers(), deed);
        actor.tell_witnesses("emote", verb);
        return true;
    }
    let parts = first_word(phrase);
    let target = choose_living(if parts.word in ["at", "to", "with"] { parts.rest ?? phrase } else { phrase });
    if target == () || !manners::may_reach(target) {
        return false;
    }
    actor.act_except(manners::ignorers(), deed, target);
    actor.tell_witnesses("emote", verb, target);
}

// The deed as its actor reads it, done to Bob.
private fn example(deed) {
    `"You ${deed.split("{1}").join("Bob").split("{").join("").split("}").join("")}"`
}
