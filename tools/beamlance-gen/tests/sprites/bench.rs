//! A cartridge of the core's real drawing routines, run in the emulator with the beam rules on.

use beamlance_gen::{Edition, Files, build};
use vectrex_emu::{Cartridge, FRAME_CYCLES, Options, Rules, Vectrex};

pub struct Bench {
    edition: Edition,
    pub vx: Vectrex,
}

impl Bench {
    /// `scene` is 6809 source, run once a frame.
    pub fn new(mut files: Files, scene: &str) -> Self {
        let mut add = |path: &str, text: &str| files.insert(path.into(), text.into());
        add("bench/bench.asm", include_str!("bench.asm"));
        add("bench/scene.asm", scene);
        add(
            "editions.toml",
            "edition = [{ name = 'bench', levels = 1, banks = [['bench']] }]",
        );
        let edition = build(&files)
            .unwrap_or_else(|e| panic!("{e}"))
            .editions
            .remove(0);
        let options = Options {
            rules: Some(Rules::default()),
            ..Default::default()
        };
        let vx = Vectrex::new(Cartridge::new(&edition.image).unwrap(), options).unwrap();
        Self { edition, vx }
    }

    pub fn address(&self, symbol: &str) -> u16 {
        self.edition.banks[0].assembly.value(symbol).expect(symbol) as u16
    }

    /// Runs to a label, and gives the cycles that took.
    pub fn run_to(&mut self, label: &str) -> u32 {
        let start = self.vx.cycle();
        assert!(
            self.vx
                .run_until(self.address(label), None, 10 * FRAME_CYCLES)
                .unwrap(),
            "{label} is not reached"
        );
        (self.vx.cycle() - start) as u32
    }

    pub fn assert_rules_kept(&self) {
        let broken: Vec<String> = self
            .vx
            .violations()
            .iter()
            .map(ToString::to_string)
            .collect();
        assert_eq!(broken, [""; 0]);
    }
}
