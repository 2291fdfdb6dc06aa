; Writing the sound chip. For each routine here the beam is dark, no ramp runs and the
; multiplexer is closed. Each changes the DAC and leaves port B = MUX_CLOSED.

PSG_PERIOD_C    equ 4           ; each period is two registers, low byte first
PSG_NOISE       equ 6
PSG_MIXER       equ 7
PSG_VOLUME_A    equ 8
PSG_VOLUME_C    equ 10

; PSG_MIXER: a set bit turns a source off. Bit 6 is clear, or the buttons could not be read.
MIX_TONE_ON_C   equ %00111000
MIX_NOISE_ON_C  equ %00011100

VOLUME_BITS     equ $0F

; The two halves of a write: B = the register, then B = its value. A = MUX_CLOSED.
; Each ends the bus cycle before it, so the last write needs a store of A to port B.
PSG_ADDRESS macro
        std     <VIA_PORT_B
        ldb     #PSG_SELECT
        stb     <VIA_PORT_B
        endm
PSG_VALUE macro
        std     <VIA_PORT_B
        ldb     #PSG_WRITE
        stb     <VIA_PORT_B
        endm

; Sends what the three sound_think_ routines worked out. A caller may instead call the two halves. Destroys D.
sound_write
        bsr     sound_write_voice

sound_write_effect
        ldd     #(MUX_CLOSED<<8)|STEP_NOISE
        bitb    effect_control
        bne     1F
        ldb     #PSG_PERIOD_C+1
        PSG_ADDRESS
        ldb     effect_period
        PSG_VALUE
        ldb     #PSG_MIXER
        PSG_ADDRESS
        ldb     #MIX_TONE_ON_C
        PSG_VALUE
        ldb     #PSG_PERIOD_C
        bra     2F
1       ldb     #PSG_MIXER
        PSG_ADDRESS
        ldb     #MIX_NOISE_ON_C
        PSG_VALUE
        ldb     #PSG_NOISE
2       PSG_ADDRESS
        ldb     effect_period+1
        PSG_VALUE
        ldb     #PSG_VOLUME_C
        PSG_ADDRESS
        ldb     effect_control
        bra     write_volume

sound_write_voice
        ldd     #(MUX_CLOSED<<8)|1
        andb    tick_phase
        lslb
        PSG_ADDRESS
        ldb     voice_period
        PSG_VALUE
        ldb     tick_phase
        andb    #1
        lslb
        incb
        PSG_ADDRESS
        ldb     voice_period+1
        PSG_VALUE
        ldb     tick_phase
        andb    #1
        addb    #PSG_VOLUME_A
        PSG_ADDRESS
        ldb     voice_level
write_volume
        andb    #VOLUME_BITS
        PSG_VALUE
        sta     <VIA_PORT_B
        rts

; Silences the three channels until sound_write is called again. Destroys D.
sound_pause
        ldd     #(MUX_CLOSED<<8)|PSG_VOLUME_A
        bsr     1F
        ldb     #PSG_VOLUME_A+1
        bsr     1F
        ldb     #PSG_VOLUME_C
1       PSG_ADDRESS
        clrb
        bra     write_volume
