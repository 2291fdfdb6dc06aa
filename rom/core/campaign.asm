; What follows what. A stage ends by jumping to one of these; none returns.

; Bits of `feats`. The field clears them as a level starts.
FEAT_UNHARMED   equ $01         ; the ship was not hit
FEAT_BOSS       equ $02         ; a boss fell
FEAT_BUG        equ $04         ; a bug fell
FEAT_BOMB       equ $08         ; a bomb went off
FEAT_TRIPLE     equ $10         ; three enemies fell in one round

; The field's level is won.
level_cleared
        lda     level
        inca
        cmpa    #EDITION_LEVELS
        blo     1F
        clra
1       sta     level
        lda     #STAGE_FIELD
        jmp     goto_stage

; The ship is lost, and the field has taken the life and the equipment that go with it.
; The field comes here only when the turn passes: no life is left, or another player waits.
turn_over
        lda     #STAGE_TITLE
        jmp     goto_stage

; A pursuit is over, won or lost; it has given its reward.
pursuit_over
        lda     #STAGE_FIELD
        jmp     goto_stage
