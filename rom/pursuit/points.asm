; The shaper's second step: each vertex is turned and put in perspective.

; Finds coordinate \1 of the vertex at U, leaving out its x. X and Y point at the up and
; forward entries that have the signs of its y and z; `factor` is what the biases add.
MIDDLE_PART macro
        lda     \1*ATTITUDE_ROW,x
        ldb     1,u
        mul
        suba    factor
        sta     total
        lda     \1*ATTITUDE_ROW,y
        ldb     2,u
        mul
        adca    total
        sta     turned+2*\1
        endm

; Adds the vertex's x to coordinate \1, and takes it from the twin's. `factor` cancels the bias.
SIDE_PART macro
        lda     attitude+\1*ATTITUDE_ROW+ROW_RIGHT
        ldb     ,u
        mul
        adca    factor
        tfr     a,b
        negb
        adda    turned+2*\1
        addb    turned+2*\1
        std     turned+2*\1
        endm

; In: U = the blueprint's vertices.
turn_vertices
        ldx     #points
1       jsr     offer_to_stop
        pshs    x
        ldd     1,u
        ldx     #attitude+ROW_UP
        ldy     #attitude+ROW_FORWARD
        lsra
        bcc     2F
        leax    1,x
2       lsrb
        bcc     3F
        leay    1,y
3       sta     factor
        addb    factor
        eorb    #BIAS                   ; the results are biased too
        stb     factor
        MIDDLE_PART 0
        MIDDLE_PART 1
        MIDDLE_PART 2
        puls    x
        ldy     #turned
        lda     ,u
        beq     4F
        lsra
        nega
        sta     factor
        SIDE_PART 0
        SIDE_PART 1
        SIDE_PART 2
        bsr     add_point
        leay    1,y
4       bsr     add_point
        leau    3,u
        dec     shaper_count
        lbne    1B
        bra     find_faces

; Scales a vertex by its depth within the ship, so that near parts loom larger.
; In: Y = its x in `turned`; X = where in `points`. Out: X is past that. Destroys D.
add_point
        lda     4,y
        ldb     looming
        mul
        nega
        adda    looming+1
        anda    #~1&$FF                 ; so that half of it is whole
        sta     ratio
        lsra
        nega
        sta     factor
        lda     2,y
        ldb     ratio
        mul
        adca    factor
        sta     ,x+
        lda     ,y
        ldb     ratio
        mul
        adca    factor
        sta     ,x+
        rts
