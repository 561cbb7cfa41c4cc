// The part of /std/lock that rewords opening, closing, locking and unlocking.
//
//     set_open_mess(["heaves the gate open.\n", "The gate groans open.\n"]);
//     set_fail_open(["It could not be more open.\n", "A chain holds it shut.\n"]);
//
// The first text of a `_mess` follows the name of whoever does it, and a door's second is read on
// its other side. A text may be a function. One that is left out stays as it was, and "" says nothing.

// An array of texts under the name of each setter that has been called, such as "open_mess".
static let messages = #{};

/// Rewords opening it: `[after the actor's name, beyond the door]`.
/// `(string | function | array | flag?) -> ()`
fn set_open_mess(texts) { reword("open_mess", texts, 2); }

/// Rewords closing it, as `set_open_mess` does.
/// `(string | function | array | flag?) -> ()`
fn set_close_mess(texts) { reword("close_mess", texts, 2); }

/// Rewords locking it, as `set_open_mess` does.
/// `(string | function | array | flag?) -> ()`
fn set_lock_mess(texts) { reword("lock_mess", texts, 2); }

/// Rewords unlocking it, as `set_open_mess` does. The second text is also read when it is picked.
/// `(string | function | array | flag?) -> ()`
fn set_unlock_mess(texts) { reword("unlock_mess", texts, 2); }

/// Rewords the refusals of "open": `[it is open already, it is locked]`.
/// `(string | function | array | flag?) -> ()`
fn set_fail_open(texts) { reword("fail_open", texts, 2); }

/// Rewords the refusal of "close", when it is closed already.
/// `(string | function | array | flag?) -> ()`
fn set_fail_close(text) { reword("fail_close", text, 1); }

/// Rewords the refusals of "lock": `[it is locked already, it is open]`.
/// `(string | function | array | flag?) -> ()`
fn set_fail_lock(texts) { reword("fail_lock", texts, 2); }

/// Rewords the refusal of "unlock", when it is not locked.
/// `(string | function | array | flag?) -> ()`
fn set_fail_unlock(text) { reword("fail_unlock", text, 1); }

/// One of the texts that `set_<kind>` gave it, the first unless `index` says; or `()`. As in `query_message("open_mess", 1)`.
/// `(name, int?) -> string?`
fn query_message(kind, index) {
    let text = value_of(this.messages[kind]?.get(index ?? 0));
    if text != () && type_of(text) != "string" {
        throw `the function that ${MASTER} gave to set_${kind} gave ${inspect(text)}; give a text, or () for the usual one`;
    }
    text
}

/// Keeps the texts of `set_<kind>`, of which there may be `most`.
protected fn reword(kind, texts, most) {
    let texts = as_array(texts).map(|text| if text != 0 { text });
    if texts.len() > most || texts.some(|text| type_of(text) !in ["string", "Fn", "()"]) {
        throw `set_${kind} wants ${if most == 1 { "a text" } else { `an array of up to ${number_word(most)} texts` }}, not ${inspect(texts)}`;
    }
    this.messages[kind] = texts;
}
