# How Bastion is steered. None of this touches the rules. Distances are canvas units.
speeds: [1, 2, 3]

drag_threshold: 7
# How far a drag may get from its piece within its first frame.
drag_slip: 70

# Keys go by Panda3D's names. A player's own choices are laid over these.
keys:
  up: [arrow_up, w]
  down: [arrow_down, s]
  left: [arrow_left, a]
  right: [arrow_right, d]
  use: [enter]
  back: [x]
  next_piece: [tab]
  panel: [i, f6]
  turn_right: [r, e]
  turn_left: [q]
  stow: [t]
  sell: [delete]
  reroll: [g]
  overload: [f]
  # In a wave, it pauses.
  call_wave: [space]
  pause: [p]
  # One for each of the speeds.
  speed_1: ["1"]
  speed_2: ["2"]
  speed_3: ["3"]
  codex: [c, f2]
  help: [h]
  cancel: [escape]

# By the names of an Xbox pad: ls and rs press a stick, and rs_left tilts one. The left trigger is Shift.
pad:
  up: [pad_up]
  down: [pad_down]
  left: [pad_left]
  right: [pad_right]
  use: [pad_a]
  back: [pad_b]
  next_piece: [pad_rt]
  panel: [pad_rs]
  turn_right: [pad_rb]
  turn_left: [pad_lb]
  stow: [pad_ls]
  overload: [pad_x]
  call_wave: [pad_y]
  pause: [pad_back]
  slower: [pad_rs_left]
  faster: [pad_rs_right]
  cancel: [pad_start]

# Outside a wave, time runs for this long after each command, which paces the replay.
seconds_a_command: 0.5
# The fall of the Gate, or of the boss, plays for this long before the summary.
defeat_seconds: 1.8
# A new phase ignores the keys that confirm for this long, so that a last press does not land on it.
confirm_after_seconds: 0.4
# A hint that is not followed goes after this many seconds. Another waits until it could have been read.
hint_seconds: 45
hint_reading_seconds: 4
