// A letter, whose text is made as it is read.

inherit "/std/scroll";

fn create_scroll() {
    set_name("letter");
    set_adj("creased");
    set_long("It has been folded many times. You could read it.\n");
    set_text(|| `Dear ${this_player().query_met_name()},` + "\nThe key is under the third pot from the left.\n");
}
