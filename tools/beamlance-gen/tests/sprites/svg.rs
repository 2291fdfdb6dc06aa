//! SVG as people type it and save it.

use crate::{compile, shapes};

const SQUARE: &str = "<polygon points='-4,0 4,0 4,-8 -4,-8'/>";

#[test]
fn every_way_to_write_a_square_gives_the_same_sprite() {
    for body in [
        "<rect x='-4' y='-8' width='8px' height='8'/>",
        "<path d='m-4,0h8v-8H-4z'/>",
        "<g transform='translate(4)'><g transform='scale(2) rotate(180)'><rect width='4' height='4'/></g></g>",
        "<g data-mirror='X'><line x1='4' x2='4' y2='-8'/><path d='M-4 0H4M4-8H-4'/></g>",
        &format!("{SQUARE}<image style='fill:none; display: none'/><defs><circle r='9'/></defs>"),
    ] {
        assert_eq!(
            shapes(body).unwrap().frames,
            shapes(SQUARE).unwrap().frames,
            "{body}"
        );
    }
}

#[test]
fn an_inkscape_file_with_a_hidden_frame_is_read() {
    let text = format!(
        "\n<?xml version='1.0'?>\n<svg xmlns='http://www.w3.org/2000/svg' xmlns:i='http://www.inkscape.org/namespaces/inkscape' xmlns:s='s' width='9mm'>
        <s:namedview/><g id='layer2' i:label='Frame-2' style='display:none'><circle r='6'/></g><g id='frame-1'>{SQUARE}</g></svg>\n\n"
    )
    .replace('\n', "\r\n");
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        let sprite = compile("Bosses/Big.SVG", bytes).unwrap();
        assert_eq!(sprite.stem(), "boss_big");
        assert_eq!(sprite.frames[0], shapes(SQUARE).unwrap().frames[0]);
        let circle = sprite.frames[1].lines();
        assert!(
            circle.len() >= 8
                && circle
                    .iter()
                    .all(|[a, _]| (a.0.hypot(a.1) - 6.0).abs() < 0.2)
        );
    }
}

#[test]
fn faults_name_the_file_the_line_and_the_cause() {
    for (body, cause) in [
        ("<text>A</text>", "<text> cannot be drawn"),
        ("<path d='M0 0 L5 x'/>", "bad path data"),
        ("<path/>", "needs a `d`"),
        ("<polygon points='0,0 1,2 3'/>", "pairs of numbers"),
        ("<polygon points='0,0 1,z'/>", "bad points"),
        ("<rect width='5mm' height='5'/>", "plain number"),
        ("<line x2='5' transform='spin(3)'/>", "bad transform"),
        ("<line x2='5' data-mirror='z'/>", "must be one of: x"),
        ("<line x2='400'/>", "off the screen"),
        ("<path d='M0 0A1e30 1e30 0 1 1 5 5'/>", "below a million"),
        (
            "<path d='M0 0L9 0' transform='scale(1e300)'/>",
            "off the screen",
        ),
        ("<g id='frame-2'><line x2='5'/></g>", "none left out"),
        ("<g id='frame-1'/><g id='frame-1'/>", "given twice"),
        ("<g id='frame-1'/>", "no line to draw"),
        ("<g></path>", "expected 'g'"),
    ] {
        let error = shapes(&format!("<!-- -->\n{body}")).unwrap_err();
        assert!(
            error.starts_with("sprites/things/a.svg:3: ") && error.contains(cause),
            "{body}: {error}"
        );
    }
}

#[test]
fn limits_are_stated() {
    let zigzag = |count: usize| {
        format!(
            "<polyline points='{}'/>",
            (0..count)
                .map(|i| format!("{},{} ", i % 300, i % 2))
                .collect::<String>()
        )
    };
    for (result, cause) in [
        (shapes(&zigzag(120)), "split it into several"),
        (shapes(&zigzag(50_000)), "256 lines at most"),
        (shapes(&"<g>".repeat(100_000)), "XML nodes at most"),
        (
            compile(
                "enemies/a.svg",
                format!("<svg data-scale='large'>{SQUARE}</svg>"),
            ),
            "always of the small scale",
        ),
        (compile("things/a b.svg", SQUARE), "letters, digits and _"),
        (
            compile("font.svg", "<svg><path id='glyph-a' d='M0 0 5-15'/></svg>"),
            "glyph-a must have lines",
        ),
    ] {
        let error = result.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
