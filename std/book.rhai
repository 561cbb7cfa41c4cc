// Something to read that has pages.
//
//     inherit "/std/book";
//
//     fn create_book() {
//         set_adj("thin");
//         set_pages(["Geese, and how to keep them.\n", "Do not.\n"]);
//     }
//
// Players `open book`, `read book`, `turn page`, `turn page back`, `turn to page 3`, `read page 3` and
// `close book`. It opens by itself to be read, and falls shut when it is moved. It answers to "book",
// weighs 700 grams and is worth 200. It recovers, and can lend spells without being used up.
//
// For pages that are made as they are read, call `set_max_pages` and define `read_book_at_page`. A file
// that defines `init` or `leave_env` must call the one in `super`. See /doc/examples/book/almanac.

inherit "/std/scroll";
import "./language" as language;

static let pages = [];
static let page_count = ();
// It is 0 while the book is closed.
static let page = 0;

protected nomask fn create_scroll() {
    add_prop(OBJ_I_WEIGHT, 700);
    add_prop(OBJ_I_VOLUME, 400);
    add_prop(OBJ_I_VALUE, 200);
    set_spell_uses(());
    create_book();
    add_name(["book"] - query_names());
    add_cmd_item(query_names(), "open", open_me);
    add_cmd_item(query_names(), ["close", "shut"], close_me);
}

/// Define this to set the book up.
/// `() -> ()`
protected fn create_book() {}

/// Sets its pages, as an array of texts or of functions that give them. Without any, `set_text` or `set_file` is its one page.
/// `(array) -> ()`
fn set_pages(pages) {
    if type_of(pages) != "array" || pages.some(|page| type_of(page) !in ["string", "Fn"]) {
        throw `set_pages wants an array of texts, not ${inspect(pages)}`;
    }
    this.pages = pages;
}

/// Sets how many pages it has, for a book that defines `read_book_at_page`.
/// `(int) -> ()`
fn set_max_pages(count) {
    if type_of(count) != "i64" || count < 1 {
        throw `a book's pages are a whole number from 1 up, not ${inspect(count)}`;
    }
    this.page_count = count;
}

/// How many pages it has.
/// `() -> int`
fn query_max_pages() {
    this.page_count ?? max(this.pages.len(), 1)
}

/// The page that it is open at, or 0 if it is closed.
/// `() -> int`
fn query_page() {
    min(this.page, query_max_pages())
}

/// Its description, and where it is open.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + if this.page == 0 { "It is closed.\n" } else { `It is open at ${place()}.` + "\n" }
}

/// Has `this_player()` open it at the first page. This and the next two give `true`, or the text of a refusal.
/// `() -> bool | string`
fn open_me() {
    if this.page > 0 {
        return `${capitalize(query_the_name())} is already open.`;
    }
    this.page = 1;
    this_player().report_deed(this, "open {}", "opens {}");
    true
}

/// Has `this_player()` close it.
/// `() -> bool | string`
fn close_me() {
    if this.page == 0 {
        return `${capitalize(query_the_name())} is already closed.`;
    }
    this.page = 0;
    this_player().report_deed(this, "close {}", "closes {}");
    true
}

/// Has `this_player()` turn to that page.
/// `(int) -> bool | string`
fn turn_me(page) {
    let count = query_max_pages();
    if page < 1 {
        return "There is nothing before the first page.";
    }
    if page > count {
        return `${capitalize(query_the_name())} has only ${number_word(count)} ${if count == 1 { "page" } else { "pages" }}.`;
    }
    this.page = page;
    this_player().report_deed(this, `turn {} to ${place()}`, "leafs through {}");
    true
}

/// Has `this_player()` read the page that it is open at.
/// `() -> ()`
protected fn read_it() {
    let reader = this_player();
    if this.page == 0 {
        open_me();
    }
    if this.pages.is_empty() && this.page_count == () {
        return super::read_it();
    }
    reader.act_except(reader, "{read} in {a 1}.", this);
    read_book_at_page(query_page());
}

/// Shows `this_player()` a page, counted from 1.
/// `(int) -> ()`
protected fn read_book_at_page(page) {
    this_player().more(value_of(this.pages.get(page - 1)) ?? "The page is blank.");
}

/// Offers the verbs for its pages.
protected fn init() {
    super::init();
    add_action(do_turn, "turn");
    add_action(|phrase| "page" in (phrase ?? "").to_lower().split() && do_read_page(phrase), "read");
}

protected fn leave_env(from, to) {
    this.page = 0;
}

private fn place() {
    `page ${query_page()} of ${query_max_pages()}`
}

private fn do_turn(phrase) {
    let page = page_meant(phrase, 1);
    page != () && turn_or_refuse(page)
}

private fn do_read_page(phrase) {
    let page = page_meant(phrase, 0);
    if page == () || page != query_page() && !turn_or_refuse(page) {
        return false;
    }
    read_it();
    true
}

private fn turn_or_refuse(page) {
    let answer = turn_me(page);
    answer == true || notify_fail(as_line(answer))
}

// The page that "page 3 of book", "page back" or "to next page" means, or () if the phrase is not about
// this book. With no number or direction it is `step` pages on.
private fn page_meant(phrase, step) {
    let steps = #{ forward: 1, next: 1, back: -1, backward: -1, previous: -1 };
    let halves = sscanf(` ${phrase ?? ""} `.to_lower(), "%s page %s");
    if halves.len() < 2 || !can_see(this_player(), this) {
        return ();
    }
    let words = halves.map(|half| half.split() - ["", "the", "to", "at", "of", "in"]);
    let number = language::parse_number(words[1].get(0) ?? "");
    let rest = words[0] + words[1].extract(if number == () { 0 } else { 1 });
    let name = (rest - steps.keys()).join(" ");
    if name == "" && this.page == 0 {
        notify_fail(`Open ${query_the_name()} first.` + "\n", 0);
    } else if name == "" || this in match_items(name, visible(all_inventory(this_player()) + all_inventory(environment(this_player())))).map(|portion| portion[0]) {
        return number ?? max(query_page(), 1) + (steps[rest.find(|word| word in steps) ?? ""] ?? step);
    }
    ()
}
