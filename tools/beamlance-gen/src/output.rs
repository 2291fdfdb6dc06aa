//! The 6809 source that the data compilers write.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::Files;

/// Generated files, and the pieces among them that a bank takes in only if it names them.
#[derive(Default)]
pub struct Output {
    pub(crate) files: Files,
    /// From a symbol to the file that defines it.
    pub(crate) pieces: BTreeMap<String, String>,
}

impl Output {
    /// Writes `generated/<name>.asm`, for the game's source to include.
    pub fn file(&mut self, name: &str, source: Asm) {
        self.files
            .insert(generated_path(name), source.0.into_bytes());
    }

    /// Writes `generated/<folder>/<symbol>.asm`, which goes into each bank that uses `symbol`.
    pub fn piece(&mut self, folder: &str, symbol: &str, source: Asm) {
        let name = format!("{folder}/{symbol}");
        self.link(symbol, &generated_path(&name));
        self.file(&name, source);
    }

    /// Puts the file at `path` into each bank that uses `symbol`.
    pub fn link(&mut self, symbol: &str, path: &str) {
        self.pieces.insert(symbol.to_owned(), path.to_owned());
    }

    /// The names of the pieces written so far whose symbols start with `prefix`, without it.
    pub fn names<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.pieces
            .keys()
            .filter_map(move |symbol| symbol.strip_prefix(prefix))
    }
}

fn generated_path(name: &str) -> String {
    format!("generated/{name}.asm")
}

/// Assembly text, laid out in the columns that the written source uses.
pub struct Asm(pub(crate) String);

impl Asm {
    /// Starts a file with a line that says what it holds and which file it came from.
    pub fn new(what: impl Display, origin: &str) -> Self {
        let mut asm = Self::fragment();
        asm.comment(format!("{what}. Generated from {origin}."));
        asm
    }

    /// Starts text that will become part of a file.
    pub fn fragment() -> Self {
        Self(String::new())
    }

    pub fn comment(&mut self, text: impl Display) -> &mut Self {
        self.0 += &format!("; {}\n", one_line(text));
        self
    }

    pub fn blank(&mut self) -> &mut Self {
        self.0.push('\n');
        self
    }

    pub fn label(&mut self, name: impl Display) -> &mut Self {
        self.0 += &format!("{name}\n");
        self
    }

    pub fn equ(&mut self, name: impl Display, value: impl Display) -> &mut Self {
        self.0 += &format!("{:<23} equ {value}\n", name.to_string());
        self
    }

    /// Names the offset of each field, given with its size, as `<prefix>_<field>`, and the whole as `<prefix>_SIZE`.
    pub fn record(&mut self, prefix: &str, fields: &[(&str, usize)]) -> &mut Self {
        let mut offset = 0;
        for (field, size) in fields {
            self.equ(format!("{prefix}_{field}"), offset);
            offset += size;
        }
        self.equ(format!("{prefix}_SIZE"), offset)
    }

    pub fn op(&mut self, op: &str, operands: impl Display) -> &mut Self {
        self.0 += &format!("        {op:<7} {operands}\n");
        self
    }

    /// An operation on a list, such as `fcb 1,2,3`.
    pub fn list<T: Display>(&mut self, op: &str, items: impl IntoIterator<Item = T>) -> &mut Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.op(op, items.join(","))
    }

    /// Adds a comment to the end of the last line.
    pub fn note(&mut self, text: impl Display) -> &mut Self {
        self.0.pop();
        let width = self.0.len() - self.0.rfind('\n').map_or(0, |at| at + 1);
        self.0 += &format!(
            "{:pad$} ; {}\n",
            "",
            one_line(text),
            pad = 39usize.saturating_sub(width)
        );
        self
    }

    /// Adds an assembly template, with each `{{name}}` replaced by its value.
    pub fn template(&mut self, template: &str, values: &[(&str, &dyn Display)]) -> &mut Self {
        self.0 += &values
            .iter()
            .fold(template.to_owned(), |text, (name, value)| {
                text.replace(&format!("{{{{{name}}}}}"), &value.to_string())
            });
        self
    }
}

/// Keeps text from ending the comment that it is written into.
fn one_line(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}
