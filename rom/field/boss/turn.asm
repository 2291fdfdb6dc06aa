; The head's turn: the phase of the fight, and the timing of its attacks.

ATTACK_ROUNDS   equ 96          ; between attacks, plus boss_health, less a quarter of attack_pace

; Out: B = the phase of the fight, from 1 to 3. Destroys A.
boss_phase
        ldb     #1
        lda     boss_health
        cmpa    #SECOND_PHASE
        bhi     1F
        incb
        cmpa    #THIRD_PHASE
        bhi     1F
        incb
1       rts

; Fires an aimed shot, or in the third phase a fan. Destroys D, X, U.
fire_from_head
        ldx     #fire_aimed
        lda     boss_health
        cmpa    #THIRD_PHASE
        bhi     1F
        ldx     #fire_fan
1       ldd     ENEMY_Y,y
        jmp     ,x

; Counts down to the next attack, which waits for the boss's arrival and for a lost ship.
; Out: C is set if it is due. Destroys D and X.
wind_up lda     dying_time
        ora     boss_fade
        bne     rewind_attack
        dec     boss_clock
        beq     1F
        lda     boss_clock
        cmpa    #WARNING_ROUNDS
        bne     3F
        ldx     #sfx_dive
        jsr     play_effect
        bra     3F
1       bsr     rewind_attack
        coma
        rts
; Starts the count afresh. Out: C is clear. Destroys A.
rewind_attack
        lda     attack_pace
        lsra
        lsra
        nega
        adda    #ATTACK_ROUNDS
        adda    boss_health
        sta     boss_clock
3       clra
        rts

; Starts the head's turn, and sends the beam to the health bar. If the boss has no health
; left, this does not return. Destroys D and X.
begin_boss_turn
        lda     boss_health
        lbeq    boss_falls
        lda     dying_time              ; the next ship is weaker, so a notch shrinks by a quarter
        cmpa    #DYING_ROUNDS-1
        bne     1F
        lda     boss_notch
        ldb     #256*3/4
        mul
        adca    #0
        sta     boss_notch
1       clrb
        lda     boss_clock
        cmpa    #WARNING_ROUNDS
        bhi     1F
        anda    #%10                    ; it shudders before it attacks
        tfr     a,b
1       stb     boss_split
        ldb     boss_fade
        beq     1F
        dec     boss_fade
1       ldb     boss_flinch
        beq     1F
        dec     boss_flinch
1       jsr     light_hull
        ldd     #((BAR_Y&$FF)<<8)|(BAR_X&$FF)
        jmp     aim_beam

; Ends the head's turn, once it has moved.
end_boss_turn
        lda     ENEMY_Y,y
        NOTE_LOWEST
        jsr     draw_hull_left
        jmp     next_enemy
