//! The armour and bombs that a ship is given: at the start, at each shop, and after a loss.

use crate::front::player::Player;
use crate::support::EDITIONS;

/// The armour and the bombs of each difficulty, from EASY up.
const KITS: [[u8; 2]; 4] = [[2, 2], [1, 2], [1, 1], [1, 1]];

fn kit(player: &Player) -> [u8; 2] {
    ["armour", "bombs"].map(|name| player.get(name))
}

/// In the first level of each edition on each difficulty, with that difficulty's kit.
fn new_games() -> impl Iterator<Item = (Player, [u8; 2])> {
    EDITIONS.iter().flat_map(|rom| {
        (0..).zip(KITS).map(move |(difficulty, given)| {
            let mut player = Player::new(rom);
            player.set("chosen_difficulty", difficulty);
            (player.start(), given)
        })
    })
}

#[test]
fn a_campaign_starts_with_the_kit_and_a_shop_makes_it_up_and_takes_nothing() {
    for (player, given) in new_games() {
        assert_eq!(kit(&player), given);
        for (held, level, after) in [([0, 0], 4, [0, 0]), ([0, 0], 5, given), ([3, 4], 5, [3, 4])] {
            let mut player = player.clone().decorated();
            player.set("armour", held[0]);
            player.set("bombs", held[1]);
            player.clear_level(level);
            player.wait(10);
            assert_eq!(kit(&player), after, "after level {level}");
        }
    }
}

#[test]
fn the_ship_after_a_lost_one_has_the_bombs_but_no_armour() {
    for (player, [_, bombs]) in new_games() {
        for (held, after) in [(0, bombs), (4, 4)] {
            let mut player = player.clone();
            player.set("armour", 0);
            player.set("bombs", held);
            let lives = player.get("lives");
            player.console.call("hit_ship", 0, 0).unwrap();
            player.wait(100);
            assert_eq!((player.get("lives"), kit(&player)), (lives - 1, [0, after]));
        }
    }
}
