# The limits on the mix, and the music and weather that play under it. Times are real seconds.
voices: 24
# How far apart the field's edges sound. 1 puts them wholly in one speaker each.
width: 0.6
# Cues of priority 0 are turned down together once their squared volumes add up to more than `power` a second.
din: {power: 0.7, seconds: 0.6}
# A cue with a `duck` holds the music down for `hold` of its length.
ducking: {attack: 0.25, release: 1.8, hold: 0.5}
# A cue with a `climb` goes back to its first note after this long a silence.
climb_seconds: 1.2
# The share of its volume that each bus's loops keep while a menu covers a run.
under_menus: {music: 0.5, weather: 0.55}
# They come back up for this long when a volume is being set.
audition_seconds: 4

# A piece's layers start together and loop. `volumes` pairs an intensity with the volume at it, and `passes`
# scales a layer on each time round, so that a long run does not hear the same 80 seconds throughout.
# The game asks for `title` and `storm` by name.
pieces:
  title:
    layers:
      all: {file: music/title.ogg, volumes: [[0, 0.62]]}

  # Its intensity is the threat of defense.yaml.
  battle:
    layers:
      pulse: {file: music/pulse.ogg, volumes: [[0.15, 0], [0.3, 0.42], [1, 0.4]]}
      drive: {file: music/drive.ogg, volumes: [[0.42, 0], [0.6, 0.42]]}
      fury: {file: music/fury.ogg, volumes: [[0.85, 0], [1, 0.46]]}
      horns: {file: music/horns.ogg, volumes: [[0.64, 0], [0.8, 0.42]]}
      bed: {file: music/bed.ogg, volumes: [[0, 0.46], [0.5, 0.4], [1, 0.26]]}
      bells: {file: music/bells.ogg, volumes: [[0.3, 0.16], [0.62, 0.13], [0.72, 0]], passes: [1, 0, 1, 0]}
      flute: {file: music/flute.ogg, volumes: [[0.5, 0.15], [0.85, 0]], passes: [0, 1, 0.8, 0]}

  # After the Gate's fall has rung out.
  lament:
    wait: 5
    fade_in: 4
    layers:
      bed: {file: music/bed.ogg, volumes: [[0, 0.4]]}
      flute: {file: music/flute.ogg, volumes: [[0, 0.18]]}

  # Its intensity is the `lightning` of the sky on screen: 1 on a first run, 3 in the Overflow, 4 at the last tier.
  storm:
    bus: weather
    fade_in: 1.5
    rise: 4
    layers:
      rain: {file: weather/rain.ogg, volumes: [[1, 0.15], [3, 0.26], [4, 0.28]]}
      wind: {file: weather/wind.ogg, volumes: [[1, 0.1], [3, 0.3], [4, 0.34]]}
