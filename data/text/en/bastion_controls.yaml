bastion:
  action_group.pieces: Pieces
  action_group.time: Waves and time
  action_group.cursor: Without a mouse
  action_group.screen: Panels

  action.turn_right: Turn the piece right
  action.turn_left: Turn the piece left
  action.stow: Put the piece in the tray
  action.sell: Sell the piece in hand
  action.reroll: Reroll the market
  action.overload: Overload the column
  action.call_wave: Call the wave, or pause it
  action.pause: Pause
  action.speed: Speed {speed}×
  action.faster: Faster
  action.slower: Slower
  action.up: Cursor up
  action.down: Cursor down
  action.left: Cursor left
  action.right: Cursor right
  action.use: Take up or put down
  action.back: Put back, or step back
  action.next_piece: Next piece, or next free place
  action.panel: Between the board and the panels
  action.codex: Codex
  action.help: How to play
  action.cancel: Cancel, or the menu

refusal:
  off_the_board: Pieces go on the board
  cell_taken: Another piece is in the way
  tray_full: The tray is full. Place or sell a piece first
  between_waves: Only between waves
  no_such_piece: That piece is not on the board
  pick_a_piece: Pick one of your pieces
  suits_no_piece: None of your pieces can take this
  highest_level_reached: It is at the highest level
  has_it_already: It has that already
  too_many_traits: A piece holds at most {most} {most|trait|traits}
  not_on_offer: That is no longer on offer
  choose_a_boon: Choose a boon first
  draft_first: Take or skip the draft first
  in_a_wave: Only during a wave
  hands_full: The last piece is still on its way
  petrified: It is petrified, and cannot be lifted
  nothing_lifted: No piece is lifted
  recharging: The Overload is recharging
  while_paused: Not while the wave is paused
  hold_it_first: Take up the piece that you want to sell
  sell_again: It has been improved. Sell it again if you mean it
