// An enemy that neither kills nor dies soon.

inherit "/std/monster";

fn create_monster() {
    set_name("dummy");
    set_base_stat(SS_STR, 1);
    set_base_stat(SS_CON, 1000);
}

fn perform(line) {
    command(line)
}
