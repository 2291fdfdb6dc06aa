; The screens around the game.
        include "front/power_on.asm"

title_stage
        jsr     end_frame
        lda     controls_new
        bita    #BUTTON_4
        beq     title_stage
        ldd     #DIFFICULTY_NORMAL<<8
        jsr     new_player
        lda     #STAGE_FIELD
        jmp     goto_stage
