; The ending's roll call of the enemies.

cast_scenes
        SCENE   frames_enemy_moth,"THE MOTH"
        SCENE   frames_enemy_wasp,"THE WASP"
        SCENE   frames_enemy_beetle,"THE BEETLE"
        SCENE   frames_enemy_mantis,"THE MANTIS"
        SCENE   frames_enemy_crab,"THE CRAB"
        SCENE   frames_enemy_ray,"THE RAY"
        SCENE   frames_enemy_squid,"THE SQUID"
        SCENE   frames_enemy_urchin,"THE URCHIN"
        SCENE   frames_enemy_dart,"THE DART"
        SCENE   frames_enemy_drone,"THE DRONE"
        SCENE   frames_enemy_turret,"THE TURRET"
        SCENE   frames_enemy_saucer,"THE SAUCER"
        SCENE   frames_enemy_wraith,"THE WRAITH"
        SCENE   frames_enemy_skull,"THE SKULL"
        SCENE   frames_enemy_bat,"THE BAT"
        SCENE   frames_enemy_eye,"THE EYE"
        fdb     0,ending_scenes
