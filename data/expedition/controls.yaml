# How an Expedition is steered. None of this touches the rules. Distances are canvas units.
speeds: [1, 2, 3, 5, 10]

drag_threshold: 7
# How far a drag may get from its card within its first frame.
drag_slip: 70
# Canvas units a second, for the keys that move the map.
pan_speed: 760
# The map follows the cursor once that comes this near the edge of its free part.
cursor_margin: 70

# Keys go by Panda3D's names. A player's own choices are laid over these.
keys:
  # Beside the mouse these four move the map, like the next four.
  up: [arrow_up]
  down: [arrow_down]
  left: [arrow_left]
  right: [arrow_right]
  pan_up: [w]
  pan_down: [s]
  pan_left: [a]
  pan_right: [d]
  zoom_in: ["+", "="]
  zoom_out: ["-"]
  home: [g, home]
  use: [enter]
  back: [x]
  next_hex: [tab]
  panel: [i, f6]
  previous_card: [q]
  next_card: [e]
  hold: [f]
  redraw: [r]
  undo: [backspace, z]
  end_turn: [space]
  pause: [p]
  # One for each of the speeds.
  speed_1: ["1"]
  speed_2: ["2"]
  speed_3: ["3"]
  speed_4: ["4"]
  speed_5: ["5"]
  deck: [v]
  recipes: [b]
  peek: [m]
  inspector: [f1]
  codex: [c, f2]
  help: [h]
  cancel: [escape]

# By the names of an Xbox pad: ls and rs press a stick, and rs_left tilts one. The left trigger is Shift.
pad:
  up: [pad_up]
  down: [pad_down]
  left: [pad_left]
  right: [pad_right]
  zoom_in: [pad_rs_up]
  zoom_out: [pad_rs_down]
  use: [pad_a]
  back: [pad_b]
  next_hex: [pad_rt]
  panel: [pad_rs]
  previous_card: [pad_lb]
  next_card: [pad_rb]
  hold: [pad_x]
  undo: [pad_ls]
  end_turn: [pad_y]
  pause: [pad_back]
  slower: [pad_rs_left]
  faster: [pad_rs_right]
  cancel: [pad_start]

# Outside a wave, time runs for this long after each command, which paces the replay.
seconds_a_command: 0.5
# The fall of the Gate plays for this long before the summary.
defeat_seconds: 1.4
# A choice or a new phase ignores the keys that confirm for this long, so that a last press does not land on it.
confirm_after_seconds: 0.3
# A hint that is not followed goes after this many seconds. Another waits until it could have been read.
hint_seconds: 45
hint_reading_seconds: 4
