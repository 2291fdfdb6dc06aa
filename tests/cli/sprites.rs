//! `beamlance sprites`.

use crate::Folder;

#[test]
fn lists_and_draws_an_edited_source() {
    let folder = Folder::empty();
    folder.write("game/editions.toml", "");
    folder.write(
        "game/sprites/things/box.svg",
        "<svg><rect width='20' height='9'/></svg>",
    );
    let report = folder.json("sprites --source game --png sheet.png", 0);
    let expected = serde_json::json!([{
        "name": "things/box", "scale": "medium", "frames": 1, "lit_vectors": 4, "cycles": 186, "bytes": 12, "width": 20.0, "height": 9.0,
    }]);
    assert_eq!(report["sprites"], expected);
    let sheet = image::load_from_memory(&folder.read("sheet.png"))
        .unwrap()
        .into_rgb8();
    assert!(
        sheet.pixels().filter(|pixel| pixel[2] > 150).count() > 200,
        "the box's outline is lit"
    );

    folder.write("game/sprites/things/box.svg", "<svg>\n<use/></svg>");
    folder.fails(
        "sprites --source game",
        "sprites/things/box.svg:2: <use> cannot be drawn",
    );
    assert!(folder.ok("sprites").contains("enemies/moth"));
}
