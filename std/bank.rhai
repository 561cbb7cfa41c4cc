// A room where players `deposit` and `withdraw` coins, and ask for their `balance`.
//
//     inherit "/std/bank";
//
//     fn create_room() {
//         set_short("The counting house");
//     }
//
// Every bank is a branch of one, whose accounts are in /std/bank/ledger. Coins that come
// in give their resources back, and a balance weighs nothing and outlasts death. A room
// that defines `init` must call `super::init()`. See /doc/examples/bank/branch.

inherit "/std/room";
import "./game/current" as game;
import "./money" as money;

const LEDGER = "/std/bank/ledger";

/// The room, and what can be done in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + `Here you can "deposit", "withdraw" and see your "balance".` + "\n"
}

/// Offers the bank's verbs to players. Other livings have no account.
protected fn init() {
    super::init();
    if player_name(this_player()) != () {
        add_action(show_balance, "balance");
        add_action(|phrase| transfer("deposit", phrase, money::worth(this_player())), "deposit");
        add_action(|phrase| transfer("withdraw", phrase, query_balance(this_player())), "withdraw");
    }
}

/// What a player has in the bank, counted in the least coin.
/// `(object) -> int`
fn query_balance(player) {
    call_other(LEDGER, "query_balance", player)
}

private fn show_balance() {
    write(`You have ${money::in_words(query_balance(this_player()))} in the bank.` + "\n");
}

private fn transfer(verb, phrase, available) {
    let phrase = (phrase ?? "").to_lower();
    let coins = game::rules().query_money_word();
    let is_all = phrase in ["all", "everything", "money", "all money", coins.to_lower(), "all " + coins.to_lower()];
    let amount = if is_all { available } else { money::parse_amount(phrase) };
    if available == 0 {
        return notify_fail(`You have nothing to ${verb}.` + "\n");
    }
    if (amount ?? 0) == 0 {
        return notify_fail(`${capitalize(verb)} how much? Try "${verb} ${game::rules().query_help_words()["money.amount"]}" or "${verb} all".` + "\n");
    }
    if amount > available {
        return notify_fail(`You can ${verb} at most ${money::in_words(available)}.` + "\n");
    }
    if !call_other(LEDGER, verb, amount) {
        return notify_fail(`The bank is short of ${coins} just now, and cannot count out that amount.` + "\n");
    }
    write(`You ${verb} ${money::in_words(amount)}.` + "\n");
    show_balance();
    this_player().show_act(verb + "s some " + coins);
}
