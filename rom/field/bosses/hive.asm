boss_hive
        clr     enemies_left
        rts
