//! Data that does not fit is refused with its file and line, and no data makes the generator panic.

use std::panic::catch_unwind;

use fastrand::Rng;
use rayon::prelude::*;

use crate::source::Source;

#[test]
fn a_figure_that_does_not_fit_is_refused_with_its_line() {
    for (path, right, wrong, cause) in [
        (
            "data/enemies.toml",
            "hp = 1,",
            "hp = 32,",
            "from 1 to 31, not 32",
        ),
        (
            "data/enemies.toml",
            "\"bug\", hp = ",
            "\"bug\", hp = 256",
            "from 1 to 255",
        ),
        (
            "data/weapons.toml",
            "bullets = 4",
            "bullets = 16",
            "one nibble",
        ),
        (
            "data/weapons.toml",
            "gap = 20",
            "gap = 15",
            "at most one volley may be in a band",
        ),
        (
            "data/weapons.toml",
            "fastest = 7",
            "fastest = 13",
            "must not step over",
        ),
        (
            "data/weapons.toml",
            "most = 10",
            "most = 2",
            "from 3 to 10, not 2",
        ),
        (
            "data/difficulty.toml",
            "armour = 2",
            "armour = 4",
            "from 0 to 3, not 4",
        ),
        (
            "data/difficulty.toml",
            "blaster = 7",
            "blastre = 7",
            "unknown field `blastre`",
        ),
        (
            "data/weapons.toml",
            "damage = \"blaster\"",
            "damage = 18",
            "from 1 to 17",
        ),
        (
            "data/enemies.toml",
            "\"splits\"",
            "\"spits\"",
            "trait named \"spits\"",
        ),
        (
            "data/enemies.toml",
            ", spawns = \"mite\"",
            "",
            "needs `spawns`",
        ),
        (
            "data/enemies.toml",
            "spawns = \"mite\"",
            "spawns = \"moth\"",
            "swarm enemy with a dive",
        ),
        (
            "data/enemies.toml",
            "score = 10,",
            "score = 11,",
            "a multiple of 5",
        ),
        (
            "data/pickups.toml",
            "\"Autofire\"",
            "\"Automatic fire\"",
            "1 to 10 letters",
        ),
        (
            "data/levels/sector1.toml",
            "\"moth\"",
            "\"month\"",
            "named \"month\"",
        ),
        (
            "field/ram.asm",
            "bomb_time ",
            "hoard rmb 999\nbomb_time ",
            "RAM overflow",
        ),
    ] {
        let mut source = Source::new();
        let line = source.replace(path, right, wrong);
        let error = source.refusal();
        assert!(
            error.starts_with(&format!("{path}:{line}: ")) && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn rom_overflow_names_the_bank_and_the_first_line_that_is_over() {
    let mut source = Source::new();
    let line = source.replace("field/display.asm", "\n\n", "\n        fill 0,30000\n") + 1;
    let error = source.refusal();
    assert!(
        error.starts_with("editions.toml:") && error.contains("ROM overflow"),
        "{error}"
    );
    assert!(
        error.contains(&format!("field/display.asm:{line} ")),
        "{error}"
    );
}

#[test]
fn a_level_that_could_be_late_is_refused_with_the_cause() {
    const LATE: &str = "tune = 'sector1'
speed = 'fast'
[[level]]
dive_every = 10
fire_every = 1
wingmen = 5
gifts = true
bug = 'reaper'
bugs = 4
rows = [
    ['urchin', '########', 'swoop', 'both'],
    ['urchin', '..####..', 'swoop', 'both'],
    ['shield', '#..##..#', 'swoop', 'both'],
]";
    let mut source = Source::new();
    source
        .0
        .insert("data/levels/sector0.toml".into(), LATE.into());
    let error = source.refusal();
    assert!(
        error.starts_with("data/levels/sector0.toml:3: too many enemies for a frame"),
        "{error}"
    );
}

#[test]
fn a_stray_copy_of_a_sector_is_refused() {
    let mut source = Source::new();
    let copy = source.0["data/levels/sector1.toml"].clone();
    source
        .0
        .insert("data/levels/sector1 (copy).toml".into(), copy);
    assert_eq!(
        source.refusal(),
        "data/levels/sector1 (copy).toml: a file of levels is named `sector` and a number, such as sector5.toml: rename it, or move a spare copy out of this folder"
    );
}

/// Makes one slip in a data file: a wild value, or a line lost, doubled or cut short.
fn mangle(source: &mut Source, rng: &mut Rng) -> String {
    const NUMBERS: [&str; 12] = [
        "0",
        "1",
        "-1",
        "2",
        "31",
        "127",
        "-128",
        "255",
        "256",
        "65536",
        "9223372036854775807",
        "-9223372036854775808",
    ];
    const OTHERS: [&str; 6] = ["\"\"", "\"é\"", "[]", "{}", "1.5", "true"];
    let paths: Vec<_> = source
        .0
        .keys()
        .filter(|path| path.ends_with(".toml") && !path.starts_with("sound/"))
        .collect();
    let path = rng.choice(paths).unwrap().clone();
    let mut lines: Vec<String> = source.text(&path).lines().map(str::to_owned).collect();
    let settings: Vec<_> = (0..lines.len())
        .filter(|&at| !lines[at].is_empty() && !lines[at].starts_with('#'))
        .collect();
    let at = rng.choice(settings).unwrap();
    let line = lines[at].clone();
    let words: Vec<_> = line.split([' ', ',', '[', ']']).collect();
    let numbers: Vec<_> = words
        .iter()
        .filter(|word| word.parse::<i64>().is_ok())
        .collect();
    let strings: Vec<_> = words.iter().filter(|word| word.starts_with('"')).collect();
    let mut swap = |word: &str, with: &str| {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        lines[at].replace_range(start..start + word.len(), with);
    };
    match (rng.u8(..10), rng.choice(numbers), rng.choice(strings)) {
        (..7, Some(number), _) => swap(number, rng.choice(NUMBERS).unwrap()),
        (..8, _, Some(string)) => swap(string, rng.choice(OTHERS).unwrap()),
        (0 | 8, ..) => lines.insert(at, line.clone()),
        (1, ..) => lines.truncate(at),
        _ => lines[at].clear(),
    }
    let slip = format!("{path}:{}: {:?}", at + 1, lines.get(at));
    source.0.insert(path, lines.join("\n").into());
    slip
}

/// The slips on which the generator panics, or complains without naming a file.
fn bad_slips(seeds: std::ops::Range<u64>) -> Vec<String> {
    let try_slip = |seed| {
        let mut source = Source::new();
        let slip = mangle(&mut source, &mut Rng::with_seed(seed));
        match catch_unwind(|| {
            beamlance_gen::build(&source.0)
                .err()
                .map(|error| error.to_string())
        }) {
            Err(_) => Some(format!("{slip} panics")),
            Ok(error) => error
                .filter(|error| !source.0.keys().any(|path| error.starts_with(path)))
                .map(|error| format!("{slip} gives {error}")),
        }
    };
    seeds.into_par_iter().filter_map(try_slip).collect()
}

#[test]
fn mangled_data_never_makes_the_generator_panic() {
    assert_eq!(bad_slips(0..40), [""; 0]);
}

#[test]
#[ignore = "takes a minute"]
fn much_more_mangled_data_never_makes_the_generator_panic() {
    assert_eq!(bad_slips(40..200), [""; 0]);
}

#[test]
fn source_builds_the_same_with_any_line_ending() {
    let image = Source::new().rom().image;
    for ending in ["\r\n", "\r"] {
        let mut source = Source::new();
        let text = source.text("field/gun.asm").replace('\n', ending);
        source.0.insert("field/gun.asm".into(), text.into());
        assert!(source.rom().image == image, "{ending:?}");
    }
}

#[test]
fn the_letter_case_of_a_files_name_changes_nothing() {
    let image = Source::new().rom().image;
    for part in ["", "sector2"] {
        let rename = |(path, bytes): (String, _)| match path.contains(part) {
            true => (path.to_uppercase(), bytes),
            false => (path, bytes),
        };
        let renamed = Source(Source::new().0.into_iter().map(rename).collect());
        assert!(renamed.rom().image == image, "{part:?}");
    }
}

#[test]
fn a_file_that_is_hollow_binary_or_there_twice_is_refused_by_name() {
    let hollow = "[[edition]]\nname = 'a'\nlevels = 1\nbanks = [[]]";
    for (path, text, refusal) in [
        (
            "editions.toml",
            "edition = []",
            "editions.toml:1: there must be an edition",
        ),
        (
            "editions.toml",
            hollow,
            "editions.toml:4: a bank needs a module",
        ),
        (
            "data/shop.toml",
            "PK\0\0",
            "data/shop.toml: this is a binary file",
        ),
        (
            "data/Shop.toml",
            "",
            "data/shop.toml: data/Shop.toml has the same name",
        ),
    ] {
        let mut source = Source::new();
        source.0.insert(path.into(), text.into());
        let error = source.refusal();
        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn a_lost_file_or_folder_is_refused_where_it_is_needed() {
    for (lost, place, cause) in [
        ("data/levels/", "data/levels/: ", "there is no level"),
        ("data/paths.toml", "data/paths.toml: ", "missing"),
        ("sprites/pickups/", "data/pickups.toml:", "there are none"),
        (
            "sound/tunes/sector2",
            "data/levels/sector2.toml:",
            "no tune named",
        ),
        ("sound/tunes/shop", "front/", "'tune_shop' is not defined"),
    ] {
        let mut source = Source::new();
        source.0.retain(|path, _| !path.starts_with(lost));
        let error = source.refusal();
        assert!(error.starts_with(place) && error.contains(cause), "{error}");
    }
}

#[test]
fn an_earlier_builds_source_does_not_hide_a_change_to_the_data() {
    let mut source = Source::new();
    let earlier = beamlance_gen::build(&source.0).unwrap().sources;
    source.replace("data/difficulty.toml", "bullet = 2", "bullet = 1");
    let image = source.rom().image;
    source.0.extend(earlier);
    assert!(source.rom().image == image);
}

#[test]
fn an_edition_that_lacks_a_stage_is_refused() {
    for (listed, edition) in [
        ("\"saves\", ", "beamlance"),
        ("\"resume\", ", "beamlance-32k"),
    ] {
        let mut source = Source::new();
        source.replace(
            "editions.toml",
            &format!("{listed}\"pursuit\""),
            listed.trim_end_matches(", "),
        );
        let error = source.refusal();
        assert!(
            error.starts_with("editions.toml:")
                && error.contains(&format!("{edition} needs another module")),
            "{error}"
        );
    }
}
