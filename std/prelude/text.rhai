// Helpers for the text that players read.

/// The text, ending in a newline.
fn as_line(text) {
    if text.ends_with("\n") { text } else { text + "\n" }
}

/// The things in words, with alike ones counted: "two small knives, a bag and Alice".
fn describe_things(things) {
    if things.len() == 1 {
        return name_of(things[0]);
    }
    let groups = mapping();
    for thing in things {
        let name = name_of(thing);
        if name in groups {
            groups[name].push(thing);
        } else {
            groups[name] = [thing];
        }
    }
    and_list(groups.keys().map(|name| count_of(name, groups[name])))
}

// Isolated, so that one faulty description cannot spoil a whole room's.
private fn name_of(thing) {
    isolate(|| thing.query_art_name()) ?? "something"
}

private fn count_of(name, alike) {
    if alike.len() == 1 {
        return name;
    }
    let plural = isolate(|| alike[0].plural_short()) ?? "things";
    `${number_word(alike.len())} ${plural}`
}
