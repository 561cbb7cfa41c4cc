// What a client gets once it has sent Char.Extras. /std/player/gmcp calls this, which is loaded only then.

/// What `items::describe` gave for those things, with the `actions` of each: what to put before its `#id`.
fn add_actions(described, things, viewer) {
    for thing in things {
        let id = file_name(thing).split("#")[-1];
        if id in described {
            let actions = isolate(|| actions_on(thing, viewer)) ?? [];
            described[id] = described[id] + #{ actions: actions.filter(is_offered) };
        }
    }
    described
}

/// The data of Char.Foe, which is empty outside a fight.
fn describe_foe(viewer) {
    let foe = viewer.query_attack();
    if foe == () || !can_see(viewer, foe) {
        return #{};
    }
    let most = max(foe.query_max_hp(), 1);
    #{
        id: file_name(foe).split("#")[-1],
        name: foe.query_art_name(viewer),
        health: (foe.query_hp() * 100 + most - 1) / most,
        state: foe.query_health_desc(),
    }
}

/// The data of Char.Verbs.
fn list_verbs(player) {
    call_other(COMMAND_TABLE, "query_verbs", player) + player.query_aliases().keys() + (player.query_granted_verbs() ?? [])
}

private fn actions_on(thing, viewer) {
    if living(thing) {
        // A slip of the finger must not start a fight between players.
        return if player_name(thing) == () && viewer.query_attack_objection(thing) == () { ["kill"] } else { [] };
    }
    let actions = if (thing.query_names() ?? []).some(|name| thing.has_cmd_item("read", name) == true) { ["read"] } else { [] };
    if inherits(thing, "/std/lock") {
        actions.push(if thing.query_open() { "close" } else { "open" });
    }
    if environment(thing) == viewer {
        return actions + uses_of(thing) + if forbids(thing, OBJ_M_NO_DROP) { [] } else { ["drop"] };
    }
    if inherits(thing, "/std/container") && thing.shows_contents() == true && !listed(all_inventory(thing), viewer).is_empty() {
        actions.push("get all from");
    }
    if forbids(thing, OBJ_M_NO_GET) { actions } else { actions + ["get"] }
}

private fn uses_of(thing) {
    let amount = if inherits(thing, "/std/heap") && thing.num_heap() > 1 { " one" } else { "" };
    if inherits(thing, "/std/weapon") {
        [if thing.query_wielded() == () { "wield" } else { "unwield" }]
    } else if inherits(thing, "/std/armour") {
        [if thing.query_worn() == () { "wear" } else { "remove" }]
    } else if inherits(thing, "/std/torch") {
        [if thing.query_lit() { "extinguish" } else { "light" }]
    } else if inherits(thing, "/std/holdable") {
        [if thing.query_held() == () { "hold" } else { "release" }]
    } else if inherits(thing, "/std/food") {
        ["eat" + amount]
    } else if inherits(thing, "/std/drink") {
        ["drink" + amount]
    } else if inherits(thing, "/std/vessel") {
        ["drink from"]
    } else {
        []
    }
}

private fn forbids(thing, prop) {
    (as_flag(thing.query_prop(prop)) ?? false) != false
}

// A game may have done away with a command.
private fn is_offered(action) {
    call_other(COMMAND_TABLE, "query_file", action.split()[0]) != ()
}
