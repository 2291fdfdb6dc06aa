boss_fortress
        clr     enemies_left
        rts
