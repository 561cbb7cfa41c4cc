// Gestures, all from one table. To add one, add a row.

inherit "/std/command";

// Each row is the deed done alone, and the deed done to someone, who stands at {}. Either
// may be (). The first word is the verb as the actor reads it, and others read it with -s.
const EMOTES = #{
    agree: ["agree", "agree with {}"],
    apologize: ["apologize", "apologize to {}"],
    applaud: ["applaud", "applaud {}"],
    beckon: [(), "beckon to {}"],
    blink: ["blink", "blink at {}"],
    blush: ["blush", "blush at {}"],
    bow: ["bow", "bow to {}"],
    cackle: ["cackle with glee", "cackle at {}"],
    cheer: ["cheer", "cheer {} on"],
    chuckle: ["chuckle", "chuckle at {}"],
    comfort: [(), "comfort {}"],
    cough: ["cough", "cough pointedly at {}"],
    cry: ["burst into tears", "weep in front of {}"],
    curtsey: ["curtsey", "curtsey to {}"],
    dance: ["dance a little jig", "whirl {} round in a dance"],
    frown: ["frown", "frown at {}"],
    gasp: ["gasp", "gasp at {}"],
    giggle: ["giggle", "giggle at {}"],
    glare: ["glare about", "glare at {}"],
    greet: ["greet everyone", "greet {}"],
    grin: ["grin", "grin at {}"],
    groan: ["groan", "groan at {}"],
    growl: ["growl", "growl at {}"],
    hug: [(), "hug {}"],
    laugh: ["laugh", "laugh at {}"],
    nod: ["nod", "nod to {}"],
    nudge: [(), "nudge {}"],
    pat: [(), "pat {} on the back"],
    point: [(), "point at {}"],
    poke: [(), "poke {} in the ribs"],
    ponder: ["ponder the matter", ()],
    salute: ["salute", "salute {}"],
    shiver: ["shiver", ()],
    shrug: ["shrug", "shrug at {}"],
    sigh: ["sigh", "sigh at {}"],
    smile: ["smile", "smile at {}"],
    smirk: ["smirk", "smirk at {}"],
    stare: ["stare into space", "stare at {}"],
    thank: [(), "thank {}"],
    wave: ["wave", "wave to {}"],
    whistle: ["whistle a tune", "whistle to {}"],
    wink: ["wink", "wink at {}"],
    yawn: ["yawn", "yawn at {}"],
};

protected fn create_commands() {
    for verb in EMOTES.keys() {
        let deeds = EMOTES[verb];
        let target = if deeds[0] == () { " <someone>" } else if deeds[1] == () { "" } else { " [<someone>]" };
        let readings = (deeds - [()]).map(|deed| `"You ${fill(deed, "Bob")}."`);
        add_command(|phrase| perform(verb, phrase), verb, verb + target, `An emote: ${readings.join(" or ")}`);
    }
}

private fn perform(verb, phrase) {
    let actor = this_player();
    let deed = EMOTES[verb][if phrase == () { 0 } else { 1 }];
    if deed == () {
        return refuse(if phrase == () { `Name someone: "${verb} <someone>".` } else { `Type just "${verb}".` });
    }
    if phrase == () {
        write(`You ${deed}.` + "\n");
        actor.show_act(third_person(deed));
        return true;
    }
    let parts = first_word(phrase);
    let target = choose_living(if parts.word in ["at", "to", "with"] { parts.rest ?? phrase } else { phrase });
    if target == () {
        return false;
    }
    write(`You ${fill(deed, target.query_seen_name(actor))}.` + "\n");
    actor.show_act_on(target, third_person(deed));
}

private fn fill(deed, name) {
    deed.split("{}").join(name)
}

private fn third_person(deed) {
    let words = deed.split(" ");
    words[0] += if words[0].ends_with("sh") || words[0].ends_with("ch") || words[0].ends_with("s") { "es" } else { "s" };
    words.join(" ")
}
