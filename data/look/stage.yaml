# Light, weather and budgets that every mode shares. Sizes are field pixels; times are real seconds.
# `glow` multiplies a colour as light: past about 1 it blooms.
bloom: {strength: 0.15, threshold: [0.45, 1.7]}

# These light the glTF models.
suns:
  - {color: "#dfe4ff", glow: 4.6, heading: -140, pitch: -30}
  - {color: "#4f7dff", glow: 1.6, heading: 40, pitch: -25}
ambient: {color: "#6a72a8", glow: 0.16}

storm:
  cloud: {color: "#5878b8", glow: 1.0}
  accent: {color: "#7858a8", glow: 1.0}   # the cloud's second colour
  motes: {color: "#70e0ff", glow: 0.6}
  background: "#1a1a2e"
  rain: {color: "#8ea4d6", glow: 0.115}
  seconds_between_strikes: [5, 12]
  strike:
    bolt: {color: "#9db4ff", glow: 4.4, width: 9, wander: 0.2, seconds: 0.6}
    lamp: {color: "#9bb0ff", glow: 2.8, size: 460, seconds: 0.7}
    flares: [{shader: effects/flash.frag, color: "#b4c4ff", glow: 3, size: 48, seconds: 0.5}]
    sparks: [{color: "#c8d4ff", glow: 2, count: 16, spread: 70, seconds: 0.8}]

shake_seconds: 0.25
# Over all effects together. Keep it above 0.34: more than three flashes a second can hurt players.
seconds_between_flashes: 0.6
# An effect's lamp counts as a flash from this size up.
flash_size: 160
# Effects that reach further than `size` share an area: a disc of `size_per_second` each second, of which
# `saved_seconds` can be spent at once. Past that they shrink to `size`. None counts for more than `longest_seconds`.
# Under fast-forward every effect's size is divided by the speed to the power of `fast_forward_shrink`,
# and a creature's to the power of `creatures_shrink`.
# With reduced motion an effect is a still ring in the colour of its widest flare, which fades as `calm` says.
glare: {size: 64, size_per_second: 170, saved_seconds: 1, longest_seconds: 2, fast_forward_shrink: 0.3,
        creatures_shrink: 0.06, calm: {glow: 0.7, seconds: 0.7}}

# Over whatever is stunned, in any mode, `height` above its top. A stunned tower keeps `glow` of its light.
stun: {marker: {shader: statuses/stunned.frag, color: "#ffe45c", glow: 1.15, size: 12}, height: 7.5, glow: 0.14}

# The most of each that is drawn at once. `hairlines` are the cracks of light beside a Ley Line.
high: {raindrops: 650, splashes: 320, motes: 110, sparks: 20000, flares: 500, glyphs: 500}
low:
  {raindrops: 140, splashes: 0, motes: 30, sparks: 600, flares: 32, glyphs: 110, creature_lamps: 20, bolt_forks: 2, hairlines: false}
