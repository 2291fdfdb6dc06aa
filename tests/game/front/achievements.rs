//! Winning achievements, and the screen that shows them.

use crate::front::player::{Player, RIGHT, button};
use crate::support::{EDITIONS, full};

fn won(player: &Player) -> u16 {
    player.console.word("achievements").unwrap()
}

fn feat(player: &Player, name: &str) -> u8 {
    player.symbol(&format!("FEAT_{}", name.to_uppercase())) as u8
}

#[test]
fn each_is_won_by_its_rule_and_not_by_less() {
    let text = include_str!("../../../rom/data/achievements.toml");
    let table: toml::Table = text.parse().unwrap();
    let rules = table["achievement"].as_array().unwrap();
    assert_eq!(rules.len(), 16);
    let fresh = Player::new(full()).start();
    for (bit, rule) in rules.iter().enumerate() {
        let names = rule.get("feats").and_then(toml::Value::as_array);
        let feats: Vec<u8> = (names.into_iter().flatten())
            .map(|name| feat(&fresh, name.as_str().unwrap()))
            .collect();
        let wins = |feats: u8, short: u8| {
            let mut player = fresh.clone();
            player.clear_level(1, feats);
            if let Some(has) = rule.get("has").and_then(toml::Value::as_str) {
                let enough = match (has, rule["least"].as_integer().unwrap()) {
                    ("score", 100_000) => [0x10, 0x09],
                    ("scoopies", 2) => [0xFF, 0xF0],
                    (_, least) => [least as u8, least as u8 - 1],
                };
                player.set(has, enough[usize::from(short)]);
            }
            player.console.run_to("goto_stage", 30_000_000).unwrap();
            won(&player) >> bit & 1 == 1
        };
        let all = feats.iter().sum();
        assert!(wins(all, 0), "{rule}");
        assert!(feats.iter().all(|one| !wins(all - one, 0)), "{rule}");
        assert!(rule.get("has").is_none() || !wins(all, 1), "{rule}");
    }
}

#[test]
fn one_is_announced_once_and_the_music_goes_on() {
    let mut player = Player::new(full()).start();
    let tune = player.bytes("current_tune", 2);
    for announced in [true, false] {
        player.clear_level(1, feat(&player, "bomb"));
        let shown = player.console.run_to("announce_achievement", 60_000);
        assert_eq!(shown.is_ok(), announced);
        player.wait(40);
        assert_eq!(player.bytes("current_tune", 2), tune);
        player.wait(40);
    }
    assert_eq!(won(&player).count_ones(), 1);
}

#[test]
fn a_lost_turn_is_not_unharmed_and_the_last_level_is_the_ending() {
    for rom in EDITIONS.iter() {
        let mut player = Player::new(rom).start();
        player.set("feats", feat(&player, "unharmed"));
        player.lose_game([0; 3]);
        player.tap_until_play();
        assert_eq!(won(&player), 0);
        player.clear_level(player.symbol("EDITION_LEVELS") as u8, 0);
        player.wait_for("ENDING");
        assert_eq!(won(&player), 1 << 14, "normal is not hard enough for more");
    }
}

#[test]
fn the_screen_keeps_time_on_every_medal() {
    let mut player = Player::new(full()).at_largest_size();
    player.tap(button(2));
    for medal in 0..16 {
        assert!(player.sees("ACHIEVEMENTS"));
        assert_eq!(player.get("cursor"), medal);
        player.tap(RIGHT);
    }
}
