//! Going on from the last shop, by the save chip and by password.

use vectrex_emu::FRAME_CYCLES;
use vectrex_kit::rom::Rom;

use crate::front::player::{Player, bcd, button};
use crate::front::shop::{find, price};
use crate::support::{EDITIONS, full};

/// What a resumed ship keeps, and the least and the most of each.
const KEPT: [(&str, u8, u8); 11] = [
    ("money", 0, 250),
    ("weapon", 0, 8),
    ("autofire", 0, 1),
    ("max_volleys", 2, 10),
    ("shot_speed", 4, 7),
    ("ship_speed", 2, 4),
    ("armour", 0, 3),
    ("bombs", 0, 5),
    ("multiplier", 1, 5),
    ("lives", 1, 9),
    ("difficulty", 0, 3),
];

fn ship(player: &Player) -> Vec<u8> {
    let names = KEPT.map(|kept| kept.0).into_iter();
    let names = names.chain(["scoopies", "level", "game_mode"]);
    names.map(|name| player.get(name)).collect()
}

/// Leaves the shop, and copies the password from the screen, with 0 for A.
fn take_password(player: &mut Player) -> Vec<u8> {
    player.wait(80);
    player.tap(button(4));
    player.wait_for("FAREWELL");
    let letters = player.reads()[..12].concat();
    letters.bytes().map(|letter| letter - b'A').collect()
}

/// On the point of taking a password's last letter.
fn at_the_last_letter(rom: &'static Rom) -> Player {
    let mut player = Player::new(rom).at_largest_size();
    player.pick("password_screen");
    player.spell(&[0; 11]);
    player
}

/// The player once that password has been entered, if it was taken.
fn try_password(prompt: &Player, letters: &[u8]) -> Option<Player> {
    let mut player = prompt.clone();
    player.put("letters", letters);
    player.put("medals", &[0xFF; 6]);
    player.hold(button(4), 10);
    assert!(player.sees("SHOP") || player.sees("PASSWORD"));
    player.sees("SHOP").then_some(player)
}

#[test]
fn any_ship_comes_back_from_the_chip_and_from_its_password() {
    let mut random = fastrand::Rng::with_seed(5);
    let playing = Player::with_chip(full(), [0xFF; 128]).start().decorated();
    let prompt = at_the_last_letter(full());
    for round in 0..40 {
        let mut player = playing.clone();
        for (name, least, most) in KEPT {
            player.set(name, [least, most, random.u8(least..=most)][round.min(2)]);
        }
        player.set("scoopies", [0, 0xFF, 0x0F, 0xF0][round % 4]);
        player.set("game_mode", round as u8 % 2);
        let score = bcd(random.u32(..10_000_000));
        player.put("score", &score);
        let charge = [0, 128, random.u8(..=128)][round.min(2)];
        player.set("lance_charge", charge);
        player.shop_after(5 * [0, 19, random.u8(..20)][round.min(2)]);
        let expected = ship(&player);

        let mut restarted = Player::with_chip(full(), player.chip());
        restarted.assert_reads(&format!("LEVEL {}", player.get("level") + 1));
        restarted.tap(button(4));
        restarted.wait_for("SHOP");
        assert_eq!(ship(&restarted), expected);
        assert_eq!(restarted.bytes("score", 4), score);
        assert_eq!(restarted.get("lance_charge"), charge / 16 * 16);

        let typed = try_password(&prompt, &take_password(&mut player)).unwrap();
        assert_eq!(ship(&typed), expected);
        assert_eq!(typed.bytes("score", 4), [0; 4]);
        assert_eq!(typed.get("lance_charge"), 0);
    }
}

#[test]
fn a_saved_charge_beyond_the_most_is_a_full_lance() {
    let mut player = Player::new(full()).start();
    player.shop_after(5);
    player.put("resume_score", &bcd(91_234_567));
    player.console.call("recall_ship", 0, 0).unwrap();
    assert_eq!(player.get("lance_charge"), 128);
    assert_eq!(player.console.score().unwrap(), 1_234_567);
}

#[test]
fn tapping_4_after_a_restart_goes_on_with_what_was_bought_and_after_a_lost_game_starts_afresh() {
    let mut player = Player::with_chip(full(), [0xFF; 128]).start();
    player.set("money", 100);
    player.set("bombs", 0);
    player.shop_after(15);
    find(&mut player, "bomb");
    player.tap(button(1));
    player.tap_until_play();

    let mut player = Player::with_chip(full(), player.chip());
    assert_eq!(player.tap_until_play(), ["TITLE", "SHOP", "FAREWELL"]);
    assert_eq!(
        ["level", "money", "bombs"].map(|name| player.get(name)),
        [15, 100 - price("bomb", 1), 1]
    );
    player.lose_game(0);
    player.wait_for("TITLE");
    assert_eq!(player.clone().start().get("level"), 0);
    player.choose("CONTINUE");
    assert_eq!(player.start().get("level"), 15);
}

#[test]
fn two_who_take_turns_leave_the_kept_game_alone() {
    let mut player = Player::new(full());
    player.choose("IN_TURN");
    let mut player = player.start();
    player.shop_after(5);
    assert!(try_password(&at_the_last_letter(full()), &take_password(&mut player)).is_some());
    assert_eq!(player.bytes("resume_ship", 5), [0; 5]);
}

#[test]
fn a_password_is_typed_with_the_stick_and_serves_any_edition_that_has_its_level() {
    for (level, in_both) in [(20, true), (25, false)] {
        let mut player = Player::new(full()).start().decorated();
        player.shop_after(level);
        let password = take_password(&mut player);
        for (rom, fits) in EDITIONS.iter().zip([true, in_both]) {
            let mut typist = Player::new(rom);
            typist.choose("CONTINUE");
            typist.assert_reads("BY PASSWORD");
            typist.tap(button(4));
            typist.spell(&password);
            if fits {
                assert_eq!(typist.start().get("level"), level);
            } else {
                typist.assert_reads("WRONG!");
                typist.tap(button(1));
                assert_eq!(typist.start().get("level"), 0);
            }
        }
    }
}

#[test]
fn every_wrong_letter_and_every_exchange_of_two_is_refused_as_is_nonsense() {
    let mut player = Player::new(full()).start().decorated();
    player.shop_after(15);
    let right = take_password(&mut player);
    let mut random = fastrand::Rng::with_seed(9);
    let mut wrong: Vec<Vec<u8>> = (0..26).map(|letter| vec![letter; 12]).collect();
    wrong.extend((0..300).map(|_| (0..12).map(|_| random.u8(..26)).collect()));
    for at in 0..12 {
        for other in 0..26 {
            let mut letters = right.clone();
            letters[at] = other;
            wrong.push(letters);
            let mut letters = right.clone();
            letters.swap(at, usize::from(other) % 12);
            wrong.push(letters);
        }
    }
    for prompt in EDITIONS.iter().map(at_the_last_letter) {
        for letters in &wrong {
            assert_eq!(
                try_password(&prompt, letters).is_some(),
                *letters == right,
                "{letters:?}"
            );
        }
    }
}

/// Makes the checks right for any number, as no player could.
#[test]
fn no_password_that_passes_its_checks_can_crash_the_game() {
    let mut random = fastrand::Rng::with_seed(11);
    for prompt in EDITIONS.iter().map(at_the_last_letter) {
        let mut taken = 0;
        for _ in 0..150 {
            let number = (random.u64(..26u64.pow(12) / 251 / 241) * 251 + 90) * 241 + 165;
            let letters: Vec<u8> = (0..12)
                .map(|place| (number / 26u64.pow(place) % 26) as u8)
                .collect();
            if let Some(player) = try_password(&prompt, &letters) {
                player.start().console.vx.run(50 * FRAME_CYCLES).unwrap();
                taken += 1;
            }
        }
        assert!(taken > 3);
    }
}
