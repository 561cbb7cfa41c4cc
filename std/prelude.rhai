// What every script sees without asking: shared constants, and a few helpers.
//
// A name added here is visible in the whole game, so add sparingly. The files
// that it inherits are built first, and cannot use each other unasked.

inherit "./prelude/flags";
inherit "./prelude/things";
inherit "./prelude/properties";
inherit "./prelude/moves";
inherit "./prelude/equipment";
inherit "./prelude/ranks";
inherit "./prelude/stats";
inherit "./prelude/people";
inherit "./prelude/effects";
inherit "./prelude/livings";
inherit "./prelude/text";
inherit "./prelude/sight";
inherit "./prelude/crafts";
inherit "./prelude/unique";
inherit "./prelude/rooms";

/// The master, which holds the game's policy.
const SECURITY = "/secure/master";
/// The object that knows which file has each standard command.
const COMMAND_TABLE = "/cmd/table";
/// Where a body waits when it can be nowhere else.
const LIMBO = "/std/player/limbo";

/// An array as it is, and any other value as an array of one.
/// `(any) -> array`
fn as_array(value) {
    if type_of(value) == "array" { value } else { [value] }
}
