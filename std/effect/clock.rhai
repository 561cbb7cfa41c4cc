// The part of /std/effect that counts its time and rings its ticks.
//
// The clock stands still while the target waits in limbo, so a lost link neither cures nor kills. Ticks
// also stop when no player has been near for two minutes, until one comes; the time runs on meanwhile.

inherit "./facts";
import "/std/object/nesting" as nesting;

const SECONDS_ALONE = 120;

// The seconds to the end and to the next tick, for when there is no alarm to ask.
static let held = #{};
static let is_running = false;
static let end_alarm = ();
static let tick_alarm = ();
static let seconds_alone = 0.0;

/// The seconds until it ends, rounded up, or `()` if it has no end.
/// `() -> int?`
nomask fn query_time_left() {
    let left = if this.is_running { read_clock().left } else { query_facts().duration };
    if left != () { ceiling(left.to_float()).to_int() }
}

/// Has it end after that many seconds from now, or with `()` never.
/// `(number?) -> ()`
nomask fn set_time_left(seconds) {
    if this.is_running {
        set_clock(read_clock() + #{ left: seconds?.to_float() });
    } else {
        set_duration(seconds);
    }
}

/// For rooms: has it tick again if it had stopped, or stand still if its target has come to limbo.
nomask fn wake_effect() {
    if this.is_running {
        this.seconds_alone = 0.0;
        set_clock(read_clock());
    }
}

/// For /std/effect: `#{ left, tick }`, the seconds to its end and to its next tick. Either may be `()`.
protected nomask fn read_clock() {
    #{ left: get_alarm(this.end_alarm)?.left ?? this.held.left, tick: get_alarm(this.tick_alarm)?.left ?? this.held.tick }
}

/// For /std/effect: sets the clock, as `read_clock` gives it.
protected nomask fn set_clock(clock) {
    remove_alarm(this.end_alarm);
    remove_alarm(this.tick_alarm);
    this.is_running = true;
    this.held = clock;
    let facts = query_facts();
    let is_away = file_name(nesting::holders_of(this).pop()) == LIMBO;
    environment().run_for_effect(|| {
        if clock.left != () && (!is_away || facts.runs_while_away == true) {
            this.end_alarm = set_alarm(clock.left, 0.0, run_out);
        }
        if facts.interval != () && !is_away {
            this.tick_alarm = set_alarm(min(clock.tick ?? facts.interval, facts.interval), facts.interval, ring);
        }
    });
}

/// For /std/effect: called at each tick.
protected fn clock_ticked() {}

/// For /std/effect: called when its time is up.
protected fn clock_ran_out() {}

protected fn fact_changed(name) {
    if this.is_running && name == "interval" {
        set_clock(read_clock());
    } else if this.is_running && name == "duration" {
        set_time_left(query_facts().duration);
    }
}

private fn ring() {
    let holders = nesting::holders_of(this);
    let is_player = |ob| player_name(ob) != ();
    if holders.some(is_player) || all_livings(holders[-1]).some(is_player) {
        this.seconds_alone = 0.0;
    } else {
        this.seconds_alone += query_facts().interval;
    }
    if this.seconds_alone >= SECONDS_ALONE {
        remove_alarm(this.tick_alarm);
        this.held.tick = ();
    }
    clock_ticked();
}

// A tick that falls on the last instant counts, whichever alarm rings first.
private fn run_out() {
    this.held.left = 0.0;
    if (get_alarm(this.tick_alarm)?.left ?? 1.0) < 0.001 {
        bystander(|| clock_ticked());
    }
    if this != () && get_alarm(this.end_alarm) == () && this.held.left != () {
        clock_ran_out();
    }
}
