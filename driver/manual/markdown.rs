//! Markdown as text for a terminal. Each paragraph becomes one line, to be wrapped for its reader.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use textwrap::core::display_width;
use textwrap::indent;

/// A wider table is shown as a list of its rows.
const WIDEST_TABLE: usize = 78;
pub const INDENT: &str = "    ";

#[derive(Default)]
struct Page {
    text: String,
    /// The block or cell that is being read.
    words: String,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    rows: Vec<Vec<String>>,
    after_link: String,
}

pub fn events(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

pub fn as_text(markdown: &str) -> String {
    let mut page = Page::default();
    for event in events(markdown) {
        match event {
            Event::Start(tag) => page.open(tag),
            Event::End(tag) => page.close(tag),
            Event::Text(text) | Event::InlineHtml(text) => page.words.push_str(&text),
            Event::Code(code) => page.words.push_str(&format!("`{code}`")),
            Event::SoftBreak => page.words.push(' '),
            Event::HardBreak => page.words.push('\n'),
            _ => {}
        }
    }
    format!("{}\n", page.text.trim_end())
}

pub fn heading(title: &str, rule: &str) -> String {
    format!("{title}\n{}\n\n", rule.repeat(display_width(title)))
}

impl Page {
    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::List(first) => {
                self.end_line();
                self.lists.push(first);
            }
            Tag::Item => {
                self.words = "  ".repeat(self.lists.len() - 1);
                match self.lists.last_mut() {
                    Some(Some(number)) => {
                        self.words.push_str(&format!("{number}. "));
                        *number += 1;
                    }
                    _ => self.words.push_str("- "),
                }
            }
            Tag::CodeBlock(_) | Tag::Table(_) => self.end_line(),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Link { dest_url, .. } => self.after_link = destination(&dest_url),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        let block = match tag {
            TagEnd::Link => return self.words.push_str(&self.after_link),
            TagEnd::Item => return self.end_line(),
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.words);
                return self.rows.last_mut().expect("a cell is in a row").push(cell);
            }
            TagEnd::Heading(level) => heading(&self.words, if level == HeadingLevel::H1 { "=" } else { "-" }),
            TagEnd::Paragraph => format!("{}\n\n", self.words),
            TagEnd::CodeBlock => indent(&self.words, INDENT) + "\n",
            TagEnd::Table => table(&std::mem::take(&mut self.rows)),
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() && !self.text.ends_with("\n\n") { "\n" } else { "" }.to_owned()
            }
            _ => return,
        };
        self.words.clear();
        self.text.push_str(&block);
    }

    fn end_line(&mut self) {
        if !self.words.is_empty() {
            self.text.extend([std::mem::take(&mut self.words).as_str(), "\n"]);
        }
    }
}

/// How a reader who cannot click gets there.
fn destination(link: &str) -> String {
    let file = link.split('#').next().unwrap_or_default();
    match file.strip_suffix(".md") {
        _ if link.contains("://") => format!(" <{link}>"),
        Some("../examples/README") => " (man examples)".to_owned(),
        Some(page) if !page.contains('/') => format!(" (man {page})"),
        _ => String::new(),
    }
}

fn table(rows: &[Vec<String>]) -> String {
    let Some((titles, body)) = rows.split_first() else { return String::new() };
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max();
    let widths: Vec<usize> = (0..titles.len()).filter_map(widest).collect();
    if widths.iter().map(|width| width + 2).sum::<usize>() > WIDEST_TABLE {
        return body.iter().map(|row| listed_row(titles, row)).collect::<String>() + "\n";
    }
    let rule: Vec<_> = widths.iter().map(|width| "-".repeat(*width)).collect();
    let lines = [titles, &rule].into_iter().chain(body).map(|row| {
        let padded = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - display_width(cell)))
        };
        format!("  {}\n", row.iter().zip(&widths).map(padded).collect::<String>().trim_end())
    });
    lines.collect::<String>() + "\n"
}

/// The first cell, and the others under it. Of two columns, the second needs no title.
fn listed_row(titles: &[String], row: &[String]) -> String {
    let lines = titles.iter().zip(row).enumerate().filter(|(_, (_, cell))| !cell.is_empty());
    lines
        .map(|(column, (title, cell))| match column {
            0 => format!("  {cell}\n"),
            _ if titles.len() == 2 || title.is_empty() => format!("  {INDENT}{cell}\n"),
            _ => format!("  {INDENT}{title}: {cell}\n"),
        })
        .collect()
}
