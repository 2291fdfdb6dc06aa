; What every test ROM starts with: names, macros and a header.

port_b  equ     $d000
dac     equ     $d001
ddr_b   equ     $d002
ddr_a   equ     $d003
t1_low  equ     $d004
t1_high equ     $d005
t1_latch_low    equ $d006
t1_latch_high   equ $d007
t2_low  equ     $d008
t2_high equ     $d009
shift   equ     $d00a
acr     equ     $d00b
pcr_    equ     $d00c
ifr     equ     $d00d
ier     equ     $d00e
out     equ     $c900                   ; where a test leaves its results

POKE    macro                           ; register,value: 6 cycles, writing on the last
        lda     #\2
        sta     \1
        endm

WAIT    macro                           ; cycles: 0, or 2 or more
        if      (\1)&1
        brn     *
        fill    $12,((\1)-3)/2
        else
        fill    $12,(\1)/2
        endif
        endm

HOLD    macro                           ; mux channel,value: samples for 16 cycles
        POKE    dac,\2
        POKE    port_b,(\1)*2
        WAIT    10
        POKE    port_b,1
        endm

PSG     macro                           ; register,value
        POKE    dac,\1
        POKE    port_b,$19
        POKE    port_b,$01
        POKE    dac,\2
        POKE    port_b,$11
        POKE    port_b,$01
        endm

AWAIT   macro                           ; VIA flag
        ldb     #\1
90      bitb    ifr
        beq     90b
        endm

RAMP    macro                           ; y,x,count: moves, and lets the beam stop
        HOLD    0,\1
        POKE    dac,\2
        POKE    t1_low,\3
        POKE    t1_high,0
        AWAIT   $40
        WAIT    12
        endm

        org     0
        setdp   $d0
        fcc     "g GCE 2027",$80,$fd,$0d,0
