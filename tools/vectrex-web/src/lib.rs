//! The kit's player as a WebAssembly module, which the scripts in `page/` drive.
//!
//! Only numbers cross between the two. To pass bytes, the script asks [`input`] for room and fills
//! it. A function that has bytes or a message to give leaves them for [`output`].

// Exporting a function under its own name is the only unsafe thing here.
#![allow(unsafe_code)]

mod console;
mod file_kind;

use std::cell::RefCell;
use std::time::Duration;

use anyhow::Result;
use vectrex_emu::Fault;
use vectrex_kit::player::{Binding, Pad};
use vectrex_kit::screen::Overlay;

use console::{Console, NeedsBios, Start};

/// What a call returns when it fails. The message is in the output.
const FAILED: i32 = -1;
const NEEDS_BIOS: i32 = -2;

#[derive(Default)]
struct State {
    console: Console,
    /// The byte arguments of the next call.
    inputs: [Vec<u8>; 5],
    output: Vec<u8>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

fn call(function: impl FnOnce(&mut State) -> Result<i32>) -> i32 {
    STATE.with_borrow_mut(|state| {
        function(state).unwrap_or_else(|error| {
            state.output = format!("{error:#}").into();
            match error.downcast_ref() {
                Some(Fault::MissingBios { .. }) => NEEDS_BIOS,
                _ if error.is::<NeedsBios>() => NEEDS_BIOS,
                _ => FAILED,
            }
        })
    })
}

/// Makes room for the next call's byte argument of this number.
#[unsafe(no_mangle)]
extern "C" fn input(number: usize, length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.inputs[number] = vec![0; length];
        state.inputs[number].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn output() -> *const u8 {
    STATE.with_borrow(|state| state.output.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn output_length() -> usize {
    STATE.with_borrow(|state| state.output.len())
}

/// Inputs: a file's name and bytes. Output: the name of its kind.
#[unsafe(no_mangle)]
extern "C" fn identify() -> i32 {
    call(|State { inputs, output, .. }| {
        *output = file_kind::identify(str::from_utf8(&inputs[0])?, &inputs[1])?.into();
        Ok(0)
    })
}

/// Inputs: a name for messages, the image, then a BIOS, a save and a recording, each empty for none.
#[unsafe(no_mangle)]
extern "C" fn power_on() -> i32 {
    call(|state| {
        let [name, image, rest @ ..] = std::mem::take(&mut state.inputs);
        let [bios, save, recording] = rest.map(|bytes| (!bytes.is_empty()).then_some(bytes));
        let name = String::from_utf8(name)?;
        state.console.power_on(Start {
            name,
            image,
            bios,
            save,
            recording,
        })?;
        Ok(0)
    })
}

/// Input: a staged run as JSON, such as the benchmark's full load. It must follow [`power_on`].
#[unsafe(no_mangle)]
extern "C" fn stage() -> i32 {
    call(|state| {
        state
            .console
            .stage(serde_json::from_slice(&state.inputs[0])?)?;
        Ok(0)
    })
}

/// Runs the frames that are due at this time, and returns how many. Output: their 16-bit samples.
#[unsafe(no_mangle)]
extern "C" fn advance(milliseconds: f64) -> i32 {
    call(|state| {
        let (frames, sound) = state
            .console
            .advance(Duration::try_from_secs_f64(milliseconds / 1000.0)?)?;
        state.output = sound.into_iter().flat_map(i16::to_le_bytes).collect();
        Ok(frames as i32)
    })
}

/// Lets go of every key, and forgets the time, so that no frame is owed on going on.
#[unsafe(no_mangle)]
extern "C" fn rest() {
    STATE.with_borrow_mut(|state| state.console.rest());
}

/// Input: the key's `code`. Returns whether it works a controller; other keys are the browser's.
#[unsafe(no_mangle)]
extern "C" fn key(down: u32) -> i32 {
    call(
        |State {
             console, inputs, ..
         }| {
            let code = str::from_utf8(&inputs[0])?;
            let is_ours = matches!(console.keyboard.binding(code), Some(Binding::Switch(..)));
            if is_ours {
                console.keyboard.set(code, down != 0);
            }
            Ok(is_ours.into())
        },
    )
}

/// A gamepad's stick, right and down from -1 to 1, and a bit for each button of the web's standard layout.
#[unsafe(no_mangle)]
extern "C" fn pad(port: usize, x: f32, y: f32, pressed: u32) {
    const DPAD: [u32; 4] = [1 << 14, 1 << 15, 1 << 13, 1 << 12];
    /// North; east; west or Start; south.
    const BUTTONS: [u32; 4] = [1 << 3, 1 << 1, 1 << 2 | 1 << 9, 1 << 0];
    let [dpad, buttons] = [DPAD, BUTTONS].map(|masks| masks.map(|mask| pressed & mask != 0));
    STATE.with_borrow_mut(|state| {
        state.console.pads[port] = Pad {
            stick: [x, -y],
            dpad,
            buttons,
        }
    });
}

/// Input: the overlay's SVG, or nothing for the bare tube.
#[unsafe(no_mangle)]
extern "C" fn set_overlay() -> i32 {
    call(
        |State {
             console, inputs, ..
         }| {
            let svg = Some(str::from_utf8(&inputs[0])?).filter(|svg| !svg.is_empty());
            console
                .display
                .set_overlay(svg.map(Overlay::from_svg).transpose()?.as_ref());
            Ok(0)
        },
    )
}

/// Sets the picture's height, from 64 to 1440, and returns its width.
#[unsafe(no_mangle)]
extern "C" fn set_height(height: usize) -> usize {
    STATE.with_borrow_mut(|state| {
        state.console.display.fit(usize::MAX, height);
        state.console.display.size().0
    })
}

/// Draws the picture, and returns where its RGBA pixels lie.
#[unsafe(no_mangle)]
extern "C" fn draw() -> *const u32 {
    STATE.with_borrow_mut(|state| state.console.draw().as_ptr())
}

/// Output: the save chip's bytes, or nothing if the cartridge has none.
#[unsafe(no_mangle)]
extern "C" fn save() {
    STATE.with_borrow_mut(|state| {
        let chip = state
            .console
            .session()
            .and_then(|session| session.vx.eeprom());
        state.output = chip.map(Vec::from).unwrap_or_default();
    });
}

/// Output: the console's RAM.
#[unsafe(no_mangle)]
extern "C" fn ram() {
    STATE.with_borrow_mut(|state| {
        state.output = state
            .console
            .session()
            .map(|session| session.vx.ram().into())
            .unwrap_or_default();
    });
}

/// Output, once a replay has ended: its length and the RAM's CRC-32, as `run` prints them.
#[unsafe(no_mangle)]
extern "C" fn replay_result() {
    STATE.with_borrow_mut(|state| {
        state.output = state.console.replay_result().unwrap_or_default().into()
    });
}

/// The lit vectors in the picture.
#[unsafe(no_mangle)]
extern "C" fn vectors() -> usize {
    STATE.with_borrow(|state| {
        state
            .console
            .session()
            .map_or(0, |session| session.screen.picture().len())
    })
}
