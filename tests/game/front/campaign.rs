//! What follows what.

use vectrex_emu::FRAME_CYCLES;

use crate::front::player::{DOWN, Player, RIGHT};
use crate::support::{EDITIONS, full};

#[test]
fn every_level_is_followed_by_the_right_screens() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom).start();
        let last = player.symbol("EDITION_LEVELS") as u8;
        for level in 1..=last {
            player.clear_level(level, 0);
            if level % 10 == 0 && level < last {
                let console = &mut player.console;
                console.run_to("pursuit_stage", 20 * FRAME_CYCLES).unwrap();
                let mut registers = console.vx.registers();
                registers.pc = console.symbol("pursuit_over").unwrap();
                console.vx.set_registers(registers);
            }
            let expected: &[&str] = match level {
                _ if level == last => &["ENDING", "SHOP"],
                _ if level % 5 == 0 => &["SHOP"],
                _ => &[],
            };
            assert_eq!(player.tap_until_play(), expected, "after level {level}");
            assert_eq!(player.get("level"), level % last);
        }
        assert_eq!(player.get("difficulty"), 2, "normal is followed by hard");
    }
}

#[test]
fn the_next_level_needs_no_bank_switch_and_no_blank_frame() {
    let mut player = Player::new(full()).start();
    player.clear_level(1, 0);
    let (field, bank) = (player.symbol("field_stage"), player.console.vx.bank());
    let arrived = player.console.vx.run_with(FRAME_CYCLES + 2000, |step| {
        assert_eq!(step.next_bank, bank);
        if step.registers.pc == field {
            return std::ops::ControlFlow::Break(());
        }
        std::ops::ControlFlow::Continue(())
    });
    assert!(arrived.unwrap());
}

#[test]
fn the_whole_ending_keeps_time_and_impossible_stays_impossible() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom).start();
        player.set("difficulty", 3);
        player.put("score", &[0x88; 3]);
        player.clear_level(player.symbol("EDITION_LEVELS") as u8, 0);
        player.wait_for("ENDING");
        player.wait(2700);
        assert_eq!(player.tap_until_play(), ["ENDING", "SHOP"]);
        assert_eq!((player.get("difficulty"), player.get("level")), (3, 0));
    }
}

#[test]
fn a_pursuit_that_takes_the_last_life_ends_the_game() {
    let mut player = Player::new(full()).start();
    player.set("lives", 0);
    player.leave_by("pursuit_over");
    assert_eq!(player.tap_until_play(), ["GAME_OVER", "SCORES", "TITLE"]);
}

#[test]
fn two_players_take_turns_until_both_are_out() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom);
        player.tap(DOWN);
        player.tap(RIGHT);
        assert_eq!(player.tap_until_play(), ["TITLE", "TURN"]);
        let turn = |player: &Player| (player.get("player_number"), player.get("money"));
        player.set("money", 11);
        for expected in [(2, 0), (1, 11)] {
            player.leave_by("turn_over");
            assert_eq!(player.tap_until_play(), ["TURN"]);
            assert_eq!(turn(&player), expected);
        }
        player.lose_game([0x12, 0x34, 0x50]);
        assert_eq!(player.tap_until_play(), ["GAME_OVER", "INITIALS", "TURN"]);
        assert_eq!(turn(&player), (2, 0));
        player.lose_game([0; 3]);
        let screens = ["GAME_OVER", "SCORES", "TITLE", "TURN"];
        assert_eq!(player.tap_until_play(), screens);
    }
}
