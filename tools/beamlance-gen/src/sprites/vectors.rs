//! The sprite format of `rom/core/sprite.asm`, and what its drawers cost.

use kurbo::Line;

use super::route;
use crate::output::Asm;

/// A position or a speed in DAC steps: x, then y upward.
pub(super) type Steps = (i32, i32);

/// The fastest speed. -128 is left out because the mirrored drawer cannot negate it.
const MAX_SPEED: i32 = 127;
const VECTOR_BYTES: usize = 3;
/// Lighting the beam and darkening it again.
const STROKE_CYCLES: u32 = 17;
const RETURN_CYCLES: u32 = 5;
/// The small drawer is unrolled, so it jumps back between strokes and within long ones.
const JUMP_CYCLES: u32 = 4;
const UNROLLED_VECTORS: usize = 15;

/// The length of a sprite's ramps: longer ones reach further and cost more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Small,
    Medium,
    Large,
}

impl Scale {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }

    /// DAC steps in one unit of the field.
    pub fn steps(self) -> f64 {
        match self {
            Self::Small => 12.0,
            Self::Medium => 6.0,
            Self::Large => 3.0,
        }
    }

    pub(super) fn vector_cycles(self) -> u32 {
        match self {
            Self::Small => 30,
            Self::Medium => 41,
            Self::Large => 62,
        }
    }

    /// What a gap between strokes costs, besides its dark vectors.
    pub(super) fn gap_cycles(self) -> u32 {
        STROKE_CYCLES + if self == Self::Small { JUMP_CYCLES } else { 0 }
    }
}

/// One ramp of the beam, in DAC steps with y upward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Vector {
    pub x: i8,
    pub y: i8,
    pub lit: bool,
}

/// One picture, as the drawers take it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub scale: Scale,
    pub vectors: Vec<Vector>,
}

impl Picture {
    /// Draws `figure` in the cheapest order found. Vertices are rounded, not vectors, so outlines close exactly.
    pub(super) fn of(figure: &[Line], scale: Scale) -> Self {
        let round = |p: kurbo::Point| {
            (
                (p.x * scale.steps()).round() as i32,
                (p.y * scale.steps()).round() as i32,
            )
        };
        let edges = figure.iter().map(|line| (round(line.p0), round(line.p1)));
        let mut picture = Self {
            scale,
            vectors: Vec::new(),
        };
        for stroke in route::strokes(edges, scale) {
            picture.move_to(stroke[0]);
            // The format has no stroke of one vector.
            let least = if stroke.len() == 2 { 2 } else { 1 };
            for edge in stroke.windows(2) {
                picture.push(edge[0], edge[1], ramps(edge[0], edge[1]).max(least), true);
            }
        }
        picture
    }

    /// Adds dark vectors from the picture's end to `target`.
    pub(super) fn move_to(&mut self, target: Steps) {
        let end = self
            .vectors
            .iter()
            .fold((0, 0), |(x, y), v| (x + i32::from(v.x), y + i32::from(v.y)));
        self.push(end, target, ramps(end, target), false);
    }

    fn push(&mut self, from: Steps, to: Steps, count: u32, lit: bool) {
        let count = count as i32;
        let share = |whole: i32, i: i32| (whole * (i + 1) / count - whole * i / count) as i8;
        self.vectors.extend((0..count).map(|i| Vector {
            x: share(to.0 - from.0, i),
            y: share(to.1 - from.1, i),
            lit,
        }));
    }

    /// The lit lines, in field units from the origin with y upward.
    pub fn lines(&self) -> Vec<[(f64, f64); 2]> {
        let mut at = (0.0, 0.0);
        let unit = |(x, y): (f64, f64)| (x / self.scale.steps(), y / self.scale.steps());
        let line = |v: &Vector| {
            let from = at;
            at = (at.0 + f64::from(v.x), at.1 + f64::from(v.y));
            v.lit.then(|| [unit(from), unit(at)])
        };
        self.vectors.iter().filter_map(line).collect()
    }

    pub fn strokes(&self) -> impl Iterator<Item = &[Vector]> {
        self.vectors
            .split(|v| !v.lit)
            .filter(|stroke| !stroke.is_empty())
    }

    pub fn lit_vectors(&self) -> usize {
        self.vectors.iter().filter(|v| v.lit).count()
    }

    pub fn bytes(&self) -> usize {
        self.vectors.len() * VECTOR_BYTES
    }

    /// From the drawer's first fetch to the end of its return. The mirrored drawer takes 2 more a vector.
    pub fn cycles(&self) -> u32 {
        let gaps = self.strokes().count().saturating_sub(1) as u32;
        let jumps: usize = match self.scale {
            Scale::Small => self
                .strokes()
                .map(|s| (s.len() - 2) / UNROLLED_VECTORS)
                .sum(),
            _ => 0,
        };
        self.vectors.len() as u32 * self.scale.vector_cycles()
            + gaps * self.scale.gap_cycles()
            + jumps as u32 * JUMP_CYCLES
            + STROKE_CYCLES
            + RETURN_CYCLES
    }

    /// Writes the picture under `label`.
    pub(super) fn write(&self, label: &str, asm: &mut Asm) {
        asm.label(label)
            .note(format!("{} cycles, {} bytes", self.cycles(), self.bytes()));
        let lit_at = |i: usize| self.vectors.get(i).is_some_and(|v| v.lit);
        let last = self.vectors.iter().rposition(|v| v.lit);
        for (i, vector) in self.vectors.iter().enumerate() {
            let flags = if Some(i) == last {
                "VECTOR_ENDS"
            } else if vector.lit && !(lit_at(i.wrapping_sub(1)) && lit_at(i + 1)) {
                "VECTOR_TURNS"
            } else {
                "VECTOR_PLAIN"
            };
            asm.op("fcb", format!("{},{flags},{}", vector.x, vector.y));
            if !vector.lit {
                asm.note("dark");
            }
        }
    }
}

/// How many vectors it takes to get from one point to another.
pub(super) fn ramps(from: Steps, to: Steps) -> u32 {
    from.0
        .abs_diff(to.0)
        .max(from.1.abs_diff(to.1))
        .div_ceil(MAX_SPEED as u32)
}
