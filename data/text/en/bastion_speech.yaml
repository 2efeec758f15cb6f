# What a Bastion says aloud, besides the words that are on screen. In a wave, every word costs time.
bastion:
  speech.next: Encounter {encounter}. Wave {wave} of {waves} is next
  speech.health: Health {hp} of {most}
  speech.standing: "{count} {count|piece|pieces} on the board"
  speech.tray: "In the tray: {pieces}"
  speech.first: First, {group}
  speech.then: Then {group}
  speech.group: "{columns}: {foes}"
  speech.foes: "{count} {kind}"
  speech.open: "Unguarded: {columns}"
  speech.boon_waits: Choose a boon
  speech.draft_waits: Take or skip the draft

  speech.columns: "{count|column|columns} {columns}"
  speech.span: "{first} to {last}"
  speech.place: "{columns}, row {row}"
  speech.above: Under {count} {count|enemy|enemies}
  speech.marked: Marked for a shot!
  speech.aims: Fires {way}
  speech.edges: "{synergy} on {count} {count|edge|edges}"
  speech.deals: About {damage} damage a second
  speech.firepower: The board's damage goes from {before} to {after}
  speech.fills_a_row: Fills a row

  speech.in_hand: "{piece} in hand"
  speech.lifted: Lifted
  speech.pick: "{offer}: pick a piece"
  speech.put_back: Put back
  speech.placed: Down in {place}
  speech.gained: "{piece} is in the tray"
  speech.stowed: In the tray
  speech.sold: Sold for {gold} Gold
  speech.changed: Now {piece}, level {level}
  speech.boon: "{boon} chosen"
  speech.market: "For sale: {wares}"

  speech.wave: "Wave {wave}: {count} {count|enemy|enemies}"
  speech.flurry: Next, {columns}
  speech.out: Enemies in {columns}
  speech.leak: Slipping through in {columns}!
  speech.shot: Shot! {place}, {piece}
  speech.lance: Block {columns}!
  speech.gust_left: Gust, {count} to the left!
  speech.gust_right: Gust, {count} to the right!
  speech.dodged: Dodged
  speech.dark: "{piece} is dark"
  speech.petrified: "{piece} is petrified"
  speech.meter_empty: Full speed!
  speech.overload_ready: Overload ready
  speech.gate_hit: Gate hit in column {column}! {hp} Health left
  speech.held: Wave {wave} held, for {gold} Gold
  speech.breached: Wave {wave} survived, for {gold} Gold. {hp} Health left
  speech.won: The Gate stands. You have won.
