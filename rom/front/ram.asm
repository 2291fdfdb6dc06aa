; The records that are saved: settings, scores and achievements.
