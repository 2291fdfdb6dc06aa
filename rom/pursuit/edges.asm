; The shaper's second half: the edges that show are burst apart, clipped and joined into strokes.

NO_LIMITS       equ (127<<8)|127
NO_POINT        equ $80
CLIP_HALVINGS   equ 5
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

; Cuts the edge where it leaves the screen, by halving. Out: "greater" if none of it is left. Destroys D and X.
clip_edge
        ldx     #edge_to
        ldd     edge_from
        bsr     test_point
        ble     1F
        ldd     ,x
        bsr     test_point
        bgt     5F
        ldd     ,x
        leax    -2,x
        bra     2F
1       ldd     ,x
        bsr     test_point
        ble     5F
        ldd     edge_from
2       std     total                   ; the end inside; X points at the one outside
        lda     #CLIP_HALVINGS
        sta     loop_count
3       ldd     total
        adda    ,x
        addb    1,x
        asra
        asrb
        pshs    d
        bsr     test_point
        puls    d
        ble     4F
        std     ,x
        bra     6F
4       std     total
6       dec     loop_count
        bne     3B
        ldd     total
        std     ,x
        clra
5       rts

; In: D = a point. Out: "greater" if it is off the screen. Destroys D.
test_point
        eora    clip_flips
        cmpa    clip_limits
        bgt     1F
        eorb    clip_flips+1
        cmpb    clip_limits+1
1       rts

; Finds the nearer edge of the screen along one axis, in the shape's DAC steps.
; In: X = body; D = its screen position; Y = where the axis is clipped.
; Out: A = the flip; B = the limit, or 127 if the shape cannot reach it. Destroys Y and U.
find_limit
        sty     total
        tsta
        bmi     1F
        coma
        comb
        addd    #1
        clr     ,-s
        bra     2F
1       pshs    a
2       addd    total                   ; the units from the centre to the edge
        jsr     saturate
        lda     BODY_SCALE,x
        lsra
        sta     factor
        cmpb    factor
        bge     3F
        lda     #16                     ; times 124, over the scale
        jsr     multiply
        std     total
        lda     BODY_SCALE,x
        ldb     #33
        mul
        tsta
        beq     4F                      ; the body has left the screen since its turn began
        jsr     set_depth
        ldu     #total
        jsr     perspective
        jsr     saturate
        puls    a,pc
3       ldb     #127
        puls    a,pc
4       ldb     #-127
        puls    a,pc
