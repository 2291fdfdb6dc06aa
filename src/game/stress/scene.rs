//! The full-load scene: the attract mode's formation against the strongest ship, kept at its fullest.
//!
//! The ROM moves, tests and draws everything. Between rounds the host only makes good what the
//! round used up: hit points, spent lanes, the shield, divers, enemy shots that left the field, and
//! fallen pickups. It does so whatever the frame's budget says, so the scene is fuller than play allows.

use anyhow::{Context, Result, ensure};
use vectrex_emu::{Controller, Options};
use vectrex_kit::rom::Rom;

use crate::game::buttons::FIRE;
use crate::game::field::{Field, Scoopies};
use crate::game::{Console, Difficulty};

/// The formation has flown in well before this many rounds.
const ARRIVAL_ROUNDS: usize = 2000;
const WARM_UP_ROUNDS: usize = 100;
const NO_FORMATION: &str =
    "the full load needs the formation of data/demo.toml, which never arrived";
const FULL_HP: u8 = beamlance_gen::NORMAL_HP_MOST as u8;
/// Those of them that the game has are kept falling.
const PICKUPS: [&str; 3] = ["shot4", "gem", "shield"];
/// Where the ship patrols. Its lanes rake the formation's flank, and the rest of each volley flies on.
const PATROL: std::ops::RangeInclusive<i8> = 84..=104;

/// So many members are always on the wing.
const DIVERS: usize = 2;
/// Seven of the digit that is slowest to draw.
const SCORE: u32 = 8_888_888;

/// What shares a frame with the ship, its shield, scoopies and ten volleys, and the display.
#[derive(Clone, Copy)]
pub struct Load {
    /// Of the formation's members.
    pub enemies: usize,
    /// Every slot for an enemy shot or a pickup is in use.
    pub all_falls: bool,
}

impl Load {
    /// Everything at once, with as many enemies as then leave the frame on time.
    pub const FULL: Self = Self {
        enemies: 18,
        all_falls: true,
    };
    /// The whole formation, with nothing falling.
    pub const CROWD: Self = Self {
        enemies: 24,
        all_falls: false,
    };
}

/// What becomes of enemies that are hit.
#[derive(Clone, Copy, PartialEq)]
pub enum Hits {
    /// They lose hit points, and get them back after the round.
    Wound,
    /// They explode, and return to their places when the explosion is over.
    Kill,
}

pub struct Scene<'a> {
    pub field: Field<'a>,
    load: Load,
    hits: Hits,
    /// Each member's record as it stood in the formation.
    members: Vec<Vec<u8>>,
    pickups: Vec<&'static str>,
    heading_right: bool,
    next_diver: usize,
}

impl<'a> Scene<'a> {
    /// Plays the attract mode until its whole formation is in.
    pub fn set(rom: &'a Rom, options: Options, load: Load, hits: Hits) -> Result<Self> {
        let mut console = Console::boot(rom, options)?;
        console.new_player(Difficulty::Normal, 1)?;
        console.set_byte("demo_mode", 1)?;
        let pickups = PICKUPS
            .into_iter()
            .filter(|name| console.symbol(&format!("pickup_{name}")).is_ok());
        let mut scene = Self {
            pickups: pickups.collect(),
            field: Field::enter(console)?,
            load,
            hits: Hits::Wound,
            members: Vec::new(),
            heading_right: true,
            next_diver: 0,
        };
        let field = &mut scene.field;
        field.set_byte("demo_mode", 0)?;
        field.set_word("load", 0)?;
        field.set_byte("max_volleys", 0)?;
        field.set_byte("attack_pace", 0)?;
        field.set_word("dive_clock", i16::MAX as u16)?;
        field.set_word("fire_clock", i16::MAX as u16)?;
        let arrived = field.symbol("await_wave")?;
        let mut rounds = 0;
        while field.word("director")? != arrived || away(field)?.next().is_some() {
            rounds += 1;
            ensure!(rounds < ARRIVAL_ROUNDS, NO_FORMATION);
            field.round().context(NO_FORMATION)?;
        }
        let enemies = field.enemies().count().min(load.enemies);
        let (end, last) = (field.record(enemies), field.symbol("last_record")?);
        let behaviour = end + field.at.enemy_behaviour;
        field.vx.poke16(behaviour, last);
        field.set_word("members_end", end)?;
        field.set_word("enemies_end", end)?;
        let slowest = field.symbol("SHOT_SPEED_LEAST")?;
        field.set_byte("shot_speed", slowest as u8)?;
        field.arm("shot4", Scoopies::Both, true)?;
        for (variable, value) in [("armour", 3), ("lives", 8), ("bombs", 3), ("multiplier", 3)] {
            field.set_byte(variable, value)?;
        }
        field.set_word("dive_clock", u16::MAX)?;
        if load.all_falls {
            field.set_word("fire_clock", u16::MAX)?;
        }
        let field = &scene.field;
        let record = |index| {
            (0..field.at.enemy_size)
                .map(|offset| field.vx.peek(field.record(index) + offset))
                .collect()
        };
        scene.members = (0..field.enemies().count()).map(record).collect();
        // The gun needs some rounds to fill the air.
        for _ in 0..WARM_UP_ROUNDS {
            scene.top_up()?;
            scene.field.round()?;
        }
        // The host's own errands have taken some of those rounds' time.
        scene.field.take_lines_left_out()?;
        scene.hits = hits;
        scene.top_up()?;
        Ok(scene)
    }

    /// Makes good what the last round used up.
    pub fn top_up(&mut self) -> Result<()> {
        self.patrol();
        self.restore_enemies()?;
        self.send_diver()?;
        let field = &mut self.field;
        field.set_score(SCORE)?;
        field.set_byte("shield_time", u8::MAX)?;
        let (at, lanes) = (field.at, field.word("fresh_lanes")?);
        for record in field.volley_records().collect::<Vec<_>>() {
            field.vx.poke16(record + at.volley_centre, lanes);
        }

        if !self.load.all_falls {
            return Ok(());
        }

        // A shot or a pickup about to leave the field, or to reach the ship, starts again near the top.
        for slot in 0..at.shot_slots {
            let record = at.shots + slot * at.shot_size;
            let [y, x] = [at.shot_y, at.shot_x].map(|offset| field.vx.peek(record + offset) as i8);
            if y < -96 || x.unsigned_abs() > 120 {
                field.place_shot(
                    slot,
                    (slot * 20).wrapping_sub(90) as i8,
                    100u16.wrapping_sub(9 * slot) as i8,
                );
            }
        }
        for (slot, pickup) in (0..at.drop_slots).zip(self.pickups.iter().cycle()) {
            let record = at.drops + slot * at.drop_size;
            if field.vx.peek16(record + at.drop_pickup) == 0
                || (field.vx.peek(record + at.drop_y) as i8) < -84
            {
                let x = (50 * slot).wrapping_sub(80) as i8;
                field.place_pickup(slot, pickup, x, (20 + 30 * slot) as i8)?;
            }
        }
        Ok(())
    }

    /// Holds the fire button, and steers from one end of the patrol to the other.
    fn patrol(&mut self) {
        let x = self.field.ship_x();
        let patrol = if self.hits == Hits::Kill {
            -PATROL.end()..=*PATROL.end()
        } else {
            PATROL
        };
        self.heading_right = x <= *patrol.start() || (self.heading_right && x < *patrol.end());
        let x = if self.heading_right {
            i8::MAX
        } else {
            -i8::MAX
        };
        let controls = Controller {
            x,
            y: 0,
            buttons: FIRE,
        };
        self.field.vx.set_controller(0, controls);
    }

    fn restore_enemies(&mut self) -> Result<()> {
        let field = &mut self.field;
        let (vacant, at) = (field.symbol("vacant")?, field.at);
        for (index, enemy) in field.enemies().enumerate().collect::<Vec<_>>() {
            let record = field.record(index);
            let has_burst = field.vx.peek16(record + at.enemy_behaviour) == vacant;
            // Wounded divers still die on the shield.
            if enemy.is_none() && (has_burst || self.hits == Hits::Wound) {
                for (address, &byte) in (record..).zip(&self.members[index]) {
                    field.vx.poke(address, byte);
                }
                // Its place has moved on meanwhile.
                let word = |name| anyhow::Ok(field.vx.peek16(record + field.symbol(name)?));
                let (row, column) = (word("ENEMY_ROW")?, word("ENEMY_COLUMN")?);
                let x = field.vx.peek(row + 1).wrapping_add(field.vx.peek(column));
                field.move_enemy(index, x as i8, field.vx.peek(row) as i8);
            } else if enemy.is_none() {
                continue;
            }
            let hp = if self.hits == Hits::Kill { 1 } else { FULL_HP };
            field.vx.poke(record + at.enemy_hp, hp);
        }
        // The books say that the field is full, so that the ROM sends nothing more of its own.
        field.set_byte("enemies_left", self.members.len() as u8)?;
        field.set_byte("ranked", self.members.len() as u8)?;
        let frame = field.symbol("LOAD_FRAME")?;
        field.set_word("load", frame)
    }

    fn send_diver(&mut self) -> Result<()> {
        let field = &mut self.field;
        if away(field)?.count() >= DIVERS {
            return Ok(());
        }
        self.next_diver = (self.next_diver + 7) % self.members.len();
        let diver = field.enemies().nth(self.next_diver).flatten();
        if diver.is_some() {
            let record = field.record(self.next_diver);
            field.set_word("room", i16::MAX as u16)?;
            // On a copy, so that the host's errand takes none of the frame's cycles.
            let mut copy = field.console.clone();
            // With a journal of its own, so that a replay of the scene leaves the errand out.
            copy.vx.start_journal();
            copy.call_with("start_dive", |registers| registers.y = record)?;
            for address in (record..).take(field.at.enemy_size.into()) {
                field.vx.poke(address, copy.vx.peek(address));
            }
        }
        Ok(())
    }
}

/// The numbers of the live members that are not at home.
fn away(field: &Field<'_>) -> Result<impl Iterator<Item = usize>> {
    let (place, at_home) = (field.symbol("ENEMY_PLACE")?, field.symbol("PLACE_AT_HOME")?);
    let live = field
        .enemies()
        .enumerate()
        .filter(|(_, enemy)| enemy.is_some());
    let indexes = live.map(|(index, _)| index);
    Ok(indexes
        .filter(move |&index| u16::from(field.vx.peek(field.record(index) + place)) & at_home == 0))
}
