//! LPC's `sprintf`, measured in columns of the screen.

use std::iter::Peekable;
use std::str::Chars;

use textwrap::core::display_width;

use super::wrap;

/// Far above any screen, and low enough that a format cannot ask for gigabytes.
const WIDEST: usize = 10_000;
pub(super) const LONGEST_RESULT: usize = 4 << 20;
const MOST_LINES: usize = 200_000;
const MOST_WORK: usize = 16 << 20;
/// What it takes to hold a line of a column, beside its text.
const WORK_OF_A_LINE: usize = 16;
const WIDEST_TAB: usize = 8;

/// What `sprintf` needs to know of an argument.
pub trait Printed: Sized {
    fn text(&self) -> String;
    fn inspected(&self) -> String;
    fn integer(&self) -> Option<i64>;
    fn float(&self) -> Option<f64>;
    fn items(&self) -> Option<Vec<Self>>;
}

#[derive(Default)]
struct Field {
    align: Option<char>,
    /// `=` or `#`.
    layout: Option<char>,
    repeats: bool,
    groups_digits: bool,
    sign: Option<char>,
    zeros: bool,
    padding: Option<String>,
    width: usize,
    precision: Option<usize>,
    kind: char,
}

#[derive(Default)]
struct Page {
    done: String,
    line: String,
    /// How many bytes of this line have been measured, and the column that they reach.
    measured: (usize, usize),
    /// Where each wrapped field of this line starts, and its further lines.
    columns: Vec<(usize, std::vec::IntoIter<String>)>,
    work: Work,
}

/// The bytes read and laid out. The result's length does not bound them, as text is cut and blanks are trimmed.
#[derive(Default)]
struct Work(usize);

impl Work {
    fn add(&mut self, bytes: usize) -> Result<(), String> {
        self.0 += bytes;
        if self.0 > MOST_WORK {
            return Err(format!("one call may read and lay out at most {MOST_WORK} bytes"));
        }
        Ok(())
    }
}

pub fn sprintf<T: Printed>(format: &str, args: &[T]) -> Result<String, String> {
    let (mut format, mut args) = (format.chars().peekable(), args.iter());
    let mut page = Page::default();
    while let Some(character) = format.next() {
        match character {
            '\n' => page.end_line("\n")?,
            '%' if format.next_if_eq(&'%').is_none() => {
                let mut next = || args.next().ok_or("the format wants more arguments than were given");
                let field =
                    Field::parse(&mut format, || next()?.integer().ok_or("`*` wants an integer".to_owned()))?;
                let arg = next()?;
                match field.repeats {
                    true => arg
                        .items()
                        .ok_or("`@` wants an array")?
                        .iter()
                        .try_for_each(|item| page.add(&field, item))?,
                    false => page.add(&field, arg)?,
                }
            }
            other => page.line.push(other),
        }
    }
    page.end_line("")?;
    Ok(page.done)
}

impl Page {
    fn add(&mut self, field: &Field, arg: &impl Printed) -> Result<(), String> {
        let mut lines = field.lines(arg, &mut self.work)?.into_iter();
        let first = lines.next().unwrap_or_default();
        if lines.len() > 0 {
            self.work.add(lines.as_slice().iter().map(String::len).sum())?;
            let start = self.column();
            self.columns.push((start, lines));
        }
        self.line.push_str(&first);
        check_length(self.done.len() + self.line.len())
    }

    /// Where the line has got to. Each byte is measured once.
    fn column(&mut self) -> usize {
        let (bytes, before) = self.measured;
        let added = &self.line[bytes..];
        let column = match added.rsplit_once('\n') {
            Some((_, last)) => display_width(last),
            None => before + display_width(added),
        };
        self.measured = (self.line.len(), column);
        column
    }

    fn end_line(&mut self, end: &str) -> Result<(), String> {
        self.measured = (0, 0);
        self.done.push_str(&std::mem::take(&mut self.line));
        while !self.columns.is_empty() {
            let (mut line, mut column) = (String::new(), 0);
            for (start, lines) in &mut self.columns {
                let (gap, text) = (start.saturating_sub(column), lines.next().unwrap_or_default());
                self.work.add(gap)?;
                line.extend([&" ".repeat(gap), text.as_str()]);
                column += gap + display_width(&text);
            }
            self.columns.retain(|(_, lines)| lines.len() > 0);
            self.done.extend(["\n", line.trim_end()]);
            check_length(self.done.len())?;
        }
        self.done.push_str(end);
        Ok(())
    }
}

impl Field {
    fn parse(
        format: &mut Peekable<Chars>,
        mut star: impl FnMut() -> Result<i64, String>,
    ) -> Result<Self, String> {
        let mut field = Self::default();
        let mut number = |format: &mut Peekable<Chars>, align: &mut Option<char>| {
            let given = match format.next_if_eq(&'*') {
                Some(_) => star()?,
                None => std::iter::from_fn(|| format.next_if(char::is_ascii_digit)?.to_digit(10))
                    .fold(0_i64, |sum, digit| sum.saturating_mul(10).saturating_add(digit.into())),
            };
            *align = if given < 0 { Some('-') } else { *align };
            let size = usize::try_from(given.unsigned_abs()).ok().filter(|size| *size <= WIDEST);
            size.ok_or(format!("a field may be at most {WIDEST} wide"))
        };
        loop {
            if format.peek().is_some_and(|next| matches!(next, '1'..='9' | '*')) {
                field.width = number(format, &mut field.align)?;
            }
            match format.next().ok_or("the format ends inside a field")? {
                flag @ ('-' | '|') => field.align = Some(flag),
                flag @ ('=' | '#') => field.layout = Some(flag),
                flag @ ('+' | ' ') => field.sign = Some(flag),
                '@' => field.repeats = true,
                ',' => field.groups_digits = true,
                '0' => field.zeros = true,
                '\'' => field.padding = Some(format.by_ref().take_while(|next| *next != '\'').collect()),
                '.' => field.precision = Some(number(format, &mut None)?),
                ':' => {
                    field.width = number(format, &mut field.align)?;
                    field.precision = Some(field.width);
                }
                kind => return Ok(Self { kind, ..field }),
            }
        }
    }

    fn lines(&self, arg: &impl Printed, work: &mut Work) -> Result<Vec<String>, String> {
        let text = self.text(arg)?;
        work.add(text.len())?;
        let lines = match self.layout {
            Some(flag) if self.width == 0 => return Err(format!("`{flag}` needs a width")),
            Some('=') => {
                work.add(text.matches('\t').count() * WIDEST_TAB)?;
                let wrapped = wrap(text.trim_end_matches('\n'), self.width);
                lines_of(&wrapped, work)?.into_iter().map(str::to_owned).collect()
            }
            Some(_) => self.table(&lines_of(&text, work)?)?,
            None => match self.precision.filter(|_| self.kind == 's') {
                Some(width) => vec![cut(&text, width)],
                None => vec![text],
            },
        };
        check_length(lines.len() * self.width)?;
        Ok(if lines.is_empty() {
            vec![self.padded("")]
        } else {
            lines.iter().map(|line| self.padded(line)).collect()
        })
    }

    fn text(&self, arg: &impl Printed) -> Result<String, String> {
        let wanted = |what| format!("`%{}` wants {what}, not {}", self.kind, arg.inspected());
        let integer = || arg.integer().ok_or_else(|| wanted("an integer"));
        Ok(match self.kind {
            's' => arg.text(),
            'O' => arg.inspected(),
            'd' | 'i' => self.number(&integer()?.to_string()),
            'f' => self.number(&format!(
                "{:.*}",
                self.precision.unwrap_or(6),
                arg.float().ok_or_else(|| wanted("a number"))?
            )),
            'o' => self.with_zeros("", &format!("{:o}", integer()?)),
            'x' => self.with_zeros("", &format!("{:x}", integer()?)),
            'X' => self.with_zeros("", &format!("{:X}", integer()?)),
            other => {
                return Err(format!("`%{other}` is not a format; there are %s %d %i %f %o %x %X %O and %%"));
            }
        })
    }

    fn number(&self, plain: &str) -> String {
        let unsigned = plain.trim_start_matches('-');
        let sign = if unsigned.len() < plain.len() { Some('-') } else { self.sign };
        let mut digits = unsigned.to_owned();
        if self.groups_digits {
            let whole = unsigned.find('.').unwrap_or(unsigned.len());
            (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
        }
        self.with_zeros(&String::from_iter(sign), &digits)
    }

    fn with_zeros(&self, sign: &str, digits: &str) -> String {
        let width =
            if self.zeros && self.align.is_none() { self.width.saturating_sub(sign.len()) } else { 0 };
        format!("{sign}{digits:0>width$}")
    }

    /// Items run down each column. The precision, if given, is the number of columns.
    fn table(&self, items: &[&str]) -> Result<Vec<String>, String> {
        let widest = items.iter().map(|item| display_width(item)).max().unwrap_or(0);
        let columns = self.precision.unwrap_or(self.width / (widest + 2)).max(1);
        let (rows, cell) = (
            items.len().div_ceil(columns),
            Self { width: self.width / columns, align: Some('-'), ..Self::default() },
        );
        check_length(rows * self.width)?;
        Ok((0..rows)
            .map(|row| items[row..].iter().step_by(rows).map(|item| cell.padded(item)).collect())
            .collect())
    }

    fn padded(&self, text: &str) -> String {
        let spare = self.width.saturating_sub(display_width(text));
        let before = match self.align {
            Some('-') => 0,
            Some(_) => spare / 2,
            None => spare,
        };
        let padding = self.padding.as_deref().filter(|padding| !padding.is_empty()).unwrap_or(" ");
        let fill = |width| padding.chars().cycle().take(width).collect::<String>();
        [fill(before).as_str(), text, &fill(spare - before)].concat()
    }
}

/// As much of the text as fits. Markup is kept, so that a colour still ends.
fn cut(text: &str, width: usize) -> String {
    let mut used = 0;
    super::printable::map_text(text, true, |run, kept| {
        kept.extend(run.chars().take_while(|character| {
            used += unicode_width::UnicodeWidthChar::width(*character).unwrap_or(0);
            used <= width
        }));
    })
}

/// Counted first, since a short line takes dozens of times its size to hold.
fn lines_of<'a>(text: &'a str, work: &mut Work) -> Result<Vec<&'a str>, String> {
    let count = text.lines().take(MOST_LINES + 1).count();
    if count > MOST_LINES {
        return Err(format!("a column or a table may have at most {MOST_LINES} lines"));
    }
    work.add(count * WORK_OF_A_LINE)?;
    Ok(text.lines().collect())
}

fn check_length(bytes: usize) -> Result<(), String> {
    if bytes > LONGEST_RESULT {
        Err(format!("the result would be over {LONGEST_RESULT} bytes"))
    } else {
        Ok(())
    }
}
