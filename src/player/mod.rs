//! Playing in real time: the window, the controls, the sound and the 50 Hz clock.

mod clock;
mod gamepad;
mod keyboard;
mod speaker;
mod window;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use vectrex_emu::Controller;

use crate::input::Action;
use crate::save::SaveFile;
use crate::session::Session;

pub use keyboard::KEYS_HELP;

/// Set by Ctrl-C or a termination signal, so that the recording and the save are still written.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The devices of a real-time run.
pub struct Player {
    window: window::Window,
    gamepads: gamepad::Gamepads,
    speaker: Option<speaker::Speaker>,
    /// Frames that were run but not shown, to keep up with the clock.
    pub frames_skipped: u64,
}

impl Player {
    /// Opens a window `height` pixels high and, unless `mute`, the sound device if there is one.
    pub fn open(title: &str, height: u32, mute: bool) -> Result<Self> {
        let window = window::Window::open(title, height)?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let silent = |cause: &_| eprintln!("playing without sound: {cause}");
        let speaker = if mute {
            None
        } else {
            speaker::Speaker::open().inspect_err(silent).ok()
        };
        Ok(Self {
            window,
            gamepads: gamepad::Gamepads::new(),
            speaker,
            frames_skipped: 0,
        })
    }

    /// Plays until the window closes or `frames` have run. Every input goes through the session's
    /// script, which is therefore an exact recording.
    pub fn play(
        &mut self,
        session: &mut Session,
        frames: u64,
        mut save: Option<&mut SaveFile>,
    ) -> Result<()> {
        let mut controllers = [Controller::default(); 2];
        let mut clock = clock::Clock::start();
        while session.frame < frames && !INTERRUPTED.load(Ordering::Relaxed) {
            let Some(keys) = self.window.poll() else {
                break;
            };
            let mut now = self.gamepads.poll();
            now[0] = combine(keys.controller, now[0]);
            for port in (0..2).filter(|&port| now[port] != controllers[port]) {
                session
                    .script
                    .push(session.frame, Action::Control(port, now[port]));
            }
            controllers = now;
            if keys.reset {
                session.script.push(session.frame, Action::Reset);
            }

            session.advance()?;
            let samples = session.vx.take_audio();
            if let Some(speaker) = &self.speaker {
                speaker.play(&samples);
            }
            // A full disk should not end the game.
            if let Some(Err(error)) = save.as_mut().map(|file| file.keep(&session.vx)) {
                eprintln!("warning: the game is not saved: {error:#}");
            }
            if clock.has_time_to_draw() {
                self.window.show(session.screen.picture())?;
            } else {
                self.frames_skipped += 1;
            }
            clock.wait();
        }
        Ok(())
    }
}

/// Two sets of controls as one: all their buttons, and on each axis the stronger push.
fn combine(a: Controller, b: Controller) -> Controller {
    let stronger = |a: i8, b: i8| std::cmp::max_by_key(a, b, |value| value.unsigned_abs());
    Controller {
        x: stronger(a.x, b.x),
        y: stronger(a.y, b.y),
        buttons: a.buttons | b.buttons,
    }
}

/// The stick's value on an axis worked by two switches.
fn switched(negative: bool, positive: bool) -> i8 {
    match (negative, positive) {
        (true, false) => i8::MIN,
        (false, true) => i8::MAX,
        _ => 0,
    }
}
