//! Starting the game at any level, fitted out as a player who had come that far would be.

use anyhow::{Context, Result, ensure};
use beamlance_gen::Files;
use serde::Deserialize;
use vectrex_emu::{Options, Vectrex};
use vectrex_kit::rom::Rom;

use super::field::Field;
use super::{Console, Difficulty};

const SHOP: &str = "data/shop.toml";

/// The first round of a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelStart {
    /// Counted from 1.
    pub level: u8,
    pub difficulty: Difficulty,
}

impl LevelStart {
    /// The level that a console is playing, if it is in the field and not paused.
    pub fn of(rom: &Rom, vx: &Vectrex) -> Option<Self> {
        let mut vx = vx.clone();
        // Looking ahead must leave no trace in the console's own journal.
        vx.start_journal();
        let mut field = Field::new(Console { rom, vx }).ok()?;
        field.round().ok()?;
        Some(Self {
            level: field.byte("level").ok()?.checked_add(1)?,
            difficulty: *Difficulty::ALL.get(usize::from(field.byte("difficulty").ok()?))?,
        })
    }

    /// A console that stands there. `source` is what `rom` was built from.
    pub fn console(self, rom: &Rom, source: &Files, options: Options) -> Result<Vectrex> {
        let Self { level, difficulty } = self;
        let mut console = Console::boot(rom, options)?;
        let last = console.symbol("EDITION_LEVELS")?;
        ensure!(
            (1..=last).contains(&level.into()),
            "{} has levels 1 to {last}, and no level {level}",
            rom.name
        );
        console.new_player(difficulty, level)?;
        console.call("refit_ship", 0, 0)?;
        for name in outfit(source, level, console.symbol("SECTOR_LEVELS")?)? {
            let pickup = format!("pickup_{}", name.to_lowercase());
            // A small edition may leave a pickup out.
            if let Some(pickup) = rom.symbols.get(console.vx.bank(), &pickup) {
                console.call("grant_pickup", 0, pickup)?;
            }
        }
        Ok(Field::enter(console)?.console.vx)
    }
}

/// The pickups that a player would have taken before `level`: the shop's kit for each earlier
/// sector, and of this sector's kit as large a part as they have played of the sector.
fn outfit(source: &Files, level: u8, sector_levels: u16) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Shop {
        #[serde(default)]
        sector_kits: Vec<Vec<String>>,
    }
    let mut files = source.iter();
    let shop = files.find(|(path, _)| path.eq_ignore_ascii_case(SHOP));
    let (_, shop) = shop.with_context(|| format!("the game has no {SHOP}"))?;
    let shop: Shop = toml::from_str(&String::from_utf8_lossy(shop)).context(SHOP)?;

    let sector_levels = usize::from(sector_levels).max(1);
    let earned = |(sector, kit): (usize, Vec<String>)| {
        let played = usize::from(level - 1).saturating_sub(sector * sector_levels);
        let count = (kit.len() * played).div_ceil(sector_levels);
        kit.into_iter().take(count)
    };
    let kits = shop.sector_kits.into_iter().enumerate();
    Ok(kits.flat_map(earned).collect())
}
