// The part of /std/player that keeps a client's gauges, lists and map up to date
// through GMCP, and hands on what the client sends. `man clients` has the packages.
//
//     this_player().add_gmcp_handler("Guild.Ask", |data| {
//         send_gmcp(this_player(), "Guild.Rank", #{ title: "Novice" });
//     });
//
// It remembers what it has sent, and sends what differs. The driver asks for that only
// if the client speaks GMCP, so no other script has to report a change.

import "/std/game/current" as game;
import "/std/living/gauges" as gauges;
import "./gmcp/items" as items;
import "./gmcp/rooms" as rooms;

const EXTRAS = "/std/player/gmcp/extras";
const WORKSHOP = "/cmd/wizard/workshop";

static let sent_status = ();
static let sent_vitals = ();
static let sent_view = ();
// The items at "inv" and at "room", each as a mapping from id to item.
static let sent_items = #{};
static let things_seen = ();
// It is () until the client asks for Char.Extras.
static let sent_foe = ();
// For each package, a mapping from an object to its function.
static let handlers = #{};

/// Has `handler(data)` called whenever the client sends that package, for as long as the player
/// is in the game and the calling object exists. It replaces that object's last one; `()` removes it.
/// `(name, function?) -> ()`
fn add_gmcp_handler(package_name, handler) {
    let name = package_name.to_lower();
    let listeners = this.handlers[name] ?? mapping();
    listeners[previous_object() ?? this] = handler;
    this.handlers[name] = listeners;
}

/// The driver calls this with each GMCP message from the client. The name is in lower case.
protected fn catch_gmcp(name, data) {
    switch name {
        "char.items.inv" => send_list("inv", describe_listed(listed(all_inventory()))),
        "char.items.room" => send_list("room", describe_listed(items::in_sight(this))),
        "char.items.contents" => send_contents(`${data}`),
        "char.extras" => start_extras(),
        // No handler may overhear a wizard's files.
        "workshop.ask" => return if file_exists(WORKSHOP + ".rhai") { call_other(WORKSHOP, "answer", data) },
    }
    for handler in (this.handlers[name] ?? mapping()).values() {
        bystander(|| handler?.call(data));
    }
}

/// The driver calls this if the client speaks GMCP. `why` is "start" if the client needs
/// everything, "command" after the player's own line, and "text" soon after any other text.
protected fn update_client(why) {
    if why == "start" {
        this.sent_status = ();
        this.sent_vitals = ();
        this.sent_view = ();
        this.sent_items = #{};
        this.sent_foe = ();
    }
    update_status();
    update_vitals();
    update_room();
    if this.sent_foe != () {
        update_foe();
    }
    if wants_gmcp(this, "Char.Items") {
        update_items("inv", listed(all_inventory()));
        // In a crowd there is much text, and few comings and goings.
        let things = [this.sent_view, can_see(this), all_inventory(environment())];
        if why != "text" || things != this.things_seen {
            update_items("room", items::in_sight(this));
            this.things_seen = things;
        }
    }
}

/// What Char.Vitals holds. Define it to add a game's own.
/// `() -> map`
protected fn describe_vitals() {
    let rules = game::rules();
    let shown = rules.query_vitals().filter(|vital| vital.key != ());
    let data = #{};
    for vital in shown {
        let gauge = gauges::read_gauge(this, vital.name);
        data[vital.key] = gauge[0];
        data["max" + vital.key] = gauge[1];
    }
    if rules.has_own_vitals() {
        data.bars = shown.map(|vital| #{ key: vital.key, label: capitalize(vital.label) });
    }
    data
}

/// Sends Char.Vitals. An override must call `super`.
/// `() -> ()`
protected fn vitals_changed() {
    update_vitals();
}

private fn update_vitals() {
    if wants_gmcp(this, "Char.Vitals") {
        let vitals = describe_vitals();
        if vitals != this.sent_vitals {
            this.sent_vitals = vitals;
            send_gmcp(this, "Char.Vitals", vitals);
        }
    }
}

// A map needs every step, also of one who is led or swept along.
protected fn enter_env(to, from) {
    if wants_gmcp(this, "Room.Info") {
        isolate(|| update_room());
    }
}

private fn update_status() {
    let status = #{ name: player_name(this), rank: rank_of(this) };
    if status != this.sent_status && wants_gmcp(this, "Char.Status") {
        this.sent_status = status;
        send_gmcp(this, "Char.Status", status);
    }
}

private fn update_room() {
    let view = rooms::view(this);
    if view != this.sent_view {
        if view?.path != this.sent_view?.path {
            this.sent_items.remove("room");
        }
        this.sent_view = view;
        if view != () && wants_gmcp(this, "Room.Info") {
            send_gmcp(this, "Room.Info", rooms::info(view));
        }
    }
}

private fn start_extras() {
    this.sent_foe = "not yet";
    this.sent_items = #{};
    send_gmcp(this, "Char.Verbs", call_other(EXTRAS, "list_verbs", this));
    update_client("command");
}

private fn update_foe() {
    let foe = isolate(|| call_other(EXTRAS, "describe_foe", this)) ?? #{};
    if foe != this.sent_foe {
        this.sent_foe = foe;
        send_gmcp(this, "Char.Foe", foe);
    }
}

private fn describe_listed(things) {
    let described = items::describe(things, this);
    if this.sent_foe == () { described } else { call_other(EXTRAS, "add_actions", described, things, this) }
}

private fn update_items(location, things) {
    let now = describe_listed(things);
    let before = this.sent_items[location];
    if before == () {
        return send_list(location, now);
    }
    if now == before {
        return;
    }
    for id in before.keys().filter(|id| id !in now) {
        send_gmcp(this, "Char.Items.Remove", #{ location: location, item: before[id] });
    }
    for id in now.keys().filter(|id| now[id] != before[id]) {
        let change = if id in before { "Char.Items.Update" } else { "Char.Items.Add" };
        send_gmcp(this, change, #{ location: location, item: now[id] });
    }
    this.sent_items[location] = now;
}

private fn send_list(location, described) {
    this.sent_items[location] = described;
    send_gmcp(this, "Char.Items.List", #{ location: location, items: described.values() });
}

private fn send_contents(id) {
    let container = (listed(all_inventory()) + items::in_sight(this)).find(|thing| items::id_of(thing) == id);
    if container != () && !living(container) && container.shows_contents() == true {
        let described = items::describe(listed(all_inventory(container)), this);
        send_gmcp(this, "Char.Items.List", #{ location: "rep" + id, items: described.values() });
    }
}
