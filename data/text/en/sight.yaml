# Storm Sight. A key that ends in _brief is for the wave's card, which has room for about 22 letters.

sight:
  name: Storm Sight
  about: It plays the coming wave ahead, without Zaps or Overloads.
  switch: Press to switch it on or off.
  holds: "None gets through. The last dies {percent}% of the way to the Gate."
  holds_brief: Stopped at {percent}%
  leaks: "{count} {count|enemy gets|enemies get} through, and the Gate loses {damage} HP."
  leaks_brief: "{count} {count|leak|leaks}: Gate -{damage}"
  falls: The Gate falls.
  falls_brief: The Gate falls
  lost: This wave loses the Trial.
  lost_brief: The Trial is lost
  spared: "{damage} HP"
  was_lost: defeat
  working: Looking ahead…
  working_brief: Looking ahead…
  "off": It is switched off.
  off_brief: Storm Sight is off
  barred: On {difficulty} there is no Storm Sight. You judge each wave yourself.
  barred_brief: No Sight on {difficulty}
  before: "Before your last change: {verdict}."
  unchanged: Your last change makes no difference to that.
  line_holds: "Storm Sight: none gets through. The last dies {percent}% of the way to the Gate."
  line_cut: "Storm Sight: all is lost before this line is decided."
  line_leaks: "Storm Sight: {count} {count|gets|get} through, for {damage} damage."
  gate: "Storm Sight: the coming wave takes the hatched part, {damage} HP."
  spoken: "Storm Sight: {verdict}"
  spoken_line: "{count} on Ley Line {line}"

hint:
  sight: Storm Sight plays the next wave ahead. Beads end where the last enemy dies; red arrows mean that some get through.

settings:
  storm_sight: Storm Sight
  storm_sight_about: In a break, shows how the coming wave would go.

codex_sight:
  title: Storm Sight
  about: "In a break the game plays the coming wave ahead against your defenses, without Zaps or Overloads, and again after each change. If you then do nothing, the wave goes exactly so.\nOn a Ley Line that holds, beads run to the bar at which the last enemy dies. Two thin ticks show where the bar stood before your last change. Red arrows run to the Gate where enemies get through, and the rift's tag says how many.\nThe wave's card gives the total; press it to switch Storm Sight off. Tempest has none."
