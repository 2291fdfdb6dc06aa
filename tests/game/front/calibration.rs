//! The calibration screen, worked by eye on each kind of console.

use vectrex_emu::{CLOCK_HZ, FRAME_CYCLES, Profile, SCREEN_WIDTH, Vector};

use crate::front::player::{LEFT, Player, RIGHT, button};
use crate::support::full;

/// The beam units in one unit of the field, when the size pattern's tips touch the sides.
const UNIT: f32 = SCREEN_WIDTH / 2.0 / 136.0;

/// In percent of the screen's width. The slowest console blanks the beam two cycles before a stroke's
/// end, whatever the settings, and the test's outline is drawn at full speed.
const WIDEST_GAP: f32 = 0.75;

/// The least and greatest of one coordinate.
fn span(vectors: &[Vector], ends: fn(&Vector) -> [f32; 2]) -> (f32, f32) {
    let values = vectors.iter().flat_map(ends);
    values.fold((f32::MAX, f32::MIN), |(low, high), v| {
        (low.min(v), high.max(v))
    })
}

fn across(vectors: &[Vector]) -> (f32, f32) {
    span(vectors, |v| [v.x0, v.x1])
}

fn centre(vectors: &[Vector]) -> (f32, f32) {
    let middle = |(low, high): (f32, f32)| (low + high) / 2.0;
    (
        middle(across(vectors)),
        middle(span(vectors, |v| [v.y0, v.y1])),
    )
}

fn distance(a: (f32, f32), b: (f32, f32)) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// How far a pattern's two shapes are from what the screen asks for.
type Miss = fn(&[Vector], &[Vector]) -> f32;

const STEPS: [(&str, Miss); 3] = [
    ("draw_zero_pattern", |target, diamond| {
        distance(centre(target), centre(diamond))
    }),
    ("draw_lag_pattern", |arrow, target| {
        (across(arrow).1 - centre(target).0).abs()
    }),
    ("draw_size_pattern", |left, right| {
        (across(right).1 - across(left).0 - SCREEN_WIDTH).abs()
    }),
];

fn look(player: &Player, (pattern, miss): (&str, Miss)) -> f32 {
    let mut console = player.console.clone();
    console.run_to(pattern, FRAME_CYCLES).unwrap();
    console.vx.clear_vectors();
    console.run_to("draw_text", FRAME_CYCLES).unwrap();
    let vectors = console.vx.vectors();
    let gap = |&index: &usize| vectors[index].start - vectors[index - 1].start;
    let (first, second) = vectors.split_at((1..vectors.len()).max_by_key(gap).unwrap());
    miss(first, second)
}

/// Taps each way for as long as the pattern gets better, five taps a second.
fn calibrate(player: &mut Player) {
    player.tap(button(3));
    for step in STEPS {
        for (way, back) in [(RIGHT, LEFT), (LEFT, RIGHT)] {
            loop {
                let (before, settings) = (look(player, step), player.record());
                player.tap(way);
                player.wait(6);
                if look(player, step) >= before {
                    if player.record() != settings {
                        player.tap(back);
                    }
                    break;
                }
            }
        }
        player.tap(button(4));
    }
    player.wait_for("TITLE");
}

/// Draws a sprite by the ROM's own routines.
fn draw(player: &Player, sprite: &str, drawer: &str, (x, y): (i8, i8)) -> Vec<Vector> {
    let mut console = player.console.clone();
    console.run_to("draw_logo", FRAME_CYCLES).unwrap();
    console.call("use_bright_beam", 0, 0).unwrap();
    console.vx.clear_vectors();
    let mut registers = console.vx.registers();
    registers.u = player.symbol(sprite);
    console.vx.set_registers(registers);
    let position = u16::from_be_bytes([y as u8, x as u8]);
    console.call("place_beam", position, 0).unwrap();
    console.call(drawer, 0, 0).unwrap();
    console.run_to("place_beam", 200).unwrap();
    console.vx.vectors().to_vec()
}

/// The worst error of placing, and the widest gap in a closed outline, in percent of the screen's width.
fn errors(player: &Player) -> (f32, f32) {
    let (mut misplaced, mut gap) = (0f32, 0f32);
    for x in [-127, -60, 0, 60, 127] {
        for y in [-127, 0, 127] {
            for drawer in ["draw_small", "draw_medium", "draw_large"] {
                let shape = draw(player, "sprite_menu_target", drawer, (x, y));
                let (first, last) = (shape[0], shape[shape.len() - 1]);
                let home = (f32::from(x) * UNIT, f32::from(y) * UNIT);
                misplaced = misplaced.max(distance(centre(&shape), home));
                gap = gap.max(distance((first.x0, first.y0), (last.x1, last.y1)));
            }
        }
    }
    (100.0 * misplaced / SCREEN_WIDTH, 100.0 * gap / SCREEN_WIDTH)
}

#[test]
fn on_every_console_it_takes_under_a_minute_and_puts_the_picture_right() {
    let mut worst_before = 0f32;
    for profile in Profile::ALL {
        let mut player = Player::with(full(), |options| {
            options.profile = profile;
            options.discard_vectors = false;
        });
        let before = errors(&player);
        calibrate(&mut player);
        let seconds = player.console.vx.cycle() / u64::from(CLOCK_HZ);
        let (misplaced, gap) = errors(&player);
        let settings = player.bytes("settings", 3);
        let report = format!(
            "{}: {settings:?} in {seconds} s; misplaced {:.2}% to {misplaced:.2}%, gap {:.2}% to {gap:.2}%",
            profile.name, before.0, before.1
        );
        println!("{report}");
        assert!(
            seconds < 60 && misplaced < 1.0 && gap < WIDEST_GAP,
            "{report}"
        );
        worst_before = worst_before.max(before.0);
    }
    assert!(worst_before > 2.0, "some console must need it");
}

#[test]
fn no_setting_breaks_a_rule_and_button_1_resets() {
    for ways in 0..8 {
        let mut player = Player::with(full(), |options| options.profile = Profile::WORN);
        let defaults = player.bytes("settings", 3);
        assert_eq!(player.bytes("place_timer", 5), [120, 0, 7, 18, 38]);
        player.tap(button(3));
        for (step, most) in [126, 6, 16].into_iter().enumerate() {
            let high = ways >> step & 1;
            player.hold([LEFT, RIGHT][high], if step == 0 { 350 } else { 80 });
            assert_eq!(player.bytes("settings", 3)[step], most * high as u8);
            let mut reset = player.clone();
            reset.tap(button(1));
            assert_eq!(reset.bytes("settings", 3)[step], defaults[step]);
            player.tap(button(4));
        }
        assert!(player.get("small_timer") >= 4);
        player.set("furthest_sector", 3);
        player.put("chosen_difficulty", &[3, 1, 3]);
        // The title's hints, and then the demo under full load.
        player.wait(900);
    }
}
