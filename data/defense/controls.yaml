# How Defense is steered. None of this touches the rules. Distances are field pixels.
speeds: [0.5, 1, 2, 3, 5, 10]

# How near a click must be. `slip` is how far a drag may get from its Conduit within its first frame.
reach: {enemy_margin: 6, conduit: 21, junction: 18, gate: 56, link: 9, drop: 28, slip: 70}
drag_threshold: 7

# Keys go by Panda3D's names. A player's own choices are laid over these.
keys:
  up: [arrow_up]
  down: [arrow_down]
  left: [arrow_left]
  right: [arrow_right]
  use: [enter]
  options: [u, menu]
  back: [backspace]
  panel: [i, f6]
  next_enemy: [j]
  zap: [k]
  previous_tab: []
  next_tab: []
  pause: [space, p]
  call_wave: [n]
  faster: ["+", "="]
  slower: ["-"]
  cancel: [escape]
  help: [f1, h]
  codex: [c, f2]
  collapse: [b]
  next_conduit: [tab]
  priority: [t]
  hammer: [y]   # unless another action has that key
  link: [l]
  move: [m]
  sell: [x, delete]
  undo: [z]
  overload: [o]
  purify: [r]
  purge: [g]
  overcharge: [v]
  tabs: {conduits: ["1"], upgrades: ["2"], elements: ["3"], mastery: ["4"]}
  # With Shift, as many levels as Energy buys. With nothing selected, for all Conduits.
  upgrades: {damage: [q], range: [w], speed: [e]}
  elements: {fire: [a], air: [s], earth: [d], void: [f]}

# By the names of an Xbox pad: ls and rs press a stick, and rs_left tilts one. The left trigger is Shift.
pad:
  up: [pad_up]
  down: [pad_down]
  left: [pad_left]
  right: [pad_right]
  use: [pad_a]
  options: [pad_x]
  back: [pad_b]
  call_wave: [pad_y]
  zap: [pad_rt]
  next_enemy: [pad_ls]
  overload: [pad_rs]
  previous_tab: [pad_lb]
  next_tab: [pad_rb]
  slower: [pad_rs_left]
  faster: [pad_rs_right]
  pause: [pad_back]
  cancel: [pad_start]

# On a first run the game waits at this many breaks.
guided_breaks: 3
# A hint that is not followed goes after this many seconds of play, at any game speed.
# A more urgent one waits until it could have been read.
hint_seconds: 30
hint_reading_seconds: 5
# The fall of the Gate or the end of an Overflow plays for this long before the summary,
# which also keeps a last click from landing on it.
defeat_seconds: 1.4
prestige_seconds: 1.5
# The prestige panel ignores its last button for this long after it opens.
confirm_after_seconds: 0.5
# Time stands still for this long when a wave ends.
breather_seconds: 0.25
# The HUD's Energy rate is the average over this many seconds of game time.
rate_seconds: 10
# The first time that a profile reaches one of these milestones, a popup marks it between waves.
popups: [wraith_slayer, titan_falls, first_prestige]
