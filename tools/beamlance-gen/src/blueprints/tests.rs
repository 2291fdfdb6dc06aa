use super::*;

const PATH: &str = "pursuit/blueprints/dart.toml";
const DART: &str = r#"type = "warship"
targetable_area = 4225
hit_points = 3
speed = 9
points = 200
faces = ["nose wing spine", "nose wing -wing", "spine wing -wing"]
edges = ["wing gun"]
[vertices]
nose = [0, 0, 90]
wing = [60, -20, -50]
spine = [0, 30, -50]
gun = [60, -20, 10]
"#;

fn compiled(text: &str) -> Result<String> {
    let mut out = Output::default();
    compile(&[(PATH.into(), text.into())].into(), &mut out)?;
    let source = &out.files["generated/blueprints/blueprint_dart.asm"];
    Ok(String::from_utf8_lossy(source).into())
}

#[test]
fn letter_case_line_ends_and_a_bom_change_nothing() {
    let typed = format!("\u{feff}{}", DART.to_uppercase().replace('\n', "\r\n\r\n"));
    assert_eq!(compiled(&typed).unwrap(), compiled(DART).unwrap());
}

#[test]
fn each_hull_edge_shows_with_its_two_faces() {
    let source = compiled(
        &DART
            .replace("edges = [\"wing gun\"]", "")
            .replace("gun =", "#"),
    )
    .unwrap();
    let masks = source
        .split('%')
        .skip(1)
        .map(|rest| rest[..8].matches('1').count());
    assert_eq!(masks.filter(|&faces| faces > 0).collect::<Vec<_>>(), [2; 6]);
}

#[test]
fn faults_are_refused_with_their_line() {
    let crowd: String = (1..8).map(|n| format!("v{n} = [{n}, 0, 0]\n")).collect();
    for (old, new, line, cause) in [
        (
            "4225",
            "65536",
            2,
            "targetable_area must be from 1 to 65535",
        ),
        (
            "hit_points = 3",
            "hit_points = 0",
            3,
            "hit_points must be from 1",
        ),
        ("speed = 9\n", "", 1, "a ship needs `speed`"),
        (
            "warship",
            "sky",
            1,
            "a body of the sky has no `targetable_area`",
        ),
        ("warship", "boat", 1, "no type named \"boat\""),
        (
            "nose wing spine",
            "nose wong spine",
            6,
            "no vertex named \"wong\"",
        ),
        ("nose wing spine", "nose wing", 6, "name from 3"),
        (", \"spine wing -wing\"", "", 6, "from 4 to 8 faces"),
        ("spine wing -wing", "spine wing wing", 6, "no area"),
        (
            "\"nose wing -wing\"",
            "\"nose wing -wing spine\"",
            6,
            "not flat",
        ),
        ("\"nose wing -wing\"", "\"nose wing gun\"", 6, "not convex"),
        (
            "\"nose wing -wing\"",
            "\"nose wing -wing nose\"",
            6,
            "not closed",
        ),
        ("[60, -20, 10]", "[5, 0, 0]", 7, "is never seen"),
        (
            "[60, -20, 10]",
            "[-60, -20, 10]",
            12,
            "x cannot be negative",
        ),
        ("[60, -20, 10]", "[60, -20]", 12, "three numbers"),
        ("[60, -20, 10]", "[60, -20, 99999]", 12, "within 10,000"),
        ("edges = [\"wing gun\"]", "", 12, "uses the vertex \"gun\""),
        ("gun =", &format!("{crowd}gun ="), 8, "up to 16 vertices"),
    ] {
        let error = compiled(&DART.replace(old, new)).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("{PATH}:{line}: ")) && error.contains(cause),
            "{new}: {error}"
        );
    }
}

#[test]
fn a_drawing_too_long_for_its_buffer_is_refused() {
    let vertices: String = (0..8)
        .map(|n| format!("v{n} = [{n}, {}, 0]\n", n * n))
        .collect();
    let edges: Vec<String> = (0..8)
        .flat_map(|a| (0..a).map(move |b| format!("v{a} v{b}")))
        .collect();
    let error = compiled(&format!(
        "type = \"sky\"\nedges = {edges:?}\n[vertices]\n{vertices}"
    ));
    assert!(error.unwrap_err().to_string().contains("too many edges"));
}
