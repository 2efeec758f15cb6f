# How Defense is steered. None of this touches the rules. Distances are field pixels.
speeds: [0.5, 1, 2, 3, 5, 10]

# How near a click must be.
reach: {enemy_margin: 6, conduit: 19, junction: 18, gate: 56, link: 9, drop: 28}
drag_threshold: 7

# Keys go by Panda3D's names.
keys:
  pause: [space, p]
  call_wave: [n, enter]
  faster: ["+", "="]
  slower: ["-"]
  cancel: [escape]
  help: [f1, h]

# On a first run the game waits at this many breaks.
guided_breaks: 3
# A hint that is not followed goes after this many seconds of play.
hint_seconds: 30
# The fall of the Gate plays for this long before the summary, which also keeps a last click from landing on it.
defeat_seconds: 1.4
