; A boss's arrival, the timing of its attacks, and its death.

ARRIVAL_FADE    equ 80
LEAST_FIREPOWER equ 16
LASER_VOLLEYS   equ 64          ; what the laser is worth, in volleys of its damage
ATTACK_ROUNDS   equ 96          ; between attacks, plus boss_health, less a quarter of attack_pace
DEATH_ROUNDS    equ 170
BLAST_ROUNDS    equ 40          ; the last of them
BOSS_MIDDLE     equ 32          ; above its origin

; Starts a fight. The health is sized to the ship's firepower now, so that no weapon makes
; the fight endless or trivial. In: U = the boss's record. Out: Y = its head. Destroys D and X.
start_boss
        ldb     BOSS_RECORDS,u
        jsr     use_records
        ldy     #boss_head
        stu     ENEMY_KIND,y
        ldd     BOSS_BEHAVIOUR,u
        std     ENEMY_BEHAVIOUR,y
        lda     BOSS_Y,u
        clrb
        std     ENEMY_Y,y
        ldd     #(UNHURT<<8)|CLASS_BOSS
        std     ENEMY_HP,y
        ldd     #(CLASS_SHIELD<<8)|(FIELD_BOTTOM+1)&$FF
        sta     ARMOUR+ENEMY_CLASS,y
        stb     lowest_enemy
        ldd     #(ARRIVAL_FADE<<8)|QUARTER_TURN
        sta     boss_fade
        stb     boss_sway

        ldx     arms
        lda     ARMS_BULLETS,x
        ldb     bullet_damage
        mul
        lda     max_volleys
        ldx     ARMS_DRAW,x
        bne     1F
        lda     #LASER_VOLLEYS
1       mul
        addb    #LEAST_FIREPOWER
        lda     scoopies
        beq     1F
        stb     scratch
        lsrb
        addb    scratch
1       lda     BOSS_BULK,u
        mul
        ldb     #FULL_HEALTH
        stb     boss_health
        sta     boss_notch
        ldx     #sfx_warning
        jmp     play_effect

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
        beq     boss_falls
        clrb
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

boss_falls
        leas    2,s
        inc     level_is_won
        ldx     ENEMY_KIND,y
        ldd     BOSS_SCORE,x
        jsr     add_score
        ldb     #FEAT_BOSS
        jsr     note_feat
        jsr     clear_enemy_shots
        ldd     #(DEATH_ROUNDS<<8)|CLASS_NONE
        sta     boss_clock
        stb     ENEMY_CLASS,y
        ldd     #boss_burning
        std     ENEMY_BEHAVIOUR,y

; Explosions run through its parts, and then all over its hull.
boss_burning
        dec     boss_clock
        lda     boss_clock
        cmpa    #BLAST_ROUNDS
        beq     boss_blows_up
        anda    #%11
        sta     boss_split
        sta     boss_flinch
        lsra
        bcs     2F
        jsr     next_attacker
        cmpy    #boss_head
        beq     1F
        cmpa    #CLASS_NONE
        bne     3F
        jsr     random
        anda    #2*BOSS_MIDDLE-1
        adda    boss_head+ENEMY_Y
        bvs     1F
        asrb
        asrb
        addb    boss_head+ENEMY_X
        bvs     1F
        std     ENEMY_Y,y
3       bsr     burst_part
1       ldy     #boss_head
2       jsr     draw_hull
        jmp     next_enemy

; Blows up the part at Y. Destroys D and X.
burst_part
        lda     #CLASS_NONE             ; no part is among the level's counts
        sta     ENEMY_CLASS,y
        jsr     remove_enemy
        ldx     #sfx_big_kill
        jmp     play_effect

boss_blows_up
        ldx     #pickup_life
        lda     ENEMY_Y,y
        clrb
        jsr     drop_this_pickup
        ldx     #pickup_gem
        lda     ENEMY_Y,y
        ldb     #-BOSS_MIDDLE
        jsr     drop_this_pickup
        lda     ENEMY_Y,y
        ldb     #BOSS_MIDDLE
        jsr     drop_pickup
        ldx     #sfx_bomb
        jsr     play_effect
        ldd     #boss_flying_apart
        std     ENEMY_BEHAVIOUR,y

; The halves fly apart and fade, round a blast that grows to four times an enemy's.
boss_flying_apart
        ldb     #BLAST_ROUNDS
        subb    boss_clock
        lslb
        stb     boss_split
        stb     boss_fade
        jsr     draw_hull
        ldb     #BRIGHT_DANGER
        jsr     set_brightness
        lda     ENEMY_Y,y
        adda    #BOSS_MIDDLE/2
        ldb     ENEMY_X,y
        jsr     place_beam
        lda     boss_clock
        ldb     #256*BURST_ROUNDS/BLAST_ROUNDS|0
        mul
        tfr     a,b
        jsr     pick_burst
        lsla
        nega
        adda    large_timer
        sta     <VIA_T1_LOW
        lda     #MUX_CLOSED
        WAIT_RAMP
        jsr     large_vectors
        dec     boss_clock
        bne     1F
        clr     enemies_left
        ldd     #free_record
        std     ENEMY_BEHAVIOUR,y
1       jmp     next_enemy
