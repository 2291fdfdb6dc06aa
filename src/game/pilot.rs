//! A pilot for the field. It looks at where things are, and works the controls; it changes no RAM.

use std::collections::VecDeque;

use anyhow::Result;
use vectrex_emu::Controller;

use super::buttons::{BOMB, FIRE};
use super::field::{Class, Field};
use super::layout::layout;

/// The rounds that the pilot looks ahead, and for how many of them it considers holding the stick.
const HORIZON: i32 = 36;
const HOLDS: [u32; 5] = [2, 6, 12, 22, HORIZON as u32];
/// The rounds that a spell of absorption lasts.
const SPELL: u32 = 25;
/// The heights at which something touches the ship.
const SHIP_HEIGHTS: std::ops::Range<f32> = -128.0..-98.0;

layout! {
    /// What the pilot knows of its ship.
    Ship {
        speed: "ship_speed",
        shot_speed: "shot_speed",
        autofire: "autofire",
        shield_time: "shield_time",
        reverse_time: "reverse_time",
        pickup_harmful: "PICKUP_HARMFUL",
        muzzle_y: "MUZZLE_Y",
        x_most: "SHIP_X_MOST",
    }
}

impl Ship {
    /// The nearest x that the ship can reach.
    fn reach(&self, x: f32) -> f32 {
        x.clamp(-f32::from(self.x_most), self.x_most.into())
    }
}

/// A moment at which something harmful is at the ship's height.
struct Hazard {
    round: i32,
    x: f32,
    width: f32,
    cost: f32,
}

/// How well a pilot plays.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// It sees the field as it was so many rounds ago.
    pub reaction: usize,
    /// It changes the stick once in so many rounds.
    pub attention: u32,
    /// Without autofire, it taps once in so many rounds.
    pub tap: u32,
    /// How far off it may misjudge its ship's place, in units.
    pub wobble: f32,
    /// The share of the time for which it has eyes only for its target.
    pub absorption: f32,
}

impl Skill {
    pub const MACHINE: Self = Self {
        reaction: 0,
        attention: 1,
        tap: 2,
        wobble: 0.0,
        absorption: 0.0,
    };
    /// 260 ms to react, ten decisions and five taps a second.
    pub const HUMAN: Self = Self {
        reaction: 13,
        attention: 5,
        tap: 10,
        wobble: 4.0,
        absorption: 0.12,
    };
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Target,
    Shield,
    Rock,
    Shot,
    Prize,
    Trap,
}

/// Something seen, and how it was moving.
#[derive(Clone, Copy)]
struct Blip {
    role: Role,
    at: [f32; 2],
    speed: [f32; 2],
}

impl Blip {
    fn after(&self, rounds: f32) -> [f32; 2] {
        [0, 1].map(|axis| self.at[axis] + self.speed[axis] * rounds)
    }

    /// How close in x it may pass, and what touching it costs.
    fn harm(&self) -> Option<(f32, f32)> {
        match self.role {
            Role::Target | Role::Shield | Role::Rock => Some((15.0, 1.0)),
            Role::Shot => Some((9.0, 1.0)),
            Role::Trap => Some((16.0, 0.1)),
            Role::Prize => None,
        }
    }
}

pub struct Pilot {
    skill: Skill,
    random: fastrand::Rng,
    /// What was seen in each of the last rounds, oldest first.
    sightings: VecDeque<Vec<Blip>>,
    /// Each enemy record's last sighting, from which its speed is judged.
    tracks: Vec<Option<Blip>>,
    stick: i8,
    rounds: u32,
    absorbed: bool,
    ship: Ship,
}

impl Pilot {
    pub fn new(field: &Field<'_>, skill: Skill, seed: u64) -> Result<Self> {
        Ok(Self {
            skill,
            random: fastrand::Rng::with_seed(seed),
            sightings: VecDeque::new(),
            tracks: Vec::new(),
            stick: 0,
            rounds: 0,
            absorbed: false,
            ship: Ship::new(field)?,
        })
    }

    /// The controls for the next round. Call it once a round.
    pub fn steer(&mut self, field: &Field<'_>) -> Controller {
        self.look(field);
        self.rounds += 1;
        if self.rounds.is_multiple_of(SPELL) {
            self.absorbed = self.random.f32() < self.skill.absorption;
        }
        let ship = self.ship;
        let [ship_speed, shot_speed, autofire, shield] =
            [ship.speed, ship.shot_speed, ship.autofire, ship.shield_time]
                .map(|address| f32::from(field.vx.peek(address)));
        let mut buttons = if autofire > 0.0 || self.rounds.is_multiple_of(self.skill.tap) {
            FIRE
        } else {
            0
        };
        if self.rounds.is_multiple_of(self.skill.attention) {
            let x = f32::from(field.ship_x()) + self.skill.wobble * (2.0 * self.random.f32() - 1.0);
            // It allows for its own delay, but cannot see what has turned or been fired since.
            let delay = (self.sightings.len() - 1) as f32;
            let blips: Vec<Blip> = self.sightings[0]
                .iter()
                .map(|&blip| Blip {
                    at: blip.after(delay),
                    ..blip
                })
                .collect();
            let (way, danger) = self.choose_way(
                &blips,
                x,
                goal(&ship, &blips, x, shot_speed),
                ship_speed,
                shield > 20.0 || self.absorbed,
            );
            let reversed = field.vx.peek(ship.reverse_time) > 0;
            self.stick = if reversed { -way } else { way } * i8::MAX;
            if danger > 0.5 {
                buttons |= BOMB;
            }
        }
        Controller {
            x: self.stick,
            y: 0,
            buttons,
        }
    }

    /// Tries each way of moving for a while and then stopping. Returns the best one's direction and danger.
    fn choose_way(
        &self,
        blips: &[Blip],
        x: f32,
        goal: f32,
        speed: f32,
        heedless: bool,
    ) -> (i8, f32) {
        let mut hazards = Vec::new();
        for (blip, (width, cost)) in blips
            .iter()
            .filter_map(|blip| Some((blip, blip.harm()?)))
            .filter(|_| !heedless)
        {
            for round in
                (1..=HORIZON).filter(|&round| SHIP_HEIGHTS.contains(&blip.after(round as f32)[1]))
            {
                hazards.push(Hazard {
                    round,
                    x: blip.after(round as f32)[0],
                    width,
                    cost: cost / round as f32,
                });
            }
        }
        let plans = [(0, 0)].into_iter().chain(
            HOLDS
                .into_iter()
                .map(|hold| hold.next_multiple_of(self.skill.attention) as i32)
                .flat_map(|hold| [(-1, hold), (1, hold)]),
        );
        let judged = plans.map(|(way, hold): (i8, i32)| {
            let place = |round: i32| {
                self.ship
                    .reach(x + f32::from(way) * speed * round.min(hold) as f32)
            };
            let touched = hazards
                .iter()
                .filter(|hazard| (place(hazard.round) - hazard.x).abs() < hazard.width);
            let danger: f32 = touched.map(|hazard| hazard.cost).sum();
            (way, danger, 5000.0 * danger + (place(HORIZON) - goal).abs())
        });
        judged
            .min_by(|a, b| a.2.total_cmp(&b.2))
            .map_or((0, 0.0), |best| (best.0, best.1))
    }

    fn look(&mut self, field: &Field<'_>) {
        let place = |x: i8, y: i8| [x, y].map(f32::from);
        let tracks: Vec<Option<Blip>> = field
            .enemies()
            .enumerate()
            .map(|(index, enemy)| {
                let enemy = enemy?;
                let at = place(enemy.x, enemy.y);
                let last = self
                    .tracks
                    .get(index)
                    .copied()
                    .flatten()
                    .filter(|last| (last.at[1] - at[1]).abs() < 9.0);
                let speed = last.map_or([0.0; 2], |last| {
                    [0, 1].map(|axis| 0.7 * last.speed[axis] + 0.3 * (at[axis] - last.at[axis]))
                });
                let role = match enemy.class {
                    Class::Shield => Role::Shield,
                    Class::Debris => Role::Rock,
                    _ => Role::Target,
                };
                Some(Blip { role, at, speed })
            })
            .collect();
        let shots = field.shots().map(|shot| Blip {
            role: Role::Shot,
            at: place(shot.x, shot.y),
            speed: [shot.dx, shot.dy].map(|speed| f32::from(speed) / 256.0),
        });
        let pickups = field.pickups().map(|pickup| Blip {
            role: if field.vx.peek(pickup.record + self.ship.pickup_harmful) == 0 {
                Role::Prize
            } else {
                Role::Trap
            },
            at: place(pickup.x, pickup.y),
            speed: [0.0, -1.5],
        });
        self.sightings.push_back(
            tracks
                .iter()
                .flatten()
                .copied()
                .chain(shots)
                .chain(pickups)
                .chain(ray(field))
                .collect(),
        );
        self.tracks = tracks;
        if self.sightings.len() > self.skill.reaction + 1 {
            self.sightings.pop_front();
        }
    }
}

/// The x to make for: under a prize that is about to land, or else where a shot will meet the nearest target.
fn goal(ship: &Ship, blips: &[Blip], x: f32, shot_speed: f32) -> f32 {
    let nearest = |a: &f32, b: &f32| (a - x).abs().total_cmp(&(b - x).abs());
    let having = |role| blips.iter().filter(move |blip| blip.role == role);
    let prizes = having(Role::Prize)
        .filter(|prize| (-120.0..-20.0).contains(&prize.at[1]))
        .map(|prize| prize.at[0]);
    let guarded = |target: &Blip| {
        having(Role::Shield)
            .any(|shield| shield.at[1] < target.at[1] && (shield.at[0] - target.at[0]).abs() < 9.0)
    };
    let muzzle = f32::from(ship.muzzle_y as i16);
    let meeting = |target: &Blip| {
        target.after((target.at[1] - muzzle) / (shot_speed - target.speed[1]).max(2.0))[0]
    };
    let targets = having(Role::Target)
        .filter(|target| target.at[1] > -60.0 && !guarded(target))
        .map(meeting);
    let best = prizes
        .min_by(nearest)
        .or_else(|| targets.min_by(nearest))
        .or_else(|| having(Role::Target).map(meeting).min_by(nearest));
    ship.reach(best.unwrap_or(0.0))
}

/// The fortress's ray, from when its line is marked until it goes out. Other levels have none.
fn ray(field: &Field<'_>) -> Option<Blip> {
    let heart = field
        .enemies()
        .next()?
        .filter(|head| head.class == Class::Boss)?;
    let guest = field.word("level_record").ok()? + field.symbol("LEVEL_GUEST").ok()?;
    let is_fortress =
        field.rom.symbols.get(field.vx.bank(), "boss_fortress") == Some(field.vx.peek16(guest));
    let shows = is_fortress
        && (field.byte("ray_time").ok()? > 0
            || u16::from(field.byte("boss_clock").ok()?) <= field.symbol("WARNING_ROUNDS").ok()?);
    shows.then_some(Blip {
        role: Role::Rock,
        at: [heart.x.into(), SHIP_HEIGHTS.start],
        speed: [0.0; 2],
    })
}
