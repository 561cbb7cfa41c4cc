// The part of /std/player that tells what a reboot would not keep.

import "/std/language" as language;

/// Called by the driver when a reboot's countdown begins, and again near its end.
protected fn reboot_coming(seconds_left) {
    let things = query_left_behind(this).filter(|thing| thing.is_visible() != false);
    if !things.is_empty() {
        tell_object(this, `The reboot will not keep ${language::describe_either(things)}.` + "\n");
    }
}
