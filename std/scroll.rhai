// Something to `read`: a letter, a map, a scroll with a spell on it.
//
//     inherit "/std/scroll";
//
//     fn create_scroll() {
//         set_adj("charred");
//         set_text("To my apprentice: use this only in need.");
//         add_spell("./spark");
//     }
//
// Its spell is cast as any other, by whoever carries it and has light. Then it crumbles, unless `set_spell_uses`
// says otherwise. It recovers as /std/spell/source tells.

inherit "/std/spell/source";
import "./spell/paths" as paths;

static let text = ();
static let file = ();

protected nomask fn create_object() {
    add_prop(OBJ_I_WEIGHT, 50);
    add_prop(OBJ_I_VOLUME, 100);
    set_spell_uses(1);
    create_scroll();
    if query_name() == () {
        set_name("scroll");
    }
    add_cmd_item(query_names(), "read", read_it);
}

/// Define this to set the scroll up.
/// `() -> ()`
protected fn create_scroll() {}

/// Sets what is written on it: a text, or a function that gives one.
/// `(string | function) -> ()`
fn set_text(text) {
    if type_of(text) !in ["string", "Fn"] {
        throw `a scroll's text is a text or a function, not ${inspect(text)}`;
    }
    this.text = text;
    this.file = ();
}

/// Names a text file that has what is written on it. It is read afresh each time.
/// `(name) -> ()`
protected fn set_file(path) {
    if type_of(path) != "string" || !file_exists(path) {
        throw `a scroll's file must be one that it may read, and ${inspect(path)} is not`;
    }
    this.file = resolve_path(path);
}

/// The path of its text file, or `()`.
/// `() -> name?`
fn query_file() { this.file }

/// As for any thing with spells, and it takes light to read them.
/// `(object) -> string?`
fn query_lending_objection(caster) {
    super::query_lending_objection(caster) ?? if !can_see(caster) { "It is too dark to read." }
}

protected fn on_spent() {
    crumble();
    destruct(this);
}

/// Has `this_player()` read it. Define this to refuse, or to do more, and call it in `super`.
/// `() -> ()`
protected fn read_it() {
    let reader = this_player();
    let written = if this.file == () { value_of(this.text) } else { read_file(this.file) };
    let spells = query_spells().map(|path| paths::spell_at(path)) - [()];
    let passages = ([written ?? ""] + spells.map(|spell| spell.query_spell_help())) - [""];
    reader.act_except(reader, "{read} {a 1}.", this);
    let page = if passages.is_empty() { "Nothing is written on it.\n" } else { passages.map(as_line).join("\n") };
    if interactive(reader) { reader.more(page) } else { write(page) };
}
