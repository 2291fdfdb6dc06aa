; The game that the record keeps, and the title's CONTINUE.

SAVED_CHARGE    equ $F0         ; these bits of the lance's charge are kept in the score's unused eighth digit
        ASSERT  LANCE_CHARGE_MOST==$80&&SCORE_DIGITS==7,"the_charge_must_be_one_digit"

; Packs the player into `number`, and keeps them in the record unless two are taking turns.
; It takes a frame of its own. Destroys D, X, Y, U.
remember_ship
        jsr     pack_ship
        tst     waiting_player+player_number-player
        bne     1F
        ldu     #number+NUMBER_BYTES-SHIP_BYTES
        ldx     #resume_ship
        ldb     #SHIP_BYTES
        jsr     copy_bytes
        ldu     #score
        ldb     #SCORE_BYTES
        jsr     copy_bytes
        lda     lance_charge
        anda    #SAVED_CHARGE
        ora     resume_score
        sta     resume_score
        lda     #CHOICE_CONTINUE
        sta     chosen_mode
1       jmp     end_frame

; Makes the player as the record has them, and sets can_resume. Destroys D, X, U.
recall_ship
        jsr     clear_number
        ldu     #resume_ship
        ldx     #number+NUMBER_BYTES-SHIP_BYTES
        ldb     #SHIP_BYTES
        jsr     copy_bytes
        stb     can_resume
        jsr     unpack_ship
        rol     can_resume
        ldu     #resume_score
        ldx     #score
        ldb     #SCORE_BYTES
        jsr     copy_bytes
        lda     score
        anda    #SAVED_CHARGE
        bpl     1F
        lda     #LANCE_CHARGE_MOST
1       sta     lance_charge
        lda     score
        anda    #~SAVED_CHARGE&$FF
        sta     score
        rts

by_password_label
        fcc     "BY PASSWORD",0

; The lines round the title's CONTINUE. In: recall_ship has run. Destroys D, X, U.
describe_resumed_game
        lda     #START_Y
        ldx     #by_password_label
        tst     can_resume
        lbeq    show_line
        jsr     show_level_reached
        ldb     difficulty
        jmp     show_difficulty

; Goes on with the record's game, or else asks for a password. In: recall_ship has run.
; Returns if the player backs out.
continue_game
        tst     can_resume
        lbeq    password_screen
resume_game
        lds     #STACK_TOP
        jsr     end_frame
        jmp     visit_shop
