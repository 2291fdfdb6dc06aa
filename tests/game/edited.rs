//! The scenario runner and the autopilots on a game whose cast has changed.

use beamlance::game::campaign::{Campaign, Plan};
use beamlance::game::pilot::Skill;
use beamlance::game::stress::{self, Hits};
use beamlance::game::{Console, Difficulty, scenario};
use beamlance::rom::Rom;
use beamlance::toml_file::TomlFile;

use crate::source::Source;

/// The game with other names for these things, in its data and its sprites.
fn renaming(names: &[&str]) -> Rom {
    let mut source = Source::new();
    for name in names {
        let rename = |(path, bytes): (String, Vec<u8>)| {
            let mut text = String::from_utf8(bytes).unwrap();
            if path.starts_with("data/") {
                text = text.replace(&format!("\"{name}\""), &format!("\"new_{name}\""));
                // The classes keep their names.
                text = text.replace("class = \"new_", "class = \"");
                text = text.replace(&format!("\n{name} = {{"), &format!("\nnew_{name} = {{"));
            }
            let own_sprite = format!("/{name}.svg");
            let path = if path.contains("/player/") {
                path
            } else {
                path.replace(&own_sprite, &format!("/new_{name}.svg"))
            };
            (path, text.into_bytes())
        };
        source.0 = source.0.into_iter().map(rename).collect();
    }
    source.rom()
}

#[test]
fn no_tool_needs_an_enemy_or_a_pickup_by_name() {
    let rom = renaming(&["moth", "hornet", "shield", "extra_shot"]);

    let text = "frames = 5\nenemy = [{}, { class = 'bug', x = 50 }, { class = 'shield', x = -50 }]\nexpect.enemies = 3";
    assert_eq!(
        scenario::run(&TomlFile::new("s.toml", text), &rom).unwrap(),
        []
    );

    let report = stress::profile(&rom, Console::checked(&rom), Hits::Wound, 50).unwrap();
    assert_eq!(report.extra["pickups"], 3);

    let plan = Plan {
        difficulty: Difficulty::Easy,
        skill: Skill::MACHINE,
        spare_lives: true,
        seed: 0,
    };
    let mut campaign = Campaign::start(&rom, Console::checked(&rom), plan).unwrap();
    // The first shop follows level 5.
    while campaign.levels_cleared() < 5 {
        assert!(campaign.set_controls().unwrap());
        campaign.field.frame().unwrap();
    }
}
