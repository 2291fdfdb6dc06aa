; A stage is one kind of screen with its own loop and its own use of stage_ram.

STAGE_TITLE     equ 0
STAGE_FIELD     equ 1
STAGE_PURSUIT   equ 2

; Ends the frame and enters a stage, with an empty stack. Never returns.
; In: A = STAGE_.
goto_stage
        lds     #STACK_TOP
        pshs    a
        jsr     end_frame
        puls    b
        lslb
        ldx     #stage_entries
        jmp     [b,x]

stage_entries
        fdb     HAS_FRONT ? title_stage : 0
        fdb     HAS_FIELD ? field_stage : 0
        fdb     HAS_PURSUIT ? pursuit_stage : 0
