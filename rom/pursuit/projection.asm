; From space to the screen: 256 x / z and 256 y / z. It follows flight.asm, which runs on into it.

; Edges are cut here, just outside what the tube shows.
CLIP_X          equ 138
CLIP_Y          equ 168
MAX_SCALE       equ 92          ; it keeps a shape's drawing within the limit between zeroings
MAX_REACH       equ MAX_SCALE/2 ; units from a body's centre to its furthest vertex

; Sets a body's screen position, its scale and BODY_IN_VIEW. One nearer than z = 256 is off screen.
; In: X = body, with a scale of 0. Destroys D and U.
project_body
        lda     BODY_STATUS,x
        anda    #~(BODY_IN_VIEW|BODY_SIGHTED)&$FF
        sta     BODY_STATUS,x
        lda     BODY_Z,x
        ble     2F
        lda     BODY_X,x                ; over 45 degrees to the side
        bpl     1F
        coma
1       cmpa    BODY_Z,x
        bhi     2F
        ldd     BODY_Z,x
        jsr     set_depth
        leau    BODY_X,x
        jsr     perspective
        std     BODY_SCREEN_X,x
        addd    #CLIP_X+MAX_REACH
        cmpd    #2*(CLIP_X+MAX_REACH)
        bhi     2F
        leau    BODY_Y,x
        jsr     perspective
        std     BODY_SCREEN_Y,x
        addd    #CLIP_Y+MAX_REACH
        cmpd    #2*(CLIP_Y+MAX_REACH)
        bhi     2F
        ldu     BODY_BLUEPRINT,x
        leau    BLUEPRINT_SPAN,u
        jsr     perspective
        tsta
        bne     4F
        lda     BODY_STATUS,x
        bita    #BODY_EXPLODING
        beq     3F
        lda     BODY_TIMER,x            ; debris spreads
        lsla
        pshs    a
        addb    ,s+
        bcs     4F
3       cmpb    #MAX_SCALE
        blo     1F
4       ldb     #MAX_SCALE-1
1       incb

; In: X = a body with its screen position set; B = its scale. Destroys D.
show_body
        stb     BODY_SCALE,x
        ldd     BODY_SCREEN_X,x
        lslb
        adca    #0
        bne     5F
        ldd     BODY_SCREEN_Y,x
        lslb
        adca    #0
        bne     5F
        lda     BODY_STATUS,x
        ora     #BODY_IN_VIEW
        sta     BODY_STATUS,x
2       rts
5       ldd     BODY_SCREEN_X,x         ; near an edge: its own size decides
        jsr     magnitude
        subb    #CLIP_X
        bsr     6F
        ldd     BODY_SCREEN_Y,x
        jsr     magnitude
        subb    #CLIP_Y
6       bls     2B
        lslb
        cmpb    BODY_SCALE,x
        blo     2B
        clr     BODY_SCALE,x
        rts
