//! `data/levels/`: the campaign.

/// The label of a level's record; `number` counts from 1.
pub fn symbol(number: usize) -> String {
    format!("level_{number:03}")
}
