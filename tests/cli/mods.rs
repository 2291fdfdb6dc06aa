//! Mod folders: what they may hold, and how they outlive a version of the game.

use std::fs;

use beamlance::builtin;
use vectrex_kit::rom::{Rom, crc32};

use crate::Folder;

const TRIANGLE: &str = "<svg><polygon points='0,0 7,-9 -7,-9'/></svg>";

/// The CRC-32 of the full edition, built with these options.
fn crc(folder: &Folder, options: &str) -> String {
    folder.json(&format!("check --frames 1 {options}"), 0)["crc32"]
        .as_str()
        .unwrap()
        .into()
}

fn built_in() -> String {
    crc32(&builtin::editions(None).unwrap()[0].image)
}

/// The path of the first of the game's files in `folder`.
fn first_in(folder: &str) -> String {
    builtin::source(None)
        .unwrap()
        .into_keys()
        .find(|path| path.starts_with(folder))
        .unwrap()
}

/// The path of a sprite that has not changed since 0.1.0, and its text.
fn old_sprite() -> (String, Vec<u8>) {
    let list = include_str!("../../src/mods/releases/0.1.0.txt");
    let mut game = builtin::source(None).unwrap().into_iter();
    game.find(|(path, bytes)| {
        path.starts_with("sprites/enemies/") && list.contains(&format!("{} {path}", crc32(bytes)))
    })
    .unwrap()
}

fn files_in(folder: &Folder, name: &str) -> Vec<String> {
    let root = folder.path(name);
    let paths = vectrex_files::walk(&root, |_| false).map(Result::unwrap);
    paths
        .map(|path| {
            path.strip_prefix(&root)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/")
        })
        .collect()
}

#[test]
fn a_mod_of_one_file_builds_as_a_whole_copy_does() {
    let (folder, sprite) = (Folder::empty(), first_in("sprites/enemies/"));
    folder.ok("source whole");
    folder.ok(&format!("source small --only {sprite}"));
    assert_eq!(files_in(&folder, "small"), ["mod.toml", &sprite]);
    assert!(
        folder
            .text("small/mod.toml")
            .contains(env!("CARGO_PKG_VERSION"))
    );
    for name in ["whole", "small"] {
        folder.write(&format!("{name}/{sprite}"), TRIANGLE);
    }
    folder.ok("source small --only sprites/enemies");
    assert_eq!(folder.text(&format!("small/{sprite}")), TRIANGLE);
    assert_eq!(
        crc(&folder, "--source small"),
        crc(&folder, "--source whole")
    );
    assert_ne!(crc(&folder, "--source small"), built_in());

    folder.ok("source slim --from whole");
    assert_eq!(files_in(&folder, "slim"), ["mod.toml", &sprite]);
    folder.fails("source other --only sprites/enemie", "no file or folder");
}

#[test]
fn a_mod_removes_a_file_by_listing_it() {
    let folder = Folder::empty();
    let manifest = |path: &str| {
        format!(
            "version = '{}'\nremove = ['{path}']",
            env!("CARGO_PKG_VERSION")
        )
    };
    folder.write("a/mod.toml", manifest("Editions.toml"));
    folder.fails("build --source a", "editions.toml: the file is missing");
    folder.write("a/mod.toml", manifest("nothing.toml"));
    folder.fails(
        "build --source a",
        "mod.toml:2: the game has no file nothing.toml",
    );
}

#[test]
fn a_mod_for_an_earlier_version_builds_unless_the_game_changed_its_files() {
    let (folder, (sprite, _)) = (Folder::empty(), old_sprite());
    folder.write("a/mod.toml", "version = '0.1.0'");
    folder.write(&format!("a/{sprite}"), TRIANGLE);
    assert_ne!(crc(&folder, "--source a"), built_in());
    folder.fails("source a --only editions.toml", "--from a");

    let list = include_str!("../../src/mods/releases/0.1.0.txt");
    let mut game = builtin::source(None).unwrap().into_iter();
    let is_new = |(path, bytes): &(String, Vec<u8>)| {
        path != "mod.toml" && !list.contains(&format!("{} {path}", crc32(bytes)))
    };
    if let Some((changed, bytes)) = game.find(is_new) {
        folder.write(&format!("a/{changed}"), "mine");
        folder.fails(
            "build --source a",
            &format!("the game too has changed {changed}"),
        );
        assert!(
            folder
                .ok("source b --from a")
                .contains(&format!("{changed}.0.1.0"))
        );
        assert_eq!(folder.text(&format!("b/{changed}.0.1.0")), "mine");
        assert_eq!(folder.read(&format!("b/{changed}")), bytes);
        assert_ne!(crc(&folder, "--source b"), built_in());
    }
    folder.write("c/mod.toml", "version = '0.2.0'");
    folder.write("c/sprites/enemies/firefly.svg", TRIANGLE);
    assert_ne!(crc(&folder, "--source c"), built_in());
    folder.write("c/core/player.asm", "mine");
    folder.fails(
        "build --source c",
        "the game too has changed core/player.asm",
    );

    folder.write("a/mod.toml", "version = '9.0.0'");
    folder.fails("build --source a", "mod.toml:1: this is beamlance");
}

#[test]
fn a_folder_from_the_first_release_is_refused_with_a_step_that_keeps_its_changes() {
    let (folder, (sprite, text)) = (Folder::empty(), old_sprite());
    folder.ok("source old");
    fs::remove_file(folder.path("old/mod.toml")).unwrap();
    // Other line endings are no change.
    folder.write(
        &format!("old/{sprite}"),
        String::from_utf8(text).unwrap().replace('\n', "\r\n"),
    );
    folder.write("old/sprites/enemies/mine.svg", TRIANGLE);
    folder.fails("build --source old", "a copy of the source of 0.1.0");
    folder.fails(
        "run --frames 1 --source old",
        "`beamlance source NEW --from old`",
    );
    folder.ok("source new --from old");
    assert_eq!(
        files_in(&folder, "new"),
        ["mod.toml", "sprites/enemies/mine.svg"]
    );
    assert_eq!(crc(&folder, "--source new"), built_in());
}

#[test]
fn files_that_are_not_source_are_left_alone() {
    let folder = Folder::empty();
    folder.ok("source a --only data/levels");
    let video = fs::File::create(folder.path("a/trailer.mp4")).unwrap();
    video.set_len(70 << 20).unwrap();
    #[cfg(unix)]
    for name in [".#sector1.toml", "notes"] {
        std::os::unix::fs::symlink("a@b.1", folder.path(&format!("a/data/levels/{name}"))).unwrap();
    }
    assert_eq!(crc(&folder, "--source a"), built_in());

    let levels = folder.read(&format!("a/{}", first_in("data/levels/")));
    folder.write("a/data/levels/sector1_old.toml", levels);
    folder.fails(
        "build --source a",
        "sector1_old.toml: a file of levels is named",
    );
}

#[test]
fn a_mod_may_add_an_edition_and_keeps_its_save_chip_under_any_title() {
    let folder = Folder::empty();
    folder.ok("source a");
    let editions = folder.text("a/editions.toml");
    let last = &editions[editions.rfind("[[edition]]").unwrap()..];
    folder.write(
        "a/editions.toml",
        editions.clone() + &last.replace("beamlance-32k", "Third"),
    );
    for path in files_in(&folder, "a")
        .iter()
        .filter(|path| path.ends_with(".asm"))
    {
        let path = format!("a/{path}");
        folder.write(
            &path,
            folder.text(&path).replace("\"BEAMLANCE\"", "\"MOONRAKER\""),
        );
    }
    assert_eq!(
        folder.json("check --frames 9 --source a --edition third", 0)["title"][0],
        "MOONRAKER"
    );
    folder.ok("build --source a");
    let has_chip = |name: &str| {
        Rom::read(&folder.path(&format!("dist/{name}.bin")), None)
            .unwrap()
            .save_chip
    };
    assert_eq!(["beamlance", "third"].map(has_chip), [true, false]);
}

#[test]
fn only_an_assembled_line_links_a_piece() {
    let links = |line: &str| {
        let mut game = builtin::source(None).unwrap();
        game.insert("sprites/things/spare.svg".into(), TRIANGLE.into());
        game.get_mut("core/core.asm").unwrap().extend(line.bytes());
        let build = beamlance_gen::build(&game).unwrap();
        build.editions[0].banks[0]
            .assembly
            .value("sprite_thing_spare")
            .is_some()
    };
    assert!(links("\nSPARE equ sprite_thing_spare\n"));
    assert!(!links(
        "\n if 0\n fdb sprite_thing_spare\n endif\nunused macro\n fdb sprite_thing_spare\n endm\n"
    ));
}
