; Enemy shots: firing them, moving them, drawing them.

SHOT_HALF_WIDTH equ 6           ; with the ship's
SHOT_DARKEN     equ %11111110   ; as SHIFT_DARKEN, for writing sooner
SHOT_SPREAD     equ $0090       ; sideways speed of the outer shots of a pair or a fan

; Draws a shot where the beam is going: a short slow stroke that wags, as none of the player's does.
; It stays lit for 16 cycles more.
DRAW_SHOT macro
        ldx     #(MUX_Y<<8)|5*SMALL_STEPS
        ldb     shot_wag
        lda     #FLAG_RAMP
9917    bita    <VIA_FLAGS
        beq     9917B
        stx     <VIA_PORT_B
        lda     #MUX_CLOSED
        sta     <VIA_SHIFT
        sta     <VIA_PORT_B
        stb     <VIA_DAC
        ldd     #SHOT_DARKEN
        sta     <VIA_T1_HIGH
        stb     <VIA_SHIFT
        endm

; Ends the shot at Y, if there is one, and starts on the next: sends the beam to it, moves it and
; tests it against the ship. Returns with up to 50 cycles of the ramp to spare.
; Every slot, full or free, refreshes the zero reference, so a frame has its ten. Destroys D and X.
next_shot
        ldb     shot_placed
        beq     1F
        DRAW_SHOT
1       leay    SHOT_SIZE,y
        ldd     SHOT_DY,y
        beq     3F
        ZERO_BEAM
        stb     shot_placed
        REFRESH_REFERENCE
        ldb     SHOT_Y,y
        clra
        std     <VIA_PORT_B
        ldd     #(MUX_CLOSED<<8)|PCR_RELEASE
        sta     <VIA_PORT_B
        nop
        stb     <VIA_PCR                ; held for 53 cycles
        ldb     SHOT_X,y
        stb     <VIA_DAC
        ldx     place_timer
        nop
        stx     <VIA_T1_LOW             ; 22 cycles after the release
        lda     small_timer
        sta     <VIA_T1_LOW

        ldd     SHOT_X,y
        addd    SHOT_DX,y
        bvs     2F
        std     SHOT_X,y
        ldd     SHOT_Y,y
        addd    SHOT_DY,y
        bvs     2F
        std     SHOT_Y,y
        cmpa    #SHIP_DANGER_TOP
        blt     1F
        rts
1       cmpa    #SHIP_Y-2
        blt     4F
        lda     SHOT_X,y
        suba    ship_x
        adda    #SHOT_HALF_WIDTH
        cmpa    #2*SHOT_HALF_WIDTH
        bhi     4F
        jsr     hit_ship
2       ldd     #0
        std     SHOT_DY,y
        rts
3       stb     shot_placed
        inc     free_shots
        REFRESH_REFERENCE
4       rts

; Ends the last slot.
finish_shot
        ldb     shot_placed
        beq     4B
        clr     shot_placed
        DRAW_SHOT
        rts

; Destroys D and X.
clear_enemy_shots
        ldx     #enemy_shots
        ldd     #0
1       std     SHOT_DY,x
        leax    SHOT_SIZE,x
        cmpx    #enemy_shots+SHOT_SLOTS*SHOT_SIZE
        blo     1B
        rts

; The ways to fire, for KIND_FIRE. In: A = y, B = x of the muzzle. Keep Y; destroy D, X, U.

fire_fan
        pshs    d
        bsr     aim_shot
        ldd     ,s
        bsr     fire_slanted
        puls    d
        bra     1F
fire_pair
        ldx     #0
1       pshs    d
        leax    -SHOT_SPREAD,x
        bsr     fire_slanted
        puls    d
        leax    2*SHOT_SPREAD,x
        bra     fire_slanted
fire_aimed
        pshs    d
        bsr     aim_shot
        puls    d
        bra     fire_slanted
fire_straight
        ldx     #0

; Fires a shot that falls at the difficulty's speed. In: also X = its SHOT_DX, which is kept.
fire_slanted
        ldu     shot_fall

; Fires a shot, if a slot is free. In: A = y, B = x, U = SHOT_DY (not 0), X = SHOT_DX.
; Keeps X, Y and U.
add_enemy_shot
        pshs    d,x,y
        ldy     #enemy_shots-SHOT_SIZE
1       leay    SHOT_SIZE,y
        ldd     SHOT_DY,y
        bne     1B                      ; `shots_end` stops it
        cmpy    #shots_end
        beq     1F
        stu     SHOT_DY,y
        stx     SHOT_DX,y
        ldd     ,s
        sta     SHOT_Y,y
        stb     SHOT_X,y
        ldx     #sfx_enemy_shot
        jsr     play_effect
1       puls    d,x,y
fire_nothing
        rts

; In: A = y, FIRE_LINE or above; B = x. Out: X = the SHOT_DX that meets the ship, within a slant of 3 in 4.
; Destroys D.
aim_shot
        suba    #FIRE_LINE
        lsra
        lsra
        lsra
        lsra
        ldx     #aim_reciprocals
        lda     a,x
        subb    ship_x
        pshs    cc
        bge     1F
        negb
1       mul                             ; 4096 times the slant
        cmpa    #$0C
        blo     1F
        ldd     #$0C00
1       lslb
        rola
        lslb
        rola
        lslb
        rola
        lslb
        rola
        ldb     shot_speed_quarters
        mul
        lsra
        rorb
        lsra
        rorb
        puls    cc
        blt     1F
        coma
        comb
1       tfr     d,x
        rts

; 4096 over the drop to the ship, from the middle of each band above FIRE_LINE.
AIM_DROP        equ FIRE_LINE-SHIP_Y
aim_reciprocals
        fcb     4096/AIM_DROP|0,4096/(AIM_DROP+16)|0,4096/(AIM_DROP+32)|0,4096/(AIM_DROP+48)|0
        fcb     4096/(AIM_DROP+64)|0,4096/(AIM_DROP+80)|0,4096/(AIM_DROP+96)|0,4096/(AIM_DROP+112)|0
        fcb     4096/(AIM_DROP+128)|0,4096/(AIM_DROP+144)|0,4096/(AIM_DROP+160)|0
