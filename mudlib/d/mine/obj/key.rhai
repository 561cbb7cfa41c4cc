inherit "/std/key";

fn create_key() {
    set_adj("brass");
    set_long("A tag on it says PAY OFFICE. It should \"unlock door\" in the long gallery.\n");
    set_key("mine:pay_office");
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
