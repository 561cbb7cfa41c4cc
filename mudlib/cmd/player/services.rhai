// The verbs of shops, pubs, repair shops, banks and boards. Those take them where they are
// offered; this file has their help, and answers them everywhere else.

inherit "/std/command";

protected fn create_commands() {
    offered("in a shop", "list", "list", "Shows what is for sale, and what you would pay.");
    offered("in a shop", "show", "show <ware>", "Lets you look at something before you buy it.");
    offered("where something is for sale", "buy", "buy <ware>",
        "Buys something: \"buy box\", \"buy three boxes\", or \"buy #2\" for the second line of the list. Your {money.word} are counted out for you. See \"help money\".");
    offered("in a shop", "value", "value <things>", "Tells what you would get for things that you carry.");
    offered("in a shop", "sell", "sell <things>",
        "Sells things, for good. \"sell all\" spares what you wield, wear or \"keep\", and bags with something in them.");
    offered("where food and drink are served", "menu", "menu", "Shows what you can order.");
    offered("where food and drink are served", "order", "order <dish>", "Buys something from the menu, which you have on the spot.");
    offered("where repairs are done", "estimate", "estimate <things>", "Tells what a repair would cost.");
    offered("where repairs are done", "repair", "repair <things>",
        "Has weapons or armour mended by one step. A break costs far more than wear, and not all wear can be repaired.");
    offered("in a bank", "balance", "balance", "Tells what you have in the bank.");
    offered("in a bank", "deposit", "deposit <amount> | all",
        "Puts money in the bank, where it weighs nothing and cannot be lost: \"deposit {money.amount}\".");
    offered("in a bank", "withdraw", "withdraw <amount> | all", "Takes money out of the bank.");
    offered("at a notice board", "note", "note <title>",
        "Writes a note for all to see. \"note list\" lists the notes, \"read 2\" shows the second, "
        + "and \"remove note 2\" takes it down if it is yours.");
}

private fn offered(where, verb, usage, help) {
    add_command(|| refuse(`You can use "${verb}" only ${where}.`), verb, usage, `${help} It works ${where}.`);
}
