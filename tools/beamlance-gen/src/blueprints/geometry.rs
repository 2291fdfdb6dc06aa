//! Points and planes in a blueprint's space: x to the right, y up and z forward.

pub type Point = [f64; 3];

pub fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|axis| a[axis] - b[axis])
}

pub fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

pub fn length(a: Point) -> f64 {
    dot(a, a).sqrt()
}

fn cross(a: Point, b: Point) -> Point {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

/// The plane of a face.
pub struct Plane {
    /// The three vertices that span most of the face, clockwise as seen from outside.
    pub corners: [usize; 3],
    /// Of length 1, pointing out of the hull.
    pub normal: Point,
    offset: f64,
}

impl Plane {
    /// The plane through the vertices of `face`, turned away from `inside`. None if they lie on one line.
    pub fn through(face: &[usize], points: &[Point], inside: Point) -> Option<Self> {
        let normal =
            |[a, b, c]: [usize; 3]| cross(minus(points[b], points[a]), minus(points[c], points[a]));
        let outward = |corners: [usize; 3]| dot(normal(corners), minus(points[corners[0]], inside));
        let pairs = || face.iter().flat_map(|&b| face.iter().map(move |&c| (b, c)));
        let corners = face
            .iter()
            .flat_map(|&a| pairs().map(move |(b, c)| [a, b, c]))
            .filter(|&corners| outward(corners) > 0.0)
            .max_by_key(|&corners| length(normal(corners)) as u64)?;
        let normal = normal(corners).map(|part| part / length(normal(corners)));
        Some(Self {
            corners,
            normal,
            offset: dot(normal, points[corners[0]]),
        })
    }

    /// How far the point lies outside the plane; negative inside.
    pub fn height(&self, point: Point) -> f64 {
        dot(self.normal, point) - self.offset
    }
}

/// Directions spread evenly over the sphere, on a golden-angle spiral.
pub fn directions(count: usize) -> impl Iterator<Item = Point> {
    let golden_angle = std::f64::consts::PI * (3.0 - 5f64.sqrt());
    (0..count).map(move |index| {
        let y = 1.0 - (2 * index + 1) as f64 / count as f64;
        let (sin, cos) = (golden_angle * index as f64).sin_cos();
        let ring = (1.0 - y * y).sqrt();
        [ring * cos, y, ring * sin]
    })
}
