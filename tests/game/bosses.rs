//! The four boss fights: their load, their hits, their ends, and that they can be survived.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use beamlance::game::Difficulty;
use beamlance::game::buttons::{BOMB, FIRE, LANCE};
use beamlance::game::field::{Class, Enemy, Field, Scoopies, Volley};
use beamlance::game::pilot::{Pilot, Skill};
use fastrand::Rng;
use rayon::prelude::*;
use vectrex_emu::{Controller, FRAME_CYCLES};

use crate::combat_model::{Loadout, Model, WEAPONS, WINDOW, Weapon};
use crate::support::{assert_clean, full, holding, title, use_largest_picture};

const HIVE: u8 = 25;
const FORTRESS: u8 = 75;
const CORE: u8 = 100;
const BOSSES: [u8; 4] = [HIVE, 50, FORTRESS, CORE];
const SWARM: usize = 30;
/// A boss's health in each of its phases.
const PHASES: [u8; 3] = [64, 40, 18];
/// Five minutes.
const LONGEST_FIGHT: u32 = 15_000;

/// The slowest ship and shots, with autofire and the most volleys.
fn loadout(weapon: &str, scoopies: Scoopies) -> Loadout {
    Loadout {
        weapon: WEAPONS.into_iter().find(|w| w.name == weapon).unwrap(),
        scoopies,
        autofire: true,
        difficulty: Difficulty::Normal,
        shot_speed: 4,
        max_volleys: 10,
        ship_speed: 2,
    }
}

/// A boss's level between two rounds. Every round must be on time and keep the beam rules.
#[derive(Clone)]
struct Fight {
    field: Field<'static>,
    level: u8,
    /// Whether the ship's shield is kept up.
    shielded: bool,
    /// Whether pickups reach the ship.
    collects: bool,
    rounds: u32,
    /// The most cycles that a round has taken, without its spare stars.
    longest_round: u64,
}

impl Fight {
    /// Plays until the boss has faded in.
    fn new(level: u8, loadout: Loadout) -> Result<Self> {
        let mut console = title(full());
        console.new_player(loadout.difficulty, level)?;
        console.set_byte("shot_speed", loadout.shot_speed)?;
        console.set_byte("ship_speed", loadout.ship_speed)?;
        let mut field = Field::enter(console)?;
        field.arm(loadout.weapon.name, loadout.scoopies, loadout.autofire)?;
        field.set_byte("max_volleys", loadout.max_volleys)?;
        field.call("equip", 0, 0)?;
        field.vx.take_frames();
        let mut fight = Self {
            field,
            level,
            shielded: false,
            collects: false,
            rounds: 0,
            longest_round: 0,
        };
        while fight.health()? == 0 || fight.field.byte("boss_fade")? > 0 {
            fight.round(Controller::default())?;
        }
        (fight.rounds, fight.shielded) = (0, true);
        Ok(fight)
    }

    /// Makes the picture as slow to draw as it can be: at the largest size, with a seven-digit score.
    fn enlarge(&mut self) -> Result<()> {
        use_largest_picture(&mut self.field);
        self.field.set_score(8_282_000)
    }

    fn health(&self) -> Result<u8> {
        self.field.byte("boss_health")
    }

    fn swarm(&self) -> Vec<usize> {
        let records = self.field.enemies().enumerate();
        records
            .filter_map(|(index, enemy)| (enemy?.class == Class::Swarm).then_some(index))
            .collect()
    }

    /// Plays a round, and calls `look` when it reaches `label`.
    fn round_through<T>(
        &mut self,
        controls: Controller,
        label: &str,
        look: impl FnOnce(&Field<'_>) -> T,
    ) -> Result<T> {
        let field = &mut self.field;
        if self.shielded {
            field.set_byte("shield_time", u8::MAX)?;
        }
        for slot in 0..field.at.drop_slots {
            let record = field.at.drops + slot * field.at.drop_size;
            let (y, pickup) = (record + field.at.drop_y, record + field.at.drop_pickup);
            if !self.collects && (field.vx.peek(y) as i8) < -84 {
                field.vx.poke16(pickup, 0);
            }
        }
        field.vx.set_controller(0, controls);
        let began = field.vx.cycle();
        field.run_to(label, FRAME_CYCLES)?;
        let seen = look(field);
        field.run_to("round_done", FRAME_CYCLES)?;
        self.longest_round = self.longest_round.max(field.vx.cycle() - began);
        if !field.is_over()? {
            field.round()?;
        }
        self.rounds += 1;

        let (level, round) = (self.level, self.rounds);
        ensure!(round < LONGEST_FIGHT, "level {level} does not end");
        assert_clean(field, &format!("level {level}, round {round}"));
        ensure!(
            field.byte("lines_left_out")? == 0,
            "level {level}, round {round} has no time for the display"
        );
        Ok(seen)
    }

    fn round(&mut self, controls: Controller) -> Result<()> {
        self.round_through(controls, "run_enemies", |_| ())
    }

    /// Lets the pilot fly until the boss has no health, and calls `check` after each round.
    fn win(&mut self, mut check: impl FnMut(&Self) -> Result<()>) -> Result<()> {
        let mut pilot = Pilot::new(&self.field, Skill::MACHINE, 0)?;
        while self.health()? > 0 {
            ensure!(!self.field.is_over()?, "the pilot has lost every ship");
            self.round(pilot.steer(&self.field))?;
            check(self).with_context(|| format!("level {}, round {}", self.level, self.rounds))?;
        }
        Ok(())
    }

    /// Plays until the game leaves the field. Returns the number of levels cleared.
    fn finish(&mut self) -> Result<u8> {
        while !self.field.is_over()? {
            self.round(Controller::default())?;
        }
        self.field.run_to("goto_stage", 2 * FRAME_CYCLES)?;
        self.field.byte("level")
    }
}

/// Holds the hive at its fullest through each phase, at the largest picture size, and then fells her.
/// Returns the largest swarm, the rounds in which that met a gun at its fullest, and the longest round.
fn hold_the_swarm(weapon: &str, rounds_a_phase: u32) -> Result<(usize, usize, u64)> {
    let loadout = Loadout {
        difficulty: Difficulty::Impossible,
        ..loadout(weapon, Scoopies::Both)
    };
    let mut fight = Fight::new(HIVE, loadout)?;
    fight.enlarge()?;
    let (mut stick, mut swarms) = (i8::MAX, Vec::new());
    for round in 0..3 * rounds_a_phase {
        let (swarm, field) = (fight.swarm(), &mut fight.field);
        field.set_byte("boss_health", PHASES[(round / rounds_a_phase) as usize])?;
        field.set_byte("boss_wear", 0)?;
        field.set_byte("hive_brood", SWARM as u8)?;
        for member in swarm {
            let hp = field.record(member) + field.at.enemy_hp;
            field.vx.poke(hp, 31);
        }
        let (lanes, offset) = (field.word("fresh_lanes")?, field.at.volley_centre);
        for volley in field.volley_records().collect::<Vec<_>>() {
            field.vx.poke16(volley + offset, lanes);
        }
        if field.ship_x().abs() > 100 {
            stick = -field.ship_x().signum() * i8::MAX;
        }
        let gun_is_full = fight.round_through(holding(FIRE, stick), "draw_volleys", |field| {
            let whole = field.volleys().filter(|volley| !volley.lanes.contains(&0));
            whole.count() == 10 || field.vx.peek(field.at.laser_rounds) > 0
        })?;
        swarms.extend(gun_is_full.then(|| fight.swarm().len()));
    }
    fight.field.set_byte("boss_health", 0)?;
    while !fight.field.is_over()? {
        fight.round(holding(FIRE, -fight.field.ship_x().signum() * i8::MAX))?;
    }
    let largest = swarms.iter().copied().max().unwrap_or(0);
    swarms.retain(|&swarm| swarm == largest);
    Ok((largest, swarms.len(), fight.longest_round))
}

fn the_swarm_holds_for(rounds_a_phase: u32) {
    let weapons = ["shot4", "laser", "blaster", "wide3"];
    weapons.into_par_iter().for_each(|weapon| {
        let (size, full, longest) = hold_the_swarm(weapon, rounds_a_phase)
            .context(weapon)
            .unwrap();
        println!("a swarm of {size} and {weapon}: {full} rounds, of {longest} cycles at most");
        // The frame's budget lets fewer breed beside the strongest ship.
        assert!(size >= SWARM * 3 / 5, "{weapon}: a swarm of {size}");
        assert!(
            full > rounds_a_phase as usize,
            "{weapon}: {full} full rounds"
        );
    });
}

#[test]
fn the_whole_swarm_and_a_full_gun_fit_in_a_frame() {
    the_swarm_holds_for(200);
}

#[test]
#[ignore = "two emulated minutes with each of four weapons"]
fn the_whole_swarm_and_a_full_gun_always_fit_in_a_frame() {
    the_swarm_holds_for(2000);
}

#[test]
fn a_ship_with_few_shots_meets_nearly_the_whole_swarm() {
    let loadout = Loadout {
        max_volleys: 4,
        ..loadout("shot2", Scoopies::None)
    };
    assert!(Fight::new(HIVE, loadout).unwrap().swarm().len() >= SWARM - 2);
}

/// Compares the swarm with the model in each round. Returns the hits made.
fn compare_the_swarm(loadout: Loadout, health: u8) -> Result<u64> {
    let mut fight = Fight::new(HIVE, loadout)?;
    let mut model = Model::new(loadout, 0);
    let is_laser = loadout.weapon.name == "laser";
    for round in 0..250 {
        fight.field.set_byte("boss_health", health)?;
        fight.field.set_byte("hive_brood", SWARM as u8)?;
        let stick = [i8::MAX, i8::MIN, i8::MIN, i8::MAX][round / 30 % 4];
        // The queen's turn comes first. The model takes the lanes that she leaves, a step earlier.
        let mut members = fight.round_through(holding(FIRE, stick), "end_boss_turn", |field| {
            let lowered = |volley: Volley| Volley {
                y: volley.y - loadout.shot_speed as i8,
                ..volley
            };
            model.volleys = field.volleys().map(lowered).collect();
            model.ship_x = field.ship_x();
            field.enemies().collect::<Vec<_>>()
        })?;
        let queen = members[0].take().context("the queen is gone")?;
        let is_behind_her = |member: &Enemy| is_laser && member.y >= queen.y;
        let may_ram = |member: &Enemy| member.y < -96;
        let before = members.clone();
        model.round(0, is_laser, &mut members);
        for (index, actual) in fight.field.enemies().enumerate().skip(1) {
            let [model, rom] = [members[index], actual].map(|member| member.map(|m| m.hp));
            ensure!(
                model == rom || before[index].is_some_and(|m| is_behind_her(&m) || may_ram(&m)),
                "round {round}, {:?}: the model has {model:?}, the ROM {rom:?}",
                before[index]
            );
        }
    }
    Ok(model.hits)
}

#[test]
fn the_swarm_agrees_with_the_model() {
    WEAPONS.par_iter().enumerate().for_each(|(turn, weapon)| {
        let loadout = Loadout {
            difficulty: Difficulty::ALL[(turn + 1) % 4],
            shot_speed: 7 - turn as u8 % 4,
            ..loadout(weapon.name, Scoopies::Both)
        };
        let hits = compare_the_swarm(loadout, PHASES[turn % 3])
            .context(weapon.name)
            .unwrap();
        assert!(hits > 20, "{}: only {hits} hits", weapon.name);
    });
}

/// In a copy of the fight, sends one volley at the part in record `index` from `distance` below.
/// Returns whether it did damage. It may fail to only if something else is in its way.
fn shoot_part(mut fight: Fight, index: usize, distance: i8) -> Result<bool> {
    let wounds = |fight: &Fight| anyhow::Ok([fight.health()?, fight.field.byte("boss_wear")?]);
    let (at, unhurt) = (fight.field.at, wounds(&fight)?);
    fight.field.set_byte("trigger_pulled", 0)?;
    let mut height = None;
    while wounds(&fight)? == unhurt {
        let parts: Vec<_> = fight.field.enemies().collect();
        let Some(part) = parts[index].filter(|part| part.class == Class::Boss) else {
            return Ok(false);
        };
        let y = *height.get_or_insert(part.y - distance);
        let is_in_the_way = |other: &Enemy| {
            let rise = i32::from(y) - i32::from(other.y);
            other.class != Class::Boss
                && other.x.abs_diff(part.x) <= 24
                && (-WINDOW..WINDOW).contains(&rise)
        };
        if parts.iter().flatten().any(is_in_the_way) {
            return Ok(false);
        }
        for (offset, value) in [
            (at.volley_y, y as u8),
            (at.volley_column, (part.x ^ i8::MIN) as u8),
            (at.volley_centre, 1),
            (at.volley_sides, 0),
            (at.volley_size + at.volley_y, at.no_volley as u8),
        ] {
            fight.field.vx.poke(at.volleys + offset, value);
        }
        fight.round(Controller::default())?;
        height = fight.field.volleys().next().map(|volley| volley.y);
        ensure!(
            wounds(&fight)? != unhurt || height.is_some_and(|y| y < part.y),
            "a volley from {y} did {part:?} no harm"
        );
    }
    Ok(true)
}

/// Checks every round of a whole fight, at the fastest shot speed.
fn lose_no_hit(level: u8) -> Result<()> {
    let loadout = Loadout {
        shot_speed: 7,
        ..loadout("shot4", Scoopies::Both)
    };
    let mut fight = Fight::new(level, loadout)?;
    let mut last: Vec<_> = fight.field.enemies().collect();
    let mut phases_wounded = BTreeSet::new();
    fight.win(|fight| {
        let parts: Vec<_> = fight.field.enemies().collect();
        let lowest = fight.field.byte("lowest_enemy")? as i8;
        for (before, part) in last.iter().zip(&parts) {
            let Some(part) = part else { continue };
            ensure!(lowest <= part.y, "lowest_enemy is {lowest}, over {part:?}");
            let step = before.map_or(0, |before| before.y.abs_diff(part.y));
            ensure!(step <= 4, "{before:?} stepped to {part:?}");
        }
        let (turn, health) = (fight.rounds as usize, fight.health()?);
        let is_vulnerable = |&index: &usize| parts[index].is_some_and(|p| p.class == Class::Boss);
        let vulnerable: Vec<_> = (0..parts.len()).filter(is_vulnerable).collect();
        let has_its_gun = fight.field.byte("lance_is_out")? == 0;
        if turn % 5 == 0 && has_its_gun && health > 0 && !vulnerable.is_empty() {
            let index = vulnerable[turn / 5 % vulnerable.len()];
            if shoot_part(fight.clone(), index, 1 + (turn % 11) as i8)? {
                phases_wounded.insert([42, 20].iter().filter(|&&top| health <= top).count());
            }
        }
        last = parts;
        Ok(())
    })?;
    ensure!(
        phases_wounded.len() == 3,
        "level {level}: {phases_wounded:?}"
    );
    ensure!(fight.finish()? == level, "level {level} is not cleared");
    Ok(())
}

#[test]
fn no_boss_loses_a_hit_in_any_phase() {
    let fights = BOSSES.into_par_iter();
    fights.try_for_each(lose_no_hit).unwrap();
}

#[test]
fn a_ship_lost_as_the_boss_falls_costs_a_life_and_skips_nothing() {
    BOSSES.into_par_iter().for_each(|level| {
        let arrived = Fight::new(level, loadout("shot1", Scoopies::None)).unwrap();
        // The ships of each player, and the levels cleared when the field is left.
        for (lives, waiting, cleared) in [(3, 0, level), (1, 0, level - 1), (3, 3, level)] {
            let mut fight = arrived.clone();
            fight.shielded = false;
            let field = &mut fight.field;
            let waiting_lives =
                field.symbol("lives").unwrap() + field.symbol("PLAYER_SIZE").unwrap();
            field.vx.poke(waiting_lives, waiting);
            field.set_byte("lives", lives).unwrap();
            field.set_byte("boss_health", 0).unwrap();
            field.call("hit_ship", 0, 0).unwrap();
            let outcome = (fight.finish().unwrap(), fight.field.byte("lives").unwrap());
            assert_eq!(outcome, (cleared, lives - 1), "{lives} and {waiting} ships");
        }
    });
}

#[test]
fn a_lost_ship_takes_a_quarter_off_each_notch() {
    for level in BOSSES {
        let mut fight = Fight::new(level, loadout("shot4", Scoopies::Both)).unwrap();
        let before = f64::from(fight.field.byte("boss_notch").unwrap());
        fight.field.call("hit_ship", 0, 0).unwrap();
        for _ in 0..120 {
            fight.round(Controller::default()).unwrap();
        }
        let after = f64::from(fight.field.byte("boss_notch").unwrap());
        assert_eq!(after, (before * 0.75).round(), "level {level}");
    }
}

#[test]
fn a_fallen_boss_drops_its_rewards_beside_the_strongest_ship() {
    BOSSES.into_par_iter().for_each(|level| {
        let mut fight = Fight::new(level, loadout("shot4", Scoopies::Both)).unwrap();
        fight.field.set_byte("boss_health", 0).unwrap();
        while fight.field.pickups().count() == 0 {
            fight.round(Controller::default()).unwrap();
        }
        assert_eq!(fight.field.pickups().count(), 3, "level {level}");
        assert_eq!(fight.finish().unwrap(), level);
    });
}

/// Holds the lance at `x` for a few rounds, in a copy of the fight. Returns where it ends, and whether it did damage.
fn thrust_at(mut fight: Fight, x: i8) -> Result<(i8, bool)> {
    let wounds = |fight: &Fight| anyhow::Ok([fight.health()?, fight.field.byte("boss_wear")?]);
    let (unhurt, full) = (wounds(&fight)?, fight.field.symbol("LANCE_CHARGE_MOST")?);
    fight.field.set_byte("lance_charge", full as u8)?;
    fight.field.set_byte("ship_x", x as u8)?;
    for _ in 0..4 {
        fight.round(holding(LANCE, 0))?;
    }
    let end = fight.field.laser_ends()?[1].context("the lance is not out")?;
    Ok((end, wounds(&fight)? != unhurt))
}

#[test]
fn the_lance_hurts_a_boss_but_stops_at_its_armour() {
    let fight = Fight::new(FORTRESS, loadout("shot1", Scoopies::None)).unwrap();
    let parts: Vec<_> = fight.field.enemies().flatten().collect();
    let (gates, turret) = (parts[0], parts[2]);
    let hull = gates.y + fight.field.symbol("HULL_Y").unwrap() as i8;
    let thrust = |x| thrust_at(fight.clone(), x).unwrap();
    assert_eq!(thrust(gates.x), (gates.y, false));
    assert_eq!(thrust(turret.x), (hull, true));
}

#[test]
fn the_lance_reaches_the_core_only_through_the_gap_in_its_ring() {
    let mut fight = Fight::new(CORE, loadout("shot1", Scoopies::None)).unwrap();
    let mut outcomes = BTreeSet::new();
    for _ in 0..60 {
        let eye = fight.field.enemies().next().flatten().unwrap();
        let (end, hurt) = thrust_at(fight.clone(), eye.x).unwrap();
        outcomes.insert((end < eye.y, hurt));
        for _ in 0..4 {
            fight.round(Controller::default()).unwrap();
        }
    }
    assert!(outcomes.contains(&(true, false)) && outcomes.contains(&(false, true)));
}

#[test]
fn a_bosss_part_pays_as_it_falls() {
    let mut fight = Fight::new(FORTRESS, loadout("shot1", Scoopies::None)).unwrap();
    let notches = fight.field.record(1) + fight.field.symbol("TURRET_NOTCHES").unwrap();
    fight.field.vx.poke(notches, 0);
    fight.round(Controller::default()).unwrap();
    let points = fight.field.points().unwrap();
    assert!(points > 0);
    assert_eq!(fight.field.notice().unwrap(), format!("PART {points}"));
}

/// Random controls, bombs, lances and equipment, with ships lost, at the largest picture size.
fn brawl(seed: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let level = BOSSES[seed as usize % BOSSES.len()];
    let loadout = Loadout {
        difficulty: rng.choice(Difficulty::ALL).unwrap(),
        ..loadout("shot4", Scoopies::Both)
    };
    let mut fight = Fight::new(level, loadout)?;
    (fight.shielded, fight.collects) = (false, true);
    fight.enlarge()?;
    fight.field.set_byte("lives", 9)?;
    let mut controls = holding(FIRE, 0);
    while !fight.field.is_over()? {
        let field = &mut fight.field;
        if rng.u8(..200) == 0 && field.byte("dying_time")? == 0 {
            let scoopies = rng.choice([Scoopies::Left, Scoopies::Both]).unwrap();
            field.arm(rng.choice(WEAPONS).unwrap().name, scoopies, true)?;
            for timer in ["shield_time", "scoop_time"] {
                field.set_byte(timer, rng.u8(..100))?;
            }
            field.set_byte("lives", 9)?;
            field.set_byte("bombs", rng.u8(..2))?;
            // Shots that nobody aims would take too long.
            let health = field.byte("boss_health")?;
            field.set_byte("boss_health", health.saturating_sub(2))?;
        }
        if rng.u8(..20) == 0 {
            controls = holding(FIRE, rng.i8(-1..=1) * i8::MAX);
            controls.buttons |= rng.u8(..) & (BOMB | LANCE);
        }
        fight.round(controls)?;
    }
    ensure!(fight.finish()? == level, "level {level} is not cleared");
    Ok(())
}

#[test]
#[ignore = "80 whole fights"]
fn careless_fights_are_never_late_and_end() {
    let fight = |seed| brawl(seed).with_context(|| format!("seed {seed}"));
    (0..80).into_par_iter().try_for_each(fight).unwrap();
}

#[test]
#[ignore = "36 whole fights"]
fn each_boss_falls_to_each_weapon() {
    let rows = WEAPONS.par_iter().map(|Weapon { name: weapon, .. }| {
        let seconds = BOSSES.map(|level| {
            let mut fight = Fight::new(level, loadout(weapon, Scoopies::None)).unwrap();
            fight.win(|_| Ok(())).context(*weapon).unwrap();
            let seconds = fight.rounds / 50;
            assert_eq!(fight.finish().unwrap(), level, "{weapon}");
            seconds
        });
        format!("seconds to win with {weapon}: {seconds:?}\n")
    });
    print!("{}", rows.collect::<String>());
}

#[test]
#[ignore = "16 whole fights"]
fn the_slowest_ship_can_dodge_every_boss() {
    let rows = Difficulty::ALL.par_iter().map(|&difficulty| {
        let losses = BOSSES.map(|level| {
            let loadout = Loadout {
                difficulty,
                max_volleys: 6,
                ..loadout("shot4", Scoopies::None)
            };
            let mut fight = Fight::new(level, loadout).unwrap();
            fight.shielded = false;
            fight.field.set_byte("lives", 9).unwrap();
            fight.win(|_| Ok(())).unwrap();
            9 - fight.field.byte("lives").unwrap()
        });
        println!("ships lost on {difficulty:?}: {losses:?}");
        losses
    });
    assert!(rows.flatten_iter().max() <= Some(2));
}
