; Setting up a level.

DROP_ODDS       equ 14
REFILL_SHARE    equ 216         ; in 256ths: a wave comes when this much of the formation is left
MIDDLE_RUN      equ %01111110           ; the longest run of members that are drawn one from another
RUN_CUT         equ %00001000   ; where a longer run is cut
        ASSERT  LONGEST_RUN==6,"the_masks_are_for_runs_of_six"

; Sets up the player's level, or the demo's, and plays it. Never returns.
field_stage
        ldu     #field_ram_end
        ldd     #0
        ldx     #0
1       pshu    d,x
        cmpu    #stage_ram+4
        bhs     1B
        std     stage_ram
        std     stage_ram+2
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
        jsr     clear_enemy_shots
        ldd     #(DROP_ODDS<<8)|NO_ROW
        sta     drop_odds
        stb     row_called
        stb     entering_row
        lda     large_timer
        sta     hop_ramp

        ldu     #level_table
        ldb     level
        beq     2F
        stb     scratch
1       jsr     count_rows
        lda     #ROW_SIZE
        mul
        addb    #LEVEL_SIZE
        leau    b,u
        dec     scratch
        bne     1B
2
        if      HAS_MODES
        jsr     start_mode
        endif
        lda     demo_mode
        beq     1F
        jsr     start_demo
1       stu     level_record
        lda     LEVEL_FLAGS,u
        sta     level_flags
        bita    #LEVEL_HAS_BOSS
        bne     1F
        ldb     LEVEL_MOTION,u
        lslb
        ldx     #level_motions
        abx
        ldx     ,x
        stx     motion
1       ldb     LEVEL_COUNTS,u
        andb    #LEVEL_RECORDS
        bsr     use_records
        bsr     lay_out_formation
        jsr     find_style
        ldd     STYLE_FLIGHT,x
        std     velocity_table
        ldx     STYLE_TUNE,x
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
        jsr     equip
        jsr     age_equipment
        jsr     age_chain
        jsr     announce_level
        jmp     field_round

; Frees the first B enemy records, and ends the enemy loop after them. Destroys D and X.
use_records
        pshs    b,u
        lda     #LOAD_RECORD
        mul
        addd    load
        std     load
        ldx     #enemies
        stx     attacker
        stx     members_end
        ldu     #free_record
        lda     #CLASS_NONE
1       stu     ENEMY_BEHAVIOUR,x
        sta     ENEMY_CLASS,x
        leax    ENEMY_SIZE,x
        dec     ,s
        bne     1B
        ldu     #last_record
        stu     ENEMY_BEHAVIOUR,x
        stx     enemies_end
        puls    b,u,pc

; Gives each place of the formation a record, row by row and from left to right.
; In: U = the level. Destroys D, X, Y, U.
rows_left       equ scratch
next_place      equ scratch+1
lay_out_formation
        bsr     count_rows
        stb     rows_left
        clr     next_place
        leau    LEVEL_SIZE-ROW_SIZE,u
        ldy     #enemies
        ldx     #vacant
1       dec     rows_left
        bmi     6F
        leau    ROW_SIZE,u
        ldb     ROW_COLUMNS,u           ; B = the places that have a neighbour on their left
        lsrb
        lda     ROW_COLUMNS,u
        cmpa    #MIDDLE_RUN
        beq     2F
        coma
        bita    #MIDDLE_RUN
        bne     2F
        andb    #~RUN_CUT
2       lda     ROW_COLUMNS,u
3       pshs    d
        tsta
        bpl     5F
        inc     refill_at
        inc     rank_breaks
        lda     next_place
        ora     #PLACE_FOLLOWS
        tstb
        bmi     4F
        inc     rank_breaks
        lda     next_place
4       sta     ENEMY_PLACE,y
        stx     ENEMY_BEHAVIOUR,y
        leay    ENEMY_SIZE,y
5       inc     next_place
        lda     next_place
        anda    #PLACE_COLUMN
        puls    d
        beq     1B
        lsla
        lslb
        bra     3B
6       sty     members_end
        lda     refill_at
        ldb     #REFILL_SHARE
        mul
        sta     refill_at
        rts

; In: U = a level. Out: B = its rows.
count_rows
        ldb     LEVEL_COUNTS,u
        lsrb
        lsrb
        lsrb
        lsrb
        lsrb
        rts
        ASSERT  LEVEL_RECORDS==%11111,"the_rows_are_in_the_top_three_bits"

; Out: X = the level's style: its tune, speed, title, and boss or bug. Destroys D.
find_style
        ldx     level_record
        lda     LEVEL_STYLE,x
        ldb     #STYLE_SIZE
        mul
        ldx     #level_styles
        leax    d,x
        rts
