# A hint may name any action of bastion/controls.yaml, for the key or button that is bound to it.
# One that ends in _aim shows once a piece has been taken up.
bastion:
  hint.place: Enemies will fall on your Gate, down the columns marked in the sky. Drag this piece into their way.
  hint.place_aim: Put it here, where many will fall. It stops whatever lands on it, and fires by itself.
  hint.turn: Turning a piece aims it. Right-click or press {turn_right}, and see where it would fire.
  hint.synergy_aim: Pieces that touch make a synergy, stronger with each shared edge. Hold it here, and see the edges light up.
  hint.tray: A piece in the tray does not fight. Put this one on the board too.
  hint.draft: "Before each wave, one of these is free. Try any on the board: it is yours only once you put it down."
  hint.call: They will fall in the order of the numbers in the sky. When you are ready, call the wave with {call_wave}.
  hint.boon: A new level! Choose a boon. It lasts for the whole run.
  hint.rearrange: Each wave falls elsewhere, and nothing guards this column. Between waves, pieces move for free.
  hint.market: "Waves pay Gold for the market, and you can afford this. Try it first: you pay only when you use it."
  hint.upgrade: Upgrades and mutations improve a piece that you have, and take no room.
  hint.mutation: Point at a marked piece to see what would change. Click it to decide.
  hint.row: Fill these gaps! A full row fires a beam across the whole board.
  hint.sell: Short of room? Drag a piece here to sell it.
  hint.codex: "{codex} opens the codex, with every shape, synergy and enemy. {help} shows how to play."
  hint.foe: "Coming next: {name}. {rule} {counter}"
  hint.move: Nothing guards this column! Drag a piece into it. Time slows while you hold one.
  hint.move_aim: Put it down here. In the air it does not fire.
  hint.dodge: "A shot is aimed at this piece! Lift it: nothing hits a piece in the air. Just this once, the fight waits for you."
  hint.dodge_aim: Hold it up until the shot has landed, then put it back. Or put it down clear of the mark.
  hint.focus: Slow motion drains this meter. It refills while no piece is lifted.
  hint.overload: They are crowding this column. Right-click it to fire the Gate's Overload.
  hint.dark: This piece is worn down. It neither fires nor stops anything until the wave ends.
  hint.health: What gets through costs Health, and it must last for the whole run.
  hint.block: Do not dodge this one! Move a piece into the column, or the shot hits the Gate.
  hint.gust: A gust will carry every enemy sideways. Move your pieces to where they will be.
  hint.petrified: Petrified! For a while it neither fires nor can be lifted. Next time, lift it before the gaze lands.

  help.kicker: Bastion
  help.wave: Enemies fall down the columns marked in the sky, and what reaches the Gate costs Health. Hold out for {count} {count|encounter|encounters}, and beat the boss.
  help.piece: Drag pieces into their way. A piece stops what lands on it and fires by itself. Its shape sets how, and turning it with a right click aims it.
  help.synergy: Pieces that touch make synergies, by their types and for each shared edge, so keep like with like. A full row fires a beam.
  help.dodge: In a wave, lifting a piece slows time. Move it to where enemies fall. To dodge a shot, hold the piece up until it has landed, then put it back.
  help.overload: Right-click a column to fire the Gate's Overload up it. It takes a while to recharge.
  help.market: Between waves, take one offer of the draft for free, spend Gold in the market, and rearrange as you like.

  gesture.click: Click
  gesture.drag: Drag
  gesture.release: Let go
  gesture.right: Right-click
  gesture.wheel: Right-click, wheel
  prompt.cursor: Cursor
  prompt.steer: Choose
  prompt.press: Press
  prompt.board: Board
  prompt.panels: Panels
  prompt.move: Move a piece
  prompt.take_up: Take up
  prompt.lift: Lift in slow motion
  prompt.put_down: Put down
  prompt.put_back: Put back
  prompt.turn: Turn
  prompt.stow: Tray
  prompt.sell: Sell
  prompt.apply: Change the piece
  prompt.next_piece: Next piece
  prompt.free_place: Free place
  prompt.safe_place: Safe place
  prompt.overload: Overload
  prompt.fire: Overload the column
  prompt.call_wave: Call the wave
  prompt.pause: Pause
  prompt.resume: Go on
  prompt.speed: Speed
  prompt.reroll: Reroll
  prompt.codex: Codex
  prompt.help: Help
  prompt.menu: Menu

without_mouse:
  bastion.hint.place: Enemies will fall on your Gate, down the columns marked in the sky. {panel} leads to this piece, and {use} takes it up.
  bastion.hint.place_aim: "Enemies fall down the marked columns. Steer the piece here and press {use}: it stops them, and fires by itself."
  bastion.hint.turn: Turning a piece aims it. Press {turn_left} or {turn_right}, and see where it would fire.
  bastion.hint.tray: A piece in the tray does not fight. {panel} leads to it, and {use} takes it up.
  bastion.hint.draft: Before each wave, one of these is free. Press {use} to try one on the board, and {back} to put it back.
  bastion.hint.market: Waves pay Gold for the market, and you can afford this. {panel} leads there. You pay only when you use it.
  bastion.hint.mutation: "{next_piece} goes through your pieces and shows what would change. {use} decides."
  bastion.hint.sell: Short of room? Take up a piece, and sell it with {sell}.
  bastion.hint.move: Nothing guards this column! {next_piece} finds a piece and {use} lifts it. Time slows while you hold it.
  bastion.hint.move_aim: Steer it here and press {use}. In the air it does not fire.
  bastion.hint.dodge: A shot is aimed at this piece! {next_piece} jumps to it, and {use} lifts it. Just this once, the fight waits for you.
  bastion.hint.dodge_aim: Hold it up until the shot has landed, and {use} puts it back. Or {next_piece} finds a safe place.
  bastion.hint.overload: They are crowding this column. Steer there and press {overload} to fire the Gate's Overload.
  bastion.help.piece: "{use} takes a piece up and puts it down. It stops what lands on it and fires by itself. Its shape sets how, and turning it aims it."
  bastion.help.overload: "{overload} fires the Gate's Overload up the cursor's column. It takes a while to recharge."

with_pad:
  bastion.hint.sell: Short of room? Take up a piece, and {panel} leads to this button, which sells it.
  bastion.hint.codex: The codex has every shape, synergy and enemy. It is in the menu, which {cancel} opens.
