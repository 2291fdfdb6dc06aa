; Loading and saving `record`. docs/saves.md gives the format, and why lost power harms nothing.
;
; The chip holds two slots. A save goes to the one that is not the newest, and its last
; row, the seal, is what makes it count.

SAVE_VERSION    equ 1

SLOT_VERSION    equ RECORD_SIZE
SLOT_SEQUENCE   equ SLOT_VERSION+1      ; one more than the other slot's, and wraps
SLOT_CRC        equ SLOT_SEQUENCE+1
SLOT_MIRROR     equ SLOT_CRC+2          ; the four bytes before it, inverted
SLOT_SIZE       equ SLOT_MIRROR+4
        ASSERT  (RECORD_SIZE%CHIP_ROW)==0,"the_seal_needs_a_row_of_its_own"

CRC_POLYNOMIAL  equ $1021

saving_caption
        fcc     "SAVING",0

; Replaces the record with the saved one, if there is one. Destroys D, X, Y, U.
load_record
        jsr     find_newest_slot
        beq     1F
        ldx     #record
        ldb     #RECORD_SIZE
        jmp     copy_bytes
1       rts

; Saves the record, if there is a chip and it holds another. Returns at the start of a frame.
; Destroys D, X, Y, U.
save_record
        bsr     update_chip
        jmp     end_frame

; Writes the record to the older slot, unless the newer holds it already. Destroys D, X, Y, U.
update_chip
        bsr     find_newest_slot
        bcs     3F
        bne     1F
        ldu     #second_slot            ; with no record, start at the first slot
        bra     4F
1       ldb     #RECORD_SIZE-1
        ldx     #record
2       lda     b,x
        cmpa    b,u
        bne     4F
        decb
        bpl     2B
3       rts

4       clrb
        cmpu    #first_slot
        bne     5F
        ldb     #SLOT_SIZE
5       pshs    b
        lda     #SAVE_VERSION
        ldb     SLOT_SEQUENCE,u
        incb
        std     first_slot+SLOT_VERSION
        ldd     #saving_caption
        std     chip_caption
        jsr     chip_frame
        ldu     #record
        ldx     #first_slot
        ldb     #RECORD_SIZE
        jsr     copy_bytes
        ldu     #first_slot
        bsr     slot_crc
        std     SLOT_CRC,u
        coma
        comb
        std     SLOT_MIRROR+2,u
        ldd     SLOT_VERSION,u
        coma
        comb
        std     SLOT_MIRROR,u
        puls    b
6       jsr     write_chip_row
        cmpu    #first_slot+SLOT_SIZE
        blo     6B
        rts

; Reads both slots. Out: Z is clear and U = the newest sound one; or Z is set, with
; C too if there is no chip. Destroys D, X, Y.
find_newest_slot
        ldd     #0
        std     chip_caption
        jsr     find_chip
        beq     1F
        orcc    #CC_ZERO|CC_CARRY
        rts
1       clrb
        ldu     #first_slot
        ldy     #2*SLOT_SIZE
        jsr     read_chip
        ldu     #first_slot
        bsr     check_slot
        pshs    cc
        ldu     #second_slot
        bsr     check_slot
        puls    a
        bne     2F
        bita    #CC_ZERO
        beq     3F                      ; only the second is sound
        ldb     SLOT_SEQUENCE,u
        subb    first_slot+SLOT_SEQUENCE
        bmi     2F
3       andcc   #~(CC_ZERO|CC_CARRY)
        rts
2       ldu     #first_slot
        bita    #CC_ZERO
        andcc   #~CC_CARRY
        rts

; In: U = slot. Out: Z is set if it is sealed, and of this version. Destroys D, X, Y.
check_slot
        bsr     slot_crc
        cmpd    SLOT_CRC,u
        bne     1F
        addd    SLOT_MIRROR+2,u
        addd    #1
        bne     1F
        ldd     SLOT_VERSION,u
        cmpa    #SAVE_VERSION
        bne     1F
        addd    SLOT_MIRROR,u
        addd    #1
1       rts

; In: U = slot. Out: D = the CRC-16/CCITT-FALSE of all that comes before SLOT_CRC. Destroys X and Y.
slot_crc
        ldd     #$FFFF
        ldy     #SLOT_CRC
1       jsr     make_time
        eora    ,u+
        ldx     #8
2       lslb
        rola
        bcc     3F
        eora    #CRC_POLYNOMIAL>>8
        eorb    #CRC_POLYNOMIAL&$FF
3       leax    -1,x
        bne     2B
        leay    -1,y
        bne     1B
        leau    -SLOT_CRC,u
        rts
