; The dashboard's three gauges: ships still to destroy, shields and missiles.

GAUGES_Y        equ -121
GAUGES_X        equ -30

; One vector of a small sprite: x and y in units, and the VECTOR_ flags.
GAUGE_VECTOR macro
        fcb     (\1)*SMALL_STEPS,\3,(\2)*SMALL_STEPS
        endm

; The signs of the three gauges: a ship, a shield and a missile. Each is followed
; by a dark vector to where its digit starts, as a digit is by one to what comes next.
gauge_sprites
        GAUGE_VECTOR 0,5,VECTOR_PLAIN
        GAUGE_VECTOR -8,4,VECTOR_TURNS
        GAUGE_VECTOR -8,-4,VECTOR_PLAIN
        GAUGE_VECTOR 8,-4,VECTOR_PLAIN
        GAUGE_VECTOR 8,4,VECTOR_ENDS
        GAUGE_VECTOR 4,-5,VECTOR_PLAIN

        GAUGE_VECTOR 10,0,VECTOR_PLAIN
        GAUGE_VECTOR 5,0,VECTOR_PLAIN
        GAUGE_VECTOR -5,4,VECTOR_TURNS
        GAUGE_VECTOR 0,6,VECTOR_PLAIN
        GAUGE_VECTOR 10,0,VECTOR_PLAIN
        GAUGE_VECTOR 0,-6,VECTOR_PLAIN
        GAUGE_VECTOR -5,-4,VECTOR_ENDS
        GAUGE_VECTOR 9,0,VECTOR_PLAIN

        GAUGE_VECTOR 10,0,VECTOR_PLAIN
        GAUGE_VECTOR 3,10,VECTOR_TURNS
        GAUGE_VECTOR 3,-10,VECTOR_PLAIN
        GAUGE_VECTOR -3,3,VECTOR_PLAIN
        GAUGE_VECTOR -3,-3,VECTOR_ENDS
        GAUGE_VECTOR 10,0,VECTOR_PLAIN

; Destroys D, X, Y, U.
draw_gauges
        ldd     #(GAUGES_Y<<8)|(GAUGES_X&$FF)
        jsr     place_beam
        ldu     #gauge_sprites
        ldy     #kills_needed
1       bsr     draw_and_move_on
        pshs    u
        ldb     ,y+
        bsr     draw_gauge_digit
        puls    u
        cmpy    #missiles_left
        bls     1B
        rts

; Draws a digit where the beam is, or is going, and moves on past it. In: B = digit. Destroys D, X, U.
draw_gauge_digit
        ldu     #digit_sprites
        lslb
        ldu     b,u

; In: U = a small sprite and a dark vector. Out: U is past both. Destroys D and X.
draw_and_move_on
        jsr     draw_small
        lda     2,u
        ldb     ,u
        leau    3,u
        RAMP_D
        rts
