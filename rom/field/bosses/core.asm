boss_core
        clr     enemies_left
        rts
