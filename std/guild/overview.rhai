// The command that comes with any membership: it shows a member's guilds, and lets them leave one.
// Its verb is the plural of the game's word for a guild.

import "/std/game/current" as game;
import "./facts" as facts;

const ROLL = "/std/guild/roll";
const CONFIRMATION = " for good";

/// Does the command for the calling living.
fn run_command(verb, arg) {
    let who = previous_object();
    if who != this_player() {
        return false;
    }
    who.update_hooks();
    let words = (arg ?? "").to_lower().split() - [""];
    if words.is_empty() {
        let lines = who.query_memberships().map(|tie| summary(tie));
        return show(who, lines.join("") + `Type "${verb} <name>" to read more.`);
    }
    let is_leaving = words[0] == "leave";
    let phrase = words.extract(if is_leaving { 1 } else { 0 }).join(" ");
    let is_sure = is_leaving && phrase.ends_with(CONFIRMATION);
    let tie = named(who, if is_sure { phrase.sub_string(0, phrase.len() - CONFIRMATION.len()) } else { phrase });
    if tie == () {
        return notify_fail(`Name one of these: ${who.query_memberships().map(|tie| tie.name).join(", ")}.` + "\n");
    }
    if is_leaving { leave(who, tie, is_sure) } else { show(who, summary(tie) + details(who, tie)) }
}

/// The command's help.
fn query_help(verb) {
    `Usage: ${verb} [<name> | leave <name>]` + "\n"
        + `Shows your standing in your ${verb}, tells what one of them offers, or takes you out of one.` + "\n"
}

private fn show(who, text) {
    who.more(text);
    true
}

// By the whole name, or else by a word that only one of the names has.
private fn named(who, phrase) {
    let held = who.query_memberships();
    let fits = held.filter(|tie| phrase in [tie.name.to_lower(), facts::the(tie.name).to_lower()]);
    if !fits.is_empty() {
        return fits[0];
    }
    fits = held.filter(|tie| phrase in tie.name.to_lower().split());
    if fits.len() == 1 { fits[0] }
}

private fn open(tie) {
    call_other(ROLL, "open", tie.path, "/std/guild")
}

private fn summary(tie) {
    let standing = [`level ${tie.level}`, tie.title, if tie.is_leader { "a leader" }] - [()];
    let tax = if tie.tax > 0 { ` It takes ${tie.tax}% of your experience, and has had ${tie.exp}.` } else { "" };
    let closed = if open(tie) == () { " You cannot reach it just now." } else { "" };
    `${capitalize(tie.name)} (${tie.kind}): ${standing.join(", ")}.${tax}${closed}` + "\n"
}

private fn details(who, tie) {
    let text = bystander(|| open(tie).describe_guild(who));
    if type_of(text) == "string" { text } else { "" }
}

private fn leave(who, tie, is_sure) {
    let usual = `You may not leave ${facts::the(tie.name)}.`;
    let why = bystander(|| facts::refusal("may_leave", open(tie).may_leave(who), usual));
    if why != () {
        write(why);
    } else if is_sure && query_typed() {
        who.leave_guild(tie.path);
    } else {
        let line = `${pluralize(game::rules().query_guild_word())} leave ${tie.name.to_lower()}${CONFIRMATION}`;
        write(`You would lose your level and title in ${facts::the(tie.name)}. If you are sure, type "${line}".` + "\n");
    }
    true
}
