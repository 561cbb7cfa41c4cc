// For /cmd/habits: lines that stand for earlier ones, or for several: "!", "!get", "3 eat bread", "3s", "2n3e", "run nnee".

import "./words" as words;

const MOST_TIMES = 50;
const LINES_LISTED = 20;

/// What a line that begins with "!" means. The last of the history is the line in hand.
fn repeat_earlier(line, history) {
    let found = find_earlier(line, typed_out(history.extract(0, history.len() - 1)));
    if found != () {
        #{ typed: found }
    } else if line == "!" || line == "!!" {
        "You have typed nothing to repeat."
    } else {
        `You have typed nothing lately that begins with "${line.sub_string(1)}".`
    }
}

/// The player's last lines, as they read them.
fn list_history(history) {
    let lines = typed_out(history.extract(0, history.len() - 1));
    lines = lines.extract(max(lines.len() - LINES_LISTED, 0));
    if lines.is_empty() { "You have typed nothing else yet." } else { "You last typed:" + lines.map(|line| "\n  " + line).join("") }
}

/// What a count or a walk means, or `()` if the line is neither.
fn interpret(verb, rest) {
    if verb in ["run", "speedwalk"] {
        return walk(rest ?? "") ?? "Name the steps, as in \"run 2n3e\". From a fight, \"flee\".";
    }
    let count = sscanf(if verb[0] in "#." { verb.sub_string(1) } else { verb }, "%d%s");
    let is_count = count.len() == 2 && count[1] == "" && rest != ();
    let route = if verb.to_chars().some(is_digit) || verb.split(",")[0] in words::DIRECTIONS { walk(`${verb}${if is_count { "" } else { " " }}${rest}`) };
    if route != () || !is_count || count[0] < 1 {
        route
    } else if count[0] > MOST_TIMES {
        too_many()
    } else {
        #{ typed: rest, times: count[0], must_work: true }
    }
}

// The history, with each "!" as the line that it stood for.
private fn typed_out(history) {
    let lines = [];
    for line in history {
        lines += [if line.starts_with("!") { find_earlier(line, lines) } else { line }] - [()];
    }
    lines
}

private fn find_earlier(line, earlier) {
    let start = if line == "!!" { "" } else { line.sub_string(1).to_lower() };
    start.trim();
    earlier.filter(|each| each.to_lower().starts_with(start)).pop()
}

private fn walk(route) {
    let lines = [];
    for leg in route.to_lower().split(",").join(" ").split() {
        let steps = read_leg(if leg[0] in "#." { leg.sub_string(1) } else { leg });
        if steps == () {
            return ();
        }
        for step in steps {
            if lines.len() + step.count > MOST_TIMES {
                return too_many();
            }
            lines.pad(lines.len() + step.count, step.way);
        }
    }
    if !lines.is_empty() { #{ lines: lines, must_work: true } }
}

// "2n3e" as steps, each #{ count, way }, or () if it is no walk. Letters between two counts are one
// step if they name a direction, as "ne" does, and else a step each.
private fn read_leg(leg) {
    let runs = [#{ digits: "", letters: "" }];
    for letter in leg.to_chars() {
        if is_digit(letter) && runs[-1].letters != "" {
            runs.push(#{ digits: "", letters: "" });
        }
        if is_digit(letter) { runs[-1].digits += letter; } else { runs[-1].letters += letter; }
    }
    let steps = [];
    for run in runs {
        let whole = words::DIRECTIONS[run.letters] ?? if run.letters in words::DIRECTIONS.values() { run.letters };
        let ways = if whole != () { [whole] } else { run.letters.to_chars().map(|letter| words::DIRECTIONS[`${letter}`]) };
        if ways.is_empty() || () in ways {
            return ();
        }
        let count = if run.digits == "" { 1 } else if run.digits.len() > 9 { MOST_TIMES + 1 } else { parse_int(run.digits) };
        steps += ways.map(|way, index| #{ count: if index == 0 { count } else { 1 }, way: way });
    }
    steps
}

private fn is_digit(letter) {
    letter in "0123456789"
}

private fn too_many() {
    `A count or a walk may be of at most ${MOST_TIMES} steps.`
}
