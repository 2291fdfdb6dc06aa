//! The ways to run a console, its frame records and its snapshots.

use crate::support::*;
use std::ops::ControlFlow;
use vectrex_emu::{FRAME_CYCLES, Options, Profile, Vectrex};

/// Draws lines of many lengths and plays a tone, waiting on all three of the VIA's flags in both
/// forms of loop.
pub const BUSY: &str =
    "PSG 0,90 | PSG 7,$3e | PSG 8,12 | clr out | top: | POKE t2_high,$75 | HOLD 2,90 | ldx #40
    1 | POKE pcr_,$ce | inc out | lda out | sta dac | sta t1_low | POKE shift,$e7 | clr t1_high
    lda #4 | 2 | bita >ifr | beq 2b | AWAIT $40 | POKE shift,0 | POKE pcr_,$cc | leax -1,x | bne 1b
    AWAIT $20 | lbra top";

/// Everything that can be seen of a console.
pub fn observe(console: &mut Vectrex) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut violations = console.take_violations();
    violations.sort_by_key(|violation| (violation.cycle, violation.rule));
    let state = (
        console.cycle(),
        console.registers(),
        console.bank(),
        *console.ram(),
        console.eeprom(),
    );
    let output = (
        console.vectors().to_vec(),
        console.take_frames(),
        console.take_audio(),
        violations,
    );
    console.clear_vectors();
    (state, output)
}

/// Single steps never skip a pass of a wait loop.
pub fn assert_stepping_agrees(console: &Vectrex, runs: impl Iterator<Item = u64>) {
    let (mut run, mut stepped) = (console.clone(), console.clone());
    for cycles in runs {
        let outcome = run.run(cycles);
        assert_eq!(
            outcome,
            stepped
                .run_with(cycles, |_| ControlFlow::Continue(()))
                .map(drop)
        );
        assert_eq!(observe(&mut run), observe(&mut stepped));
    }
}

#[test]
fn many_resets_in_one_cycle_draw_as_one_does() {
    let [once, often] = [1, 1000].map(|resets| {
        let mut console = load(&image(BUSY), Options::default());
        console.run(5_000).unwrap();
        (0..resets).for_each(|_| console.reset());
        console.run(5_000).unwrap();
        console.vectors().to_vec()
    });
    assert!(once.len() > 100);
    assert_eq!(often, once);
}

#[test]
fn skipping_countdowns_gives_exactly_the_state_that_stepping_does() {
    let program =
        "clr out | top: | inc out | lda out | 1 | deca | bne 1b | ldb out | 1 | decb | bpl 1b
        ldb out | 1 | lda #$81 | nop | decb | bne 1b | ldb out | clra | addd #1 | tfr d,x | tfr d,y
        1 | leax -1,x | bne 1b | 1 | leay -1,y | bne 1b | bra top";
    let mut rng = fastrand::Rng::with_seed(2);
    let mut console = load(&image(program), checked());
    assert_stepping_agrees(&console, (0..6000).map(|_| rng.u64(..400)));
    // A breakpoint inside a loop is met on every pass.
    let (bne, mut passes) = (24, 0);
    while console.peek(OUT) < 10 {
        passes += u32::from(console.run_until(bne, None, 10_000).unwrap());
    }
    assert_eq!(passes, 45 + 1);
}

#[test]
fn skipping_wait_loops_gives_exactly_the_state_that_stepping_does() {
    let interrupted = format!(
        "POKE $cbf8,$7e | ldx #3f | stx $cbf9 | POKE ier,$84 | andcc #$ef | {BUSY} | 3 | POKE ifr,4 | inc out+1 | rti"
    );
    let mut rng = fastrand::Rng::with_seed(1);
    for program in [BUSY, &interrupted] {
        for profile in [Profile::IDEAL, Profile::WORN] {
            let console = load(
                &image(program),
                Options {
                    profile,
                    audio_rate: Some(8000),
                    ..checked()
                },
            );
            assert_stepping_agrees(
                &console,
                (0..200).map(|i| rng.u64(..if i % 4 == 0 { 20_000 } else { 50 })),
            );
        }
    }
}

#[test]
fn a_breakpoint_inside_a_wait_loop_stops_on_every_pass() {
    let mut console = load(&image("AWAIT $20"), Options::default());
    for pc in [16, 18] {
        console.run_until(pc, None, 100).unwrap();
        let before = console.cycle();
        assert!(console.run_until(pc, Some(0), 100).unwrap());
        assert_eq!(console.cycle() - before, 7);
    }
    assert!(!console.run_until(16, Some(1), 100).unwrap());
}

#[test]
fn a_snapshot_carries_on_as_the_original_does() {
    let options = Options {
        profile: Profile::DEVELOPER,
        audio_rate: Some(44_100),
        ..checked()
    };
    let mut console = load(&image(BUSY), options);
    console.run(31_234).unwrap();
    let mut snapshot = console.clone();
    console.run(100_000).unwrap();
    snapshot.run(100_000).unwrap();
    assert!(!console.vectors().is_empty());
    assert_eq!(observe(&mut console), observe(&mut snapshot));
}

#[test]
fn a_cpu_that_sleeps_for_ever_ends_any_run() {
    let mut console = load(&image("sync"), Options::default());
    assert_eq!(console.run_until(0, None, u64::MAX), Ok(false));
    assert_eq!(console.run(u64::MAX), Ok(()));
}

#[test]
fn equal_runs_keep_time() {
    let mut console = load(&image("1 | mul | bra 1b"), Options::default());
    (0..1000).for_each(|_| console.run(5).unwrap());
    assert!((5000..5011).contains(&console.cycle()));
}

#[test]
fn a_frames_busy_time_leaves_out_only_the_final_wait() {
    let frame = |passes: u32| {
        let work = format!("POKE t1_high,1 | AWAIT $40 | ldx #{passes} | 1 | leax -1,x | bne 1b");
        let mut console = load(
            &image(&format!(
                "2 | POKE t2_high,$75 | {work} | AWAIT $20 | bra 2b"
            )),
            Options::default(),
        );
        let frame = console.run_frame(3 * FRAME_CYCLES).unwrap().unwrap();
        assert_eq!(console.take_frames(), [frame]);
        (frame.length, frame.busy, frame.is_late())
    };
    assert_eq!(frame(1000), (30_016, 8_421, false));
    assert_eq!(frame(4000), (32_421, 32_421, true));
    assert_eq!(finish("nop").run_frame(100_000), Ok(None));
}

#[test]
fn the_hook_sees_each_instruction_and_can_stop_the_run() {
    let mut console = load(&image("nop | lda #7 | mul"), Options::default());
    let mut seen = Vec::new();
    let stopped = console.run_with(1000, |step| {
        seen.push((step.pc, step.start, step.cycles, step.registers.a));
        if step.cycles > 2 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(
        (stopped, seen),
        (Ok(true), vec![(14, 0, 2, 0), (15, 2, 2, 7), (17, 4, 11, 0)])
    );
}

#[test]
fn ram_follows_its_seed_and_survives_a_reset_but_not_a_power_cycle() {
    let seeded = |seed| {
        load(
            &image("nop"),
            Options {
                ram_seed: Some(seed),
                ..Options::default()
            },
        )
    };
    assert_eq!(seeded(1).ram(), seeded(1).ram());
    assert_ne!(seeded(1).ram(), seeded(2).ram());
    let mut console = seeded(1);
    console.poke16(OUT, 0x1234);
    console.reset();
    assert_eq!(console.peek16(OUT), 0x1234);
    console.power_cycle(Some(1));
    assert_eq!(console.ram(), seeded(1).ram());
}
