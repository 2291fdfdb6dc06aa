; The field: the shooter itself. round.asm is the place to start reading.

        include "field/records.asm"
field_code      equ *
        org     stage_ram
        include "field/ram.asm"
        org     field_code

        include "generated/collision.asm"
        include "field/macros.asm"
        include "field/round.asm"
        include "field/beam.asm"
        include "field/level.asm"
        include "field/ship.asm"
        include "field/gun.asm"
        include "field/stack_drawing.asm"
        include "field/row_drawing.asm"
        include "field/laser.asm"
        include "field/bomb.asm"
        include "field/damage.asm"
        include "field/enemies.asm"
        include "field/explosions.asm"
        include "field/flight.asm"
        include "field/formation.asm"
        include "field/squads.asm"
        include "field/attacks.asm"
        include "field/bugs.asm"
        include "field/boss.asm"
        include "field/debris.asm"
        include "field/enemy_shots.asm"
        include "field/pickups.asm"
        include "field/stars.asm"
        include "field/hud.asm"
        include "field/demo.asm"
