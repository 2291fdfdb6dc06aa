//! The record in the DS2431.

use std::collections::BTreeSet;

use vectrex_emu::FRAME_CYCLES;

use crate::front::player::{Player, RIGHT, button};
use crate::support::{EDITIONS, full};

type Chip = [u8; 128];

const BLANK: Chip = [0xFF; 128];
const SLOT: usize = 48;

fn with_chip(chip: Chip) -> Player {
    Player::with(full(), |options| {
        options.eeprom = Some(chip);
        options.eeprom_moves_bank = true;
    })
}

fn chip_of(player: &Player) -> Chip {
    player.console.vx.eeprom().unwrap()
}

/// A slot as docs/saves.md lays it out.
fn slot(record: &[u8], version: u8, sequence: u8) -> Vec<u8> {
    let mut bytes = [record, &[version, sequence]].concat();
    bytes.extend(
        crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740)
            .checksum(&bytes)
            .to_be_bytes(),
    );
    let mirror: Vec<u8> = bytes[record.len()..].iter().map(|byte| !byte).collect();
    [bytes, mirror].concat()
}

fn chip_holding(slots: &[Vec<u8>]) -> Chip {
    let mut chip = BLANK;
    chip[..slots.len() * SLOT].copy_from_slice(&slots.concat());
    chip
}

/// A record that differs from those of other `mark`s in every row.
fn marked(mark: u8) -> Vec<u8> {
    let mut record = Player::new(full()).record();
    for index in [4, 9, 17, 27, 36] {
        record[index] = mark;
    }
    record
}

/// Stops on the point of saving this record, on the way out of the calibration screen.
fn about_to_save(chip: Chip, record: &[u8]) -> Player {
    let mut player = with_chip(chip);
    player.put("record", record);
    for number in [3, 4, 4] {
        player.tap(button(number));
    }
    player.console.vx.set_controller(0, button(4));
    player
        .console
        .run_to("save_record", 3 * FRAME_CYCLES)
        .unwrap();
    player
}

#[test]
fn calibration_scores_achievements_and_the_sector_survive_a_restart() {
    let mut player = with_chip(BLANK);
    let first = player.record();
    for control in [
        button(3),
        RIGHT,
        button(4),
        RIGHT,
        button(4),
        RIGHT,
        button(4),
    ] {
        player.tap(control);
    }
    player.wait_for("TITLE");
    let mut player = player.start();
    player.clear_level(25, 0xFF);
    player.wait_for("SHOP");
    player.tap_until_play();
    player.lose_game([0x07, 0x65, 0x40]);
    player.tap_until_play();

    let restarted = with_chip(chip_of(&player));
    assert_eq!(restarted.record(), player.record());
    assert!((0..8).all(|index| restarted.record()[index] != first[index]));
    assert_eq!(
        restarted.bytes("place_timer", 7),
        player.bytes("place_timer", 7)
    );
    assert_eq!(restarted.bytes("BIOS_HIGH_SCORE", 6), b" 76540");
}

/// Cartridges in people's hands hold records like this one. Every release must read it so.
#[test]
fn a_version_1_record_opens_whole() {
    let scores = b"\x12\x34\x50\x01\x04\x00\x09\x00\x00\x0C\x00\x02\x05\x00\x00\x00\x02\x04\x03\x00\x00\x19\x00\x0F\x02\x00\x00\x11\x00\x18";
    let record = [&[70, 4, 6, 2, 0x12, 0x81], &scores[..], &[1, 4, 0, 2]].concat();
    let player = with_chip(chip_holding(&[slot(&record, 1, 7)]));
    assert_eq!(player.bytes("zero_trim", 1), [14]);
    assert_eq!(player.bytes("lag_setting", 1), [4]);
    assert_eq!(player.bytes("place_timer", 1), [116]);
    assert_eq!(player.bytes("furthest_sector", 1), [2]);
    assert_eq!(player.bytes("achievements", 2), [0x12, 0x81]);
    assert_eq!(player.bytes("high_scores", 30), scores);
    assert_eq!(player.bytes("last_initials", 3), [1, 4, 0]);
    assert_eq!(player.bytes("chosen_difficulty", 1), [2]);
}

#[test]
fn saves_alternate_between_the_slots_and_an_unchanged_record_is_not_written() {
    let mut slots = [slot(&marked(1), 1, 254), slot(&marked(2), 1, 253)];
    for (mark, target, sequence) in [(3, 1, 255), (4, 0, 0), (4, 0, 0), (5, 1, 1)] {
        let mut player = about_to_save(chip_holding(&slots), &marked(mark));
        player.wait_for("TITLE");
        slots[target] = slot(&marked(mark), 1, sequence);
        assert_eq!(chip_of(&player), chip_holding(&slots));
        assert_eq!(with_chip(chip_of(&player)).record(), marked(mark));
    }
}

#[test]
fn a_damaged_slot_or_one_of_another_version_is_passed_over() {
    let (old, new) = (marked(1), marked(2));
    for byte in 0..SLOT {
        let mut chip = chip_holding(&[slot(&old, 1, 7), slot(&new, 1, 8)]);
        chip[SLOT + byte] ^= 1 << (byte % 8);
        assert_eq!(with_chip(chip).record(), old, "byte {byte}");
    }
    let first = Player::new(full()).record();
    for chip in [BLANK, [0; 128], chip_holding(&[slot(&new, 2, 0)])] {
        assert_eq!(with_chip(chip).record(), first);
    }
}

/// Cuts the power every 500 cycles of a save. Returns all that the chip was ever left holding.
fn cut_everywhere(chip: Chip, new: &[u8]) -> BTreeSet<Chip> {
    let old = with_chip(chip).record();
    let mut player = about_to_save(chip, new);
    let mut leftovers = BTreeSet::new();
    while !player.sees("TITLE") {
        let mut cut = player.console.vx.clone();
        cut.power_cycle(None);
        leftovers.insert(cut.eeprom().unwrap());
        player.console.vx.run(500).unwrap();
    }
    player.check();
    assert_eq!(with_chip(chip_of(&player)).record(), new);
    for &leftover in &leftovers {
        let loaded = with_chip(leftover).record();
        assert!(loaded == old || loaded == new, "{leftover:02X?}");
    }
    leftovers
}

#[test]
fn power_lost_at_any_point_leaves_the_old_record_or_the_new() {
    let used = chip_holding(&[slot(&marked(1), 1, 0), slot(&marked(2), 1, 255)]);
    for chip in [BLANK, used] {
        let leftovers = cut_everywhere(chip, &marked(3));
        assert!(leftovers.len() > 7, "some cuts must tear a row");
        for &torn in leftovers.iter().step_by(leftovers.len() / 3) {
            cut_everywhere(torn, &marked(4));
        }
    }
}

#[test]
fn the_32k_edition_leaves_a_chip_alone() {
    let chip = chip_holding(&[slot(&marked(1), 1, 0)]);
    let mut player = Player::with(&EDITIONS[1], |options| options.eeprom = Some(chip)).start();
    player.lose_game([0x99; 3]);
    player.tap_until_play();
    assert_eq!(chip_of(&player), chip);
}
