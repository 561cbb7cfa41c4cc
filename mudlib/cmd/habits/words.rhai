// For /cmd/habits: the words of Diku, ROM, LPMud and Evennia games, and what each is here. To add one, add a row.

import "/std/living/commands" as commands;

const DIRECTIONS = commands::SHORT_DIRECTIONS;

/// Rows of words, and the line that they stand for. The rest of what was typed follows it.
/// Of a word's rows, the first whose verb the player has counts.
const SYNONYMS = [
    // Looking, and oneself
    ["x", "examine"], ["lo loo", "look"], ["ex", "exits"], ["peek peer survey", "scan"], ["inv", "inventory"],
    ["sc info level levels tnl xp exp experience whoami attr attributes sheet", "score"], ["sk abilities", "skills"],
    ["hp v status", "vitals"], ["diagnose diag condition shape", "health"], ["gold money coins cash purse wealth", "worth"],
    ["affects affect affected aff af buffs", "effects"], ["quest", "quests"], ["date", "time"], ["automap", "map"],
    ["whereami area areas", "where"], ["con", "consider"], ["identify id lore", "appraise"],
    // Things
    ["g ge", "get"], ["grab", "hold"], ["p", "put"], ["o", "open"], ["dr", "drop"], ["wi draw dual", "wield"], ["wea", "wear"],
    ["rem", "remove"], ["quaff qua sip", "drink"], ["taste", "eat"], ["unhold", "release"], ["purchase", "buy"],
    ["browse", "list"], ["bank", "balance"], ["fix mend", "repair"],
    // Fighting, resting and company
    ["k hit fight murder", "kill"], ["fl retreat escape", "flee"], ["abort", "stop"], ["whimpy", "wimpy"], ["c", "cast"], ["spell", "spells"],
    ["as", "assist"], ["st sta", "stand"], ["sl", "sleep"], ["res lie meditate", "rest"], ["si", "sit"], ["wa", "wake"],
    ["fol", "follow"], ["unfollow", "follow me"], ["gr party", "group"], ["invite", "team invite"], ["share", "split"],
    ["visible vis", "reveal me"], ["/ home", "recall"],
    // Talking
    ["t", "tell"], ["r", "reply"], ["gsay", "gtell"], ["em me pose pmote", "emote"], ["gossip gos ooc public pub auction grats", "chat"],
    ["question answer", "newbie"], ["yell holler gossip gos ooc public pub auction grats", "shout"],
    ["wh doing users mwho", "who"], ["whois last laston", "finger"], ["motd changes", "news"], ["away", "afk"],
    // The game itself
    ["? commands cmds hindex wizhelp", "help"], ["socials feelings soul", "help emotes"], ["tutorial", "help start"],
    ["toggle config option prefs prefedit auto autolist", "options"],
    ["display", "prompt"], ["verbose", "brief off"], ["aliases", "alias"],
    // For wizards
    ["tel teleport", "goto"], ["transfer summon", "trans"],
];

/// The verb that each mark at the start of a line stands for.
const MARKS = #{ "\"": "say", ",": "emote", ";": "emote", ".": "chat" };

/// Marks that other games put before a command, as in "@who".
const PREFIXES = ["@", "+", "/"];

/// Rows of words that have no counterpart, and what to tell of them.
const HINTS = [
    ["talk speak", "Try \"ask <someone> about <topic>\", or \"say <words>\"."],
    ["hi hello hey yes ok lol thanks sayto", "To speak, type \"say\" and your words. \"newbie\" and your words asks everyone for help."],
    ["quiet notell nochannels", "\"channels\" shows what you can switch off, and \"ignore\" shuts out one player."],
    ["listen smell sniff touch feel", "You notice nothing special."],
    ["push pull press turn throw", "Nothing comes of that here."],
    ["mount ride", "There is nothing here to ride."],
    ["dismount", "You are not riding."],
    ["suicide reroll", "To begin again, \"delete me\" erases your character for good."],
    ["logout q logoff bye qq", "To leave the game, type \"quit\" in full. \"help recover\" tells what becomes of your things."],
    ["rent camp offer", "There is no room to rent: just \"quit\". \"help recover\" tells where your things are kept, and for how long."],
    ["sacrifice sac junk donate bury autosac",
        "Nothing is gained by that here. \"sell\" what you do not want, or \"drop\" it. Corpses go by themselves."],
    ["bash kick trip backstab bs disarm berserk dirt punch envenom",
        "You have no such move. Blows come by themselves after \"kill\", and \"help\" lists any tricks that you have learnt."],
    ["c spell", "You know nothing to cast."],
    ["rescue", "You cannot take another's place in a fight, but you can \"assist\" them."],
    ["autoassist", "No one is drawn into a fight unasked. Type \"assist\" to join that of your team."],
    ["autosplit", "Money is not shared by itself. Type \"split <amount>\" to share it with your team."],
    ["autoexits autoexit", "The exits are always shown. \"exits\" tells where they lead."],
    ["autodoor autokey", "Doors are opened by hand: \"unlock\" and \"open\" them."],
    ["nofollow", "No one follows you unless you take them into your \"group\". \"team dismiss <someone>\" sends them off."],
    ["steal noloot nosummon", "You have no way to do that. \"help\" lists what you can do."],
    ["heal bandage", "Wounds heal with time, and faster if you \"rest\" or \"sleep\"."],
    ["track hunt", "\"scan\" shows who is next door, and \"where\" the players nearby."],
    ["clear cls compact combine screenwidth",
        "The game does not clear your screen, but your client may. \"brief\" and \"options\" change what it shows."],
    ["wizlist immlist staff", "\"who\" marks those who run the game, and \"bug\", \"typo\" and \"idea\" reach them at any time."],
    ["rules policy credits story about version uptime", "\"help\" lists all that this game has written down."],
    ["outfit", "Nothing is handed out by a command. \"look\" about for what you can \"get\", or \"buy\" it."],
    ["ic charcreate puppet", "Each character has a login of its own, so you are in character already."],
    ["dig create tunnel redit olc", "Nothing here can be dug. Only those who build the game make rooms and things, and each is a file."],
    ["do", "For several commands in one line, choose a separator: \"options separator ;\". \"3 eat bread\" and \"2n3e\" need none."],
];

/// Rows of subjects that other games have help on, and the command whose help comes nearest.
const SUBJECTS = [
    ["combat fighting death dying", "kill"], ["movement moving directions", "exits"], ["communication talking", "channels"],
    ["grouping groups teams", "group"], ["shops shopping", "buy"], ["healing resting", "rest"],
];

/// Verbs that may be abbreviated, beside emotes, exits, and those that a command file names with `set_harmless`.
const ABBREVIATED = [
    "afk", "alias", "appearance", "appraise", "ask", "assist", "autoloot", "balance", "brief", "bug", "buy", "cast", "channels",
    "chat", "choose", "close", "compare", "consider", "count", "craft", "deposit", "description", "douse", "drink", "drop", "eat",
    "effects", "emote", "empty", "equipment", "estimate", "examine", "exits", "extinguish", "fill", "finger", "flee", "follow",
    "get", "give", "glance", "group", "health", "help", "hide", "hold", "idea", "introduce", "inventory", "journal", "keep",
    "knock", "light", "list", "lock", "look", "mail", "map", "menu", "more", "newbie", "news", "open", "options", "order", "pick",
    "pour", "prompt", "put", "quests", "read", "recall", "recipes", "release", "remember", "remove", "repair", "reply", "rest",
    "reveal", "save", "say", "scan", "score", "search", "sell", "shout", "show", "shut", "sit", "skills", "sleep", "sneak",
    "specials", "spells", "split", "stand", "stats", "stop", "take", "team", "tell", "time", "title", "typo", "unalias", "unkeep",
    "unlock", "unwield", "value", "vitals", "wake", "wear", "weather", "where", "whisper", "who", "wield", "wimpy", "withdraw",
    "worth",
];

/// Verbs that are never abbreviated or repeated, beside those that a command file names with `set_dangerous`.
const DANGEROUS = ["quit", "delete", "password", "kill", "attack", "resign", "dismiss", "suicide", "destroy", "sacrifice", "reroll", "report"];
/// The same, if "all" follows.
const DANGEROUS_FOR_ALL = ["drop", "sell", "give", "unkeep"];
/// The same, if one of these words follows.
const DANGEROUS_WITH = #{ remove: ["note"], mail: ["delete"], news: ["delete", "remove"] };
/// The only commands of a wizard that are repeated. None is abbreviated.
const REPEATED_BY_WIZARDS = ["cat", "cd", "clone", "dump", "errors", "goto", "grep", "home", "load", "ls", "man", "people", "pwd", "resources", "stat", "tail", "update"];

/// What the rows of a table have for the word.
fn look_up(table, word) {
    let spaced = ` ${word} `;
    table.filter(|row| word in row[0] && spaced in ` ${row[0]} `).map(|row| row[1])
}
