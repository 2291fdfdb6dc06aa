//! Tests that run the assembled ROM.

mod campaign;
mod combat;
mod combat_model;
mod data_errors;
mod front;
mod load;
mod modding;
mod pitfalls;
mod pursuit;
mod scenarios;
mod soak;
mod sound;
mod source;
