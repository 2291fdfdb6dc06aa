; The front's use of stage_ram.

front_code      equ *
        org     stage_ram

page            rmb 2           ; what the screen always shows
fire_lock       rmb 1           ; frames until button 4 counts
idle_time       rmb 1           ; pairs of frames since a control moved
repeat_wait     rmb 1           ; frames until a held stick counts again
stick_step      rmb 2           ; this frame's: -1, 0 or 1 downward, then rightward
cursor          rmb 1
item            rmb 1           ; the row, cell or letter being drawn
score_padding   rmb 5           ; blanks, to set a score flush right
text_buffer     rmb 20

cell_brightness rmb 2           ; draw_grid's routine
cell_count      rmb 1
chosen_cell     rmb 2

FIREWORKS       equ 4
firework_places rmb 2*FIREWORKS

front_ram_end
        ASSERT  *<=STACK_FLOOR,"front_ram_is_full"
        org     front_code
