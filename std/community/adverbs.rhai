// Knows which words may say how an emote is done. A name such as Sally must not pass for one.
//
//     call_other("/std/community/adverbs", "find_adverb", "brief", true)      // "briefly"

const LONGEST = 24;
const SHORTEST_START = 3;
// Any word that ends so is an adverb, listed or not.
const ENDINGS = ["ably", "ibly", "antly", "ently", "ately", "edly", "fully", "ically", "ingly", "ishly", "ively", "lessly", "ously"];
const ADVERBS = [
    "absently", "admiringly", "affectionately", "agreeably", "airily", "amiably", "amusedly", "angrily", "anxiously", "apologetically",
    "appreciatively", "approvingly", "arrogantly", "awkwardly", "bashfully", "bitterly", "blankly", "bleakly", "boldly", "bravely",
    "briefly", "brightly", "briskly", "broadly", "calmly", "carefully", "casually", "cautiously", "charmingly", "cheekily",
    "cheerfully", "cheerily", "clumsily", "coldly", "confidently", "confusedly", "contemptuously", "contentedly", "coolly", "courteously",
    "coyly", "crazily", "crossly", "cruelly", "curiously", "curtly", "cynically", "dangerously", "darkly", "deeply",
    "delightedly", "demonically", "demurely", "desperately", "disdainfully", "doubtfully", "dramatically", "dreamily", "drily", "drunkenly",
    "dryly", "eagerly", "earnestly", "encouragingly", "enthusiastically", "evilly", "excitedly", "faintly", "feebly", "fiercely",
    "firmly", "fondly", "foolishly", "formally", "frantically", "furiously", "gaily", "gently", "gladly", "gleefully",
    "gloomily", "glumly", "gracefully", "graciously", "gratefully", "gravely", "greedily", "grimly", "gruffly", "grumpily",
    "guiltily", "happily", "harshly", "hastily", "haughtily", "heartily", "heavily", "helplessly", "hesitantly", "hoarsely",
    "hopefully", "humbly", "hungrily", "hysterically", "icily", "idly", "impatiently", "innocently", "insanely", "intently",
    "ironically", "jovially", "joyfully", "keenly", "kindly", "knowingly", "lazily", "lightly", "loudly", "lovingly",
    "madly", "maliciously", "maniacally", "meekly", "menacingly", "merrily", "mildly", "mischievously", "miserably", "mockingly",
    "modestly", "mournfully", "mysteriously", "nastily", "nervously", "noisily", "oddly", "painfully", "patiently", "peacefully",
    "playfully", "pleasantly", "pointedly", "politely", "proudly", "questioningly", "quickly", "quietly", "quizzically", "reassuringly",
    "reluctantly", "respectfully", "rudely", "ruefully", "sadly", "sagely", "sarcastically", "savagely", "scornfully", "serenely",
    "seriously", "sharply", "sheepishly", "shyly", "silently", "sincerely", "sleepily", "slightly", "slowly", "slyly",
    "smugly", "softly", "solemnly", "sourly", "sternly", "stiffly", "stupidly", "suddenly", "sullenly", "suspiciously",
    "sweetly", "sympathetically", "tenderly", "thankfully", "thinly", "thoughtfully", "tightly", "timidly", "tiredly", "toothily",
    "triumphantly", "uncertainly", "understandingly", "uneasily", "unhappily", "vaguely", "viciously", "vigorously", "wanly", "warily",
    "warmly", "weakly", "wearily", "wickedly", "widely", "wildly", "wisely", "wistfully", "worriedly", "wryly",
];

/// The adverb that a word is, or `()`. With `may_be_cut` as `true`, the first letters of a common one will do.
/// `(string, bool?) -> string?`
fn find_adverb(word, may_be_cut) {
    let word = word.to_lower();
    if word.len() !in SHORTEST_START..=LONGEST || !word.to_chars().all(|c| c >= 'a' && c <= 'z') {
        return ();
    }
    if word in ADVERBS || ENDINGS.some(|ending| word.ends_with(ending) && word.len() > ending.len() + 1) {
        return word;
    }
    if may_be_cut == true {
        if word + "ly" in ADVERBS { word + "ly" } else { ADVERBS.find(|adverb| adverb.starts_with(word)) }
    }
}
