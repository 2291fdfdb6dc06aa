//! The sound device, fed through a short queue.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

use crate::media::AUDIO_RATE;

/// Samples queued before sound starts, or starts again after running dry: 50 ms.
const CUSHION: usize = AUDIO_RATE as usize / 20;
/// The device's clock and ours drift apart. A queue this long is cut back to the cushion.
const LONGEST: usize = 3 * CUSHION;

#[derive(Default)]
struct Queue {
    samples: VecDeque<i16>,
    flowing: bool,
    last: i16,
}

impl Queue {
    fn push(&mut self, samples: &[i16]) {
        self.samples.extend(samples);
        if self.samples.len() > LONGEST {
            self.samples.drain(..self.samples.len() - CUSHION);
        }
    }

    /// A gap holds the last sample, since a drop to zero would click.
    fn fill(&mut self, out: &mut [i16]) {
        self.flowing = self.samples.len() >= if self.flowing { 1 } else { CUSHION };
        for sample in out {
            if self.flowing {
                self.last = self.samples.pop_front().unwrap_or(self.last);
            }
            *sample = self.last;
        }
    }
}

pub struct Speaker {
    queue: Arc<Mutex<Queue>>,
    _device: Device<i16>,
}

impl Speaker {
    pub fn open() -> Result<Self> {
        // ALSA and JACK print dozens of lines about each device that they try.
        let _hushed = gag::Gag::stderr();
        let queue = Arc::<Mutex<Queue>>::default();
        let source = Arc::clone(&queue);
        let mut device = DeviceBuilder::playback()
            .i16()
            .playback_channels(1)
            .sample_rate(SampleRate::try_from(AUDIO_RATE)?)
            .with_callback(move |_, out| lock(&source).fill(out))?;
        // With no real device, the library opens one that discards everything.
        ensure!(
            !device.get_name(DeviceType::Playback)?.starts_with("NULL"),
            "there is no sound device"
        );
        device.device_start()?;
        Ok(Self {
            queue,
            _device: device,
        })
    }

    pub fn play(&self, samples: &[i16]) {
        lock(&self.queue).push(samples);
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_waits_for_the_cushion_then_flows_in_order_and_never_lags_far() {
        let (mut queue, mut out) = (Queue::default(), [9; 3]);
        queue.push(&[1, 2, 3]);
        queue.fill(&mut out);
        assert_eq!(out, [0, 0, 0]);
        queue.push(&[4; CUSHION]);
        queue.fill(&mut out);
        assert_eq!(out, [1, 2, 3]);
        queue.push(&[5; LONGEST]);
        assert_eq!(queue.samples.len(), CUSHION);
    }
}
