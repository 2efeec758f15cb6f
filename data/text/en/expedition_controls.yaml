expedition:
  action_group.cards: Cards
  action_group.time: Turns and time
  action_group.map: The map
  action_group.cursor: Without a mouse
  action_group.screen: Panels

  action.previous_card: Take the previous card
  action.next_card: Take the next card
  action.hold: Hold the card for next round
  action.redraw: Redraw
  action.undo: Undo
  action.end_turn: End the turn, or go on
  action.pause: Pause
  action.speed: Speed {speed}×
  action.faster: Faster
  action.slower: Slower
  action.pan_up: Move the map up
  action.pan_down: Move the map down
  action.pan_left: Move the map left
  action.pan_right: Move the map right
  action.zoom_in: Zoom in
  action.zoom_out: Zoom out
  action.home: Look at the Gate
  action.up: Cursor up
  action.down: Cursor down
  action.left: Cursor left
  action.right: Cursor right
  action.use: Play, visit or select
  action.back: Put back, or step back
  action.next_hex: Next hex worth a look
  action.panel: Between the map and the panels
  action.deck: The deck
  action.recipes: Recipes
  action.peek: Look at the map during a choice
  action.inspector: Inspector
  action.codex: Codex
  action.help: How to play
  action.cancel: Cancel, or the menu

  # What the row of prompts says that a key does.
  prompt.cursor: Cursor
  prompt.steer: Choose
  prompt.pan: Move the map
  prompt.zoom: Zoom
  prompt.press: Press
  prompt.play: Play
  prompt.pick: This one
  prompt.visit: Visit
  prompt.select: Select
  prompt.cards: Cards
  prompt.hold: Hold
  prompt.put_back: Put back
  prompt.next_hex: Next hex
  prompt.places: Places
  prompt.panels: Panels
  prompt.map: Map
  prompt.choice: Back to the choice
  prompt.end_turn: End turn
  prompt.go_on: Next round
  prompt.undo: Undo
  prompt.redraw: Redraw
  prompt.pause: Pause
  prompt.deck: Deck
  prompt.recipes: Recipes
  prompt.inspector: Inspector
  prompt.menu: Menu

  # The tag beside the hex that a card is aimed at. A figure that changes comes as "2 → 3".
  aim.stack: "{tower}, level {level}"
  aim.damage: "Damage a second: {damage}"
  aim.range: "Range in hexes: {range}"
  aim.covers: Reaches {hexes} {count|hex|hexes} of the path
  aim.covers_none: The path is out of its range
  aim.bonus: "{source}: {gain}"
  aim.bonus_waiting: "{source}: {gain} for a tower here"
  aim.damage_bonus: +{percent}% damage
  aim.range_bonus: +{percent}% range
  aim.rate_bonus: +{percent}% fire rate
  aim.crit_bonus: +{percent}% crit chance
  aim.chain_bonus: +{percent}% chain hits
  aim.route: "Route: {hexes} hexes"
  aim.branch: Opens another way in, {count} {count|hex|hexes} long
  aim.clears: Clears {terrains}
  aim.slows: Monsters are {percent}% slower on {count} {count|hex|hexes}
  aim.poisons: Poisons {count} {count|hex|hexes} of the path
  aim.income: "{change} {resource} a round"
  aim.heals: +1 life every {count} rounds
  aim.heals_each: +1 life a round
  aim.forms: Completes {recipe}
  aim.breaks: Breaks up {recipe}
  aim.nearly: One more {terrain} makes {recipe}
  aim.reveals: Lifts the fog from {count} {count|hex|hexes}
  aim.pick_lit: Choose one of the marked hexes
  aim.hold_which: Take a card first, to hold it
