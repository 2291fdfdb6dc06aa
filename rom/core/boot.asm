; The cartridge header, and the start after power-on or reset, in whichever bank.

        fcc     "g GCE 2027",$80
        fdb     header_tune
        fcb     -8,80,32,-56            ; height, width, y, x
        fcc     "BEAMLANCE",$80
        fcb     0

boot    lds     #STACK_TOP
        lda     #VIA_PAGE
        tfr     a,dp
        if      EDITION_BANKS == 2
1       jmp     >(HAS_FRONT ? power_on : 2F)
2       bsr     switch_bank
        bra     1B
        include "core/banks.asm"
        include "core/wire.asm"
        else
        jmp     power_on
        endif

; One silent note in the BIOS's music format, so that its title screen ends early.
header_tune
        fdb     1F,1F
        fcb     0,1,0,$80
1       rzb     16
