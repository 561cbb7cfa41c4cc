// Reads the template of an act, and words it for one reader. ./acts imports this, and tells of the marks.

const IT = #{ they: "it", them: "it", their: "its", theirs: "its", themself: "itself", is_plural: false };
const THEY = #{ they: "they", them: "them", their: "their", theirs: "theirs", themself: "themself", is_plural: true };
const SEVERAL = #{ they: "they", them: "them", their: "their", theirs: "theirs", themself: "themselves", is_plural: true };
const YOU = #{ they: "you", them: "you", their: "your", theirs: "yours", themself: "yourself", is_plural: true };

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const MOST_VALUES = 5;
const NUMBERS = #{ "0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "5": 5 };
const FORMS = #{ a: "a", an: "a", they: "they", them: "them", their: "their", theirs: "theirs", themself: "themself", themselves: "themself" };
// What a writer may try first, and the mark that means it.
const SLIPS = #{
    // check: allow
    you: "0", name: "0", actor: "0", target: "1", your: "their", yours: "theirs", yourself: "themself", thier: "their",
    he: "they", she: "they", it: "they", him: "them", her: "them", his: "their", its: "their", hers: "theirs",
    himself: "themself", herself: "themself", itself: "themself", be: "are", am: "are", "is": "are", was: "were", has: "have", does: "do",
};
const IRREGULAR = #{
    are: "is", were: "was", have: "has", "do": "does", quiz: "quizzes", "aren't": "isn't", "weren't": "wasn't", "haven't": "hasn't", "don't": "doesn't",
    can: "can", cannot: "cannot", "can't": "can't", could: "could", may: "may", might: "might", must: "must",
    shall: "shall", should: "should", will: "will", "won't": "won't", would: "would", did: "did", had: "had",
};

/// The template as `#{ marks, ending, needs, written }`. `ending` is the text after the last mark. `needs` has the number
/// of each party that it names, and `written` the first mark for each.
/// A mark is `#{ lead, form, party, subject, is_capital }`, where `lead` is the text before it. A verb has `plural`, `singular` and `by_pronoun` too.
fn parse(template) {
    let marks = [];
    let needs = [];
    let written = [];
    let subject = #{ party: 0, form: "name" };
    let runs = template.split("{");
    let text = runs.shift();
    let is_brace = false;
    if "}" in text {
        complain(template, "a } closes no mark");
    }
    for (run, index) in runs {
        if is_brace || run == "" && index + 1 < runs.len() {
            text += if is_brace { run } else { "{" };
            is_brace = !is_brace;
            continue;
        }
        let halves = run.split("}");
        if halves.len() != 2 {
            complain(template, if halves.len() > 2 { "a } closes no mark" } else { `"{${run}" lacks its }; write {{ for a brace` });
        }
        let mark = read_mark(halves[0], template);
        let starts_sentence = if text == "" { marks.is_empty() } else { ends_sentence(text) };
        if mark.form == "verb" {
            if starts_sentence && marks.is_empty() {
                marks.push(#{ lead: "", form: "name", party: mark.party ?? 0 });
                text = " ";
            }
            if text == " " && marks.get(-1)?.form in ["name", "a"] {
                marks[-1].subject = ();
                subject = marks[-1];
            }
            if mark.party != () && mark.party != subject.party {
                subject = #{ party: mark.party, form: "name" };
            }
            mark.party = subject.party;
            mark.by_pronoun = subject.form == "they";
        } else {
            mark.party = mark.party ?? 0;
            if mark.form == "they" || starts_sentence && mark.form in ["name", "a"] {
                subject = mark;
            } else if !marks.is_empty() {
                mark.subject = subject.party;
            }
            if starts_sentence {
                mark.is_capital = true;
            }
        }
        if mark.party !in needs {
            needs.push(mark.party);
            written.push(halves[0]);
        }
        marks.push(mark + #{ lead: text });
        text = halves[1];
    }
    #{ marks: marks, ending: text, needs: needs, written: written }
}

/// The parsed template, for `parties`, which is the actor and then the values. It throws if one is missing.
fn prepare(template, parties) {
    let parsed = load_object("/std/object/templates").parsed(template);
    for (party, index) in parsed.needs {
        if parties[party] == () {
            complain(template, `{${parsed.written[index]}} has no value: none was given, or it is an object that is gone`);
        }
    }
    parsed
}

/// The line that `reader` gets, with its newline. The reader `()` is any onlooker in the light who has met no one.
fn render(parsed, parties, reader) {
    let line = "";
    for mark in parsed.marks {
        let party = parties[mark.party];
        let kind = type_of(party);
        if kind == "Fn" {
            party = party.call(reader);
            kind = type_of(party);
        }
        let words = switch mark.form {
            "verb" => {
                let is_plural = if mark.by_pronoun {
                    pronouns(party, reader).is_plural
                } else {
                    party == reader || !(kind == "object" && living(party)) && are_several_seen(party, reader)
                };
                if is_plural { mark.plural } else { mark.singular }
            }
            "name" | "a" => if kind == "string" {
                party
            } else if kind != "object" {
                describe_value(party, reader)
            } else if mark.subject != () && party == parties[mark.subject] {
                pronouns(party, reader).themself
            } else {
                name(party, reader, mark.form == "a")
            },
            "'s" => if party == reader { "your" } else { possessive(party, reader) },
            _ => pronouns(party, reader)[mark.form],
        };
        line += mark.lead;
        line += if kind == "object" && mark.is_capital == true { capitalize(words) } else { words };
    }
    as_line(capitalize(line + parsed.ending))
}

/// The act as `show_act` takes it, or with a living as value 1, as `show_act_on` does: "pokes {} in the ribs".
/// It is `()` for an act that does not begin with its actor, or that onlookers would read in different words.
fn as_deed(parsed, parties) {
    let actor = parties[0];
    let marks = parsed.marks;
    let target = if is_thing(parties[1]) && living(parties[1]) { parties[1] };
    let of_target = marks.filter(|mark| target != () && mark.party == 1);
    let is_fixed = |mark| {
        let party = parties[mark.party];
        if mark.party == 0 {
            mark.form == "verb" || mark.form !in ["name", "a", "'s"] && can_see(actor)
        } else {
            party == target || type_of(party) != "Fn" && !as_array(party).some(|one| is_thing(one) && (living(one) || !can_see(actor)))
        }
    };
    let begins_with_actor = marks.len() > 1 && marks[0].lead == "" && marks[0].party == 0 && marks[0].form == "name" && marks[1].lead == " ";
    let names_target_once = of_target.len() == 1 && of_target[0].form == "name" && target != actor && environment(target) == environment(actor);
    if !begins_with_actor || target != () && !names_target_once || !marks.extract(1).all(|mark| is_fixed.call(mark)) {
        return ();
    }
    if target != () {
        parties[1] = "{}";
    }
    marks[0] = #{ lead: "", form: "name", party: parties.len() };
    let line = render(#{ marks: marks, ending: parsed.ending }, parties + ["X"]);
    line.sub_string("X ".len(), line.len() - "X \n".len() - if parsed.ending.ends_with(".") { 1 } else { 0 })
}

/// The verb as it follows "she": "pokes", "cries", "has".
fn third_person(verb) {
    IRREGULAR[verb] ?? switch verb[-1] {
        's' | 'x' | 'z' => verb + "es",
        'h' if verb.ends_with("sh") || verb.ends_with("ch") => verb + "es",
        'o' if !follows_vowel(verb) => verb + "es",
        'y' if !follows_vowel(verb) => verb.sub_string(0, verb.len() - 1) + "ies",
        _ => verb + "s",
    }
}

private fn is_thing(value) {
    type_of(value) == "object"
}

private fn follows_vowel(verb) {
    verb.len() < 2 || verb[-2] in "aeiou"
}

private fn ends_sentence(text) {
    text.ends_with(". ") || text.ends_with("! ") || text.ends_with("? ") || text.ends_with("\n")
}

private fn read_mark(mark, template) {
    if mark in NUMBERS {
        return #{ form: "name", party: NUMBERS[mark] };
    }
    if mark.ends_with("'s") && mark.sub_string(0, mark.len() - 2) in NUMBERS {
        return #{ form: "'s", party: NUMBERS[mark.sub_string(0, 1)] };
    }
    let words = mark.split(" ");
    let party = if words.len() > 1 { NUMBERS[words[-1]] };
    let written = if party == () { mark } else { mark.sub_string(0, mark.len() - 2) };
    let word = written.to_lower();
    if word in FORMS {
        return #{ form: FORMS[word], party: party, is_capital: word != written };
    }
    if "|" in written {
        let forms = written.split("|", 2);
        return #{ form: "verb", party: party, plural: forms[0], singular: forms[1] };
    }
    if word in SLIPS {
        complain(template, `{${mark}} is no mark; write {${SLIPS[word]}}`);
    }
    if word == "" || word[0] !in LETTERS || word[-1] !in LETTERS || " " in word || "." in word || ":" in word || word.ends_with("'s") {
        complain(template, `{${mark}} is no mark; there are {0} to {${MOST_VALUES}}, {a 1}, {1's}, {they 1}, {them 1}, {their 1}, {theirs 1}, {themself 1} and {verb}`);
    }
    if word[-1] == 's' && !word.ends_with("ss") && !word.ends_with("us") {
        complain(template, `write the verb {${mark}} as it follows "you", or give both forms, as in {gas|gases}`);
    }
    #{ form: "verb", party: party, plural: word, singular: third_person(word) }
}

private fn complain(template, fault) {
    throw `in the act ${inspect(template)}, ${fault}`;
}

private fn describe_value(value, reader) {
    if type_of(value) != "array" {
        `${value}`
    } else if value.all(|one| type_of(one) == "string") {
        and_list(value)
    } else if reader == () || can_see(reader) || value.all(|one| is_seen(as_array(one)[0], reader)) {
        describe_things(value)
    } else {
        "something"
    }
}

private fn name(party, reader, is_indefinite) {
    if party == reader {
        "you"
    } else if reader != () && living(party) && !is_indefinite {
        party.query_seen_name(reader) ?? "someone"
    } else if !is_seen(party, reader) {
        if living(party) { "someone" } else { "something" }
    } else {
        (if is_indefinite { party.query_art_name(reader) } else { party.query_the_name(reader) }) ?? "something"
    }
}

private fn possessive(party, reader) {
    let name = if is_thing(party) { name(party, reader, false) } else { describe_value(party, reader) };
    name + if name.ends_with("s") && is_several(party) { "'" } else { "'s" }
}

// What a reader carries is known by touch.
private fn is_seen(thing, reader) {
    (thing.is_visible() != false || reader != () && thing in visible([thing], reader)) && (reader == () || can_see(reader) || environment(thing) == reader)
}

private fn is_several(party) {
    if is_thing(party) {
        !living(party) && (party.num_heap() ?? 1) > 1
    } else {
        type_of(party) == "array" && (party.len() > 1 || party.some(|one| if type_of(one) == "array" { one[1] > 1 } else { is_several(one) }))
    }
}

private fn are_several_seen(party, reader) {
    is_several(party) && as_array(party).all(|one| !is_thing(one) || is_seen(one, reader))
}

// A pronoun tells no more of someone than their name does.
private fn pronouns(party, reader) {
    if !is_thing(party) {
        if is_several(party) { SEVERAL } else { IT }
    } else if party == reader {
        YOU
    } else if is_seen(party, reader) {
        bystander(|| party.query_pronouns()) ?? IT
    } else if living(party) {
        THEY
    } else {
        IT
    }
}
