; Starting in a later sector.

; Moves a new player to the chosen sector, with the kit of each sector that they skip.
; Destroys D, X, U.
skip_sectors
        lda     chosen_sector
        sta     item
        ldb     #SECTOR_LEVELS
        mul
        stb     level
        ldu     #sector_kits
        bra     3F
1       jsr     grant_pickup
2       ldx     ,u++
        bne     1B
3       dec     item
        bpl     2B
        rts
