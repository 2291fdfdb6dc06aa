//! What the player sees: each thing that matters changes the picture.

use std::collections::BTreeSet;

use beamlance::game::buttons::{FIRE, LANCE, PAUSE};
use beamlance::game::field::{Class, Field, Formation, Member, Scoopies};
use image::RgbImage;
use vectrex_kit::rom::Rom;
use vectrex_kit::screen::Phosphor;

use crate::support::{EDITIONS, assert_clean, empty_field, frail, full, hold};

const HEIGHT: u32 = 400;
/// Two pictures differ if so many of their pixels do, each by more than the halo.
const PLAIN_PIXELS: usize = 6;
const HALO: u8 = 48;

/// Plays a frame, and returns it.
fn picture(field: &mut Field<'_>) -> RgbImage {
    field.vx.discard_vectors(false);
    field.vx.clear_vectors();
    assert!(!field.frame().unwrap().is_late());
    assert_clean(field, "a picture");
    Phosphor::new(HEIGHT).image(field.vx.vectors())
}

#[track_caller]
fn assert_distinct(what: &str, pictures: &[RgbImage]) {
    for (index, picture) in pictures.iter().enumerate() {
        for (earlier, other) in pictures[..index].iter().enumerate() {
            let pairs = picture.pixels().zip(other.pixels());
            let changed = pairs.filter(|(a, b)| a[1].abs_diff(b[1]) > HALO).count();
            assert!(
                changed >= PLAIN_PIXELS,
                "{what}: cases {earlier} and {index} differ in {changed} pixels"
            );
        }
    }
}

/// Sets the scene for each case in a copy of the field. No two may then look alike.
#[track_caller]
fn assert_shown<'a, T>(
    field: &Field<'a>,
    what: &str,
    cases: impl IntoIterator<Item = T>,
    set: impl Fn(&mut Field<'a>, T),
) {
    let pictures = cases.into_iter().map(|case| {
        let mut field = field.clone();
        set(&mut field, case);
        picture(&mut field)
    });
    assert_distinct(what, &Vec::from_iter(pictures));
}

/// The same, for values of one variable.
#[track_caller]
fn assert_variable_shown(field: &Field<'_>, variable: &str, values: impl IntoIterator<Item = u8>) {
    assert_shown(field, variable, values, |field, value| {
        field.set_byte(variable, value).unwrap();
    });
}

fn quiet_field(rom: &Rom) -> Field<'_> {
    let mut field = empty_field(rom, 2);
    hold(&mut field, 0, 1);
    field.vx.take_frames();
    field
}

fn place_kind(field: &mut Field<'_>, name: &str, y: i8) {
    let kind = field.symbol(&format!("kind_{name}")).unwrap();
    let member = Member {
        record: 0,
        kind,
        x: 0,
        y,
        hp: 1,
    };
    Formation::default().place(field, member).unwrap();
}

#[test]
fn the_display_shows_the_score_ships_bombs_multiplier_and_lance() {
    for rom in EDITIONS.iter() {
        let field = quiet_field(rom);
        let one_digit_changed = (0..7).map(|place| 1_111_111 + 7 * 10u32.pow(place));
        let scores = one_digit_changed.chain([0, 10, 111_111, 1_111_111]);
        assert_shown(&field, "score", scores, |field, score| {
            field.set_score(score).unwrap();
        });
        assert_variable_shown(&field, "lives", 1..=9);
        assert_variable_shown(&field, "bombs", 0..=5);
        assert_variable_shown(&field, "multiplier", 1..=5);
        assert_variable_shown(&field, "lance_charge", (0..=128).step_by(32));
        assert_shown(&field, "chain", [0, 8, 16], |field, chain| {
            field.set_byte("chain", chain).unwrap();
            field.set_byte("chain_time", 9).unwrap();
        });
    }
}

#[test]
fn the_ship_shows_its_armour_shield_and_reversed_stick() {
    for rom in EDITIONS.iter() {
        let field = quiet_field(rom);
        assert_variable_shown(&field, "armour", 0..=3);
        assert_variable_shown(&field, "reverse_time", [0, 100]);
        // None, steady, and throbbing because it is about to end.
        assert_variable_shown(&field, "shield_time", [0, 103, 23]);
    }
}

#[test]
fn a_scoopy_looks_like_the_enemy_that_was_caught() {
    for rom in EDITIONS.iter() {
        for scoopies in [Scoopies::None, Scoopies::Left] {
            let mut field = quiet_field(rom);
            field.arm("shot1", scoopies, false).unwrap();
            let kinds = ["moth", "wasp", "beetle", "mantis", "grub"];
            assert_shown(&field, "scoopy", kinds, |field, name| {
                place_kind(field, name, -60);
                field.order_dive(0).unwrap();
                field.set_byte("scoop_time", 5).unwrap();
                hold(field, 0, 30);
                assert_ne!(field.scoopies().unwrap(), scoopies, "{name}");
                assert_eq!(field.live_enemies(), 0);
            });
        }
    }
}

fn pickup_names(rom: &Rom) -> BTreeSet<&str> {
    rom.symbols.names_after("sprite_pickup_")
}

#[test]
fn a_pickup_is_named_for_a_moment() {
    for rom in EDITIONS.iter() {
        for name in pickup_names(rom) {
            let mut field = quiet_field(rom);
            field.place_pickup(0, name, 0, -100).unwrap();
            hold(&mut field, 0, 2);
            let notice = field.notice().unwrap();
            assert!(!notice.is_empty(), "{name}");
            assert_variable_shown(&field, "notice_time", [0, 9]);
            hold(&mut field, 0, 60);
            assert_ne!(field.notice().unwrap(), notice);
        }
    }
}

#[test]
fn throwing_the_lance_ends_the_call_to_throw_it_and_no_other_notice() {
    for (pickup, after) in [(None, ""), (Some("coin"), "COIN 5")] {
        let mut field = quiet_field(full());
        field.call("charge_lance", 128 << 8, 0).unwrap();
        assert_eq!(field.notice().unwrap(), "1: LANCE");
        if let Some(name) = pickup {
            field.place_pickup(0, name, 0, -100).unwrap();
        }
        hold(&mut field, 0, 2);
        hold(&mut field, LANCE, 2);
        assert_ne!(field.byte("lance_is_out").unwrap(), 0);
        assert_eq!(field.notice().unwrap(), after);
    }
}

#[test]
fn a_bonus_shows_its_points() {
    // The points differ with the difficulty, and have not yet reached the score.
    assert_shown(&quiet_field(full()), "bonus", 0..4, |field, difficulty| {
        field.set_byte("difficulty", difficulty).unwrap();
        let text = field.symbol("squad_text").unwrap();
        field.call("pay_bonus", 40, text).unwrap();
        field.set_word("points_due", 0).unwrap();
    });
}

#[test]
fn a_medal_is_won_and_shown_as_its_task_is_done() {
    let mut field = quiet_field(full());
    let medals = |field: &Field<'_>| {
        let pages =
            (field.symbol("medals").unwrap()..).take(field.symbol("MEDAL_PAGES").unwrap().into());
        pages
            .map(|page| field.vx.peek(page).count_ones())
            .sum::<u32>()
    };
    field.set_byte("armour", 2).unwrap();
    field.place_pickup(0, "armour", 0, -100).unwrap();
    hold(&mut field, 0, 1);
    assert_eq!(medals(&field), 1);

    // The armour is lost again at once.
    field.place_shot(0, 0, -108);
    let mut notices = Vec::new();
    let mut pictures = Vec::new();
    for _ in 0..200 {
        hold(&mut field, 0, 1);
        let notice = field.notice().unwrap().trim().to_owned();
        if !notice.is_empty() && notices.last() != Some(&notice) {
            notices.push(notice);
            pictures.push(field.clone());
        }
    }
    assert_eq!(notices, ["ARMOUR", "MEDAL!", "TANK"]);
    assert_eq!((field.byte("armour").unwrap(), medals(&field)), (2, 1));
    for field in &pictures {
        assert_variable_shown(field, "notice_time", [0, 9]);
    }
}

#[test]
fn rocks_pickups_explosions_and_shots_all_look_different() {
    let field = quiet_field(full());
    let others = ["nothing", "rock", "explosion", "shot"];
    let things = pickup_names(full()).into_iter().chain(others);
    assert_shown(&field, "things", things, |field, thing| {
        if thing == "explosion" {
            field.place_enemy(0, frail(Class::Normal, 0, 0)).unwrap();
            let record = field.record(0);
            let removed = field.call_with("remove_enemy", |registers| registers.y = record);
            removed.unwrap();
        }
        hold(field, 0, 5);
        match thing {
            "nothing" | "explosion" => {}
            "rock" => field.place_enemy(0, frail(Class::Debris, 0, -5)).unwrap(),
            "shot" => field.place_shot(0, 0, 0),
            pickup => field.place_pickup(0, pickup, 0, 0).unwrap(),
        }
    });
}

#[test]
fn a_kill_breaks_the_enemy_into_its_own_lines() {
    let kinds = ["moth", "wasp", "beetle"];
    assert_shown(&quiet_field(full()), "wreck", kinds, |field, name| {
        place_kind(field, name, -90);
        hold(field, FIRE, 7);
        assert_eq!(field.live_enemies(), 0);
        field.set_score(0).unwrap();
        field.set_word("points_due", 0).unwrap();
    });
}

#[test]
fn a_phantom_fades_from_sight() {
    let mut field = quiet_field(full());
    let mut bare = field.clone();
    place_kind(&mut field, "phantom", 40);
    let light = |field: &mut Field<'_>| {
        hold(field, 0, 15);
        picture(field)
            .pixels()
            .map(|pixel| i64::from(pixel[1]))
            .sum::<i64>()
    };
    let own: Vec<_> = (0..16)
        .map(|_| light(&mut field) - light(&mut bare))
        .collect();
    let (least, most) = (own.iter().min().unwrap(), own.iter().max().unwrap());
    assert!(least * 10 < *most, "{own:?}");
}

#[test]
fn the_pause_keeps_the_field_in_view_and_shows_the_level_and_the_equipment() {
    for rom in EDITIONS.iter() {
        let mut field = quiet_field(rom);
        assert_shown(&field, "pause", [0, PAUSE], |field, buttons| {
            hold(field, buttons, 2);
        });
        hold(&mut field, PAUSE, 2);
        for (variable, values) in [
            ("level", [0, 1, 20]),
            ("max_volleys", [2, 3, 10]),
            ("armour", [0, 1, 3]),
            ("money", [0, 5, 250]),
            ("lives", [1, 2, 9]),
            ("ship_x", [0, 10, 100]),
        ] {
            assert_variable_shown(&field, variable, values);
        }
        assert_shown(
            &field,
            "weapon",
            ["shot1", "laser", "wide3"],
            |field, weapon| {
                field.arm(weapon, Scoopies::None, false).unwrap();
            },
        );
        assert_shown(&field, "the field", 0..6, |field, case| match case {
            0 => place_kind(field, "moth", 90),
            1 => place_kind(field, "wasp", 90),
            2 => field.place_enemy(0, frail(Class::Bug, 60, 90)).unwrap(),
            3 => field.place_shot(0, 0, 90),
            4 => field.place_pickup(0, "coin", 0, 90).unwrap(),
            _ => {}
        });
    }
}

#[test]
fn a_crowded_pause_shows_its_lines_in_turn() {
    let mut field = quiet_field(full());
    hold(&mut field, PAUSE, 2);
    field.set_word("room", 0).unwrap();
    for (frame_count, variable) in [(0, "level"), (200, "money")] {
        field.set_byte("frame_count", frame_count).unwrap();
        assert_variable_shown(&field, variable, [1, 7]);
    }
    assert_variable_shown(&field, "frame_count", [0, 100, 200]);
}

#[test]
fn the_pause_counts_back_in() {
    let mut field = quiet_field(full());
    for buttons in [PAUSE, 0, PAUSE] {
        hold(&mut field, buttons, 2);
    }
    let round = field.byte("round_count").unwrap();
    let count = usize::from(field.symbol("COUNT_FRAMES").unwrap());
    let numbers = [3, 2, 1].map(|_| {
        assert_eq!(field.byte("round_count").unwrap(), round);
        let number = picture(&mut field);
        hold(&mut field, 0, count - 1);
        number
    });
    assert_distinct("count", &numbers);
    hold(&mut field, 0, 2);
    assert_ne!(field.byte("round_count").unwrap(), round);
}
