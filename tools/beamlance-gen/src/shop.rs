//! `data/shop.toml`: what the shop sells, and the kit for starting in a later sector.

use serde::Deserialize;
use toml::Spanned;

use crate::data::DataFile;
use crate::grid::{self, Cell};
use crate::output::{Asm, Output};
use crate::pickups::MOST_MONEY;
use crate::{Files, Result};

const PATH: &str = "data/shop.toml";

const MOST_ITEMS: usize = 12;
/// What the shop has time to write in a frame.
const LONGEST_LABEL: usize = 10;
const LATER_SECTORS: usize = 3;
/// All the kits of two players are granted within one frame.
const MOST_IN_A_KIT: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    item: Spanned<Vec<Item>>,
    sector_kits: [Spanned<Vec<Spanned<String>>>; LATER_SECTORS],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Item {
    pickup: Spanned<String>,
    label: Spanned<String>,
    price: Spanned<i64>,
}

pub fn compile(files: &Files, constants: &mut Asm, out: &mut Output) -> Result<()> {
    let file = DataFile::open(files, PATH)?;
    let table: Table = file.toml()?;
    let mut cells = Vec::new();
    for item in grid::entries(&file, &table.item, MOST_ITEMS, "items")? {
        cells.push(Cell {
            pickup: grid::pickup(&file, &item.pickup, out)?,
            text: grid::label(&file, &item.label, LONGEST_LABEL)?,
            figure: file.within(&item.price, 1..=MOST_MONEY, "a price")?,
        });
    }
    constants.equ("SHOP_ITEMS", cells.len());
    let asm = Asm::new("The shop's shelves; a cell's figure is its price", PATH);
    grid::write("shop_items", &cells, asm, out);

    let mut asm = Asm::new("The pickups for skipping each sector; 0 ends a kit", PATH);
    asm.label("sector_kits");
    for kit in &table.sector_kits {
        for name in grid::entries(&file, kit, MOST_IN_A_KIT, "pickups in a kit")? {
            asm.op("fdb", grid::pickup(&file, name, out)?);
        }
        asm.op("fdb", 0);
    }
    out.piece("tables", "sector_kits", asm);
    Ok(())
}
