//! What the driver lists when it is asked: efuns, settings, the starter game's commands, and the command line.

use libtest_mimic::Failed;
use rhaimud::testing::Harness;

use crate::rhaimud;

/// `--help` leaves these out.
const HIDDEN_FLAGS: [(&str, &str); 1] = [("lsp", "--stdio")];
const ALL_COMMANDS: &str = r#"
    let verbs = [];
    for folder in ["/cmd/player", "/cmd/wizard"] {
        for file in get_dir(folder).filter(|name| name.ends_with(".rhai")) {
            verbs += call_other(`${folder}/${file}`, "query_verbs") ?? [];
        }
    }
    verbs.join(" ")
"#;

pub fn lines() -> Result<Vec<String>, Failed> {
    let mut lines = Harness::run(None, |game| {
        game.boot()?;
        Ok::<_, String>([efuns(game)?, settings(game)?, commands(game)?].concat())
    })??;
    lines.extend(command_line(&[])?);
    let hidden = HIDDEN_FLAGS.iter().filter(|(command, flag)| rhaimud(&[command, flag, "--help"]).is_ok());
    lines.extend(hidden.map(|(command, flag)| format!("flag {command} {flag}")));
    Ok(lines)
}

fn manual(game: &mut Harness, topic: &str) -> Result<String, String> {
    game.eval(&format!("query_manual({topic:?})"))
}

fn efuns(game: &mut Harness) -> Result<Vec<String>, String> {
    let list = manual(game, "efuns")?;
    let names = list.lines().filter(|line| line.starts_with(' ')).flat_map(|line| line.trim().split(", "));
    let line = |name| {
        let page = manual(game, name)?;
        let signature = page.split_once('(').and_then(|(_, rest)| rest.split_once("), an efun"));
        let parameters: Vec<_> =
            signature.ok_or(format!("{name} has no page"))?.0.split_terminator(", ").collect();
        let least = parameters.iter().rposition(|name| !name.ends_with(['?', '.'])).map_or(0, |at| at + 1);
        let is_endless = parameters.iter().any(|name| name.ends_with("..."));
        Ok(format!(
            "efun {name} {least} {}",
            if is_endless { "any".into() } else { parameters.len().to_string() }
        ))
    };
    names.map(line).collect()
}

fn settings(game: &mut Harness) -> Result<Vec<String>, String> {
    let list = manual(game, "settings")?;
    let keys =
        list.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).filter(|key| !key.contains(' '));
    Ok(keys.map(|key| format!("setting {key}")).collect())
}

fn commands(game: &mut Harness) -> Result<Vec<String>, String> {
    Ok(game.eval(ALL_COMMANDS)?.split_whitespace().map(|verb| format!("command {verb}")).collect())
}

/// The flags of a subcommand, and all that is under it.
fn command_line(path: &[&str]) -> Result<Vec<String>, Failed> {
    let help = rhaimud(&[path, &["-h"]].concat())?;
    let rows = |title| {
        help.lines().skip_while(move |line| *line != title).skip(1).take_while(|line| !line.is_empty())
    };
    let mut lines = Vec::new();
    for row in rows("Options:") {
        let flags =
            row.split([' ', ',']).filter(|word| !word.is_empty()).take_while(|word| word.starts_with('-'));
        lines.extend(flags.map(|flag| [&["flag"], path, &[flag]].concat().join(" ")));
    }
    for name in
        rows("Commands:").filter_map(|row| row.split_whitespace().next()).filter(|name| *name != "help")
    {
        let path = [path, &[name]].concat();
        lines.push(format!("subcommand {}", path.join(" ")));
        lines.extend(command_line(&path)?);
    }
    Ok(lines)
}
