inherit "/std/torch";

fn create_torch() {
    set_adj("pitch");
    set_long("A stave of pine with a head of pitch, good for an hour underground.\n");
    set_time(3600);
    set_value(15);
}
