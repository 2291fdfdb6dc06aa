; Pseudo-random numbers: a 16-bit xorshift with period 65,535. The state is never 0.

; Out: A and B, both random. 50 cycles with the call.
random  ldd     random_state
        lsra
        rorb                            ; the shifts are 7, 9 and 8
        eorb    random_state
        stb     random_state
        rorb
        eorb    random_state+1
        stb     random_state+1
        tfr     b,a
        eora    random_state
        sta     random_state
        rts
