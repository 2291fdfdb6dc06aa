; The screens around the game.

HAS_SECTORS     equ HAS_EXTRAS && (EDITION_LEVELS > SECTOR_LEVELS)

        include "front/variables.asm"
        include "front/power_on.asm"
        include "front/flow.asm"
        include "front/screen.asm"
        include "front/labels.asm"
        include "front/stars.asm"
        include "front/title.asm"
        include "front/notices.asm"
        include "front/grid.asm"
        include "front/shop.asm"
        include "front/medals.asm"
        include "front/scores.asm"
        include "front/initials.asm"
        include "front/ending.asm"
        include "front/calibration.asm"
