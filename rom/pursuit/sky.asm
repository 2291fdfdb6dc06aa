; The planet and the sun. They are so far off that they have only a bearing: their screen
; position, which comes round again after a whole turn.

HALF_CIRCLE     equ 804         ; 256 pi
PLANET_SCALE    equ 72
PLANET_X        equ -66
PLANET_Y        equ 64
SUN_SCALE       equ 36
SUN_X           equ PLANET_X+2*(CLIP_X+MAX_REACH)+1 ; the two never share the screen

; Destroys D and X.
start_sky
        ldx     #sky_bodies
        ldd     #blueprint_planet
        std     BODY_BLUEPRINT,x
        ldd     #PLANET_X
        std     BODY_SCREEN_X,x
        ldd     #PLANET_Y
        std     BODY_SCREEN_Y,x
        lda     #PLANET_SCALE
        sta     BODY_SKY_SCALE,x
        leax    BODY_SIZE,x
        ldd     #blueprint_sun
        std     BODY_BLUEPRINT,x
        ldd     #SUN_X
        std     BODY_SCREEN_X,x
        lda     #SUN_SCALE
        sta     BODY_SKY_SCALE,x
        rts

; In: X = the planet or the sun. Out: X = the next body. Destroys D and U.
turn_sky
        clr     BODY_SCALE,x
        leau    BODY_SCREEN_X,x
        ldb     yaw_axis+AXIS_RATE
        bsr     slide_bearing
        ldb     climb_axis+AXIS_RATE
        bsr     slide_bearing
        addd    #CLIP_Y+MAX_REACH
        cmpd    #2*(CLIP_Y+MAX_REACH)
        bhi     1F
        ldd     BODY_SCREEN_X,x
        addd    #CLIP_X+MAX_REACH
        cmpd    #2*(CLIP_X+MAX_REACH)
        bhi     1F
        lda     BODY_STATUS,x
        anda    #~BODY_IN_VIEW&$FF
        sta     BODY_STATUS,x
        ldb     BODY_SKY_SCALE,x
        jsr     show_body
1       leax    BODY_SIZE,x
        rts

; In: U points at a bearing; B = the rate of turn. Out: D = the new bearing; U is past it.
slide_bearing
        negb
        sex
        addd    ,u
        cmpd    #HALF_CIRCLE
        blt     1F
        subd    #2*HALF_CIRCLE
1       cmpd    #-HALF_CIRCLE
        bge     2F
        addd    #2*HALF_CIRCLE
2       std     ,u++
        rts
