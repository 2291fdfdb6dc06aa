; The director's phases for a level's waves. A wave fills every empty place, two rows at a time,
; and the next comes when a sixth of the formation has fallen. A level has at least its LEVEL_WAVES,
; and more for a ship that is quick enough to leave it short of LEAST_AGE. Each destroys D, X, Y, U.

STORM_TIME      equ 128
LEAST_AGE       equ 8                   ; the level_age from which a wave may be the last: 18 to 20 seconds

; Starts the next wave, or the storm that stands for the waves. The bugs come with the last.
start_wave
        inc     wave
        ldx     level_record
        lda     level_flags
        ldb     wave
        cmpb    LEVEL_WAVES,x
        blo     1F
        bita    #LEVEL_IS_STORM         ; a storm lasts as long for any ship
        bne     2F
        ldb     level_age
        cmpb    #LEAST_AGE
        blo     1F
2       inc     wave_is_last
1       bita    #LEVEL_IS_STORM
        beq     1F
        ldx     #weather_storm
        lda     #STORM_TIME
        jmp     begin_phase
1       ldb     wave_is_last
        beq     1F
        ldb     #256/LEVEL_ONE_BUG
        mul
        sta     bugs_due
1       clr     entering_row
        ldx     #call_first_row
        stx     director
        rts

; Calls the first row that is still arriving.
call_first_row
        lda     entering_row
        ldx     #call_second_row
1       sta     row_called
        stx     director
        jmp     send_weather

; Calls the row after it. If that first call had no answer, its row is full.
call_second_row
        lda     entering_row
        cmpa    row_called
        bne     2F
        adda    #PLACE_ROW_STEP
        sta     entering_row
        cmpa    #PLACE_ROW
        bhi     3F
        ldx     #call_second_row
        bra     1B
2       adda    #PLACE_ROW_STEP
        ldx     #call_first_row
        bra     1B
3       ldx     #await_wave
        lda     #NO_ROW
        bra     1B

; Waits for the formation to wear down, or after the last wave for it to fall.
await_wave
        jsr     send_weather
        lda     wave_is_last
        bne     1F
        ldb     enemies_left
        cmpb    refill_at
        lbls    start_wave
        rts
1       lda     bugs_due
        bne     2F
        inca
        sta     all_are_sent
        ldb     enemies_left
        bne     2F
        sta     level_is_won
        ldx     #break_shields
        stx     director
2       rts

; Shields fall with the last enemy that they guarded, one at a time.
break_shields
        ldy     members_end
1       cmpy    #enemies
        lbeq    win_level
        leay    -ENEMY_SIZE,y
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_SHIELD
        bne     1B
        jmp     remove_enemy

; A level of debris alone. Each of its waves is a stretch of time.
weather_storm
        jsr     send_weather
        dec     director_timer
        bne     2B
        lda     wave_is_last
        lbeq    start_wave
        jmp     win_level
