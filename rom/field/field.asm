; The field stage.
field_stage
        jsr     end_frame
        bra     field_stage
