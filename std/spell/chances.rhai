// The part of /std/spell that may fail, or be resisted.
//
//     set_spell_task(TASK_EASY, [SS_SPELLCRAFT, SS_ELEMENT_FIRE, TS_INT]);
//     set_spell_resist(MAGIC_I_RES_FIRE);

inherit "./targets";
import "/std/game/current" as game;
import "/std/prelude/magic" as magic;
import "/std/prelude/skills" as skills;

static let difficulty = ();
static let task_list = ();
static let resisted_by = [];

/// Has the caster try a task, as `resolve_task` takes it, and practise the skills in its list. Without this it never fails.
/// The list is by default SS_SPELLCRAFT and TS_INT, or TS_DEX for one that is mundane.
/// `(int, array | name | function?) -> ()`
protected fn set_spell_task(difficulty, list) {
    if type_of(difficulty) != "i64" || difficulty < 0 {
        throw `the difficulty of a spell is a whole number from 0 up, such as TASK_EASY, not ${inspect(difficulty)}`;
    }
    this.difficulty = difficulty;
    this.task_list = if list != () { as_array(list) };
}

/// The difficulty of its task, or `()` if it never fails.
fn query_spell_task() { this.difficulty }

/// Names the property that resists it, such as MAGIC_I_RES_FIRE, or an array of them.
/// MAGIC_I_RES_MAGIC resists every offensive spell besides, unless it is mundane.
/// `(name | array) -> ()`
protected fn set_spell_resist(props) {
    if as_array(props).some(|prop| type_of(prop) != "string") {
        throw `a spell is resisted by a property such as MAGIC_I_RES_FIRE, or an array of them, not ${inspect(props)}`;
    }
    for prop in as_array(props).filter(|prop| "_" !in prop) {
        call_other("/std/warnings", "warn_of", this, `is resisted by "${prop}", which looks like no property; use one such as MAGIC_I_RES_FIRE`);
    }
    this.resisted_by = as_array(props);
}

/// The properties that resist it.
fn query_spell_resist() {
    let general = if query_spell_offensive() && !query_spell_mundane() { [magic::MAGIC_I_RES_MAGIC] } else { [] };
    general + (this.resisted_by - general)
}

/// For /std/spell: how well the caster does. Above 0 is a success.
protected fn try_task(caster) {
    if this.difficulty == () {
        return 100;
    }
    let list = this.task_list ?? if query_spell_mundane() { [skills::TS_DEX] } else { [skills::SS_SPELLCRAFT, skills::TS_INT] };
    let result = caster.resolve_task(this.difficulty, list);
    for skill in list.filter(|entry| is_skill(caster, entry)) {
        caster.practise_skill(skill);
    }
    result
}

/// For /std/spell: the percentage of it that gets through to a target.
protected fn power_against(target) {
    query_spell_resist().reduce(|power, prop| power * (100 - (target.query_magic_res(prop) ?? 0)) / 100, 100)
}

// Where any text is a skill, a property is told by the "_" in its name.
private fn is_skill(caster, entry) {
    let rules = game::rules();
    type_of(entry) == "string" && entry !in SS_STATS && rules.find_stat(entry) == () && caster.query_prop(entry) == ()
        && rules.find_skill(entry) != () && ("_" !in entry || rules.query_skill_names() != ())
}
