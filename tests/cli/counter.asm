; A small cartridge for testing the commands. Each frame it counts, reads the buttons, burns a
; known number of cycles and draws one line, which is longer while button 4 is held.
; Button 1 makes the frame late, and button 2 breaks a beam rule.

PORT_B          equ $D000
PORT_A          equ $D001
DIRECTION_A     equ $D003
T1_LOW          equ $D004
T1_HIGH         equ $D005
T2_LOW          equ $D008
SHIFT           equ $D00A
CONTROL         equ $D00C
FLAGS           equ $D00D

frames          equ $C880       ; a word
held            equ $C882
fire_frames     equ $C883       ; frames with button 4 held

        org     0
        setdp   $D0
        fcc     "g GCE 2027",$80
        fdb     $FD0D
        fcb     -8,80,32,-56
        fcc     "COUNTER",$80,0

start   ldd     #0
        std     frames
        sta     fire_frames
        ldd     #$0064          ; a steady tone on channel A: 937.5 Hz
        bsr     write_psg
        ldd     #$073E
        bsr     write_psg
        ldd     #$080F
        bsr     write_psg
main    ldd     #$2075
        std     <T2_LOW
        ldx     frames
        leax    1,x
        stx     frames
        bsr     read_buttons
        bsr     burn
        bsr     draw
wait    lda     #$20
1       bita    <FLAGS
        beq     1B
        bra     main

; In: A = register, B = value.
write_psg
        bsr     select_psg
        stb     <PORT_A
        lda     #$11
        bra     1F
select_psg
        sta     <PORT_A
        lda     #$19
1       sta     <PORT_B
        lda     #$01
        sta     <PORT_B
        rts

read_buttons
        lda     #14
        bsr     select_psg
        ldd     #$0009
        sta     <DIRECTION_A
        stb     <PORT_B
        lda     <PORT_A
        coma
        sta     held
        ldd     #$01FF
        sta     <PORT_B
        stb     <DIRECTION_A
        rts

; 8,018 cycles with no button held.
burn    ldx     #1000
        lda     held
        bita    #1
        beq     1F
        ldx     #5000
1       leax    -1,x
        bne     1B
        rts

draw    ldd     #$6405          ; intensity
        bsr     sample
        ldd     #$0003          ; zero reference
        bsr     sample
        ldd     #$2801          ; Y rate, which is the X rate too
        bsr     sample
        ldd     #$CE28
        sta     <CONTROL
        lda     held
        bita    #8
        beq     1F
        inc     fire_frames
        ldb     #$C8
1       stb     <T1_LOW
        ldd     #$FF00
        sta     <SHIFT
        stb     <T1_HIGH
        lda     #$40
1       bita    <FLAGS
        beq     1B
        stb     <SHIFT
        lda     held
        bita    #2
        beq     1F
        sta     >start          ; a write to ROM
1       lda     #$CC
        sta     <CONTROL
        rts

; In: A = value, B = port B with the mux closed on the hold to charge.
sample  sta     <PORT_A
        decb
        stb     <PORT_B
        mul
        lda     #$01
        sta     <PORT_B
        rts
