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
