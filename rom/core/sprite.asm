; Sprite drawing.
;
; A sprite is a run of 3-byte vectors: x speed, flags, y speed. PULU B,X fetches one,
; and STX then opens the Y hold and sets the DAC in one store, because the flags use
; only bits that port B ignores. The same store sets N from the flags.
;
; The vectors alternate between dark runs, which may be empty only at the start,
; and lit strokes of two vectors or more. All the ramps of a sprite have one length,
; so a closed outline closes on any console.

VECTOR_PLAIN    equ $00
VECTOR_TURNS    equ $80         ; the first or the last vector of a stroke
VECTOR_ENDS     equ $A0         ; the last vector of the sprite

; DAC steps for one unit of the field, at each scale.
SMALL_STEPS     equ 12
MEDIUM_STEPS    equ 6
LARGE_STEPS     equ 3

; The cycles from a ramp's start to the next write, at each scale. The ramp lags the
; timer, so each is at least 4 more than that scale's timer. A vector costs 18 more.
SMALL_WINDOW    equ 12
MEDIUM_WINDOW   equ 23
LARGE_WINDOW    equ 44

; Lights the beam 16 cycles after it is written, as the vector before it comes to rest.
; It equals MUX_CLOSED, so the register that closes the hold serves for both.
SHIFT_LIGHT     equ %00000001
; Darkens the beam 14 cycles after it is written, as the last vector comes to rest.
SHIFT_DARKEN    equ %11111100
; Lights a dot, once the ramp's lag is over.
SHIFT_DOT       equ %00001110

; The ways in which the macros below can draw.
DRAW_PLAIN      equ 0
DRAW_MIRRORED   equ 1           ; left to right
DRAW_FROM_S     equ 2           ; S points at the sprite, and U holds timer 1's count. A cycle faster.
DRAW_MASKED     equ 3           ; mirrored if the byte on the stack is $FF, and plain if it is 0
MASK_CYCLES     equ 8           ; what that adds to a vector

; The first half of a vector. \1 = DRAW_. Out: N is set at a stroke's first or last.
START_VECTOR macro
        if      \1 == DRAW_FROM_S
        puls    b,x
        else
        pulu    b,x
        endif
        if      \1 == DRAW_MASKED
        eorb    ,s
        subb    ,s
        endif
        stx     <VIA_PORT_B
        endm

; The second half. \1 = DRAW_.
FINISH_VECTOR macro
        if      \1 == DRAW_MIRRORED
        negb
        endif
        sta     <VIA_PORT_B
        stb     <VIA_DAC
        if      \1 == DRAW_FROM_S
        stu     <VIA_T1_LOW
        else
        clr     <VIA_T1_HIGH
        endif
        endm

; Ends a stroke whose last vector has just started. Out: C is set if the sprite has more.
END_STROKE macro
        ldb     #SHIFT_DARKEN
        cmpx    #VECTOR_ENDS<<8
        stb     <VIA_SHIFT
        endm

; Two lit vectors, leaving for \1 at a stroke's last. \2 = DRAW_.
LIT_PAIR macro
        START_VECTOR \2
        bmi     \1
        FINISH_VECTOR \2
        START_VECTOR \2
        bmi     \1
        FINISH_VECTOR \2
        endm

; Defines the routine \1 for the small scale, unrolled. \2 = DRAW_.
; In: U = sprite; A = MUX_CLOSED; timer 1's latch is set. The first VIA write comes
; on the twelfth cycle. Out: U = the byte after the sprite. Destroys B and X.
; The beam goes dark 6 cycles after the return.
; With DRAW_FROM_S there is no stack to return by, so it ends in the caller's LEAVE_S_DRAWER macro.
FAST_DRAWER macro
9901    FINISH_VECTOR \2
\1
9900    START_VECTOR \2
        bpl     9901B
        sta     <VIA_SHIFT
        FINISH_VECTOR \2
9902    LIT_PAIR 9903F,\2
        LIT_PAIR 9903F,\2
        LIT_PAIR 9903F,\2
        LIT_PAIR 9903F,\2
        START_VECTOR \2
        bpl     9904F
9903    FINISH_VECTOR \2
        END_STROKE
        blo     9905F
        if      \2 == DRAW_FROM_S
        LEAVE_S_DRAWER
        else
        rts
        endif
9905    jmp     9900B
9904    FINISH_VECTOR \2
        LIT_PAIR 9903B,\2
        LIT_PAIR 9903B,\2
        LIT_PAIR 9903B,\2
        jmp     9902B
        endm

; Defines the routine \1 for a scale whose window is \2 cycles. Its contract is FAST_DRAWER's.
; \3 = DRAW_PLAIN, or DRAW_MASKED, which pulls its mask into A as it returns.
SLOW_DRAWER macro
vector_slack set (\2)-SMALL_WINDOW-(\3 == DRAW_MASKED ? MASK_CYCLES : 0)
9901    FINISH_VECTOR \3
        DELAY   vector_slack
\1
9900    START_VECTOR \3
        bpl     9901B
        sta     <VIA_SHIFT
9902    FINISH_VECTOR \3
        DELAY   vector_slack
        START_VECTOR \3
        bpl     9902B
        FINISH_VECTOR \3
        DELAY   \2-SMALL_WINDOW
        END_STROKE
        blo     9900B
        if      \3 == DRAW_MASKED
        puls    a,pc
        else
        rts
        endif
        endm

; Sets the ramp length from \1 and waits for the beam to arrive.
AWAIT_BEAM macro
        lda     \1
        sta     <VIA_T1_LOW
        lda     #MUX_CLOSED
        WAIT_RAMP
        endm

; Each draws a sprite where place_beam has sent the beam, once it is there.
; In: U = sprite. Out: U = the byte after it. Destroys D and X.
draw_small
        AWAIT_BEAM small_timer
        bra     small_vectors
        FAST_DRAWER "small_vectors",DRAW_PLAIN

draw_mirrored
        AWAIT_BEAM small_timer
        bra     mirrored_vectors
        FAST_DRAWER "mirrored_vectors",DRAW_MIRRORED

draw_medium
        AWAIT_BEAM medium_timer
        bra     medium_vectors
        SLOW_DRAWER "medium_vectors",MEDIUM_WINDOW,DRAW_PLAIN

draw_large
        AWAIT_BEAM large_timer
        bra     large_vectors
        SLOW_DRAWER "large_vectors",LARGE_WINDOW,DRAW_PLAIN
