//! A fast, deterministic Vectrex emulator core with no I/O.
