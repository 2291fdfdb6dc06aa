//! Reads the lines of an SVG file. Fills, colours and stroke widths mean nothing to a beam.

use std::collections::BTreeMap;
use std::fmt::Display;

use kurbo::{Affine, BezPath, Ellipse, Line, PathEl, Point, Rect, Shape};
use roxmltree::{Document, Node, ParsingOptions};
use svgtypes::{Length, LengthUnit, NumberListParser, PathParser, PathSegment, Transform};

use crate::data::DataFile;
use crate::{Error, Result};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const INKSCAPE_LABEL: (&str, &str) = ("http://www.inkscape.org/namespaces/inkscape", "label");

const MAX_NODES: u32 = 2_000;
/// Far more lines than one zeroing of the beam lasts for.
const MAX_LINES: usize = 256;
/// No point of the screen is further than this from any other, along an axis.
const MAX_REACH: f64 = 330.0;
/// Before any transform. The work of following an arc grows with its size.
const MAX_NUMBER: f64 = 1e6;
/// How far, in units, a curve's straight pieces may stray from it.
const CURVE_TOLERANCE: f64 = 0.5;

/// Lines in field units, with y upward.
pub type Figure = Vec<Line>;

/// A named group: a frame of a sprite or a glyph of the font.
pub struct Part {
    pub figure: Figure,
    pub line: usize,
}

/// A parsed SVG file.
pub struct Svg<'a> {
    file: &'a DataFile<'a>,
    document: Document<'a>,
}

/// What an element takes from the elements around it.
#[derive(Clone, Copy)]
struct Context<'a> {
    transform: Affine,
    mirrored: bool,
    part: Option<&'a str>,
}

impl<'a> Svg<'a> {
    pub fn parse(file: &'a DataFile<'a>) -> Result<Self> {
        let options = ParsingOptions {
            allow_dtd: true,
            nodes_limit: MAX_NODES,
            ..Default::default()
        };
        let start = file.text.len() - file.text.trim_start().len();
        // XML allows nothing before its declaration, not even a blank line.
        let text = if file.text[start..].starts_with("<?xml") {
            &file.text[start..]
        } else {
            &file.text
        };
        let skipped = file.line_at(file.text.len() - text.len()) - 1;
        let document = Document::parse_with_options(text, options).map_err(|e| match e {
            roxmltree::Error::NodesLimitReached => Error::in_file(
                file.path,
                format!("a drawing may have {MAX_NODES} XML nodes at most"),
            ),
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                Error::at(file.path, file.text.lines().count(), e)
            }
            _ => Error::at(file.path, e.pos().row as usize + skipped, e),
        })?;
        let svg = Self { file, document };
        if !svg.root().has_tag_name("svg") {
            return Err(svg.error(svg.root(), "the outermost element must be <svg>"));
        }
        Ok(svg)
    }

    fn root(&self) -> Node<'_, 'a> {
        self.document.root_element()
    }

    /// The line of the `<svg>` tag.
    pub fn root_line(&self) -> usize {
        self.line_of(self.root())
    }

    fn line_of(&self, node: Node) -> usize {
        let skipped = self.file.text.len() - self.document.input_text().len();
        self.file.line_at(skipped + node.range().start)
    }

    fn error(&self, node: Node, cause: impl Display) -> Error {
        Error::at(self.file.path, self.line_of(node), cause)
    }

    /// Which of `choices` an attribute of the `<svg>` tag names.
    pub fn setting<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.choice(self.root(), name, choices)
    }

    fn choice<T: Copy>(&self, node: Node, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(given) = node
            .attributes()
            .find(|a| a.name().eq_ignore_ascii_case(name))
        else {
            return Ok(None);
        };
        let given = given.value().trim();
        match choices
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(given))
        {
            Some(&(_, value)) => Ok(Some(value)),
            None => {
                let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
                Err(self.error(
                    node,
                    format!(
                        "{name} is {given:?}, but must be one of: {}",
                        words.join(", ")
                    ),
                ))
            }
        }
    }

    /// The parts whose ids or Inkscape labels start with `prefix`, by the rest of the name in lower case.
    /// What lies outside them all belongs to each; with no part, it is returned under the empty name.
    pub fn parts(&self, prefix: &str) -> Result<BTreeMap<String, Part>> {
        let mut parts = BTreeMap::new();
        let mut common = Part {
            figure: Vec::new(),
            line: self.root_line(),
        };
        let outermost = Context {
            transform: Affine::FLIP_Y,
            mirrored: false,
            part: None,
        };
        let mut pending = vec![(self.root(), outermost)];
        while let Some((node, mut context)) = pending.pop() {
            if let Some(name) = part_name(node, prefix) {
                let part = Part {
                    figure: Vec::new(),
                    line: self.line_of(node),
                };
                if context.part.is_some() {
                    return Err(self.error(
                        node,
                        format!("{prefix}{name} lies inside another {prefix} group"),
                    ));
                }
                if parts.insert(name.to_lowercase(), part).is_some() {
                    return Err(self.error(node, format!("{prefix}{name} is given twice")));
                }
                context.part = Some(name);
            } else if is_hidden(node) {
                // A hidden part still counts: artists hide the frames they are not working on.
                continue;
            }
            context.transform *= self.transform(node)?;
            context.mirrored |= self.choice(node, "data-mirror", &[("x", true)])?.is_some();
            if matches!(node.tag_name().name(), "svg" | "g" | "a") {
                let drawn = |child: &Node| {
                    child.is_element()
                        && matches!(child.tag_name().namespace(), None | Some(SVG_NAMESPACE))
                };
                pending.extend(
                    node.children()
                        .rev()
                        .filter(drawn)
                        .map(|child| (child, context)),
                );
            } else {
                let part = context
                    .part
                    .and_then(|name| parts.get_mut(&name.to_lowercase()));
                self.add_lines(node, context, &mut part.unwrap_or(&mut common).figure)?;
            }
        }
        if parts.is_empty() {
            return Ok(BTreeMap::from([(String::new(), common)]));
        }
        for part in parts.values_mut() {
            part.figure.extend(&common.figure);
        }
        Ok(parts)
    }

    fn transform(&self, node: Node) -> Result<Affine> {
        let text = node.attribute("transform").unwrap_or_default();
        let t: Transform = text
            .parse()
            .map_err(|e| self.error(node, format!("bad transform: {e}")))?;
        Ok(Affine::new([t.a, t.b, t.c, t.d, t.e, t.f]))
    }

    fn add_lines(&self, node: Node, context: Context, figure: &mut Figure) -> Result<()> {
        let path = context.transform * self.outline(node)?;
        let within = |p: Point| p.x.abs() <= MAX_REACH && p.y.abs() <= MAX_REACH;
        if !path
            .segments()
            .map(|s| s.to_cubic())
            .all(|c| [c.p0, c.p1, c.p2, c.p3].into_iter().all(within))
        {
            return Err(self.error(node, format!("the shape reaches more than {MAX_REACH} units from the origin, which is off the screen")));
        }
        let mut straight: Vec<PathEl> = Vec::new();
        kurbo::flatten(&path, CURVE_TOLERANCE, |element| straight.push(element));
        for line in kurbo::segments(straight).filter_map(|segment| segment.as_line()) {
            figure.push(line);
            if context.mirrored {
                figure.push(Affine::FLIP_X * line);
            }
        }
        if figure.len() > MAX_LINES {
            return Err(self.error(node, format!("a sprite may have {MAX_LINES} lines at most")));
        }
        Ok(())
    }

    fn outline(&self, node: Node) -> Result<BezPath> {
        let length = |name| self.length(node, name);
        let point = |x, y| Ok::<_, Error>(Point::new(length(x)?, length(y)?));
        let ellipse = |rx, ry| {
            Ok(Ellipse::new(point("cx", "cy")?, point(rx, ry)?.to_vec2(), 0.0).to_path(0.01))
        };
        match node.tag_name().name() {
            "path" => self.path(node),
            "polyline" => self.polyline(node, false),
            "polygon" => self.polyline(node, true),
            "line" => Ok(Line::new(point("x1", "y1")?, point("x2", "y2")?).to_path(0.0)),
            "rect" => {
                let rect =
                    Rect::from_origin_size(point("x", "y")?, (length("width")?, length("height")?));
                Ok(match length("rx")?.max(length("ry")?) {
                    radius if radius > 0.0 => rect.to_rounded_rect(radius).to_path(0.01),
                    _ => rect.to_path(0.0),
                })
            }
            "circle" => ellipse("r", "r"),
            "ellipse" => ellipse("rx", "ry"),
            "defs" | "title" | "desc" | "metadata" | "style" => Ok(BezPath::new()),
            other => Err(self.error(
                node,
                format!("<{other}> cannot be drawn: convert it to a path, or hide it"),
            )),
        }
    }

    fn path(&self, node: Node) -> Result<BezPath> {
        let text = node
            .attribute("d")
            .ok_or_else(|| self.error(node, "a <path> needs a `d` attribute"))?;
        let bad = |e: &dyn Display| self.error(node, format!("bad path data: {e}"));
        // The strict parser goes first: kurbo's stops without a word at what it cannot read.
        for segment in PathParser::from(text) {
            if !is_modest(segment.map_err(|e| bad(&e))?) {
                return Err(bad(&"its numbers must be below a million"));
            }
        }
        BezPath::from_svg(text).map_err(|e| bad(&e))
    }

    fn polyline(&self, node: Node, closed: bool) -> Result<BezPath> {
        let numbers: Vec<f64> =
            NumberListParser::from(node.attribute("points").unwrap_or_default().trim())
                .collect::<std::result::Result<_, _>>()
                .map_err(|e| self.error(node, format!("bad points: {e}")))?;
        let ([[x, y], rest @ ..], []) = numbers.as_chunks() else {
            return Err(self.error(node, "`points` needs pairs of numbers"));
        };
        let mut path = BezPath::new();
        path.move_to((*x, *y));
        for &[x, y] in rest {
            path.line_to((x, y));
        }
        if closed {
            path.close_path();
        }
        Ok(path)
    }

    fn length(&self, node: Node, name: &str) -> Result<f64> {
        let text = node.attribute(name).unwrap_or("0");
        match text.trim().parse() {
            Ok(Length {
                number,
                unit: LengthUnit::None | LengthUnit::Px,
            }) if number.abs() < MAX_NUMBER => Ok(number),
            _ => Err(self.error(
                node,
                format!("{name} is {text:?}, but must be a plain number below a million"),
            )),
        }
    }
}

fn is_modest(segment: PathSegment) -> bool {
    use PathSegment::*;
    let size = match segment {
        EllipticalArc { rx, ry, x, y, .. } => rx.hypot(ry).max(x.hypot(y)),
        MoveTo { x, y, .. }
        | LineTo { x, y, .. }
        | CurveTo { x, y, .. }
        | SmoothCurveTo { x, y, .. }
        | Quadratic { x, y, .. }
        | SmoothQuadratic { x, y, .. } => x.hypot(y),
        HorizontalLineTo { x: length, .. } | VerticalLineTo { y: length, .. } => length.abs(),
        ClosePath { .. } => 0.0,
    };
    size < MAX_NUMBER
}

fn part_name<'n>(node: Node<'n, '_>, prefix: &str) -> Option<&'n str> {
    [node.attribute(INKSCAPE_LABEL), node.attribute("id")]
        .into_iter()
        .flatten()
        .find_map(|name| {
            let (start, rest) = name.trim().split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then_some(rest)
        })
}

fn is_hidden(node: Node) -> bool {
    let style = node.attribute("style").unwrap_or_default();
    let styled = style.split(';').filter_map(|rule| rule.split_once(':'));
    styled
        .chain(node.attributes().map(|a| (a.name(), a.value())))
        .any(|(name, value)| {
            matches!(
                (name.trim(), value.trim()),
                ("display", "none") | ("visibility", "hidden")
            )
        })
}
