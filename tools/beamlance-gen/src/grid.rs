//! What the shop and the achievements share: cells of the front's grid, and their labels.

use toml::Spanned;

use crate::Result;
use crate::data::DataFile;
use crate::output::{Asm, Output};

/// Names the fields of a cell.
pub fn define(constants: &mut Asm) {
    constants
        .blank()
        .record("CELL", &[("PICKUP", 2), ("TEXT", 2), ("FIGURE", 1)]);
}

/// An icon, and what the screen says of it.
pub struct Cell {
    pub pickup: String,
    pub text: String,
    pub figure: i64,
}

/// Writes the cells as the piece `symbol`, with their texts after them.
pub fn write(symbol: &str, cells: &[Cell], mut asm: Asm, out: &mut Output) {
    asm.label(symbol);
    for (index, cell) in cells.iter().enumerate() {
        asm.op("fdb", format!("{},{symbol}_text{index}", cell.pickup))
            .op("fcb", cell.figure);
    }
    for (index, cell) in cells.iter().enumerate() {
        asm.label(format!("{symbol}_text{index}"))
            .op("fcc", &cell.text);
    }
    out.piece("tables", symbol, asm);
}

/// The symbol of the pickup that `name` names.
pub fn pickup(file: &DataFile, name: &Spanned<String>, out: &Output) -> Result<String> {
    let name = file.one_of(name, out.names("pickup_"), "pickup")?;
    Ok(format!("pickup_{name}"))
}

/// The operands of an `fcc` that holds the label, if the screen can show it.
pub fn label(file: &DataFile, text: &Spanned<String>, most: usize) -> Result<String> {
    let label = text.get_ref().to_uppercase();
    let showable = label.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ');
    if !showable || !(1..=most).contains(&label.len()) {
        let cause = format!("{label:?} must be 1 to {most} letters (A to Z), digits and spaces");
        return Err(file.error(text.span(), cause));
    }
    Ok(format!("\"{label}\",0"))
}

/// The list, if it has from 1 to `most` entries. `what` names them in the error.
pub fn entries<'a, T>(
    file: &DataFile,
    list: &'a Spanned<Vec<T>>,
    most: usize,
    what: &str,
) -> Result<&'a [T]> {
    let count = list.get_ref().len();
    if !(1..=most).contains(&count) {
        let cause = format!("there must be from 1 to {most} {what}, not {count}");
        return Err(file.error(list.span(), cause));
    }
    Ok(list.get_ref())
}
