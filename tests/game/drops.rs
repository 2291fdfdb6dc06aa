//! What kills leave behind.

use std::collections::BTreeMap;

use beamlance::game::Difficulty;
use beamlance::game::field::{Class, Enemy, Field};

use crate::support::{full, title};

const KILLS: u32 = 12_000;

#[test]
fn ordinary_kills_drop_each_pickup_by_its_share() {
    let mut field = Field::empty(title(full()), Difficulty::Normal, 1).unwrap();
    let odds = field.symbol("DROP_ODDS").unwrap();
    field.set_byte("drop_odds", odds as u8).unwrap();
    let (at, dropping) = (field.at, field.symbol("dropping").unwrap());
    let mut seen = BTreeMap::<u16, u32>::new();
    for _ in 0..KILLS {
        let enemy = Enemy {
            class: Class::Normal,
            x: 0,
            y: 100,
            hp: 1,
        };
        field.place_enemy(0, enemy).unwrap();
        let record = field.record(0);
        field.vx.poke16(record + at.enemy_behaviour, dropping);
        field.round().unwrap();
        for pickup in field.pickups() {
            *seen.entry(pickup.record).or_default() += 1;
        }
        field.vx.poke16(at.drops + at.drop_pickup, 0);
    }

    let [table, slots, upgrade] =
        ["drop_table", "DROP_SLOTS", "pickup_shot2"].map(|name| field.symbol(name).unwrap());
    let drops_a_slot = f64::from(KILLS) * f64::from(odds) / 256.0 / f64::from(slots);
    let mut expected = BTreeMap::<u16, f64>::new();
    for slot in 0..slots {
        let record = field.vx.peek16(table + 2 * slot);
        *expected
            .entry(if record == 0 { upgrade } else { record })
            .or_default() += drops_a_slot;
    }
    for (record, expected) in expected {
        let count = seen.get(&record).copied().unwrap_or(0);
        let name = field.rom.symbols.describe(field.vx.bank(), record);
        assert!(
            count > 0 && (f64::from(count) - expected).abs() < 4.0 * expected.sqrt(),
            "{name} dropped {count} times, not about {expected:.0}"
        );
    }
}
