# How Defense is steered. None of this touches the rules. Distances are field pixels.
speeds: [0.5, 1, 2, 3, 5, 10]

# How near a click must be. `slip` is how far a drag may get from its Conduit within its first frame.
reach: {enemy_margin: 6, conduit: 21, junction: 18, gate: 56, link: 9, drop: 28, slip: 70}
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
# A hint that is not followed goes after this many real seconds of play.
# A more urgent one waits until it could have been read.
hint_seconds: 30
hint_reading_seconds: 5
# The fall of the Gate plays for this long before the summary, which also keeps a last click from landing on it.
defeat_seconds: 1.4
