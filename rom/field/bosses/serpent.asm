boss_serpent
        clr     enemies_left
        rts
