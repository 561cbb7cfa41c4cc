// Tells builders of a mistake that does no harm to go on from, and that would otherwise pass in silence.
//
//     call_other("/std/warnings", "warn", `${MASTER} has no guild`);

const MOST_NOTED = 1000;

// Only the keys matter.
static let told = #{};

/// For the library: writes a warning to the log and to the wizard who is acting, once. A game of edition 1 gets none.
fn warn(text) {
    if text in this.told || query_edition() < 2 {
        return;
    }
    if this.told.len() >= MOST_NOTED {
        this.told = #{};
    }
    this.told[text] = true;
    print("warning: " + text);
}

/// For the library: as `warn`, after the path of an object's file.
fn warn_of(ob, text) {
    warn(`${file_name(ob).split("#")[0]} ${text}`);
}
