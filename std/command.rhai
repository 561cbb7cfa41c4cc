// A file of standard commands, each with its help. Put it in /cmd/player or
// /cmd/wizard, and `update` it once so that the command table finds it.
//
//     inherit "/std/command";
//
//     fn create_commands() {
//         add_command(do_yawn, "yawn", "yawn", "Shows everyone how tired you are.");
//     }
//
//     private fn do_yawn(arg) {
//         if arg != () {
//             return refuse("You can only yawn.");
//         }
//         this_player().act("{yawn}.");
//     }
//
// Keep the functions private, so that they can be reached only through the checks here.
//
// In any other folder it is a command soul, for the livings that are given it with `add_cmdsoul`.

static let rank = RANK_MORTAL;
// `true` for all its verbs, or an array of some.
static let gives_way = false;
static let risks = #{};
// Each verb's function, and each verb's help.
static let actions = #{};
static let manual = #{};

protected nomask fn create() {
    create_commands();
    add_listed(query_cmdlist());
}

/// Define this to add the file's commands.
/// `() -> ()`
protected fn create_commands() {}

/// Define this to give commands as CD does, with no help: a map from each verb to its function, or to the name of a public one.
/// `() -> map`
fn query_cmdlist() { #{} }

/// Adds a command under a verb, or an array of verbs. The function gets the rest of the
/// line or `()`, and answers as one given to `add_action` does.
/// `(function, name | array, string, string) -> ()`
protected fn add_command(action, verbs, usage, help) {
    let verbs = as_array(verbs);
    let also = if verbs.len() > 1 { `Also: ${verbs.extract(1).join(", ")}` + "\n" } else { "" };
    for verb in verbs {
        this.actions[verb] = action;
        this.manual[verb] = `Usage: ${usage}` + "\n" + also + as_line(help);
    }
}

/// Keeps the file's commands for those of this rank or higher, and for lines that they type.
/// `(int) -> ()`
protected fn set_rank(rank) {
    this.rank = rank;
}

/// Lets any other use of the file's verbs, or of those given, come first: another command file, an exit, a guild, a spell, or an
/// object's verb, even one that only refuses. Standard commands that are newer than a game's areas say so, and take no verb from them.
/// `(name | array?) -> ()`
protected fn set_gives_way(verbs) {
    this.gives_way = if verbs == () { true } else { checked_verbs("set_gives_way", verbs) };
}

/// Whether `set_gives_way` was called for the whole file, or for that verb.
fn query_gives_way(verb) {
    if type_of(this.gives_way) == "bool" { this.gives_way } else { verb in this.gives_way }
}

/// Keeps a verb, or each of an array, from being abbreviated, and from being repeated by "!" or a count.
/// `(name | array) -> ()`
protected fn set_dangerous(verbs) {
    for verb in checked_verbs("set_dangerous", verbs) {
        this.risks[verb] = "dangerous";
    }
}

/// Lets players abbreviate a verb, or each of an array. A game's own commands are otherwise typed in full.
/// `(name | array) -> ()`
protected fn set_harmless(verbs) {
    for verb in checked_verbs("set_harmless", verbs) {
        this.risks[verb] = "harmless";
    }
}

/// "dangerous" or "harmless" if the file has said so of the verb, and else `()`.
fn query_risk(verb) {
    this.risks[verb]
}

/// Fails the command with that line, unless an object that was tried first had its own reason.
/// `(string) -> bool`
protected fn refuse(why) {
    notify_fail(as_line(why), 0)
}

/// A line that is not empty as `#{ word, rest }`: its first word in lower case, and what
/// follows as it was typed, or `()`.
/// `(string) -> map`
protected fn first_word(line) {
    let word = line.split()[0];
    let rest = line.sub_string(line.index_of(word) + word.len());
    rest.trim();
    #{ word: word.to_lower(), rest: if rest != "" { rest } }
}

/// Those of `things` that a phrase such as "all" or "second knife" means.
/// `(string, array) -> array`
protected fn choose(phrase, things) {
    match_items(phrase, things).map(|found| found[0])
}

/// The one other living in the room that the phrase means. If there is not just one, it
/// refuses the command and gives `()`.
/// `(string) -> object?`
protected fn choose_living(phrase) {
    let actor = this_player();
    let found = choose(phrase, visible(all_livings(environment(actor)) - [actor], actor));
    if !can_see(actor) {
        refuse("It is too dark to make anyone out.");
    } else if found.len() == 1 {
        return found[0];
    } else {
        refuse(if found.is_empty() { `There is no one else like "${phrase}" here.` } else { "Name one at a time." });
    }
}

/// Whether the phrase is a bare "all".
/// `(string) -> bool`
protected fn means_everything(phrase) {
    phrase.to_lower() in ["all", "everything"]
}

/// Words for a phrase that matched no thing: `nothing like "sword"`, or for "all" just `nothing`.
/// `(string) -> string`
protected fn nothing_like(phrase) {
    if means_everything(phrase) { "nothing" } else { `nothing like "${phrase}"` }
}

/// What `this_player()` carries, and then what else is in the room.
/// `() -> array`
protected fn within_reach() {
    let actor = this_player();
    all_inventory(actor) + (all_inventory(environment(actor)) - [actor])
}

/// Notes what the acting wizard does in the log "wizards". Each command that needs a rank is noted unasked.
/// `(string) -> ()`
protected nomask fn log_deed(deed) {
    let entry = `${player_name(this_player())}: ${escape_controls(deed)}`;
    // A full disk must not keep a wizard from clearing it.
    try {
        log_file("wizards", `${format_date(time())} ${entry}`);
    } catch {
        write_log("wizards", entry);
    }
}

/// The rank that its commands need.
nomask fn query_required_rank() {
    this.rank
}

/// The verbs of its commands.
/// `() -> array`
fn query_verbs() {
    this.actions.keys()
}

/// The help for one of its verbs.
/// `(string) -> string?`
fn query_help(verb) {
    this.manual[verb]
}

/// Does a command for the acting living, which must be the caller, unless that is a button of the workshop.
/// With `is_early`, one that gives way is not done yet.
nomask fn run_command(verb, arg, is_early) {
    if this.gives_way != false && is_early == true && query_gives_way(verb) {
        return false;
    }
    let actor = this_player();
    if previous_object() != actor && file_name(previous_object()) != "/cmd/wizard/workshop/buttons" || verb !in this.actions
        || this.rank > RANK_MORTAL && !is_ordered_by(actor, verb) {
        return false;
    }
    if query_forced() && (verb in ["password", "quit"] || file_name(this).starts_with("/cmd/wizard/")) {
        return false;
    }
    if this.rank > RANK_MORTAL {
        log_deed(if arg == () { verb } else { `${verb} ${without_passwords(arg)}` });
    }
    let answer = this.actions[verb].call(arg);
    if type_of(answer) !in ["()", "bool"] {
        throw `the function for "${verb}" gave ${inspect(answer)}; give true or () if it is handled, or false to pass it on`;
    }
    answer
}

private fn checked_verbs(setter, verbs) {
    if verbs == () || as_array(verbs).some(|verb| type_of(verb) != "string") {
        throw `${setter} wants a verb or an array of verbs, not ${inspect(verbs)}`;
    }
    as_array(verbs)
}

private fn add_listed(list) {
    if type_of(list) != "map" {
        throw `query_cmdlist must give a map, as in #{ yawn: do_yawn }, not ${inspect(list)}`;
    }
    for verb in list.keys() {
        let action = list[verb];
        if type_of(action) != "Fn" && (type_of(action) != "string" || function_exists(action) == ()) {
            throw `query_cmdlist gives "${verb}" ${inspect(action)}, which is neither a function nor the name of a public one`;
        }
        add_command(if type_of(action) == "Fn" { action } else { |arg| call_other(this, action, arg) }, verb, verb, "No more is known of it.");
    }
}

// No object may borrow a wizard's rank: the wizard must have typed this very verb.
private fn is_ordered_by(actor, verb) {
    query_typed() && this_interactive() == actor && query_verb() == verb && rank_of(actor) >= this.rank
}

// Code that speaks of passwords is logged without its strings, or what lies between them.
private fn without_passwords(code) {
    let parts = code.split("`").join("\"").split("\"");
    let is_risky = ["password", "create_account"].some(|word| word in code.to_lower());
    if is_risky && parts.len() > 1 { parts[0] + "\"...\"" + if parts.len() % 2 == 1 { parts[-1] } else { "" } } else { code }
}
