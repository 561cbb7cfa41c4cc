// The part of /std/game that names the skills.
//
//     set_skills(["gunnery", "evasion", "hacking"]);
//     define_skill("evasion", #{ role: SS_DEFENCE, start: 5 });
//     define_skill("hacking", #{ role: SS_OPEN_LOCK });

import "./lists" as lists;
import "./standard" as standard;

static let skills = lists::standard_list("skill", (SS_WEAPONS + standard::SKILL_ROLES).map(|name| #{ name: name, start: 0 }));

/// Names all the skills, in the order of `skills`. Until this is called, any text is a skill.
/// A character's levels are kept by name, also for a skill that is left out.
/// `(array) -> ()`
protected fn set_skills(names) {
    this.skills = lists::restated(this.skills, names, blank_skill);
    this.check_weapons();
}

/// Adds a skill, or changes one. The facts are optional:
/// - `start`: everyone's level until it is set or practised, from 0 to 100; 0.
/// - `role`: the skill whose place it takes, or an array of them: any SS_ skill but a weapon's, such as
///   SS_DEFENCE or SS_AWARENESS. In a role that no skill has, everyone is at 0 and learns nothing.
/// `(name, map?) -> ()`
protected fn define_skill(name, facts) {
    let skills = lists::defined(this.skills, name, facts, #{ start: "i64", role: ["string", "array"] }, blank_skill);
    lists::check_range("the start of a skill", facts?.start, 0, 100);
    let hint = "an SS_ skill that is not a weapon's, such as SS_DEFENCE or SS_AWARENESS";
    this.skills = lists::with_roles(skills, name, facts?.role, standard::SKILL_ROLES + standard::FURTHER_SKILLS, hint);
}

/// The names of the game's skills in order, or `()` if any text is a skill.
fn query_skill_names() {
    if this.skills.is_stated { this.skills.names }
}

/// Whether the game has said anything of its skills.
fn has_own_skills() { this.skills.is_changed }

/// The level that everyone starts with, for each skill where that is above 0.
fn query_starting_skills() {
    let levels = #{};
    for name in this.skills.names.filter(|name| this.skills.facts[name].start > 0) {
        levels[name] = this.skills.facts[name].start;
    }
    levels
}

/// The facts of the skill with that name or role, such as `name` and `start`; or `()`.
fn find_skill(skill) {
    if skill in this.skills.names {
        this.skills.facts[skill]
    } else {
        lists::look_up(this.skills, skill) ?? if !this.skills.is_stated { blank_skill(skill) }
    }
}

/// The name of the skill with that name or role, or `()`.
fn skill_name(skill) {
    if skill in this.skills.names { skill } else { find_skill(skill)?.name }
}

/// Whether the skill has an SS_ constant. The library asks about those in any game, so the lack of one is no error.
fn is_standard_skill(skill) {
    skill in standard::SKILL_ROLES || skill in SS_WEAPONS || skill in standard::FURTHER_SKILLS
}

/// The words of the error for a skill that the game lacks.
fn explain_no_skill(skill) {
    lists::lack(this.skills, skill)
}

private fn blank_skill(name) {
    #{ name: name, start: 0 }
}
