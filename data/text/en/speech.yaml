# What the game says aloud, besides the words that are on screen.
speech:
  # The voice to look for, if the system names no region for this language.
  accent: en-US
  is_off: Speech is off.
  is_starting: Looking for a voice…
  is_on: "Speech is on, through {voice}."
  has_failed: "No screen reader or voice answers. Start one (on Linux, install speech-dispatcher and espeak-ng), then switch speech off and on.\n{cause}"
  greeting: "Speech is on. {speech} turns it off, and {report} says where you are. Tab and the arrow keys move, and Enter presses."

  chosen: selected
  unchosen: not selected
  slider: Slider
  becomes: to
  amount: "{amount} {currency}"

  junction_target: Junction
  gate_target: The Storm Gate
  crystal_target: Resonance Crystal
  place: "at {hour} o'clock, {distance} from the Gate"
  place_on_line: "Ley Line {line}, {place}"

  resting: Wave {wave} is next
  fighting: "Wave {wave}, {count} {count|enemy|enemies} left"
  overflow: "The Overflow, {count} {count|enemy|enemies} left"
  overflow_next: The Overflow is next
  gate: Gate {hp} of {most}
  corruption: Corruption {level}

  incoming: Wave {wave} is about to start
  overflow_incoming: The Overflow is about to start
  wave: "Wave {wave}: {count} {count|enemy|enemies} on Ley {line_count|Line|Lines} {lines}"
  gate_hit: "Gate damaged! {hp} of {most} left"
  crystal: A Resonance Crystal has appeared
  hint: "Hint: {words}"
  fallen: The run is over.
  prestiged: A new cycle begins.

  paused: Paused
  resumed: Running
  speed: Speed {speed}
  built: Built
  moved: Moved
  sold: Sold for {refund} Energy
  upgraded: "{stat} upgraded to level {level}"
  collected: "Crystal collected: {amount} Resonance"
  deselected: Nothing is selected
  linked: Linked
  unlinked: Link broken
  undone: Undone
  zapped: Zap
  overloaded: "Overload: {count} hit"
  hammer_taken: Hammer in hand
  hammer_put_away: Hammer put away
  hammer_built: Hammer built
  circuit_closed: Circuit closed
  circuit_broken: Circuit broken
  merged: "Merged: {enemy}, size {size}"
  stunned: "{count} {count|Conduit|Conduits} stunned"

# In the list of keys.
codex:
  key_speech: Speech on or off
  key_report: Say where you are
