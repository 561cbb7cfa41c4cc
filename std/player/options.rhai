// The part of /std/player that keeps their choices, which they make with `options`.
//
//     if player.query_option("shouts") == "on" { ... }

/// What each option is until the player chooses.
const DEFAULT_OPTIONS = #{
    autoloot: "off", brief: "off", display: "auto", echo: "on", page: "auto", prompt: "off", separator: "off", shouts: "on",
};

// Only what was chosen is saved, so a new default reaches everyone else.
let options = #{};

/// The setting of an option, as the player would type it, or `()` if there is no such option.
/// `(string) -> string?`
fn query_option(name) {
    this.options[name] ?? DEFAULT_OPTIONS[name]
}

/// Changes the setting of an option. A separator could make commands of a player's words, so only their own line may set one.
/// `(name, string?) -> ()`
fn set_option(name, setting) {
    if name == "separator" && setting != "off" && !(query_typed() && this_interactive() == this && file_name(previous_object()).starts_with("/cmd/")) {
        throw "only a file under /cmd may set a separator, on a line that the player typed";
    }
    this.options[name] = setting;
    apply_options();
}

/// Tells the connection what it must know of the options.
protected fn apply_options() {
    set_display(query_option("display"));
}
