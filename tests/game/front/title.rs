//! The title's choices, and the attract mode.

use crate::front::player::{DOWN, IDLE, LEFT, Player, RIGHT, UP, button};
use crate::support::{EDITIONS, full};

#[test]
fn each_difficulty_can_be_chosen() {
    for rom in EDITIONS.iter() {
        for (taps, difficulty) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let mut player = Player::new(rom);
            (0..taps).for_each(|_| player.tap(RIGHT));
            assert_eq!(player.start().get("difficulty"), difficulty);
        }
    }
}

#[test]
fn buttons_1_to_3_open_the_other_screens_and_4_leaves_them() {
    for rom in EDITIONS.iter() {
        for (number, screen) in [(1, "SCORES"), (2, "ACHIEVEMENTS"), (3, "CALIBRATION")] {
            let mut player = Player::new(rom);
            player.tap(button(number));
            assert_eq!(player.tap_until_play(), [screen, "TITLE"]);
        }
    }
}

#[test]
fn a_later_sector_opens_once_reached_and_comes_with_a_kit() {
    let mut player = Player::new(full());
    player.tap(DOWN);
    player.tap(DOWN);
    assert_eq!(player.get("cursor"), 0, "there is no sector to choose yet");

    let mut player = player.start();
    let bare = player.get("max_volleys");
    for level in [50, 25] {
        player.clear_level(level, 0);
        player.wait(200);
        assert_eq!(player.get("furthest_sector"), 2);
        player.console.enter("STAGE_FIELD", "field_stage").unwrap();
    }
    player.lose_game([0; 3]);
    player.wait_for("TITLE");
    player.tap(UP);
    player.tap(LEFT);
    let player = player.start();
    assert_eq!(player.get("level"), 50);
    assert_eq!(player.get("max_volleys"), bare + 4);
    assert_eq!(player.get("autofire"), 1);
    assert_eq!(player.bytes("score", 3), [0; 3]);
}

#[test]
fn the_fullest_title_keeps_time_with_every_hint() {
    let mut player = Player::new(full());
    player.set("furthest_sector", 3);
    player.put("chosen_difficulty", &[3, 1, 3]);
    player.wait(300);
    player.tap(button(2));
    player.tap(button(2));
    assert_eq!(player.tap_until_play(), ["TITLE", "TURN"]);
}

#[test]
fn left_alone_the_demo_plays_and_earns_nothing() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom);
        let record = player.record();
        player.wait(390);
        assert!(player.sees("TITLE"));
        player.wait(20);
        assert_eq!((player.get("screen"), player.get("demo_mode")), (0, 1));

        let mut interrupted = player.clone();
        interrupted.hold(button(4), 8);
        assert!(interrupted.sees("TITLE"));

        for _ in 0..5000 {
            if player.get("demo_mode") != 0 {
                player.hold(IDLE, 1);
            }
        }
        player.wait_for("SCORES");
        player.wait_for("TITLE");
        assert_eq!(player.record(), record);
    }
}
