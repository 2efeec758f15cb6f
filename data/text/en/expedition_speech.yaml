# What an Expedition says aloud, besides the words that are on screen.
expedition:
  speech.round: Round {round}, your turn
  speech.cleared: Wave {round} is cleared
  speech.hand: "In hand: {cards}"
  speech.no_hand: No cards in hand
  speech.coming: "Coming: {groups}"
  speech.group: "{count} {kind}"
  speech.wave: "Wave {wave}: {count} {count|monster|monsters}"
  speech.gate_hit: "Gate damaged! {count} {count|life|lives} left"
  speech.pick: Choose one of {count} marked {count|hex|hexes} on the map
  speech.inspector_closed: Inspector closed
  speech.found: "Found: {site}"

  speech.card: "{card}, card {place} of {count}"
  speech.is_held: Held
  speech.put_back: Card put back
  speech.played: "{card} played"
  speech.held: Held for the next round
  speech.let_go: No longer held

  speech.fog: Fog
  speech.gate: The Gate
  speech.path: Path
  speech.open_end: Open end of the path
  speech.bare: Bare land
  speech.by_the_path: beside the path
  speech.tower: "{tower}, level {level}"
  speech.place: "at {hour} o'clock, {count} {count|hex|hexes} from the Gate"
