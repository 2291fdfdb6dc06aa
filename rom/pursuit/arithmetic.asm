; Signed products, sines and perspective. A "unit" is a signed byte in which 127 stands for 1.

RIGHT_ANGLE     equ 64

; In: A and B, signed. Out: D = their product. 26 to 36 cycles with the call.
multiply
        tsta
        bmi     2F
        tstb
        bmi     1F
        mul
        rts
1       sta     factor
        mul
        suba    factor
        rts
2       stb     factor
        bmi     3F
        mul
        suba    factor
        rts
3       nega
        negb
        mul
        rts

; In: A, signed; B = a unit. Out: A = their product. Destroys B.
times_unit
        bsr     multiply
; In: D = a sum of products with units. Out: A = its value, rounded. Destroys B.
whole_part
        addd    #64
        lslb
        rola
        rts

; In: A = an angle, 256 to a turn. Out: A = its sine and B = its cosine, as units. Destroys U.
sine_and_cosine
        pshs    a
        adda    #RIGHT_ANGLE
        bsr     sine
        ldb     ,s
        sta     ,s
        tfr     b,a
        bsr     sine
        puls    b,pc

; In: A = an angle. Out: A = its sine, as a unit. Destroys B and U.
sine    ldu     #quarter_sines
        tfr     a,b
        andb    #2*RIGHT_ANGLE-1
        cmpb    #RIGHT_ANGLE
        bls     1F
        negb
        addb    #2*RIGHT_ANGLE
1       lsla
        lda     b,u
        bcc     2F
        nega
2       rts

; Fills `heading` and `forward`. In: A = yaw; X = a body, for its pitch. Destroys D and U.
find_forward
        bsr     sine_and_cosine
        std     heading
        lda     BODY_PITCH,x
        bsr     sine_and_cosine
        std     heading+2
        sta     forward+1
        lda     heading
        bsr     times_unit
        sta     forward
        lda     heading+1
        ldb     heading+3
        bsr     times_unit
        sta     forward+2
        rts

; In: D, signed. Out: D = its magnitude; Z is set if that fits B alone.
magnitude
        tsta
        bpl     1F
        nega
        negb
        sbca    #0
1       rts

; Out: D = the signed word at \1,\2 times `ratio` / 256, rounded. 59 to 67 cycles.
TIMES_RATIO macro
        lda     \1+1,\2
        ldb     ratio
        mul
        adca    #0
        sta     low_product+1
        ldb     ratio
        lda     \1,\2
        bpl     9960F
        mul
        suba    ratio
        bra     9961F
9960    mul
9961    addd    low_product
        endm

; Prepares `perspective`. In: D = a depth, of 256 or more. Destroys D and U.
set_depth
        ldu     #unshifted+2
1       leau    -2,u
        lsra
        rorb
        tsta
        bne     1B
        stu     ratio_shifter
        ldu     #depth_reciprocals+128  ; B is 128 or more, which indexes as negative
        lda     b,u
        sta     ratio
        rts

; In: U points at a signed word. Out: D = 256 times that word, over the depth.
perspective
        TIMES_RATIO 0,u
        jmp     [ratio_shifter]
        asra
        rorb
        asra
        rorb
        asra
        rorb
        asra
        rorb
        asra
        rorb
        asra
        rorb
        asra
        rorb
unshifted
        rts

; In: D, signed. Out: B = D held to the range of a signed byte. Destroys A.
saturate
        cmpd    #127
        ble     1F
        ldb     #127
        rts
1       cmpd    #-127
        bge     2F
        ldb     #-127
2       rts
