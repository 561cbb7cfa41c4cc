// A book with pages, one of which changes.

inherit "/std/book";

fn create_book() {
    set_name("almanac");
    set_adj("dog-eared");
    set_long("Its cover promises a forecast for every day of the year.\n");
    set_pages([
        "THE ALMANAC, being a sure guide to the weather.\n",
        || `Tomorrow: ${one_of_list(["rain", "wind", "fog"], time() / 86400)}.`,
        "The publisher accepts no complaints.\n",
    ]);
}
