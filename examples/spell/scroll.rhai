// A scroll to "read". Whoever carries it can "cast identify" once, or "study" it to know the spell for good.

inherit "/std/scroll";

const SPELL = "/doc/examples/spell/identify";

fn create_scroll() {
    set_adj("yellowed");
    set_long("You could \"read\" it, or \"study\" it.\n");
    set_text("Look long enough at a thing, and it will look back.");
    add_spell(SPELL);
    add_cmd_item("scroll", "study", study);
}

private fn study() {
    let student = this_player();
    if environment() != student || !can_see(student) {
        return "You must have it in hand, and light to read by.";
    }
    student.add_spell(SPELL);
    student.act("{study} {1}, and {learn} its spell.", this);
    add_spell_uses(-1);
}
