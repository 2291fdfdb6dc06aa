//! Whole games, played through the controls.

use beamlance::game::campaign::{Campaign, Plan};
use beamlance::game::pilot::Skill;
use beamlance::game::{Console, Difficulty, FRAME_RATE};
use rayon::prelude::*;
use vectrex_kit::rom::Rom;

use crate::support::{EDITIONS, assert_clean};

/// A whole game, in which no frame may be late, no rule broken and none of the display left out.
fn finished(rom: &Rom, plan: Plan) -> Campaign<'_> {
    let mut campaign = Campaign::start(rom, Console::checked(rom), plan).unwrap();
    campaign.play().unwrap();
    assert_clean(&mut campaign.field, &format!("{:?}", plan.difficulty));
    assert_eq!(campaign.frames_short_of_display, 0);
    campaign
}

/// The levels cleared, and whether the ending was reached.
fn play(rom: &Rom, plan: Plan) -> (usize, bool) {
    let campaign = finished(rom, plan);
    (campaign.levels_cleared(), campaign.reached_ending)
}

fn machine(difficulty: Difficulty) -> Plan {
    Plan {
        difficulty,
        skill: Skill::MACHINE,
        spare_lives: true,
        seed: 0,
        together: false,
    }
}

fn mortal(difficulty: Difficulty, seed: u64) -> Plan {
    Plan {
        difficulty,
        skill: Skill::HUMAN,
        spare_lives: false,
        seed,
        together: false,
    }
}

#[test]
fn the_short_edition_can_be_finished() {
    assert_eq!(play(&EDITIONS[1], machine(Difficulty::Normal)), (25, true));
}

#[test]
#[ignore = "eight whole games"]
fn both_editions_can_be_finished_on_every_difficulty_and_the_harder_pay_more() {
    for (rom, levels) in EDITIONS.iter().zip([100, 25]) {
        let score = |difficulty| {
            let game = finished(rom, machine(difficulty));
            assert_eq!((game.levels_cleared(), game.reached_ending), (levels, true));
            game.field.score().unwrap()
        };
        let scores: Vec<u32> = Difficulty::ALL.into_par_iter().map(score).collect();
        println!("{}: the machine scores {scores:?}", rom.name);
        assert!(
            scores.is_sorted_by(|easier, harder| easier < harder),
            "{scores:?}"
        );
    }
}

#[test]
#[ignore = "nine whole games"]
fn on_normal_the_field_is_crowded_growth_lasts_and_skill_pays() {
    let rom = &EDITIONS[0];
    let machine_score = finished(rom, machine(Difficulty::Normal))
        .field
        .score()
        .unwrap();
    let play = |seed| {
        let plan = Plan {
            spare_lives: true,
            ..mortal(Difficulty::Normal, seed)
        };
        let game = finished(rom, plan);
        let (crowd, score) = (game.crowd.figures(), game.field.score().unwrap());
        let (armed, most_lives) = (game.fully_armed_at_level(), game.share_at_most_lives());
        let seconds = game.levels.iter().map(|level| level.rounds / FRAME_RATE);
        let (shortest, longest) = (seconds.clone().min().unwrap(), seconds.max().unwrap());
        println!(
            "seed {seed}: {crowd:?}, armed at {armed:?}, most lives {most_lives}, score {score}, \
             levels of {shortest} to {longest} s"
        );
        assert!(shortest >= 20 && longest < 60);
        assert!(crowd.median >= 10 && crowd.share_none < 0.05);
        assert!(armed.is_none_or(|level| level >= 50));
        [crowd.share_16_or_more, most_lives, f64::from(score)]
    };
    let games: Vec<_> = (1..=8).into_par_iter().map(play).collect();
    let [crowded, most_lives, score] =
        [0, 1, 2].map(|figure| games.iter().map(|game| game[figure]).sum::<f64>() / 8.0);
    println!("the machine scores {machine_score}");
    assert!(
        crowded >= 0.2 && most_lives < 0.1,
        "{crowded}, {most_lives}"
    );
    assert!(2.0 * score <= f64::from(machine_score), "{score}");
}

#[test]
#[ignore = "thirty-two games"]
fn a_mortal_gets_further_on_each_easier_difficulty() {
    let cleared = Difficulty::ALL.map(|difficulty| {
        (1..=8)
            .into_par_iter()
            .map(|seed| play(&EDITIONS[0], mortal(difficulty, seed)).0)
            .collect::<Vec<_>>()
    });
    println!("levels cleared, from EASY up: {cleared:?}");
    let [easy, normal, ..] = cleared
        .each_ref()
        .map(|runs| runs.iter().filter(|&&levels| levels >= 25).count());
    assert!(easy == 8 && normal >= 6, "too few beat the first boss");
    let totals = cleared.each_ref().map(|runs| runs.iter().sum::<usize>());
    assert!(
        totals.is_sorted_by(|easier, harder| easier > harder),
        "{cleared:?}"
    );
}
