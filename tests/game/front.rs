//! Everything around the field and the pursuit: start-up, the screens, their order, and saves.

mod achievements;
mod boot;
mod calibration;
mod campaign;
mod data;
mod feats;
mod game;
mod modes;
mod player;
mod refits;
mod resume;
mod saves;
mod scores;
mod shop;
mod title;
