; The pursuit stage.
pursuit_stage
        jmp     pursuit_over
