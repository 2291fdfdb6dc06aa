//! What all the sound files share: words in a string, pitches and numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;

use crate::Error;
use crate::data::DataFile;

pub type Text = Spanned<String>;

/// A value, or why a word could not be read as one.
pub type Parsed<T> = std::result::Result<T, String>;

/// The driver's pitches are the semitones from c2 up.
pub const PITCHES: u8 = 67;
pub const PITCH_RANGE: &str = "c2 to f#7";
const A4: u8 = 33;

/// The sound chip's tone, in hertz, at a period of 1.
const TONE_CLOCK: f64 = 1_500_000.0 / 16.0;

pub fn period(pitch: u8) -> u16 {
    let hertz = 440.0 * ((f64::from(pitch) - f64::from(A4)) / 12.0).exp2();
    (TONE_CLOCK / hertz).round() as u16
}

/// Reads a pitch such as `c4`, `f#5` or `bb3`.
pub fn pitch(word: &str) -> Parsed<u8> {
    let unknown = || format!("unknown note {word:?}: write one like c4, f#5 or bb3");
    let (letter, rest) = word.split_at_checked(1).ok_or_else(unknown)?;
    let natural = "c d ef g a b".find(letter).ok_or_else(unknown)? as i32;
    let (accidental, octave) = match rest.split_at_checked(1) {
        Some(("#", octave)) => (1, octave),
        Some(("b", octave)) => (-1, octave),
        _ => (0, rest),
    };
    let &[octave @ b'0'..=b'9'] = octave.as_bytes() else {
        return Err(unknown());
    };
    u8::try_from((i32::from(octave - b'0') - 2) * 12 + natural + accidental)
        .ok()
        .filter(|&pitch| pitch < PITCHES)
        .ok_or_else(|| format!("the note {word} is outside {PITCH_RANGE}"))
}

/// Reads a number within `range`. `what` names it in the error.
pub fn number(word: &str, range: RangeInclusive<i32>, what: &str) -> Parsed<i32> {
    word.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| {
            let (low, high) = range.into_inner();
            format!("{what} must be from {low} to {high}, not {word:?}")
        })
}

/// Splits `word` before its `+` or `-`, and reads the signed number there; 0 if there is none.
pub fn signed_suffix<'w>(word: &'w str, most: i32, what: &str) -> Parsed<(&'w str, i32)> {
    match word.find(['+', '-']) {
        Some(at) => Ok((&word[..at], number(&word[at..], -most..=most, what)?)),
        None => Ok((word, 0)),
    }
}

/// Gives each word of `text` to `read`, and places its complaint on that word's line.
pub fn each_word<'t>(
    file: &DataFile,
    text: &'t Text,
    mut read: impl FnMut(&'t str) -> Parsed<()>,
) -> crate::Result<()> {
    for (index, word) in text.get_ref().split_whitespace().enumerate() {
        read(word).map_err(|cause| word_error(file, text, index, cause))?;
    }
    Ok(())
}

fn word_error(file: &DataFile, text: &Text, index: usize, cause: impl Display) -> Error {
    let mut words = 0;
    let lines_before = file.text[text.span()]
        .trim_matches(['"', '\''])
        .lines()
        .position(|line| {
            words += line.split_whitespace().filter(|&word| word != "\\").count();
            words > index
        });
    let line = file.line_at(text.span().start) + lines_before.unwrap_or(0);
    Error::at(file.path, line, cause)
}
