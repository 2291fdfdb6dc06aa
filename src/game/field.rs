//! The field between two rounds: what is in it, and setting a scene in it.

use std::ops::{Deref, DerefMut};

use anyhow::{Result, ensure};
use serde::Deserialize;
use vectrex_emu::FRAME_CYCLES;

use super::{Console, Difficulty};
use crate::symbols::Place;

/// Declares the symbols that are read every round, so that each is looked up once.
macro_rules! layout {
    ($($field:ident = $symbol:literal),* $(,)?) => {
        /// Addresses and record offsets, from the ROM's symbols.
        #[derive(Clone)]
        pub struct Layout { $(pub $field: u16),* }

        impl Layout {
            pub fn read(console: &Console<'_>) -> Result<Self> {
                Ok(Self { $($field: console.symbol($symbol)?),* })
            }
        }
    };
}

layout! {
    enemies = "enemies", enemies_end = "enemies_end", enemy_size = "ENEMY_SIZE", enemy_y = "ENEMY_Y", enemy_x = "ENEMY_X",
    bug_x = "BUG_X", enemy_hp = "ENEMY_HP", enemy_class = "ENEMY_CLASS", enemy_kind = "ENEMY_KIND",
    enemy_behaviour = "ENEMY_BEHAVIOUR", lowest_enemy = "lowest_enemy",
    class_normal = "CLASS_NORMAL", class_swarm = "CLASS_SWARM", class_bug = "CLASS_BUG", class_boss = "CLASS_BOSS",
    class_shield = "CLASS_SHIELD", class_debris = "CLASS_DEBRIS",
    volleys = "volleys", volley_size = "VOLLEY_SIZE", volley_y = "VOLLEY_Y", volley_column = "VOLLEY_COLUMN",
    volley_centre = "VOLLEY_CENTRE", volley_sides = "VOLLEY_SIDES", no_volley = "NO_VOLLEY", laser_rounds = "laser_rounds",
    shots = "enemy_shots", shot_size = "SHOT_SIZE", shot_slots = "SHOT_SLOTS", shot_y = "SHOT_Y", shot_x = "SHOT_X",
    shot_dy = "SHOT_DY", shot_dx = "SHOT_DX",
    drops = "drops", drop_size = "DROP_SIZE", drop_slots = "DROPS_AT_ONCE", drop_y = "DROP_Y", drop_x = "DROP_X",
    drop_pickup = "DROP_PICKUP", ship_x = "ship_x",
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Normal,
    Swarm,
    Bug,
    Boss,
    Shield,
    Debris,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Scoopies {
    #[default]
    None = 0x00,
    Left = 0xF0,
    Right = 0x0F,
    Both = 0xFF,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    pub class: Class,
    pub x: i8,
    pub y: i8,
    pub hp: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volley {
    pub x: i8,
    pub y: i8,
    /// The bullets left in the left, centre and right lanes.
    pub lanes: [u8; 3],
}

/// An enemy shot. Its speeds are in 256ths of a unit a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub x: i8,
    pub y: i8,
    pub dx: i16,
    pub dy: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub x: i8,
    pub y: i8,
    /// The address of its `pickup_` record.
    pub record: u16,
}

/// A console that is playing the field. Its methods expect it to be between rounds.
#[derive(Clone)]
pub struct Field<'a> {
    pub console: Console<'a>,
    pub at: Layout,
    /// Where every round starts, before the controls are read.
    pub round_start: Place,
}

impl<'a> Deref for Field<'a> {
    type Target = Console<'a>;

    fn deref(&self) -> &Self::Target {
        &self.console
    }
}

impl DerefMut for Field<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.console
    }
}

impl<'a> Field<'a> {
    /// Looks at a console that is in the field, or will be.
    pub fn new(console: Console<'a>) -> Result<Self> {
        Ok(Self {
            at: Layout::read(&console)?,
            round_start: console.place("field_round")?,
            console,
        })
    }

    /// Takes a console whose player is set up to the first round of that player's level.
    pub fn enter(mut console: Console<'a>) -> Result<Self> {
        console.enter("STAGE_FIELD", "field_round")?;
        Self::new(console)
    }

    /// A new game's field with `records` free enemy records, in which nothing arrives, attacks or drops,
    /// and the level never ends.
    pub fn empty(mut console: Console<'a>, difficulty: Difficulty, records: u8) -> Result<Self> {
        console.new_player(difficulty, 1)?;
        let mut field = Self::enter(console)?;
        let most = field.symbol("ENEMY_SLOTS")?;
        ensure!(
            u16::from(records) <= most,
            "the field holds {most} enemies at most"
        );
        field.call("use_records", records.max(1).into(), 0)?;
        let director = field.symbol("direct_nothing")?;
        field.set_word("director", director)?;
        field.set_byte("drop_odds", 0)?;
        field.set_byte("attack_pace", 0)?;
        Ok(field)
    }

    /// Plays one round.
    pub fn round(&mut self) -> Result<()> {
        let Place { bank, address } = self.round_start;
        ensure!(
            self.vx.run_until(address, bank, 3 * FRAME_CYCLES)?,
            "the game has left the field, or is paused"
        );
        Ok(())
    }

    /// Arms the ship with the weapon of this name, and the most volleys that it can have in the air.
    pub fn arm(&mut self, weapon: &str, scoopies: Scoopies, autofire: bool) -> Result<()> {
        let weapon = self.symbol(&format!("WEAPON_{}", weapon.to_uppercase()))?;
        let most = self.symbol("MAX_VOLLEYS_MOST")?;
        self.set_byte("weapon", weapon as u8)?;
        self.set_byte("scoopies", scoopies as u8)?;
        self.set_byte("autofire", autofire.into())?;
        self.set_byte("max_volleys", most as u8)?;
        self.call("equip", 0, 0)
    }

    /// The address of an enemy record.
    pub fn record(&self, index: usize) -> u16 {
        self.at.enemies + index as u16 * self.at.enemy_size
    }

    /// Puts an enemy that holds still and holds its fire in a record.
    pub fn place_enemy(&mut self, index: usize, enemy: Enemy) -> Result<()> {
        let (kind, behaviour) = match enemy.class {
            Class::Normal => ("kind_moth", "standing"),
            Class::Swarm => ("kind_swarmer", "standing"),
            Class::Shield => ("kind_shield", "standing"),
            Class::Bug => ("kind_hornet", "standing_bug"),
            Class::Debris => ("kind_debris", "standing_debris"),
            Class::Boss => anyhow::bail!("a boss comes only with its own level"),
        };
        let (kind, behaviour, record) = (
            self.symbol(kind)?,
            self.symbol(behaviour)?,
            self.record(index),
        );
        let class = self
            .classes()
            .into_iter()
            .find(|pair| pair.1 == enemy.class)
            .map_or(0, |pair| pair.0);
        let Self {
            console: Console { vx, .. },
            at,
            ..
        } = self;
        vx.poke16(record + at.enemy_kind, kind);
        vx.poke16(record + at.enemy_behaviour, behaviour);
        vx.poke(record + at.enemy_class, class as u8);
        vx.poke(record + at.enemy_hp, enemy.hp);
        self.move_enemy(index, enemy.x, enemy.y);
        Ok(())
    }

    /// Puts an enemy shot that falls straight down in a slot.
    pub fn place_shot(&mut self, slot: u16, x: i8, y: i8) -> Result<()> {
        let (at, fall) = (&self.at, self.word("shot_fall")?);
        let record = at.shots + slot * at.shot_size;
        let [x, y] = [x, y].map(|units| (units as u16) << 8);
        for (offset, value) in [
            (at.shot_y, y),
            (at.shot_x, x),
            (at.shot_dy, fall),
            (at.shot_dx, 0),
        ] {
            self.console.vx.poke16(record + offset, value);
        }
        Ok(())
    }

    /// Puts the pickup of this name in a slot.
    pub fn place_pickup(&mut self, slot: u16, name: &str, x: i8, y: i8) -> Result<()> {
        let pickup = self.symbol(&format!("pickup_{name}"))?;
        let (at, vx) = (&self.at, &mut self.console.vx);
        let record = at.drops + slot * at.drop_size;
        vx.poke(record + at.drop_y, y as u8);
        vx.poke(record + at.drop_x, x as u8);
        vx.poke16(record + at.drop_pickup, pickup);
        Ok(())
    }

    pub fn move_enemy(&mut self, index: usize, x: i8, y: i8) {
        let (record, x_address) = (self.record(index), self.x_address(index));
        let Self {
            console: Console { vx, .. },
            at,
            ..
        } = self;
        vx.poke(record + at.enemy_y, y as u8);
        vx.poke(x_address, x as u8);
        vx.poke(at.lowest_enemy, y.min(vx.peek(at.lowest_enemy) as i8) as u8);
    }

    fn classes(&self) -> [(u16, Class); 6] {
        let at = &self.at;
        [
            (at.class_normal, Class::Normal),
            (at.class_swarm, Class::Swarm),
            (at.class_bug, Class::Bug),
            (at.class_boss, Class::Boss),
            (at.class_shield, Class::Shield),
            (at.class_debris, Class::Debris),
        ]
    }

    fn class(&self, index: usize) -> Option<Class> {
        let number = u16::from(self.vx.peek(self.record(index) + self.at.enemy_class));
        self.classes()
            .into_iter()
            .find(|pair| pair.0 == number)
            .map(|pair| pair.1)
    }

    fn x_address(&self, index: usize) -> u16 {
        self.record(index)
            + if self.class(index) == Some(Class::Bug) {
                self.at.bug_x
            } else {
                self.at.enemy_x
            }
    }

    fn signed(&self, address: u16) -> i8 {
        self.vx.peek(address) as i8
    }

    /// Each record in use, in the order in which they are tested. A free or exploding one is `None`.
    pub fn enemies(&self) -> impl Iterator<Item = Option<Enemy>> {
        let records = self
            .vx
            .peek16(self.at.enemies_end)
            .saturating_sub(self.at.enemies)
            / self.at.enemy_size;
        (0..usize::from(records)).map(|index| {
            Some(Enemy {
                class: self.class(index)?,
                x: self.signed(self.x_address(index)),
                y: self.signed(self.record(index) + self.at.enemy_y),
                hp: self.vx.peek(self.record(index) + self.at.enemy_hp),
            })
        })
    }

    /// The addresses of the volley records, oldest first. One spent in the last round is still among them.
    pub fn volley_records(&self) -> impl Iterator<Item = u16> {
        let count = if self.vx.peek(self.at.laser_rounds) == 0 {
            usize::MAX
        } else {
            0
        };
        let records = (self.at.volleys..)
            .step_by(self.at.volley_size.into())
            .take(count);
        records
            .take_while(|record| self.vx.peek(record + self.at.volley_y) != self.at.no_volley as u8)
    }

    /// The volleys that have strength left, oldest first.
    pub fn volleys(&self) -> impl Iterator<Item = Volley> {
        let volley = |record: u16| {
            let sides = self.vx.peek(record + self.at.volley_sides);
            Volley {
                x: self.signed(record + self.at.volley_column) ^ i8::MIN,
                y: self.signed(record + self.at.volley_y),
                lanes: [
                    sides >> 4,
                    self.vx.peek(record + self.at.volley_centre),
                    sides & 15,
                ],
            }
        };
        self.volley_records()
            .map(volley)
            .filter(|volley| volley.lanes != [0; 3])
    }

    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        let at = &self.at;
        let shot = move |record: u16| Shot {
            x: self.signed(record + at.shot_x),
            y: self.signed(record + at.shot_y),
            dx: self.vx.peek16(record + at.shot_dx) as i16,
            dy: self.vx.peek16(record + at.shot_dy) as i16,
        };
        (0..at.shot_slots)
            .map(move |slot| shot(at.shots + slot * at.shot_size))
            .filter(|shot| shot.dy != 0)
    }

    pub fn pickups(&self) -> impl Iterator<Item = Pickup> {
        let at = &self.at;
        let pickup = move |record: u16| Pickup {
            x: self.signed(record + at.drop_x),
            y: self.signed(record + at.drop_y),
            record: self.vx.peek16(record + at.drop_pickup),
        };
        (0..at.drop_slots)
            .map(move |slot| pickup(at.drops + slot * at.drop_size))
            .filter(|pickup| pickup.record != 0)
    }

    /// The y at which the laser's left, centre and right lanes end, for those that are lit.
    pub fn laser_ends(&self) -> Result<[Option<i8>; 3]> {
        let is_on = self.vx.peek(self.at.laser_rounds) != 0;
        let sides = self.vx.peek(self.at.volleys + self.at.volley_sides);
        let lit = [sides >> 4 != 0, true, sides & 15 != 0];
        let first = self.symbol("laser_targets")? + self.symbol("TARGET_Y")?;
        let size = self.symbol("TARGET_SIZE")?;
        Ok([0, 1, 2].map(|lane| {
            (is_on && lit[usize::from(lane)]).then(|| self.signed(first + lane * size))
        }))
    }

    /// The name of the player's weapon.
    pub fn weapon(&self) -> Result<String> {
        let number = self.byte("weapon")?;
        let is_held =
            |name: &&str| self.symbol(&format!("WEAPON_{name}")).ok() == Some(number.into());
        let name = self
            .rom
            .symbols
            .names_after("WEAPON_")
            .into_iter()
            .find(is_held);
        Ok(name.map_or_else(|| number.to_string(), str::to_lowercase))
    }

    pub fn scoopies(&self) -> Result<Scoopies> {
        let bits = self.byte("scoopies")?;
        let found = [Scoopies::Left, Scoopies::Right, Scoopies::Both]
            .into_iter()
            .find(|&scoopies| scoopies as u8 == bits);
        Ok(found.unwrap_or_default())
    }

    /// Whether the round just played was the last before the game leaves the field.
    pub fn is_over(&self) -> Result<bool> {
        Ok(self.word("director")? == self.symbol("level_over")?)
    }

    pub fn ship_x(&self) -> i8 {
        self.signed(self.at.ship_x)
    }
}
