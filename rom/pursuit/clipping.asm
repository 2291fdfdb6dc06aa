; Cutting a shape's edges at the edge of the screen.

NO_LIMITS       equ (127<<8)|127
CLIP_HALVINGS   equ 5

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
