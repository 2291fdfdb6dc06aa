//! Turns Beamlance's game data into 6809 source.
