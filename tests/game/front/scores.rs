//! The high-score table and its initials.

use crate::front::player::{DOWN, Player, UP, button};
use crate::support::{EDITIONS, full};

fn table(player: &Player) -> Vec<Vec<u8>> {
    let bytes = player.bytes("high_scores", 30);
    bytes.chunks(6).map(<[u8]>::to_vec).collect()
}

#[test]
fn a_score_takes_its_place_below_its_equals() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut player = Player::new(full()).start();
    for game in 0..16 {
        let mut expected = table(&player);
        let mut score: [u8; 3] = expected[random.usize(..5)][..3].try_into().unwrap();
        if game % 4 != 0 {
            score[random.usize(..3)] = random.u8(..10);
        }
        let rank = expected.partition_point(|entry| entry[..3] >= score[..]);
        player.lose_game(score);
        let asked = player.tap_until_play().contains(&"INITIALS");
        assert_eq!(asked, rank < 5);
        expected.insert(
            rank,
            [&score[..], &player.bytes("last_initials", 3)].concat(),
        );
        assert_eq!(table(&player), expected[..5]);
    }
}

#[test]
fn initials_are_entered_with_the_stick_and_the_bios_gets_the_best_score() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom).start();
        assert_eq!(player.bytes("BIOS_HIGH_SCORE", 7), b" 50000\x80");
        player.lose_game([0x99; 3]);
        player.wait_for("INITIALS");
        player.wait(80);
        let (back, next) = (button(1), button(4));
        for control in [back, UP, next, DOWN, back, UP, next, next, UP, next] {
            player.tap(control);
        }
        player.wait_for("SCORES");
        assert_eq!(table(&player)[0], [0x99, 0x99, 0x99, 2, 25, 1]);
        assert_eq!(player.bytes("BIOS_HIGH_SCORE", 7), b"999999\x80");
    }
}

#[test]
fn the_table_keeps_time_with_any_letters_and_digits() {
    let mut player = Player::new(full()).at_largest_size();
    for letter in 0..26 {
        for digit in 1..10 {
            let entry = [[digit * 0x11; 3], [letter; 3]].concat();
            player.put("high_scores", &entry.repeat(5));
            player.tap(button(1));
            assert!(player.sees("SCORES"));
            player.tap(button(1));
        }
    }
}
