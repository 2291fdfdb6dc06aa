; What the front adds where it has a bank to itself.

        include "extras/cast.asm"
        include "extras/kits.asm"
