; The shaper's first step: a ship's rotation matrix, from its yaw, pitch and roll.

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
