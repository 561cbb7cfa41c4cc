// The part of /std/guild/roll that gathers what guilds and souls give: commands, help, spells and attacks.

inherit "./ties";
import "/std/game/current" as game;

const OVERVIEW = "/std/guild/overview";
const LONGEST_HELP = 20000;
const MOST_WORDS = 1000;

/// Gives a living a command soul, and tells whether that is news.
fn add_soul(who, path) {
    check_living(who);
    let soul = load_object(soul_path(path));
    if is_clone(soul) || !inherits(soul, "/std/command") || inherits(soul, "/std/guild") {
        throw `${path} is no command soul; that is a file which inherits /std/command, and a guild has add_member`;
    }
    if find_tie(who, file_name(soul)) != () {
        return false;
    }
    if who.query_ties().len() >= MOST_TIES {
        throw `a living may have at most ${MOST_TIES} guilds and souls`;
    }
    add_tie(who, #{ path: file_name(soul) });
    true
}

/// Takes a command soul from a living, and tells whether it had it.
fn remove_soul(who, path) {
    let tie = find_tie(who, soul_path(path));
    if tie == () || tie.kind != () {
        return false;
    }
    remove_tie(who, tie.path);
    true
}

/// The objects that have that command for the living, the newest first.
fn find_takers(who, verb) {
    // As with a wizard's tools, the code that forces a line must not get to use them.
    if query_forced() && rank_of(who) > RANK_MORTAL {
        return [];
    }
    let is_standard = call_other(COMMAND_TABLE, "query_file", verb) != ();
    if !is_standard && is_overview(who, verb) {
        return [load_object(OVERVIEW)];
    }
    // A guild that may not have the verb does not run at all, or it could get ahead of the prompt for a password.
    let takers = open_all(if is_standard { who.query_ties().filter(|tie| may_have_verb(tie.path, verb, who)) } else { follow_moves(who) });
    takers.reverse();
    takers.filter(|taker| verb in verbs_of(taker) && may_have_verb(file_name(taker), verb, who))
}

/// All the verbs that the living's guilds and souls give it, sorted.
fn gather_verbs(who) {
    let verbs = if is_overview(who, overview_verb()) { [overview_verb()] } else { [] };
    for taker in open_all(follow_moves(who)) {
        verbs += verbs_of(taker).filter(|verb| may_have_verb(file_name(taker), verb, who)) - verbs;
    }
    verbs.sort();
    verbs
}

/// The help for one of those verbs, or `()`.
fn find_help(who, verb) {
    let taker = find_takers(who, verb).get(0);
    let help = bystander(|| taker.query_help(verb));
    if type_of(help) == "string" && help.len() <= LONGEST_HELP { help }
}

/// The paths of the spells that the living's guilds give it.
fn gather_spells(who) {
    let paths = [];
    for guild in open_all(who.query_memberships()) {
        let given = words_from(guild, "query_member_spells", who);
        // What is no path, or is private, fails here and not in each of the member's commands.
        paths += (bystander(|| given.filter(|path| find_object(path) != () || file_exists((query_moved(path) ?? path) + ".rhai"))) ?? []) - paths;
    }
    paths
}

/// Offers the calling living's round of combat to each of its guilds, until one takes it.
fn offer_round(enemy) {
    let who = previous_object();
    open_all(who.query_memberships()).some(|guild| enemy != () && bystander(|| guild.member_attack(who, enemy)) == true)
}

/// Whether the guild or soul at that path may have the verb. That of a standard command needs the master's leave.
fn may_have_verb(path, verb, who) {
    call_other(COMMAND_TABLE, "query_file", verb) == () || call_other(COMMAND_TABLE, "is_free", verb) == true
        || verb !in ["password", "quit", "delete"] && call_other(SECURITY, "may_replace_command", path, verb, who) == true
}

private fn open_all(ties) {
    ties.map(|tie| open_tie(tie)) - [()]
}

private fn verbs_of(taker) {
    words_from(taker, "query_verbs")
}

private fn words_from(taker, question, who) {
    bystander(|| {
        let words = call_other(taker, question, who);
        if type_of(words) != "array" || words.len() > MOST_WORDS || !words.all(|word| type_of(word) == "string") {
            throw `${question} of ${file_name(taker)} must give an array of at most ${MOST_WORDS} texts, not ${inspect(words)}`;
        }
        words
    }) ?? []
}

private fn overview_verb() {
    pluralize(game::rules().query_guild_word())
}

private fn is_overview(who, verb) {
    verb == overview_verb() && !who.query_memberships().is_empty()
}

private fn soul_path(path) {
    if type_of(path) != "string" || !path.starts_with("/") {
        throw `a command soul is named by its absolute path, as in DIR + "/soul", not ${inspect(path)}`;
    }
    let path = resolve_path(path);
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}
