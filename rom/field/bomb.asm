; The smart bomb: a wave that climbs the screen while it works through the enemy records.

BOMB_ROUNDS     equ 32          ; one record a round
BOMB_DAMAGE     equ 31

        ASSERT  BOMB_ROUNDS>=ENEMY_SLOTS,"the_bomb_misses_records"

; Sets off a bomb, if the ship has one and none is running. Destroys D and X.
drop_bomb
        lda     bomb_time
        ora     dying_time
        bne     1F
        lda     bombs
        beq     1F
        dec     bombs
        lda     #BOMB_ROUNDS
        sta     bomb_time
        ldb     #FEAT_BOMB
        jsr     note_feat
        ldx     #sfx_bomb
        jmp     play_effect
1       rts

; Clears the enemy shots, wounds one record, and draws the wave. Destroys D, X, Y, U.
run_bomb
        jsr     clear_enemy_shots
        dec     bomb_time
        lda     bomb_time
        lsla
        lsla
        lsla
        eora    #FIELD_TOP
        clrb
        jsr     place_beam
        lda     bomb_time
        ldb     #ENEMY_SIZE
        mul
        addd    #enemies
        cmpd    enemies_end
        bhs     1F
        tfr     d,y
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_SHIELD
        bhs     1F
        ldb     #BOMB_DAMAGE
        jsr     wound_enemy
1       ldu     #sprite_player_shock
        jmp     draw_player_shock
