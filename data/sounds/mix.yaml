# The limits on the mix, and the music and weather that play under it. Times are real seconds.
voices: 24
# How far apart the field's edges sound. 1 puts them wholly in one speaker each.
width: 0.6
# A new sound is turned down while the squared volumes of those playing, averaged over `seconds`, add up to more
# than `power`. The din is the cues of priority 0; the ceiling is over all effects.
din: {power: 0.45, seconds: 0.6}
ceiling: {power: 0.55, seconds: 1.5}
# A cue with a `duck` holds the music down, and one with a `hush` the din, for `hold` of its length.
ducking: {attack: 0.25, release: 1.8, hold: 0.5}
# In slow motion the loops, and each cue that is not `steady`, slide by `pitch` semitones, as a tape does when it
# slows. An octave keeps them in key. `enter` and `leave` are the seconds that the slide takes.
slow_motion: {pitch: -12, enter: 0.3, leave: 0.18}
# A cue rests for up to this many times its `rest`, or one that is always wanted would tick like a clock.
longest_rest: 1.6
# A cue with a `climb` goes back to its first note after this long a silence.
climb_seconds: 1.2
# The share of its volume that each bus's loops keep while a menu covers a run.
under_menus: {music: 0.5, weather: 0.55}
# They come back up for this long when a volume is being set.
audition_seconds: 4

# A piece's layers start together and loop. `volumes` pairs an intensity with the volume at it, and `passes`
# scales a layer on each time round, so that a long run does not hear the same 80 seconds throughout.
# The game asks for `title` and `storm` by name. An `early` piece is loaded with the cues, the rest when wanted.
pieces:
  title:
    early: true
    layers:
      all: {file: music/title.ogg, volumes: [[0, 0.53]]}

  # Its intensity is the threat of defense.yaml.
  battle:
    layers:
      pulse: {file: music/pulse.ogg, volumes: [[0.15, 0], [0.3, 0.29], [1, 0.27]]}
      drive: {file: music/drive.ogg, volumes: [[0.42, 0], [0.6, 0.29]]}
      fury: {file: music/fury.ogg, volumes: [[0.85, 0], [1, 0.31]]}
      horns: {file: music/horns.ogg, volumes: [[0.64, 0], [0.8, 0.29]]}
      bed: {file: music/bed.ogg, volumes: [[0, 0.35], [0.5, 0.29], [1, 0.18]]}
      bells: {file: music/bells.ogg, volumes: [[0.3, 0.11], [0.62, 0.09], [0.72, 0]], passes: [1, 0, 1, 0]}
      flute: {file: music/flute.ogg, volumes: [[0.5, 0.1], [0.85, 0]], passes: [0, 1, 0.8, 0]}

  # After the Gate's fall has rung out.
  lament:
    wait: 5
    fade_in: 4
    layers:
      bed: {file: music/bed.ogg, volumes: [[0, 0.32]]}
      flute: {file: music/flute.ogg, volumes: [[0, 0.12]]}

  # Its intensity is the `lightning` of the sky on screen: 1 on a first run, 3 in the Overflow, 4 at the last tier.
  storm:
    bus: weather
    early: true
    fade_in: 1.5
    rise: 4
    layers:
      rain: {file: weather/rain.ogg, volumes: [[1, 0.09], [3, 0.16], [4, 0.17]]}
      wind: {file: weather/wind.ogg, volumes: [[1, 0.06], [3, 0.19], [4, 0.21]]}
