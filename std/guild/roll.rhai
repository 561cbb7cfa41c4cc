// The one object that changes what livings belong to, and that calls their guilds for them.
// Builders use /std/guild and /std/living/guilds, and never this.
//
// A guild's code runs only in the guild's own object, with its own rights and quota. Whatever a
// living asks of it unbidden is a bystander hook, so a broken guild costs its members nothing.

inherit "./standing";
inherit "./powers";
import "/std/game/current" as game;
import "./facts" as facts;

/// For a guild: why the living cannot join it, as a line, or `()`.
fn query_objection(who) {
    check_living(who);
    let guild = previous_object();
    let stated = facts::of_guild(guild);
    if find_tie(who, calling_guild()) != () {
        return `You belong to ${facts::the(stated.name)} already.` + "\n";
    }
    let rules = game::rules();
    let held = who.query_memberships();
    let alike = held.filter(|tie| tie.kind == stated.kind).map(|tie| facts::the(tie.name));
    if alike.len() >= rules.find_guild_kind(stated.kind).limit {
        return `You can join no other ${stated.kind} ${rules.query_guild_word()} while you belong to ${and_list(alike)}.` + "\n";
    }
    if who.query_ties().len() >= MOST_TIES {
        return "You belong to too much already.\n";
    }
    for tie in held {
        let usual = `As a member of ${facts::the(tie.name)}, you may not join ${facts::the(stated.name)}.`;
        let why = bystander(|| facts::refusal("may_join_other", open_tie(tie).may_join_other(who, guild), usual));
        if why != () {
            return why;
        }
    }
    facts::refusal("may_join", guild.may_join(who), `You are not admitted to ${facts::the(stated.name)}.`)
}

/// For a guild: makes the living a member. It gives `true`, or the words of a refusal.
fn enrol(who) {
    let why = query_objection(who);
    if why != () {
        return why;
    }
    let guild = previous_object();
    let path = query_moved(calling_guild()) ?? calling_guild();
    atomic(|| {
        let tie = #{ path: path, level: 1, exp: 0, owed: 0, tax: 0, is_leader: false, joined: time(), values: #{} } + facts::of_guild(guild);
        add_tie(who, tie);
        copy_standing(who, guild, tie);
        tell_object(who, `You join ${facts::the(tie.name)}.` + "\n");
        guild.on_join(who);
    });
    true
}

/// Ends a membership, and tells whether there was one. The guild cannot prevent it.
fn strike_off(who, path) {
    let tie = find_tie(who, path);
    if tie?.kind == () {
        return false;
    }
    // Removed first, so that a hook which expels again finds no member.
    remove_tie(who, tie.path);
    tell_object(who, `You no longer belong to ${facts::the(tie.name)}.` + "\n");
    bystander(|| open_tie(tie).on_leave(who, tie));
    true
}

/// Lets the calling player's guilds know of their login.
fn greet() {
    let who = previous_object();
    for tie in follow_moves(who).filter(|tie| tie.kind != ()) {
        let guild = open_tie(tie);
        if guild == () {
            tell_object(who, `You cannot reach ${facts::the(tie.name)} just now, but you are still a member.` + "\n");
            continue;
        }
        refresh(who, tie.path);
        let why = bystander(|| facts::refusal("may_stay", guild.may_stay(who), `You are put out of ${facts::the(tie.name)}.`));
        if why == () {
            bystander(|| guild.on_login(who));
        } else {
            tell_object(who, why);
            strike_off(who, tie.path);
        }
    }
}
