; The lance: a beam up the whole screen, for a second, which kills have charged.
;
; It takes the gun's whole power, so the volleys in the air go out. To the shot test it is a laser of one lane.

LANCE_ROUNDS    equ 50
LANCE_HEIGHT    equ 224         ; of its sprite
LANCE_BUG_DAMAGE equ 4          ; a round

; Adds to the charge, and says so when it is full. In: A = how much. Destroys D and X.
charge_lance
        ldb     lance_is_out
        bne     2F
        ldb     lance_charge
        cmpb    #LANCE_CHARGE_MOST
        beq     2F
        adda    lance_charge
        cmpa    #LANCE_CHARGE_MOST
        blo     1F
        SOUND   sfx_lance_ready
        ldx     #lance_ready_text
        jsr     show_notice
        lda     #LANCE_CHARGE_MOST
1       sta     lance_charge
2       rts

; Throws the lance, if it is charged. Destroys D and X.
throw_lance
        lda     lance_charge
        cmpa    #LANCE_CHARGE_MOST
        bne     2B
        clra
        sta     lance_charge
        sta     spree
        sta     rocks_lanced
        sta     laser_pierces
        ldx     notice_text             ; the call to throw it may still be on show, or waiting
        cmpx    #lance_ready_text
        bne     1F
        sta     notice_time
1       ldd     #(LANCE_ROUNDS<<8)|MUZZLE_Y&$FF
        sta     laser_rounds
        sta     lance_is_out
        stb     lance_end
        jsr     note_firing
        ldx     #sfx_lance
        jmp     play_effect

; Tells what the thrust has done. Destroys D and X.
end_lance
        clra
        sta     lance_is_out
        ldb     spree
        beq     2B
        ldx     #lanced_text
        jmp     show_figure

; The lance touches the enemy at Y. Its contract is lane_hit's.
lance_contact
        lda     ENEMY_CLASS,y
        ldb     #LANCE_BUG_DAMAGE
        cmpa    #CLASS_BUG
        beq     2F
        blo     1F
        ldb     level_flags
        bitb    #LEVEL_HAS_BOSS
        bne     3F
1       jsr     kill_enemy
        jmp     abandon_turn
2       jsr     wound_enemy
        lbeq    abandon_turn
        rts
3       cmpa    #CLASS_BOSS
        beq     4F
        clra                            ; armour: LANE_CENTRE ends there
        jmp     note_target
4       lda     ENEMY_Y,y
        cmpa    lance_end
        bgt     5F
        ldb     boss_notch
        lsrb
        lsrb
        lsrb
        incb
        bra     2B

; Draws the lance, as far as the lowest armour in its way. Destroys D, X, U.
draw_lance
        ldb     volleys+VOLLEY_COLUMN
        addb    #UNSIGNED
        lda     #MUZZLE_Y
        jsr     place_beam
        lda     #FIELD_TOP
        ldx     laser_targets+TARGET_SIZE+TARGET_ENEMY
        beq     1F
        lda     laser_targets+TARGET_SIZE+TARGET_Y
1       sta     lance_end
        suba    #MUZZLE_Y-(255-LANCE_HEIGHT+1)  ; its share of the whole height, near enough, in 256ths
        ldb     large_timer
        mul
        adca    #0
        sta     <VIA_T1_LOW
        ldx     #frames_player_lance
        ldb     round_count
        andb    #%110
        ldu     b,x
        WAIT_RAMP
        jmp     large_vectors
5       rts
        ASSERT  draw_player_lance==draw_large,"the_lance_has_the_wrong_scale"

lance_ready_text fcn "1: LANCE"
lanced_text     fcn "LANCED "
