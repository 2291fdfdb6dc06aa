//! Looking up, once, the symbols that are read every frame.

/// Declares a struct whose fields hold the values of the ROM's symbols.
macro_rules! layout {
    ($(#[$doc:meta])* $vis:vis $name:ident { $($field:ident: $symbol:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        $vis struct $name { $($vis $field: u16),* }

        impl $name {
            $vis fn new(console: &$crate::game::Console<'_>) -> anyhow::Result<Self> {
                Ok(Self { $($field: console.symbol($symbol)?),* })
            }
        }
    };
}

pub(super) use layout;
