//! The frame holds at full load.

use beamlance::builtin::{self, EDITIONS};
use beamlance::game::Console;
use beamlance::game::field::Field;
use beamlance::game::stress::{self, FRAMES, Hits, Scene};
use beamlance::profiler::Report;
use vectrex_emu::FRAME_CYCLES;

fn stress(hits: Hits) -> Report {
    let rom = builtin::rom(EDITIONS[0], None).unwrap();
    let report = stress::profile(&rom, Console::checked(&rom), hits, FRAMES).unwrap();
    assert_eq!(
        (
            report.frames as u64,
            report.late_frames,
            report.rule_violations
        ),
        (FRAMES, 0, 0),
        "{report}"
    );
    report
}

#[test]
fn the_full_load_scene_has_no_late_frame() {
    let figures = stress(Hits::Wound).extra;
    let fewest = ["enemies", "volleys", "enemy_shots", "pickups"]
        .map(|name| figures[name].as_u64().unwrap());
    assert_eq!(fewest, [24, 10, 10, 3]);
    assert!(figures["most_hits_a_frame"].as_u64().unwrap() >= 3);
    assert!(figures["shot_test_cycles"]["median"].as_u64().unwrap() <= 55);
    assert!(figures["selection_cycles"]["max"].as_u64().unwrap() <= 600);
}

#[test]
fn kills_and_explosions_make_no_late_frame() {
    assert!(
        stress(Hits::Kill).extra["most_kills_a_frame"]
            .as_u64()
            .unwrap()
            >= 3
    );
}

#[test]
fn the_full_load_fits_at_the_largest_picture_size() {
    let rom = builtin::rom(EDITIONS[1], None).unwrap();
    let mut scene = Scene::set(&rom, Console::checked(&rom), Hits::Wound).unwrap();
    let largest = scene.field.symbol("PLACE_TIMER_MAX").unwrap();
    scene.field.set_byte("place_timer", largest as u8).unwrap();
    for _ in 0..FRAMES {
        scene.field.round().unwrap();
        scene.top_up().unwrap();
    }
    assert_eq!(
        scene
            .field
            .vx
            .take_frames()
            .iter()
            .filter(|frame| frame.is_late())
            .count(),
        0
    );
    assert_eq!(scene.field.vx.violations(), []);
}

#[test]
fn left_alone_the_attract_mode_shows_the_full_load_within_a_minute() {
    for edition in EDITIONS {
        let rom = builtin::rom(edition, None).unwrap();
        let mut console = Console::boot(&rom, Console::checked(&rom)).unwrap();
        let minute = console.vx.cycle() + 3000 * FRAME_CYCLES;
        console.run_to("field_round", 3000 * FRAME_CYCLES).unwrap();
        let mut field = Field::new(console).unwrap();
        let mut full_rounds = 0;
        while field.vx.cycle() < minute && field.round().is_ok() {
            let whole_volleys = field
                .volleys()
                .filter(|volley| volley.lanes == [4; 3])
                .count();
            let load = [
                field.enemies().flatten().count(),
                whole_volleys,
                field.shots().count(),
                field.pickups().count(),
            ];
            full_rounds += u32::from(load == [24, 10, 10, 3]);
        }
        assert!(
            full_rounds >= 50,
            "{edition} showed it for {full_rounds} rounds"
        );
        assert_eq!(
            field
                .vx
                .take_frames()
                .iter()
                .filter(|frame| frame.is_late())
                .count(),
            0
        );
        assert_eq!(field.vx.violations(), []);
    }
}
