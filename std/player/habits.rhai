// The part of /std/player that does what /cmd/habits makes of a line: "k rat", "!", "3n", "get all;north".
// It also keeps up the player's own prompt, and loots for them if they have asked for that.
//
// A line becomes steps, each #{ line, is_repeat, must_work }. The first is done at once, and each
// of the others in a task of its own. All count as typed, so nothing here may be shadowed.

inherit "/std/living";
inherit "/std/living/commands";
inherit "./aliases";
inherit "./options";

const MOST_STEPS = 100;
// An alias can lead back to itself through a count or a "!".
const DEEPEST_STEP = 5;

static let steps = [];
// Of the line in hand: how many steps it has made, how deep the running one lies, and how the last went.
static let step_count = 0;
static let step_depth = 0;
static let step_in_hand = ();
static let has_step_worked = false;
static let prompt_format = ();

/// Does a typed line that nothing has taken, if /cmd/habits knows it. It tells whether the player has had an answer.
protected nomask fn follow_habit(line) {
    let meaning = habits()?.interpret(line, query_typed_lines(), this.step_in_hand?.is_repeat == true);
    if type_of(meaning) == "string" {
        write(as_line(meaning));
    } else if meaning != () {
        let once = if meaning.typed == () { meaning.lines } else { commands_in(meaning.typed) };
        let lines = [];
        for turn in 0..(meaning.times ?? 1) {
            lines += once;
        }
        start_steps(lines, #{ is_repeat: meaning.typed != (), must_work: meaning.must_work == true });
    }
    meaning != ()
}

/// Does what /cmd/habits takes a typed line to have meant, once it has been refused. It tells whether there was such a line.
protected nomask fn retry_refused(verb, arg) {
    let line = bystander(|| habits()?.reconsider(verb, arg));
    if line != () {
        start_steps([line], #{ is_repeat: false, must_work: false });
    }
    line != ()
}

/// Sees each line of a player who has a separator or a prompt. It tells whether it has done the line.
protected nomask fn heed_line(line) {
    refresh_prompt();
    let mark = query_option("separator") ?? "off";
    let is_list = mark != "off" && (mark in line || mark in expand_alias(line)) && habits() != ();
    if is_list {
        start_steps(commands_in(line), #{ is_repeat: false, must_work: false });
    }
    is_list
}

protected fn apply_options() {
    super::apply_options();
    let format = query_option("prompt") ?? "off";
    this.prompt_format = if format != "off" { format };
    if format == "off" { set_prompt(()) } else { refresh_prompt() };
    call_other(this, "set_brief_rooms", query_option("brief") == "on");
}

/// Keeps the prompt up to date. An override must call `super`.
/// `() -> ()`
protected fn vitals_changed() {
    super::vitals_changed();
    if this.prompt_format != () {
        refresh_prompt();
    }
}

/// Loots, if the option "autoloot" says so. An override must call `super`.
/// `(object) -> ()`
fn notify_you_killed_me(victim) {
    super::notify_you_killed_me(victim);
    let wish = query_option("autoloot") ?? "off";
    if wish != "off" && player_name(victim) == () {
        let things = all_inventory(victim);
        // There is no corpse yet.
        set_alarm(0.0, 0.0, || call_other("/std/player/looting", "loot", this, things, wish == "money"));
    }
}

private fn refresh_prompt() {
    if this.prompt_format != () {
        bystander(|| set_prompt(call_other("/std/player/status", "word_prompt", this, this.prompt_format)));
    }
}

// A game need not have the file, so its path is no constant that `check` would look for.
private fn habits() {
    let path = "/cmd/" + "habits";
    find_object(path) ?? if file_exists(path + ".rhai") { isolate(|| load_object(path)) }
}

// The commands that a typed line stands for, by the player's separator and aliases.
private fn commands_in(line) {
    let mark = query_option("separator") ?? "off";
    let lines = if mark == "off" { [expand_alias(line)] } else { habits().split_line(line, mark, |piece| expand_alias(piece)) };
    lines.map(|each| spell_out(each))
}

// The steps of a step go before those that wait, and are of its kind.
private fn start_steps(lines, kind) {
    let outer = this.step_in_hand;
    if outer == () {
        this.steps = [];
        this.step_count = 0;
    }
    this.step_count += if outer == () { lines.len() } else { max(lines.len() - 1, 0) };
    if this.step_count > MOST_STEPS || this.step_depth >= DEEPEST_STEP {
        this.steps = [];
        return write(`One line may make at most ${MOST_STEPS} commands, and may not lead back to itself.` + "\n");
    }
    let is_repeat = kind.is_repeat || outer?.is_repeat == true;
    this.steps = lines.map(|line| #{ line: line, is_repeat: is_repeat, must_work: kind.must_work }) + this.steps;
    if !lines.is_empty() {
        take_step();
    }
}

private fn take_step() {
    let step = this.steps.shift();
    let outer = this.step_in_hand;
    let room = environment();
    let is_walk = step.line in SHORT_DIRECTIONS.values() || room.query_exit(step.line) != ();
    let objection = if step.is_repeat { habits().query_repeat_objection(step.line) };
    this.has_step_worked = false;
    this.step_in_hand = step;
    this.step_depth += 1;
    let is_taken = if objection == () { type_line(step.line) } else { write(as_line(objection)); false };
    if this == () {
        return;
    }
    this.step_depth -= 1;
    this.step_in_hand = outer;
    // A line that nothing took may have become steps of its own, which have worked.
    this.has_step_worked = if is_walk { environment() != room && this.query_attack() == () } else { is_taken || this.has_step_worked };
    if !this.has_step_worked && (is_walk || step.must_work || objection != ()) && !this.steps.is_empty() {
        this.steps = [];
        write("The rest of that line is not done.\n");
    }
    if outer == () && !this.steps.is_empty() {
        after_line(take_step);
    }
}
