//! VIDE's debug file: labels, comments, and which bytes are code and which are data.

use std::ops::Range;

use vectrex_asm_rs::{Assembly, LineKind, LineRecord, SymbolKind};

/// RAM and the VIA. VIDE shows every constant as a label on the address that it equals, so only
/// those in this range, which are addresses, go in the file.
const MAPPED: Range<i64> = 0xC800..0xE000;
const VIA_PAGE: i64 = 0xD0;

/// The part of a `.cnt` file that describes one bank.
pub fn section(bank: u8, assembly: &Assembly) -> String {
    let mut text = format!("BANK {bank}\n");
    for symbol in assembly.symbols() {
        let (name, value) = (&symbol.name, symbol.value);
        if symbol.kind == SymbolKind::Label {
            text += &format!("LABEL ${value:04X} {name}\n");
        } else if MAPPED.contains(&value) {
            text += &format!("EQU ${value:04X} {name}\n");
        }
        if value >> 8 == VIA_PAGE {
            text += &format!(
                "DIRECT_LABEL ${VIA_PAGE:02X} ${:02X} {name}\n",
                value & 0xFF
            );
        }
    }
    let lines: Vec<LineRecord> = assembly.lines().collect();
    for line in lines.iter().filter(|line| !line.comment.trim().is_empty()) {
        text += &format!("COMMENT ${:04X} {}\n", line.address, line.comment.trim());
    }
    text += &ranges(&lines, |line| match line.kind {
        LineKind::Code => Some("CODE".into()),
        LineKind::Byte => Some("DB_DATA 8".into()),
        LineKind::Word => Some("DW_DATA 4".into()),
        LineKind::Text => Some("CHAR_DATA 32".into()),
        LineKind::Reserved => None,
    });
    text + &ranges(&lines, |line| {
        line.direct_page
            .filter(|_| line.kind == LineKind::Code)
            .map(|page| format!("DP ${page:02X}"))
    })
}

/// A `RANGE` line for each run of adjoining lines to which `kind` gives the same words.
fn ranges(lines: &[LineRecord], kind: impl Fn(&LineRecord) -> Option<String>) -> String {
    let end = |line: &LineRecord| u32::from(line.address) + line.length;
    let runs = lines.chunk_by(|a, b| end(a) == u32::from(b.address) && kind(a) == kind(b));
    runs.filter_map(|run| {
        Some(format!(
            "RANGE ${:04X}-${:04X} {}\n",
            run[0].address,
            end(run.last()?),
            kind(&run[0])?
        ))
    })
    .collect()
}
