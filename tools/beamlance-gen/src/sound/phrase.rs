//! A phrase: an instrument and its notes, such as `horn a4:4 e5 | - c5:2`.

use std::ops::RangeInclusive;

use super::instruments::{Instrument, Instruments, Kind};
use super::notation::{self, Parsed, Text, each_word, number};
use crate::Result;
use crate::data::DataFile;

/// The codes in the top five bits of a note's byte. The drums follow `REST`.
pub const TIE: u8 = 0;
pub const REST: u8 = 1;
pub const FIRST_PITCH: u8 = 7;
pub const MOST_DRUMS: usize = (FIRST_PITCH - REST - 1) as usize;
const WIDEST_SPAN: u8 = 31 - FIRST_PITCH;

/// The ticks that one byte can hold. A longer note goes on with ties.
const TICKS_A_BYTE: u8 = 8;
const LONGEST_NOTE: i32 = 64;

#[derive(Clone, Copy)]
enum Sound {
    Pitch(u8),
    Code(u8),
}

pub struct Phrase {
    /// `Shape` if it suits the lead and the bass, `Chord` if the backing; `None` if it only rests.
    pub kind: Option<Kind>,
    /// From its lowest pitch to the highest that its instrument reaches.
    pub range: Option<RangeInclusive<u8>>,
    pub ticks: usize,
    pub bytes: Vec<u8>,
}

impl Phrase {
    /// A rest of one tick.
    pub fn silence() -> Self {
        Self {
            kind: None,
            range: None,
            ticks: 1,
            bytes: vec![0, REST << 3, 0],
        }
    }

    /// Reads a phrase whose bar lines, if it has any, must be `bar` ticks apart.
    pub fn read(
        file: &DataFile,
        text: &Text,
        bar: usize,
        instruments: &Instruments,
    ) -> Result<Self> {
        let mut reader = Reader {
            instruments,
            bar,
            instrument: None,
            drums: false,
            notes: Vec::new(),
            ticks: 0,
            last_line: None,
        };
        each_word(file, text, |word| reader.word(word))?;
        reader
            .finish()
            .map_err(|cause| file.error(text.span(), cause))
    }
}

struct Reader<'a> {
    instruments: &'a Instruments,
    bar: usize,
    instrument: Option<&'a Instrument>,
    drums: bool,
    notes: Vec<(Sound, u8)>,
    ticks: usize,
    /// The tick of the last bar line.
    last_line: Option<usize>,
}

impl<'a> Reader<'a> {
    fn word(&mut self, word: &str) -> Parsed<()> {
        if word == "|" {
            return self.bar_line();
        }
        if let Some(instrument) = self.playable().find(|each| each.name == word) {
            if self.instrument.replace(instrument).is_some() || !self.notes.is_empty() {
                return Err("a phrase has one instrument, as its first word".into());
            }
            return Ok(());
        }
        let (name, ticks) = match (word.split_once(':'), self.notes.last()) {
            (Some((name, ticks)), _) => (
                name,
                number(ticks, 1..=LONGEST_NOTE, "a note's ticks")? as u8,
            ),
            (None, Some(&(_, ticks))) => (word, ticks),
            (None, None) => {
                return Err(format!(
                    "{word:?} is neither a first note with its length, as in c4:2, nor one of the instruments: {}",
                    self.instrument_names()
                ));
            }
        };
        let drum = self
            .instruments
            .of_kind(Kind::Drum)
            .position(|drum| drum.name == name);
        self.drums |= drum.is_some();
        let sound = match drum {
            Some(drum) => Sound::Code(REST + 1 + drum as u8),
            None if name == "-" => Sound::Code(REST),
            None => Sound::Pitch(notation::pitch(name)?),
        };
        self.notes.push((sound, ticks));
        self.ticks += usize::from(ticks);
        Ok(())
    }

    fn bar_line(&mut self) -> Parsed<()> {
        let ticks = self.ticks - self.last_line.replace(self.ticks).unwrap_or(0);
        if ticks.is_multiple_of(self.bar) {
            return Ok(());
        }
        let number = (self.ticks - ticks) / self.bar + 1;
        Err(format!(
            "bar {number} of the phrase has {ticks} ticks, not {}",
            self.bar
        ))
    }

    fn finish(mut self) -> Parsed<Phrase> {
        if self.notes.is_empty() {
            return Err("a phrase needs at least one note".into());
        }
        if self.last_line.is_some() {
            self.bar_line()?;
        }
        let pitches = self.notes.iter().filter_map(|(sound, _)| match sound {
            Sound::Pitch(pitch) => Some(*pitch),
            Sound::Code(_) => None,
        });
        let range = match (pitches.clone().min().zip(pitches.max()), self.instrument) {
            (None, _) => None,
            (Some(_), None) => {
                return Err(format!(
                    "the phrase must start with an instrument: {}",
                    self.instrument_names()
                ));
            }
            (Some((low, high)), _) if high - low > WIDEST_SPAN => {
                return Err(format!(
                    "the phrase spans {} semitones; split it to span {WIDEST_SPAN} at most",
                    high - low
                ));
            }
            (Some((low, high)), Some(instrument)) => Some(low..=high + instrument.reach),
        };
        let kind = match self.instrument.map(|instrument| instrument.kind) {
            Some(Kind::Shape) if self.drums => {
                return Err("drums go with a chord, not with a shape".into());
            }
            kind => kind.or(self.drums.then_some(Kind::Chord)),
        };
        let base = range.as_ref().map_or(0, |range| *range.start());
        let mut bytes = vec![self.instrument.map_or(0, |instrument| instrument.offset)];
        for &(sound, ticks) in &self.notes {
            let code = match sound {
                Sound::Pitch(pitch) => FIRST_PITCH + pitch - base,
                Sound::Code(code) => code,
            };
            // The odd ticks go first, since a tie of one tick would be the zero that ends a phrase.
            bytes.push((code << 3) | ((ticks - 1) % TICKS_A_BYTE));
            let ties = usize::from((ticks - 1) / TICKS_A_BYTE);
            bytes.extend(std::iter::repeat_n((TIE << 3) | (TICKS_A_BYTE - 1), ties));
        }
        bytes.push(0);
        Ok(Phrase {
            kind,
            range,
            ticks: self.ticks,
            bytes,
        })
    }

    fn instrument_names(&self) -> String {
        let names: Vec<&str> = self.playable().map(|each| each.name.as_str()).collect();
        names.join(", ")
    }

    fn playable(&self) -> impl Iterator<Item = &'a Instrument> + use<'a> {
        let all = self.instruments;
        all.of_kind(Kind::Shape).chain(all.of_kind(Kind::Chord))
    }
}
