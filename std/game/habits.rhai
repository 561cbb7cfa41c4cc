// The part of /std/game that says whether players may `recall`, and what resting is worth.
//
//     set_recall(#{ seconds: 10 });
//     set_rest_rates(#{ sleeping: 400 });

import "./lists" as lists;
import "/std/paths" as paths;

static let recall = ();
static let rest_rates = #{ sitting: 150, resting: 200, sleeping: 300 };

/// With `true`, `recall` takes a player to their start location. It is off unless set, since in a classic game that
/// lets them keep their things from anywhere. A map allows it too, and its facts are optional:
/// - `seconds`: how long it takes, during which a move or a wound breaks it off; 0.
/// - `room`: the path of the room that it leads to instead.
/// `(flag | map) -> ()`
protected fn set_recall(facts) {
    let flag = as_flag(facts);
    if type_of(flag) == "bool" {
        this.recall = if flag { #{ seconds: 0 } };
        return;
    }
    if type_of(facts) != "map" {
        throw `set_recall wants true, false or a map such as #{ seconds: 10 }, not ${inspect(facts)}`;
    }
    lists::check_facts("recall", facts, #{ seconds: ["i64", "f64"], room: "string" });
    lists::check_range("the seconds of a recall", facts.seconds, 0, 3600);
    this.recall = #{ seconds: facts.seconds ?? 0, room: if facts.room != () { paths::existing_script(facts.room) } };
}

/// The facts of `recall`, as `set_recall` takes them, or `()` if the game has none.
fn query_recall() { this.recall }

/// Rule: the text that refuses a player's `recall`, or `()` to allow it. A fight, jail and ROOM_M_NO_TELEPORT refuse anyway.
/// `(object) -> bool | string?`
fn recall_objection(player) {}

/// Sets how fast livings heal when `sitting`, `resting` and `sleeping`, each as a percentage from 100 to 10,000
/// of the usual rate. They are 150, 200 and 300 unless set. A vital that absorbs blows is no faster.
/// `(map) -> ()`
protected fn set_rest_rates(rates) {
    lists::check_facts("resting", rates, #{ sitting: "i64", resting: "i64", sleeping: "i64" });
    for posture in rates.keys() {
        lists::check_range(`the rate of healing when ${posture}`, rates[posture], 100, 10000);
    }
    this.rest_rates += rates;
}

/// The percentage of the usual rate at which a living heals when "sitting", "resting" or "sleeping"; for any other word, `()`.
fn query_rest_rate(posture) {
    this.rest_rates[posture]
}
