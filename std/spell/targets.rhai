// The part of /std/spell that finds whom or what it is cast on.
//
//     set_spell_target("living");
//
//     fn spell_objection(caster, target, arg) {
//         if target.query_hp() == target.query_max_hp() { "There is no wound to mend." }
//     }

inherit "./facts";
import "/std/answers" as answers;
import "/std/prelude/magic" as magic;

// What the player types after the name, for each kind of target.
const AIMS = #{
    self: "", team: "", enemies: "", room: "", text: "<words>",
    living: "[<someone>]", enemy: "[<someone>]", thing: "<thing>", anything: "<target>",
};

static let kind = "self";
static let is_offensive = ();

/// Sets what it is cast on, which is "self" unless set:
/// - "self", "room": the caster; the caster's room.
/// - "living": anyone here, by default the caster. "team": all of the caster's team who are here.
/// - "enemy": anyone here, by default whom the caster fights. "enemies": all whom the caster fights.
/// - "thing": what is carried or lies here. "anything": the same, or a living.
/// - "text": the caster, and the spell reads `casting.arg` itself.
/// - A function `(caster, arg)`, which gives an object, an array of them or the text of a refusal. They may be anywhere.
/// `(name | function) -> ()`
protected fn set_spell_target(kind) {
    if type_of(kind) != "Fn" && (type_of(kind) != "string" || kind !in AIMS) {
        throw `a spell's target is a function, or one of ${and_list(AIMS.keys().map(|name| inspect(name)))}, not ${inspect(kind)}`;
    }
    this.kind = kind;
}

/// What it is cast on, as `set_spell_target` takes it; but "custom" for a function.
fn query_spell_target() {
    if type_of(this.kind) == "Fn" { "custom" } else { this.kind }
}

/// With `true` it is an attack: it is refused where `kill` would be, and starts a fight.
/// Unless this is called, it is one if its target is "enemy" or "enemies".
/// `(flag?) -> ()`
protected fn set_spell_offensive(is_offensive) {
    this.is_offensive = checked_flag("set_spell_offensive", is_offensive);
}

/// Whether it is an attack.
/// `() -> bool`
fn query_spell_offensive() {
    this.is_offensive ?? query_spell_target() in ["enemy", "enemies"]
}

/// Define this to refuse with a text. It is asked for each target, as the casting begins and again as it ends.
/// `(object, object, string?) -> bool | string?`
protected fn spell_objection(caster, target, arg) {}

/// For /std/spell: the targets that `aim` means, or the text of a refusal. `aim` is a phrase, an object or `()`.
protected fn choose_targets(caster, aim) {
    let meant = switch query_spell_target() {
        "custom" => if type_of(aim) == "object" { [aim] } else { custom_targets(caster, aim) },
        "text" => if typed(aim) == () { `Type "${describe_usage()}".` } else { [caster] },
        "living" | "enemy" | "thing" | "anything" => single_target(caster, if typed(aim) == () { aim } else { bare_phrase(aim) }),
        _ => if is_needless(caster, aim) { `Type just "${describe_usage()}".` } else { fixed_targets(caster) },
    };
    if type_of(meant) == "string" { meant } else { fit_targets(caster, aim, meant) }
}

/// For /std/spell: the same as the casting ends. A team or the enemies are those who are here by then.
protected fn confirm_targets(caster, aim, targets) {
    if AIMS[query_spell_target()] == "" { choose_targets(caster, aim) } else { fit_targets(caster, aim, targets) }
}

/// For /std/spell: the line that a player types.
protected fn describe_usage() {
    let words = [query_spell_verb() ?? "cast " + query_spell_name(), AIMS[query_spell_target()] ?? "[<target>]"];
    (words - [""]).join(" ")
}

/// For /std/spell: the aim if it is a phrase, or else `()`.
protected fn typed(aim) {
    if type_of(aim) == "string" && aim != "" { aim }
}

/// For /std/spell: the refusal that one of the `_M_` properties amounts to, or `()`.
protected fn prohibition(ob, prop, usual) {
    let value = ob.query_prop(prop);
    if type_of(value) == "string" { value } else if value !in [(), false, 0] { usual }
}

private fn is_needless(caster, aim) {
    typed(aim) != () && !(this.kind == "self" && means_self(caster, bare_phrase(aim)))
}

private fn fixed_targets(caster) {
    switch this.kind {
        "self" => [caster],
        "room" => [environment(caster)],
        "team" => [caster] + (caster.query_team() - [caster]).filter(|member| environment(member) == environment(caster)),
        _ => if caster.query_attack() == () { "You are not fighting anyone." } else { caster.query_enemies() },
    }
}

private fn custom_targets(caster, aim) {
    let find = this.kind;
    let found = find.call(caster, typed(aim)) ?? [];
    if type_of(found) != "string" && as_array(found).some(|target| type_of(target) !in ["object", "()"]) {
        throw `the function for a spell's target gives an object, an array of them or a text, not ${inspect(found)}`;
    }
    if type_of(found) == "string" { found } else { as_array(found) }
}

private fn single_target(caster, aim) {
    if aim == () {
        let usual = switch this.kind { "living" if !query_spell_offensive() => caster, "living" | "enemy" => caster.query_attack() };
        return if usual == () { `Name a target: "${describe_usage().split("[").join("").split("]").join("")}".` } else { [usual] };
    }
    let found = if type_of(aim) == "object" { [aim] } else if means_self(caster, aim) { [caster] } else { named(caster, aim) };
    if found.is_empty() {
        if can_see(caster) { `You see nothing like "${aim}" here.` } else { "It is too dark to see." }
    } else if found.len() > 1 {
        "Name one at a time."
    } else if !is_of_kind(found[0]) {
        if this.kind == "thing" { "That works only on things." } else { "That works only on the living." }
    } else {
        found
    }
}

// What is carried is known by touch.
private fn named(caster, phrase) {
    let around = if can_see(caster) { all_inventory(environment(caster)) - [caster] } else { [] };
    let things = visible(all_inventory(caster) + around, caster);
    let found = match_items(phrase, things.filter(is_of_kind));
    (if found.is_empty() { match_items(phrase, things) } else { found }).map(|portion| portion[0])
}

private fn is_of_kind(ob) {
    this.kind == "anything" || living(ob) == (this.kind != "thing")
}

private fn bare_phrase(aim) {
    let words = aim.to_lower().split();
    (if words.len() > 1 && words[0] in ["at", "on"] { words.extract(1) } else { words }).join(" ")
}

private fn means_self(caster, phrase) {
    phrase in ["me", "myself", player_name(caster)]
}

// Of several, those that are unfit are left out. If all are, the first gives the reason.
private fn fit_targets(caster, aim, targets) {
    let objections = targets.map(|target| objection_to(caster, aim, target));
    let fit = targets.filter(|target, index| objections[index] == ());
    if fit.is_empty() { objections.get(0) ?? "You find no target." } else { fit }
}

private fn objection_to(caster, aim, target) {
    let room = environment(caster);
    if target == () || query_spell_target() != "custom" && target != room && environment(target) !in [caster, room] {
        return "Your target is gone.";
    }
    let is_attack = query_spell_offensive() && living(target);
    if is_attack && target == caster {
        return "You cannot attack yourself.";
    }
    let ban = if !query_spell_mundane() { prohibition(target, magic::OBJ_M_NO_MAGIC, "Magic has no hold on that.") };
    ban ?? if is_attack { caster.query_attack_objection(target) } ?? own_objection(caster, aim, target)
}

private fn own_objection(caster, aim, target) {
    let veto = answers::veto("spell_objection", spell_objection(caster, target, typed(aim)));
    if veto == true { "You cannot do that now." } else if veto != false { veto }
}
