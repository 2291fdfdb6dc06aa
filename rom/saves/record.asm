; Loading and saving `record`.

FOREIGN_FRAMES  equ 50

saving_caption
        fcc     "SAVING",0
foreign_caption
        fcc     "NEWER SAVE LEFT ALONE",0

; The greatest value of each of the record's first bytes.
record_limits
        fcb     DRAIN_MOST,ZERO_MOST,LAG_MOST,SIZE_MOST,DIFFICULTIES-1,CHOICES-1,1
        ASSERT  (*-record_limits)==progress-record,"record_limits_has_the_wrong_size"

; Replaces the record with the saved one, if there is one. Destroys D, X, Y, U.
load_record
        jsr     find_newest_slot
        beq     5F
        jsr     end_frame
        lda     slot_version
        cmpa    #SAVE_VERSION
        beq     1F
        jsr     load_version_1
        bra     2F
1       ldu     #slot
        ldx     #record
        ldb     #RECORD_SIZE
        jsr     copy_bytes

; A sound slot may still hold anything. What follows these bytes is checked where it is used.
2       ldx     #record
        ldu     #record_limits
3       ldb     ,x
        cmpb    ,u+
        bls     4F
        jsr     find_default
4       stb     ,x+
        cmpx    #progress
        blo     3B
        ldx     #resume_score+SCORE_BYTES
6       lda     ,-x
        adda    #0
        daa                             ; makes two digits of any byte
        sta     ,x
        cmpx    #resume_score
        bhi     6B
5       rts

; Saves the record, if there is a chip and it holds another. Returns at the start of a frame.
; Destroys D, X, Y, U.
save_record
        bsr     1F
        jmp     end_frame
1       jsr     find_newest_slot
        bcs     4F
        beq     2F
        lda     slot_version
        cmpa    #SAVE_VERSION
        bne     2F
        jsr     make_time
        ldx     #record
        ldu     #slot
        ldb     #RECORD_SIZE
        jsr     compare_bytes
        beq     4F
2       tst     foreign_slots
        bne     3F
        ldd     #saving_caption
        std     chip_caption
        jsr     chip_frame
        ldu     #record
        ldx     #slot
        ldb     #RECORD_SIZE
        jsr     copy_bytes
        jmp     write_slot
3       ldd     #foreign_caption
        std     chip_caption
        ldb     #FOREIGN_FRAMES
5       jsr     chip_frame
        decb
        bne     5B
4       rts
