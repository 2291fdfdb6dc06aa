; The shaper's first half: rotation, perspective within a ship, and hidden faces.

VIEW_YAW        equ -41         ; the change in a ship's apparent yaw, in 256ths, for each unit that it is to the right

; MUL has no sign, so the entries of `attitude` and the turned vertices are kept with this added.
BIAS            equ 128

; In: X = body.
shape_body
        ldu     BODY_BLUEPRINT,x
        ldb     BLUEPRINT_SIZE,u
        stb     shaper_count
        lda     BLUEPRINT_TYPE,u
        leau    BLUEPRINT_SIZE+1,u
        bpl     shape_ship
        sta     faces_shown             ; a body of the sky is flat, and wholly shown
        ldx     #points
1       pulu    y
        sty     ,x++
        decb
        bne     1B
        jmp     shape_edges

; In: X = ship; U = its blueprint's vertices.
shape_ship
        leay    ,u
        ldd     BODY_SCREEN_X,x
        asra
        rorb
        lda     #2*VIEW_YAW
        jsr     multiply
        addd    BODY_YAW,x
        jsr     find_forward
        ldu     #attitude               ; right and up, before the roll
        ldd     heading
        stb     ROW_RIGHT,u
        clr     ATTITUDE_ROW+ROW_RIGHT,u
        nega
        sta     2*ATTITUDE_ROW+ROW_RIGHT,u
        ldb     heading+2
        jsr     times_unit
        sta     ROW_UP,u
        ldd     heading+1
        nega
        jsr     times_unit
        sta     2*ATTITUDE_ROW+ROW_UP,u
        lda     heading+3
        sta     ATTITUDE_ROW+ROW_UP,u
        ldd     forward
        sta     ROW_FORWARD,u
        stb     ATTITUDE_ROW+ROW_FORWARD,u
        lda     forward+2
        sta     2*ATTITUDE_ROW+ROW_FORWARD,u
        lda     BODY_SCALE,x
        lsra
        sta     looming
        lsra
        adda    #BIAS
        sta     looming+1
        jsr     offer_to_stop
        lda     BODY_ROLL,x
        jsr     sine_and_cosine
        std     heading
        leau    ,y
        ldy     #attitude
1       bsr     roll_row
        leay    ATTITUDE_ROW,y
        cmpy    #attitude+3*ATTITUDE_ROW
        blo     1B
        bra     turn_vertices

; Rolls a row's right and up, and finishes the row. In: Y = row; `heading` = the roll's sine and cosine. Destroys D.
roll_row
        lda     ROW_RIGHT,y
        ldb     heading
        jsr     multiply
        std     total
        lda     ROW_UP,y
        ldb     heading+1
        jsr     multiply
        addd    total
        jsr     whole_part
        ldb     ROW_UP,y
        eora    #BIAS
        sta     ROW_UP,y
        nega
        sta     ROW_UP+1,y
        lda     heading
        jsr     multiply
        std     total
        lda     ROW_RIGHT,y
        ldb     heading+1
        jsr     multiply
        subd    total
        jsr     whole_part
        eora    #BIAS
        sta     ROW_RIGHT,y
        lda     ROW_FORWARD,y
        eora    #BIAS
        sta     ROW_FORWARD,y
        nega
        sta     ROW_FORWARD+1,y
        rts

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

; A face shows if its corners run clockwise on the screen. In: U = the blueprint's faces.
find_faces
        pulu    a
        sta     shaper_count
        clr     faces_shown
        ldy     #points
1       jsr     offer_to_stop
        ldd     ,u++
        leax    a,y
        ldd     b,y
        suba    ,x
        subb    1,x
        std     edge_from
        lda     ,u+
        ldd     a,y
        suba    ,x
        subb    1,x
        stb     edge_to
        ldb     edge_from+1
        jsr     multiply
        std     total
        lda     edge_from
        ldb     edge_to
        jsr     multiply
        coma
        comb
        addd    total
        lsla
        rol     faces_shown
        dec     shaper_count
        bne     1B
