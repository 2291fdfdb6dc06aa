//! A blueprint's vertices, faces and edges, mirrored and checked.

use std::collections::{BTreeMap, BTreeSet};

use toml::Spanned;

use super::geometry::{Plane, Point, length};
use crate::Result;
use crate::data::DataFile;

/// The ROM keeps the visible faces in one byte.
const MAX_FACES: usize = 8;
/// Twins count.
pub const MAX_VERTICES: usize = 16;
const MAX_COORDINATE: f64 = 10_000.0;
/// How far from its plane a face's vertex may lie, as a share of the model's radius.
const TOLERANCE: f64 = 0.02;

/// Vertex names with spaces between them: the corners of a face, or a run of edges.
pub type Names = Spanned<String>;
pub type Vertices = Spanned<BTreeMap<String, Spanned<Vec<i64>>>>;

#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [usize; 2],
    /// A bit for each face that the edge shows with.
    pub faces: u8,
}

pub struct Model {
    pub names: Vec<String>,
    /// In a solid, a vertex right of the middle is followed by its twin.
    pub points: Vec<Point>,
    pub planes: Vec<Plane>,
    pub edges: Vec<Edge>,
    pub radius: f64,
    solid: bool,
}

impl Model {
    /// `faces` is None for a flat drawing.
    pub fn read(
        file: &DataFile,
        vertices: &Vertices,
        faces: Option<&Spanned<Vec<Names>>>,
        edges: &[Names],
    ) -> Result<Self> {
        let mut model = Self::with_vertices(file, vertices, faces.is_some())?;
        if let Some(faces) = faces {
            model.add_hull(file, faces)?;
        }
        for names in edges {
            for run in model.both_sides(file, names, 2)? {
                for pair in run.windows(2) {
                    model.add_edge(file, names, [pair[0], pair[1]])?;
                }
            }
        }
        let unused = |vertex: &usize| !model.edges.iter().any(|edge| edge.ends.contains(vertex));
        match (0..model.points.len()).find(unused) {
            Some(vertex) => {
                let name = model.names[vertex].trim_start_matches('-');
                let span = vertices.get_ref()[name].span();
                Err(file.error(span, format!("no face or edge uses the vertex {name:?}")))
            }
            None => Ok(model),
        }
    }

    fn with_vertices(file: &DataFile, vertices: &Vertices, solid: bool) -> Result<Self> {
        let (mut names, mut points) = (Vec::new(), Vec::new());
        for (name, place) in vertices.get_ref() {
            let refuse = |cause: &str| Err(file.error(place.span(), cause));
            file.new_name(&Spanned::new(place.span(), name.clone()), [])?;
            let &[x, y, z] = place.get_ref().as_slice() else {
                return refuse("a vertex is three numbers: x, y and z");
            };
            let point = [x, y, z].map(|part| part as f64);
            if length(point) > MAX_COORDINATE {
                return refuse("a vertex must be within 10,000 of the centre");
            } else if solid && x < 0 {
                return refuse(
                    "x cannot be negative: list the right half, and the left mirrors it",
                );
            } else if !solid && z != 0 {
                return refuse("a body of the sky is flat: z must be 0");
            }
            names.push(name.clone());
            points.push(point);
            if solid && x > 0 {
                names.push(format!("-{name}"));
                points.push([-point[0], point[1], point[2]]);
            }
        }
        let radius = points.iter().copied().map(length).fold(0.0, f64::max);
        if points.len() > MAX_VERTICES || radius == 0.0 {
            let cause = format!(
                "a blueprint has up to {MAX_VERTICES} vertices, twins included, and not all at the centre; this has {}",
                points.len()
            );
            return Err(file.error(vertices.span(), cause));
        }
        Ok(Self {
            names,
            points,
            planes: Vec::new(),
            edges: Vec::new(),
            radius,
            solid,
        })
    }

    /// The named vertices and, in a solid, their mirror image.
    fn both_sides(&self, file: &DataFile, names: &Names, least: usize) -> Result<Vec<Vec<usize>>> {
        let known = || self.names.iter().map(String::as_str);
        let run: Vec<usize> = names
            .get_ref()
            .split_whitespace()
            .map(|name| file.position(&Spanned::new(names.span(), name.into()), known(), "vertex"))
            .collect::<Result<_>>()?;
        if !(least..=2 * MAX_VERTICES).contains(&run.len()) {
            let cause = format!("name from {least} to {} vertices", 2 * MAX_VERTICES);
            return Err(file.error(names.span(), cause));
        }
        let twin = |&vertex: &usize| match self.points[vertex][0] {
            x if self.solid && x > 0.0 => vertex + 1,
            x if self.solid && x < 0.0 => vertex - 1,
            _ => vertex,
        };
        let mirrored = run.iter().map(twin).collect();
        Ok(vec![run, mirrored])
    }

    /// Adds the faces and their edges. Hiding faces is enough to hide lines only on a closed, convex hull.
    fn add_hull(&mut self, file: &DataFile, list: &Spanned<Vec<Names>>) -> Result<()> {
        let mut faces = BTreeMap::new();
        for names in list.get_ref() {
            for face in self.both_sides(file, names, 3)? {
                let corners: BTreeSet<usize> = face.iter().copied().collect();
                faces.entry(corners).or_insert((names, face));
            }
        }
        if !(4..=MAX_FACES).contains(&faces.len()) {
            let cause = format!(
                "a hull has from 4 to {MAX_FACES} faces, mirrored ones included; this has {}",
                faces.len()
            );
            return Err(file.error(list.span(), cause));
        }
        let hull: BTreeSet<usize> = faces.keys().flatten().copied().collect();
        let centre = [0, 1, 2].map(|axis| {
            hull.iter().map(|&v| self.points[v][axis]).sum::<f64>() / hull.len() as f64
        });

        let mut sides: BTreeMap<[usize; 2], Vec<&Names>> = BTreeMap::new();
        for (names, face) in faces.values() {
            let refuse = |cause: String| file.error(names.span(), cause);
            let plane = Plane::through(face, &self.points, centre)
                .ok_or_else(|| refuse("the face has no area, or cuts the hull in two".into()))?;
            for &vertex in &hull {
                let (name, height) = (&self.names[vertex], plane.height(self.points[vertex]));
                if face.contains(&vertex) && height.abs() > self.slack() {
                    return Err(refuse(format!("the face is not flat: {name:?} is off it")));
                } else if height > self.slack() {
                    let cause = format!("the hull is not convex: {name:?} is outside this face");
                    return Err(refuse(cause));
                }
            }
            self.planes.push(plane);
            for (&a, &b) in face.iter().zip(face.iter().cycle().skip(1)) {
                sides.entry([a.min(b), a.max(b)]).or_default().push(names);
            }
        }
        for (ends, faces) in sides {
            if faces.len() != 2 {
                let cause = format!(
                    "the hull is not closed: {} needs exactly two faces",
                    self.describe(ends)
                );
                return Err(file.error(faces[0].span(), cause));
            }
            self.add_edge(file, faces[0], ends)?;
        }
        Ok(())
    }

    /// An edge shows with each face that it lies on or outside: nothing can hide it then.
    fn add_edge(&mut self, file: &DataFile, names: &Names, [a, b]: [usize; 2]) -> Result<()> {
        let ends = [a.min(b), a.max(b)];
        let clear = |plane: &Plane| {
            ends.iter()
                .all(|&v| plane.height(self.points[v]) >= -self.slack())
        };
        let faces = if self.solid {
            let planes = self.planes.iter();
            planes.fold(0, |bits, plane| bits << 1 | u8::from(clear(plane)))
        } else {
            u8::MAX
        };
        if faces == 0 || a == b {
            let cause = format!(
                "{} is never seen: it must have a length, and lie on or outside a face",
                self.describe(ends)
            );
            return Err(file.error(names.span(), cause));
        }
        if !self.edges.iter().any(|edge| edge.ends == ends) {
            self.edges.push(Edge { ends, faces });
        }
        Ok(())
    }

    fn slack(&self) -> f64 {
        self.radius * TOLERANCE
    }

    fn describe(&self, [a, b]: [usize; 2]) -> String {
        format!("the edge from {:?} to {:?}", self.names[a], self.names[b])
    }
}
