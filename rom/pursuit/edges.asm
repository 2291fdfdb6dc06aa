; The shaper's last step: the edges that show are burst apart, clipped and joined into strokes.

NO_POINT        equ $80
STROKE_BYTES    equ 5           ; a count, a dark vector and a lit one

; In: U = the blueprint's route; `points` and faces_shown are set.
shape_edges
        jsr     offer_to_stop
        pshs    u
        ldx     shaper_body
        ldd     BODY_SCREEN_Y,x
        ldy     #CLIP_Y
        jsr     find_limit
        sta     clip_flips
        stb     clip_limits
        ldd     BODY_SCREEN_X,x
        ldy     #CLIP_X
        jsr     find_limit
        sta     clip_flips+1
        stb     clip_limits+1
        puls    u
        ldb     BODY_STATUS,x
        andb    #~BODY_UNCUT&$FF
        ldy     clip_limits
        cmpy    #NO_LIMITS
        bne     6F
        orb     #BODY_UNCUT
        cmpb    BODY_STATUS,x
        bne     6F
        lda     [BODY_BLUEPRINT,x]      ; a whole body of the sky always has the same shape
        lbmi    shape_next_body
6       stb     BODY_STATUS,x
        andb    #BODY_EXPLODING|BODY_UNCUT
        eorb    #BODY_UNCUT
        stb     shaper_count            ; the bits of the work that each edge needs
        ldd     shaper_shape
        tfr     d,y
        addd    #SHAPE_BYTES-STROKE_BYTES
        std     shaper_room
        ldd     #0
        std     shaper_pen
        lda     #NO_POINT
        sta     shaper_joint
1       ldd     ,u++
        lbmi    swap_in_shape
        bitb    faces_shown
        beq     1B
        jsr     offer_to_stop
        ldx     #points
        lda     -4,u
        ldd     a,x
        std     edge_from
        lda     -2,u
        ldd     a,x
        std     edge_to
        ldb     shaper_count
        beq     3F
        bitb    #BODY_EXPLODING
        beq     2F
        bsr     burst_edge
2       ldb     shaper_count
        bitb    #BODY_UNCUT
        beq     3F
        bsr     clip_edge
        bgt     1B
3       cmpy    shaper_room             ; the generator has proved that a whole shape fits
        bhs     1B
        ldd     edge_from
        subd    shaper_joint
        beq     5F
        sty     shaper_stroke
        clr     ,y+
        ldd     edge_from
        suba    shaper_pen
        subb    shaper_pen+1
        std     ,y++
5       inc     [shaper_stroke]
        ldd     edge_to
        std     shaper_pen
        std     shaper_joint
        suba    edge_from
        subb    edge_from+1
        std     ,y++
        bra     1B

; Shortens the edge about its middle. The scene enlarges the whole shape meanwhile,
; so the edges seem to fly apart. Destroys D and X.
burst_edge
        ldx     shaper_body
        lda     BODY_TIMER,x
        lsra
        adda    BODY_TIMER,x
        sta     ratio
        ldx     #edge_from
        bsr     1F
1       lda     2,x
        suba    ,x
        ldb     ratio
        jsr     times_unit
        tfr     a,b
        adda    ,x
        sta     ,x+
        negb
        addb    1,x
        stb     1,x
        rts
