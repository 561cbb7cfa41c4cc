//! The wording of load errors, each with its cure where one is known.

use rhai::{LexError, ParseErrorType, Token};

use crate::script::diagnostic::Diagnostic;
use crate::text::nearest;

pub const CONDITION_CURE: &str =
    "compare it (`count > 0`, `ob != ()`), or give it a default: `if ob.is_magic() ?? false`";

/// Rhai's functions that scripts do not get, and what serves instead.
const TURNED_OFF: &[(&str, &str)] = &[
    ("eval", "put the code in a function or a closure"),
    ("sleep", "it would stop the whole game; use `set_alarm`"),
    ("exit", "use `return`, or `throw` to undo the task"),
    ("for_each", "write `for item in list { ... }`"),
    ("take", "assign `()` to the variable"),
    ("tag", "keep the number in a map beside the value"),
    ("set_tag", "keep the number in a map beside the value"),
    ("is_shared", "a closure shares what it captured until it is stored or handed on"),
    ("is_def_var", "an unknown variable is a load error"),
    ("is_def_fn", "use `function_exists(name, ob)`"),
    ("get_fn_metadata_list", "use `function_exists(name, ob)`"),
];

pub fn turned_off(name: &str) -> Option<&'static str> {
    TURNED_OFF.iter().find(|(off, _)| *off == name).map(|(_, instead)| *instead)
}

pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    Diagnostic::error(format!("unknown {what} `{name}`"))
        .help(nearest(name, known).map(|guess| format!("did you mean `{guess}`?")))
}

/// The cure for LPC's habit of passing a function's name as a string.
pub fn how_to_name_a_function(given: &str) -> String {
    let name = if rhai::is_valid_function_name(given) { given } else { "f" };
    format!("write `{name}` without quotes, or a closure such as `|| {name}()`")
}

/// Rhai's names for types, in the words of the manual.
pub fn plain_types(text: &str) -> String {
    text.replace("&str | ImmutableString | String", "string")
        .replace("i64", "integer")
        .replace("f64", "float")
}

pub fn quoted_function(efun: &str, parameter: &str, given: &str) -> Diagnostic {
    let message = format!("`{efun}` wants a function for `{parameter}`, not a string");
    Diagnostic::error(message).help(how_to_name_a_function(given))
}

/// Warns of LPC's `@@function@@` in a text.
pub fn call_in_text(text: &str) -> Option<Diagnostic> {
    let (call, _) = text.split_once("@@")?.1.split_once("@@")?;
    let name = call.split([':', '|']).next().filter(|name| rhai::is_valid_function_name(name))?;
    let warning = Diagnostic::warning(format!("`@@{name}@@` calls nothing, and is shown as typed"));
    Some(warning.help(format!("give a closure in place of the string: `|| {name}()`")))
}

/// The fault in two neighbouring tokens that only LPC allows.
pub fn lpc_pair(first: &Token, second: &Token) -> Option<Diagnostic> {
    const TYPES: [&str; 8] = ["float", "function", "int", "mapping", "mixed", "object", "status", "string"];
    match (first, second) {
        (Token::StringConstant(_), Token::StringConstant(_) | Token::InterpolatedString(_)) => Some(
            Diagnostic::error("two strings stand side by side")
                .cure("join them with `+`, or part them with `,` or `;`"),
        ),
        (Token::Identifier(word), Token::Identifier(name)) if TYPES.contains(&word.as_str()) => Some(
            Diagnostic::error(format!("`{name}` is given the type `{word}`, but Rhai declares no types"))
                .cure("a parameter is just its name, a variable begins with `let`, and a function with `fn`"),
        ),
        _ => None,
    }
}

pub fn lexical(error: &LexError) -> Diagnostic {
    match error {
        LexError::ImproperSymbol(symbol, _) if symbol == "->" => {
            Diagnostic::error("there is no `->`").cure("LPC's `ob->f(x)` is written `ob.f(x)`")
        }
        LexError::UnterminatedString => Diagnostic::error("this string is not closed on its line")
            .cure("join strings with `+`, or use backticks for text of several lines"),
        LexError::MalformedChar(_) => {
            Diagnostic::error("single quotes hold one character").cure("a string takes double quotes")
        }
        other => Diagnostic::error(uncapitalized(&other.to_string())),
    }
}

pub fn syntactic(error: &ParseErrorType) -> Diagnostic {
    match error {
        ParseErrorType::BadInput(error) => lexical(error),
        ParseErrorType::Reserved(word) => reserved(word),
        ParseErrorType::MismatchedType(wanted, found) if wanted == "a boolean expression" => {
            Diagnostic::error(format!("a condition must be true or false, not {found}")).cure(CONDITION_CURE)
        }
        ParseErrorType::ExprExpected(what) if what == "a literal" => Diagnostic::error(
            "a `switch` case must be a literal or a constant",
        )
        .cure("check the constant's spelling; it must be an integer, a string, a character or a boolean"),
        ParseErrorType::MissingToken(token, _) if token == ";" => {
            Diagnostic::error(uncapitalized(&error.to_string()))
                .help("it belongs just before this, which may be at the end of the line above".to_owned())
        }
        other => Diagnostic::error(uncapitalized(&plain_types(&other.to_string()))),
    }
}

pub fn missing_semicolon() -> Diagnostic {
    syntactic(&ParseErrorType::MissingToken(";".into(), "to terminate this statement".into()))
}

fn reserved(word: &str) -> Diagnostic {
    let cure = match word {
        "++" => "write `x += 1`".to_owned(),
        "--" => "write `x -= 1`".to_owned(),
        "#" => "there is no `#include` or `#define`; use `import` and `const`".to_owned(),
        "null" | "nil" => "nothing is written `()`".to_owned(),
        "public" => "a plain `fn` is public".to_owned(),
        "void" => "functions are written `fn name(parameters)`, with no types".to_owned(),
        "var" => "declare a variable with `let`".to_owned(),
        _ if rhai::is_valid_identifier(word) => {
            format!("Rhai keeps this word for itself; choose another, such as `do_{word}`")
        }
        _ => return Diagnostic::error(format!("`{word}` means nothing in Rhai")),
    };
    Diagnostic::error(format!("`{word}` is reserved")).help(cure)
}

/// Warns of `${name}` between double quotes.
pub fn interpolation_in_quotes(text: &str) -> Option<Diagnostic> {
    let (inside, _) = text.split_once("${")?.1.split_once('}')?;
    let warning = Diagnostic::warning(format!("`${{{inside}}}` is shown as typed between double quotes"));
    (!text.contains('`')).then(|| warning.cure("put the string in backticks, and add any \"\\n\" with `+`"))
}

pub fn escape_in_backticks() -> Diagnostic {
    Diagnostic::warning("backtick strings have no escapes, so `\\n` is shown as typed")
        .cure("end the string and add the newline: `...` + \"\\n\"")
}

/// The fault of a script that lies inside another format.
pub fn wrapping(text: &str) -> Option<Diagnostic> {
    if text.starts_with("{\\rtf") {
        return Some(Diagnostic::error("this file is saved as rich text").cure("save it as plain text"));
    }
    let fault =
        || Diagnostic::error("this is a Markdown fence").cure("remove this line, and the one that closes it");
    matches!(text.lines().next()?.trim_end(), "```" | "```rhai" | "```rust").then(fault)
}

pub fn misplaced_modifier(word: &str) -> Diagnostic {
    match word {
        "static" => Diagnostic::error("`static` goes before a top-level `let`")
            .cure("LPC's static function is `protected fn`"),
        _ => Diagnostic::error(format!("`{word}` goes before `fn`"))
            .cure("a variable always belongs to its own file alone"),
    }
}

pub fn not_a_declaration() -> Diagnostic {
    Diagnostic::error("the top level holds only `inherit`, `import`, `const`, `let` and `fn`")
        .cure("move this into a function, such as `create`")
}

fn uncapitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}
