# The replay viewer and the rewind. None of this touches the rules or a replay's file.

# How far Left and Right move along the timeline, in seconds of game time, without and with Shift.
step_seconds: 5
fine_step_seconds: 1
# Within this many seconds of a wave's start, "previous wave" goes to the one before.
wave_grace_seconds: 2
# A seek takes this much of each frame, or half of a slow one, so that the timeline follows the mouse.
seek_seconds_a_frame: 0.02

# What the recorded player did: how long it is listed in game time, and how long it is ringed on the field.
deeds: {listed_seconds: 12, most_listed: 5, ringed_seconds: 1.1}

# The dark that lifts after a rewind, the streaks that run back through it, and how long its words stay.
rewind: {seconds: 0.9, darkness: 0.8, streaks: 22, words_seconds: 2.6}
