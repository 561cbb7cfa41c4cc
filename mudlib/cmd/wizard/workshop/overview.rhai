// For the workshop: the resources, one object, and all that the staff must see to. Each command's
// own file says what the wizard may know.

inherit "./part";

const HOLDERS_SHOWN = 8;
const MOST_CONTENTS = 200;
// The file in /cmd/wizard that gives each list.
const LISTS = #{
    people: "travel", reports: "reports", complaints: "complaints", errors: "inspecting", sanctions: "sanctions", backup: "backup",
};

protected fn value_for(question) {
    switch question.action {
        "resources" => books(),
        "inspect" => examine(`${question.object}`),
        "staff" => staff(),
    }
}

private fn books() {
    let now = #{ time: time(), crp: query_crp(), srp: query_srp(), live: query_constant() - query_crp() - query_srp() };
    #{ now: now, history: query_pool_history(), holders: query_holders(HOLDERS_SHOWN), census: query_census() }
}

private fn staff() {
    let lists = #{ ranks: RANK_NAMES, verbs: call_other("./buttons", "allowed_verbs") };
    for verb in LISTS.keys() {
        lists[verb] = bystander(|| find_object("/cmd/wizard/" + LISTS[verb]).query_listing(verb));
    }
    if query_armageddon() != () {
        lists.ending = #{ verb: if query_reboot() { "reboot" } else { "shutdown" }, time: time() + query_armageddon().to_int() };
    }
    lists
}

private fn examine(phrase) {
    let ob = find_objects(phrase).get(0);
    if ob == () {
        throw `There is ${nothing_like(phrase)} here or loaded.`;
    }
    require_read(file_of(ob));
    log_deed("(in the workshop) stat and dump " + file_name(ob));
    let contents = all_inventory(ob).filter(|thing| player_name(thing) == () || thing.is_unseen_by(this_player()) != true);
    let found = call_other("/cmd/wizard/inspecting", "query_listing", "stat", ob) ?? #{};
    found + label(ob) + #{
        file: file_of(ob),
        environment: if environment(ob) != () { label(environment(ob)) },
        contents: contents.extract(0, MOST_CONTENTS).map(label),
        content_count: contents.len(),
        shadows: found.shadows?.map(label),
    }
}

private fn label(ob) {
    #{ name: file_name(ob), short: bystander(|| as_label(ob.short())) ?? "" }
}
