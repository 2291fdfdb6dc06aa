; Entering and leaving a level. While it lasts, `director` names the routine for its phase.

BANNER_ROUNDS   equ 80
ENDING_ROUNDS   equ 40
DROP_ODDS       equ 20

; Sets up the player's level, or the demo's, and plays it. Never returns.
field_stage
        ldx     #stage_ram
        ldd     #0
1       std     ,x++
        cmpx    #field_ram_end
        blo     1B
        ldx     #bands
        lda     #BAND_EMPTY
        ldu     #volleys
1       sta     ,x
        stu     BAND_VOLLEY,x
        leax    BAND_SIZE,x
        cmpx    #bands+(BANDS+1)*BAND_SIZE
        blo     1B
        lda     #NO_VOLLEY
        sta     volleys
        lda     #FEAT_UNHARMED
        sta     feats
        lda     #DROP_ODDS
        sta     drop_odds

        ldb     level
        ldx     #level_table
        abx
        abx
        ldu     ,x
        lda     demo_mode
        beq     1F
        jsr     start_demo
1       stu     level_record
        ldd     LEVEL_MOTION,u
        std     motion
        lda     LEVEL_WAVES,u
        sta     waves_left
        lda     LEVEL_FLAGS,u
        sta     level_flags
        ldx     LEVEL_FLIGHT,u
        stx     velocity_table
        leax    VELOCITY_ROWS*VELOCITY_ROW_SIZE,x
        stx     paths
        ldb     LEVEL_RECORDS,u
        bsr     use_records
        ldx     LEVEL_TUNE,u
        jsr     play_tune

        jsr     find_difficulty
        lda     DIFFICULTY_PACE,x
        sta     attack_pace
        lda     DIFFICULTY_SHOT_SPEED,x
        sta     shot_speed_quarters
        ldb     #256/4
        mul
        coma
        comb
        std     shot_fall
        jsr     advance_clocks
        jsr     pick_animation
        jsr     equip
        jsr     age_equipment
        jsr     bob_formation
        ldx     #announce_level
        lda     #BANNER_ROUNDS
        bsr     begin_phase
        jmp     field_round

; Frees the first B enemy records, and ends the enemy loop after them. Destroys D and X.
use_records
        ldx     #enemies
        stx     attacker
        pshs    u
        ldu     #free_record
        lda     #CLASS_NONE
1       stu     ENEMY_BEHAVIOUR,x
        sta     ENEMY_CLASS,x
        leax    ENEMY_SIZE,x
        decb
        bne     1B
        ldu     #last_record
        stu     ENEMY_BEHAVIOUR,x
        stx     enemies_end
        puls    u,pc

; In: X = the director's next routine, A = its timer.
begin_phase
        stx     director
        sta     director_timer
; The director of a scene in which nothing arrives and the level never ends.
direct_nothing
        rts

; The level's number is on show.
announce_level
        dec     director_timer
        bne     direct_nothing
        lda     level_flags
        bita    #LEVEL_HAS_BOSS
        lbeq    start_wave
        inc     enemies_left
        ldx     #await_boss
        stx     director
        ldx     level_record
        jmp     [LEVEL_GUEST,x]

; The boss clears enemies_left when it has finished exploding.
await_boss
        lda     enemies_left
        bne     direct_nothing
; Every enemy is gone.
win_level
        inc     level_is_won
        ldx     #await_calm
        lda     #ENDING_ROUNDS
        bra     begin_phase

; Lets the last pickups fall and a lost ship come back. Only then is the level over,
; so a ship lost in the round that clears it costs a life and skips nothing.
await_calm
        lda     dying_time
        ora     drops+DROP_PICKUP
        ora     drops+DROP_SIZE+DROP_PICKUP
        ora     drops+2*DROP_SIZE+DROP_PICKUP
        bne     1F
        dec     director_timer
        bne     1F
end_level
        ldx     #level_over
        stx     director
1       rts

; The director of a level that ends with this round.
level_over
        rts

; Leaves with this frame drawn, so that the picture never blinks between levels.
leave_field
        lda     demo_mode
        bne     2F
        lda     dying_time
        lbeq    level_cleared
        deca                            ; a wreck that has burnt out leaves 1
        lbeq    turn_over
        bsr     win_level               ; hit in this very round: the level is still won
        jmp     round_done
2       lda     #STAGE_TITLE
        jmp     goto_stage
