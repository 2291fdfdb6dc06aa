; The field's variables. field_stage clears them all as a level starts.

enemies         rmb ENEMY_SLOTS*ENEMY_SIZE
                rmb ENEMY_BEHAVIOUR+2   ; the record after the last in use ends the enemy loop

bands           rmb (BANDS+1)*BAND_SIZE ; bottom first; the extra one is off the top
BAND_ZERO       equ bands+BANDS*BAND_SIZE/2     ; the band that starts at y = 0

volleys         rmb MAX_VOLLEYS_MOST*VOLLEY_SIZE+1      ; oldest first, so highest first
laser_targets   equ volleys+VOLLEY_SIZE ; left, centre, right. The laser needs one volley only.
enemy_shots     rmb SHOT_SLOTS*SHOT_SIZE
shots_end       rmb SHOT_DY+2   ; a record that is always free, and never used
drops           rmb DROPS_AT_ONCE*DROP_SIZE

formation                               ; a place is its row's y and x plus its column's
formation_rows  rmb FORMATION_ROWS*2
formation_columns rmb FORMATION_COLUMNS*2

; The level.
level_record    rmb 2
level_flags     rmb 1
director        rmb 2           ; the routine that runs this phase of the level
director_timer  rmb 1
level_is_won    rmb 1           ; non-zero once its last enemy or its boss has fallen
waves_left      rmb 1
squad           rmb 2           ; the row record being sent in
squad_row       rmb 1
squad_column    rmb 1
next_record     rmb 2
demo_clock      rmb 2
rock_turn       rmb 1
enemies_end     rmb 2
enemies_left    rmb 1           ; those that must fall before the wave ends
flying_count    rmb 1           ; members out of formation
motion          rmb 2
velocity_table  rmb 2
velocities      rmb 2           ; this round's row of it
paths           rmb 2           ; the paths, as flown at that table's speed
drop_odds       rmb 1           ; in 256

; Attacks.
attack_pace     rmb 1
shot_fall       rmb 2           ; SHOT_DY of a new enemy shot
shot_speed_quarters rmb 1
fire_clock      rmb 2
dive_clock      rmb 2
attacker        rmb 2           ; the record that is asked next
wing_left       rmb 1           ; divers still to follow their leader

; The weapon, as `equip` works it out from the player's equipment.
arms            rmb 2
bullet_damage   rmb 1
absorb_table    rmb 2
fresh_lanes     rmb 2           ; VOLLEY_CENTRE and VOLLEY_SIDES of a new volley
lane_radius     rmb 1           ; r
lane_reach      rmb 1           ; 3r
lane_span       rmb 1           ; 6r
lane_bias       rmb 1           ; UNSIGNED + 3r
rightward       rmb 2           ; MUX_CLOSED, and the x speed from one stack to the next
leftward        rmb 2
hop_base        rmb 2           ; less the step between volleys fired back to back, gives 0 to 2*HOP_REACH
hop_write       rmb 2           ; MUX_Y, and the y speed of the hop between them
volley_limit    rmb 2
gun_clearance   rmb 1           ; how far the newest volley must still rise
trigger_pulled  rmb 1
laser_rounds    rmb 1           ; left of this press, counting this one
laser_skips     rmb 1
laser_pierces   rmb 1
bomb_time       rmb 1

; The ship.
dying_time      rmb 1
danger_line     rmb 1           ; an enemy below it may touch the ship or the scoop

; Within one round.
time_to_spare   rmb 1           ; non-zero if this frame can afford its second star
lowest_enemy    rmb 1
animation       rmb 1           ; the offset of this frame in a poses_ table
kills_to_triple rmb 1
hit_sound       rmb 2           ; the effect that this round's last hit asks for, or 0
kill_sound      rmb 2
free_shots      rmb 1           ; slots for enemy shots, as counted in the last round
shot_wag        rmb 1           ; the x speed of their strokes
shot_placed     rmb 1           ; the beam is on its way to an enemy shot
scratch         rmb 5           ; no routine keeps a value here across a call, unless it says so

boss_ram        rmb BOSS_RAM_SIZE
BOSS_RAM_SIZE   equ 8
field_ram_end
