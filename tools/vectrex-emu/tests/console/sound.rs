//! The PSG and the DAC's sound channel.

use crate::support::*;
use vectrex_emu::{Cartridge, LoadError, Options, Vectrex};

const RATE: usize = 30_000;

fn options(rate: u32) -> Options {
    Options {
        audio_rate: Some(rate),
        ..Options::default()
    }
}

/// One second of a program's sound.
fn listen(program: &str) -> Vec<i16> {
    let mut console = load(&image(program), options(RATE as u32));
    console.run(1_500_000).unwrap();
    console.take_audio()
}

fn loudness(samples: &[i16]) -> u16 {
    samples
        .iter()
        .map(|sample| sample.unsigned_abs())
        .max()
        .unwrap()
}

fn pitch(samples: &[i16]) -> usize {
    samples
        .windows(2)
        .filter(|pair| pair[0] <= 0 && pair[1] > 0)
        .count()
}

#[test]
fn each_channel_plays_its_pitch_and_volume_0_is_silent() {
    for channel in 0..3 {
        let tone = format!("PSG {},125 | PSG 7,{}", 2 * channel, 0x3F ^ 1 << channel);
        let at = |volume| listen(&format!("{tone} | PSG {},{volume}", 8 + channel));
        assert_eq!(at(15).len(), RATE);
        assert!((749..=751).contains(&pitch(&at(15))));
        assert!(loudness(&at(15)) > 3 * loudness(&at(11)));
        assert_eq!(loudness(&at(0)), 0);
    }
}

#[test]
fn noise_has_no_one_pitch() {
    let noise = listen("PSG 6,31 | PSG 7,$37 | PSG 8,15");
    let mut runs: Vec<_> = noise
        .chunk_by(|a, b| (*a > 0) == (*b > 0))
        .map(<[_]>::len)
        .collect();
    runs.sort();
    assert!(runs.len() > 1000 && runs[runs.len() * 9 / 10] > 3 * runs[runs.len() / 10]);
}

/// A tone under an envelope whose slopes last about a tenth of a second.
const ENVELOPED: &str = "PSG 0,50 | PSG 7,$3e | PSG 11,$4a | PSG 12,2 | PSG 8,16";

#[test]
fn envelope_shapes_end_silent_or_loud_or_repeat() {
    for shape in 0..16 {
        let sound = listen(&format!("{ENVELOPED} | PSG 13,{shape}"));
        assert_eq!(
            loudness(&sound[100..400]) > 1000,
            shape & 4 == 0,
            "start of shape {shape}"
        );
        let late: Vec<_> = sound[RATE / 2..].chunks(100).map(loudness).collect();
        let (quietest, loudest) = (*late.iter().min().unwrap(), *late.iter().max().unwrap());
        match shape {
            0..=7 | 9 | 15 => assert_eq!(loudest, 0, "shape {shape}"),
            11 | 13 => assert!(quietest > 2500, "shape {shape}"),
            _ => assert!(quietest < 600 && loudest > 2500, "shape {shape}"),
        }
    }
}

#[test]
fn writing_the_shape_restarts_the_envelope() {
    let sound = listen(&format!(
        "{ENVELOPED} | PSG 13,0 | ldx #0 | 1 | leax -1,x | bne 1b | PSG 13,0"
    ));
    assert_eq!(loudness(&sound[8_000..10_000]), 0);
    assert!(loudness(&sound[10_500..11_000]) > 2500);
}

#[test]
fn the_dac_is_heard_only_through_mux_channel_3() {
    let square = |port_b| {
        listen(&format!(
            "POKE port_b,{port_b} | lda #100 | 1 | sta dac | nega | WAIT 739 | lbra 1b"
        ))
    };
    assert!((999..=1001).contains(&pitch(&square(6))) && loudness(&square(6)) > 4000);
    assert_eq!((loudness(&square(7)), loudness(&square(0))), (0, 0));
}

#[test]
fn an_absurd_sample_rate_is_refused() {
    let cartridge = Cartridge::new(&image("nop")).unwrap();
    assert_eq!(
        Vectrex::new(cartridge, options(0)).err(),
        Some(LoadError::AudioRate(0))
    );
}
