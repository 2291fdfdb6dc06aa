//! The order in which a model's edges are drawn.
//!
//! The ROM walks one route from every side and leaves out the hidden edges. Each gap costs a
//! dark vector, so the best route is the one with the fewest gaps over all views.

use std::collections::BTreeSet;

use super::geometry::directions;
use super::model::{Edge, Model};

/// The bytes of RAM for one object's strokes. Of these the last 3 stay free, as the ROM tests for room before it knows its need.
pub const SHAPE_BYTES: usize = 56;
const SPARE_BYTES: usize = 3;
/// The ROM's time for a ship, and the limit on drawing between zeroings, count on this.
pub const MAX_VECTORS: usize = 22;
const VIEWS: usize = 2000;
/// The eye's distances, in radii: the nearest that perspective shows, and far away.
const DISTANCES: [f64; 2] = [4.0, 1000.0];

pub struct Route {
    /// Each edge runs from its first end to its second.
    pub edges: Vec<Edge>,
    /// The most vectors, lit and dark, from any side.
    pub most_vectors: usize,
    most_bytes: usize,
    total_strokes: usize,
}

impl Route {
    /// Improves the route by reversing or moving parts of it until no change helps.
    pub fn plan(model: &Model) -> Self {
        let views = views(model);
        let mut best = Self::measure(model.edges.clone(), &views);
        loop {
            let before = best.cost();
            for last in 0..model.edges.len() {
                for first in 0..=last {
                    for change in [
                        reverse,
                        |part: &mut [Edge]| part.rotate_left(1),
                        |part: &mut [Edge]| part.rotate_right(1),
                    ] {
                        let mut edges = best.edges.clone();
                        change(&mut edges[first..=last]);
                        let route = Self::measure(edges, &views);
                        if route.cost() < best.cost() {
                            best = route;
                        }
                    }
                }
            }
            if best.cost() == before {
                return best;
            }
        }
    }

    pub fn fits(&self) -> bool {
        self.most_bytes + SPARE_BYTES <= SHAPE_BYTES && self.most_vectors <= MAX_VECTORS
    }

    fn cost(&self) -> (usize, usize) {
        (self.total_strokes, self.most_vectors)
    }

    fn measure(edges: Vec<Edge>, views: &BTreeSet<u8>) -> Self {
        let (mut most_vectors, mut most_bytes, mut total_strokes) = (0, 0, 0);
        for shown in views {
            let (mut pen, mut strokes, mut lit) = (None, 0, 0);
            for edge in edges.iter().filter(|edge| edge.faces & shown != 0) {
                strokes += usize::from(pen != Some(edge.ends[0]));
                lit += 1;
                pen = Some(edge.ends[1]);
            }
            most_vectors = most_vectors.max(strokes + lit);
            most_bytes = most_bytes.max(3 * strokes + 2 * lit + 1);
            total_strokes += strokes;
        }
        Self {
            edges,
            most_vectors,
            most_bytes,
            total_strokes,
        }
    }
}

fn reverse(part: &mut [Edge]) {
    part.reverse();
    part.iter_mut().for_each(|edge| edge.ends.reverse());
}

/// The sets of faces that can show together.
fn views(model: &Model) -> BTreeSet<u8> {
    if model.planes.is_empty() {
        return [u8::MAX].into();
    }
    directions(VIEWS)
        .flat_map(|way| DISTANCES.map(|distance| way.map(|part| part * distance * model.radius)))
        .map(|eye| {
            let planes = model.planes.iter();
            planes.fold(0, |bits, plane| {
                bits << 1 | u8::from(plane.height(eye) > 0.0)
            })
        })
        .collect()
}
