; Saving to a DS2431. It belongs with the front, in the upper of two banks.

        ASSERT  HAS_FRONT&&(THIS_BANK==1),"saves_need_the_front_and_the_upper_bank"

        include "saves/chip.asm"
        include "saves/slots.asm"

saves_code      equ *
        org     front_ram_end
chip_command    rmb 1
chip_caption    rmb 2           ; text, or 0
chip_registers  rmb 6
first_slot      rmb SLOT_SIZE
second_slot     rmb SLOT_SIZE
        ASSERT  *<=STACK_FLOOR,"saves_ram_is_full"
        org     saves_code
