//! Whole pursuits: their length, their reward, their danger and the pause.

use beamlance::game::pursuit::{self, Autopilot};
use beamlance::game::{Difficulty, buttons};
use vectrex_emu::Controller;

use super::{Flight, random_controls};

const PAUSE: Controller = Controller {
    x: 0,
    y: 0,
    buttons: buttons::PAUSE,
};
const SECOND: usize = 50;

impl Flight {
    /// Plays until the stage leaves through `pursuit_over`. Returns the frames that took.
    fn play_out(&mut self, mut pilot: impl FnMut(&Self) -> Controller) -> usize {
        let over = self.console.symbol("pursuit_over").unwrap();
        let frames = (1..45 * SECOND).find(|_| {
            self.frame(pilot(self));
            let word = |name| self.console.word(name).unwrap();
            word("mission_clock") == 1 && word("mission_next") == over
        });
        self.console.run_to("pursuit_over", 60_000).unwrap();
        self.assert_clean();
        frames.expect("the stage ends by itself")
    }

    fn has_feat(&self, name: &str) -> bool {
        u16::from(self.byte("feats")) & self.console.symbol(name).unwrap() != 0
    }
}

#[test]
fn the_autopilot_wins_every_pursuit_and_its_reward() {
    let mut missile_kills = 0;
    for difficulty in Difficulty::ALL {
        for level in (10..100).step_by(10) {
            let mut flight = Flight::start(usize::from(level < 25), difficulty, level);
            let (pilot, lives) = (Autopilot(flight.space), flight.byte("lives"));
            let frames = flight.play_out(|flight| pilot.steer(&flight.console.vx));
            let points = flight.console.score().unwrap();
            println!(
                "{difficulty:?} {level}: {points} points, {} shields",
                flight.byte("cockpit_shields")
            );
            assert!(flight.has_feat("FEAT_PURSUIT"));
            missile_kills += usize::from(flight.has_feat("FEAT_MISSILE"));
            assert_eq!(flight.byte("lives"), lives + 1);
            assert!(points > 5000 && frames > 30 * SECOND);
        }
    }
    assert!(missile_kills > 0);
}

#[test]
fn a_sitting_duck_is_shot_down_but_keeps_the_last_life() {
    for (before, after) in [(3, 2), (1, 1)] {
        let mut flight = Flight::start(0, Difficulty::Impossible, 50);
        flight.console.set_byte("lives", before).unwrap();
        flight.console.set_byte("cockpit_shields", 1).unwrap();
        flight.play_out(|_| Controller::default());
        assert_eq!(
            [flight.byte("cockpit_shields"), flight.byte("lives")],
            [0, after]
        );
        assert!(!flight.has_feat("FEAT_PURSUIT"));
    }
}

#[test]
fn random_flying_always_ends_cleanly() {
    fly_at_random(12);
}

#[test]
#[ignore = "a long run"]
fn hours_of_random_flying_end_cleanly() {
    fly_at_random(200);
}

fn fly_at_random(runs: usize) {
    let mut random = fastrand::Rng::with_seed(8);
    for run in 0..runs {
        let mut flight = Flight::start(run % 2, Difficulty::ALL[run % 4], 10 * random.u8(1..10));
        flight
            .console
            .set_word("random_state", random.u16(1..))
            .unwrap();
        let mut controls = Controller::default();
        flight.play_out(|_| {
            if random.u8(..12) == 0 {
                controls = random_controls(&mut random);
            }
            controls
        });
        assert!(flight.byte("lives") > 0);
    }
}

#[test]
fn a_pause_changes_nothing() {
    let mut straight = Flight::start(0, Difficulty::Easy, 30);
    let mut paused = straight.clone();
    let (pilot, mut random) = (Autopilot(straight.space), fastrand::Rng::with_seed(9));
    for frame in 0..1200 {
        let controls = pilot.steer(&straight.console.vx);
        straight.frame(controls);
        // The press that ends a pause plays a frame, and must not be a fresh press of the missile.
        if frame % 20 == 0 && controls.buttons & buttons::BOMB == 0 {
            paused.frame(PAUSE);
            (0..5).for_each(|_| paused.frame(random_controls(&mut random)));
            paused.frame(Controller {
                buttons: controls.buttons | PAUSE.buttons,
                ..controls
            });
        } else {
            paused.frame(controls);
        }
        let state = |flight: &Flight| {
            let (space, vx) = (&flight.space, &flight.console.vx);
            let bodies: Vec<_> = space
                .ships(vx)
                .chain(space.bolt(vx))
                .chain(space.missile(vx))
                .collect();
            (
                bodies,
                flight.console.word("mission_clock").unwrap(),
                flight.console.score().unwrap(),
            )
        };
        assert_eq!(state(&paused), state(&straight), "frame {frame}");
    }
    paused.assert_clean();
}

#[test]
fn a_hard_turn_dodges_a_bolt() {
    for (x, hits) in [(0, 1), (i8::MAX, 0)] {
        let mut flight = Flight::empty();
        let shields = flight.byte("cockpit_shields");
        let facing = pursuit::Placement {
            attitude: [128, 0, 0],
            piloted: true,
            ..flight.ship("fighter", [100, 0, 2000])
        };
        flight.place(0, &facing);
        flight.watch(30);
        assert!(flight.space.bolt(&flight.console.vx).is_some());
        for frame in 0..45 {
            flight.frame(Controller {
                x: if frame < 20 { x } else { 0 },
                ..Controller::default()
            });
        }
        assert_eq!(shields - flight.byte("cockpit_shields"), hits);
    }
}
