//! Lays out the entries that have no page behind them.

use textwrap::indent;

use super::Entry;
use super::library::Class;
use super::markdown::{INDENT, as_text, heading};
use crate::script::hooks::Hook;
use crate::script::{Counterpart, Efun};
use crate::settings::{KEYS, Key};

pub const CONTENTS: &str = "contents";

pub fn efun(efun: &Efun) -> Entry {
    item(efun.name, &format!("{}, an efun", efun.signature()), efun.manual())
}

pub fn hook(hook: &Hook) -> Entry {
    let title = format!("{}, which the driver calls in {}", hook.signature(), hook.owner.in_words());
    item(hook.name, &title, as_text(&hook.manual()).trim_end().to_owned())
}

pub fn of_the_language() -> [Entry; 2] {
    let constant =
        |name: &str, doc: &str| item(name, &format!("{name}, a constant of the language"), doc.to_owned());
    [
        constant("MASTER", "The path of this object's file, without the `#n` of a clone."),
        constant("DIR", "The folder of the file in which it is written."),
    ]
}

pub fn counterpart(counterpart: &Counterpart) -> Entry {
    item(&counterpart.name, &format!("{}, in LPC", counterpart.spelling), counterpart.manual())
}

pub fn members(class: &Class) -> impl Iterator<Item = Entry> {
    class.shown_members().map(|member| {
        let title = format!("{}, in {}", member.declaration, class.path);
        let mut entry = item(&member.name, &title, member.doc.clone());
        let group: Vec<_> = class.group_of(member).map(|other| &*other.name).collect();
        if group.len() > 1 {
            entry.text += &indent(&format!("One of {}.\n", group.join(", ")), INDENT);
        }
        entry
    })
}

pub fn each_setting() -> impl Iterator<Item = Entry> {
    let setting =
        |key: &Key| item(key.name, &format!("{} = {}", key.name, key.toml_default()), key.doc.to_owned());
    KEYS.iter().map(setting)
}

pub fn class(class: &Class, classes: &[Class]) -> Entry {
    let mut text = heading(&class.path, "=") + class.header.as_str() + "\n";
    let members: Vec<_> = class.shown_members().collect();
    // The constants of a group share one comment.
    for group in members.chunk_by(|one, next| one.doc == next.doc) {
        let declarations: Vec<_> = group.iter().map(|member| &*member.declaration).collect();
        text.push_str(&format!("\n{}", described(&declarations.join("\n"), &group[0].doc)));
    }
    for ancestor in class.ancestors(classes) {
        let names: Vec<_> = ancestor.shown_members().map(|member| &*member.name).collect();
        text.push_str(&format!("\n{}", described(&format!("From {}", ancestor.path), &names.join(", "))));
    }
    let short = class.path.trim_start_matches("/std/");
    let names = vec![class.path.clone(), format!("std/{short}"), short.to_owned()];
    Entry { names, prose: class.header.clone(), text }
}

pub fn contents(pages: &[Entry]) -> Entry {
    let titles = pages.iter().map(|page| (&*page.names[0], page.text.lines().next().unwrap_or_default()));
    let lists =
        [("efuns", "The driver's functions"), ("std", "The classes of /std"), ("settings", "Every setting")];
    let rows: String = titles.chain(lists).map(|(name, title)| format!("  {name:<14} {title}\n")).collect();
    let hint = "\nStart with `man tutorial`. Each function, class, constant and setting is a topic too, as in \
                `man set_alarm` and `man weapon`. `man -k WORDS` searches.\n";
    list(CONTENTS, "The manual", rows + hint)
}

pub fn efun_list(efuns: &[&Efun]) -> Entry {
    let topics = efuns.chunk_by(|one, next| one.topic() == next.topic()).map(|topic| {
        let names: Vec<_> = topic.iter().map(|efun| efun.name).collect();
        described(topic[0].topic(), &names.join(", "))
    });
    let hint =
        "\n`man NAME` explains one. A parameter with `?` may be left out, and one with `...` repeated.\n";
    list("efuns", "The driver's functions", topics.collect::<String>() + hint)
}

pub fn class_list(classes: &[Class]) -> Entry {
    let rows = classes.iter().map(|class| described(&class.path, class.purpose()));
    list("std", "The classes of /std", rows.collect())
}

pub fn setting_list() -> Entry {
    let hint = "Each is shown with its default. Change it in rhaimud.toml or with `--set KEY=VALUE`, and restart.\n\n";
    list(
        "settings",
        "Settings",
        hint.to_owned() + each_setting().map(|entry| entry.text).collect::<String>().as_str(),
    )
}

fn item(name: &str, title: &str, doc: String) -> Entry {
    let text = described(title, &doc);
    Entry { names: vec![name.to_owned()], prose: if doc.is_empty() { title.to_owned() } else { doc }, text }
}

fn list(name: &str, title: &str, body: String) -> Entry {
    Entry { names: vec![name.to_owned()], prose: title.to_owned(), text: heading(title, "=") + body.as_str() }
}

fn described(title: &str, doc: &str) -> String {
    if doc.is_empty() { format!("{title}\n") } else { format!("{title}\n{}\n", indent(doc, INDENT)) }
}
