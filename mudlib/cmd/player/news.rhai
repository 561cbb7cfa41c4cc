// What those who run the game have to tell everyone. A player's options hold the numbers of the items that they have read.

inherit "/std/command";
import "/std/community/composing" as composing;
import "/std/community/ignoring" as ignoring;
import "/std/community/manners" as manners;
import "/std/language" as language;

const READ = "news read";
const LONGEST_TITLE = 50;
const LONGEST_ITEM = 4000;
const MOST_ITEMS = 50;
const TITLES_AT_LOGIN = 3;

// Each is #{ number, time, title, text }, the oldest first.
let items = [];
let last_number = 0;

protected fn create_commands() {
    restore();
    set_gives_way();
    add_command(do_news, "news", "news [list | <number>]",
        "Shows the news of the game that you have not read, lists it all, or shows one item. "
        + "Those who run the game also have \"news post <title>\" and \"news remove <number>\".");
}

/// /std/player calls this at a login.
fn tell_unread(player) {
    let titles = unread(player).map(|item| `"${item.title}"`);
    if titles.is_empty() {
        return;
    }
    let older = titles.len() - TITLES_AT_LOGIN;
    let told = if older > 0 { titles.extract(older) + [`${number_word(older)} older`] } else { titles };
    tell_object(player, colour("bold", `There is news that you have not read: ${and_list(told)}. Type "news".` + "\n"));
}

private fn unread(player) {
    let seen = player.query_option(READ) ?? [];
    this.items.filter(|item| item.number !in seen)
}

private fn do_news(arg) {
    if arg == () {
        return if unread(this_player()).is_empty() { list_items() } else { show_items(unread(this_player())) };
    }
    let parts = first_word(arg);
    let may_edit = query_typed() && rank_of(this_player()) >= ignoring::OFFICIAL_RANK;
    switch parts.word {
        "list" | "all" => list_items(),
        "post" | "remove" if !may_edit => refuse("Only those who run the game can change the news."),
        "post" => begin_item(parts.rest),
        "remove" => with_item(parts.rest, remove_item),
        _ => with_item(if parts.word == "read" { parts.rest } else { arg }, |item| show_items([item])),
    }
}

private fn with_item(word, act) {
    let number = language::parse_number(word ?? "");
    let item = this.items.find(|item| item.number == number);
    if item == () { refuse("There is no news with that number. \"news list\" shows what there is.") } else { act.call(item) }
}

private fn heading(item) {
    `${item.number}. ${item.title} (${manners::ago(item.time)})`
}

private fn list_items() {
    let fresh = unread(this_player());
    let lines = this.items.map(|item| heading(item) + if item in fresh { " [new]\n" } else { "\n" });
    this_player().more(if lines.is_empty() { "There is no news." } else { lines.join("") + "Type \"news <number>\" to read one." });
}

private fn show_items(items) {
    mark_read(items);
    this_player().more(items.map(|item| colour("bold", heading(item)) + "\n" + item.text).join("\n"));
}

private fn mark_read(items) {
    this_player().set_option(READ, (this.items - unread(this_player()).filter(|item| item !in items)).map(|item| item.number));
}

private fn begin_item(title) {
    if title == () || title.len() > LONGEST_TITLE {
        return refuse(`Give it a title of at most ${LONGEST_TITLE} characters: "news post Longer days".`);
    }
    composing::compose("news", LONGEST_ITEM, |text| post_item(title, text));
}

private fn post_item(title, text) {
    this.last_number += 1;
    let item = #{ number: this.last_number, time: time(), title: title, text: text };
    this.items = this.items.extract(max(this.items.len() + 1 - MOST_ITEMS, 0)) + [item];
    save();
    log_deed(`news post ${title}`);
    mark_read([item]);
    write(`You post it as news ${item.number}.` + "\n");
    for player in users() - [this_player()] {
        tell_object(player, colour("bold", `There is news: "${title}". Type "news".` + "\n"));
    }
}

private fn remove_item(item) {
    this.items = this.items.filter(|other| other.number != item.number);
    save();
    log_deed(`news remove ${item.title}`);
    write(`You remove "${item.title}" from the news.` + "\n");
}
