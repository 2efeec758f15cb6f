# Keys, pads and rebinding. {name} is filled in by the game.

controls:
  title: Controls
  keys_0: Key
  keys_1: Second key
  pad_0: Gamepad
  group_cursor: Cursor
  group_time: Time
  group_powers: Powers
  group_conduits: Conduits
  group_screen: Panel and menus
  group_app: On every screen
  advice_mouse: Click a key to change it. A dot marks those that you have changed.
  advice: "{use} changes a key, {clear} clears it. A dot marks those that you have changed."
  press: Press now
  waiting_keys: "Press a key for “{action}”. {cancel} cancels."
  waiting_pad: "Press a button for “{action}”. {cancel} cancels."
  bound: "“{action}” is now on {key}."
  bound_elsewhere: "{key} now does this in every game, and no longer {losses}."
  lost_in: "“{other}” in {game}"
  cleared: "Cleared for “{action}”."
  clear: Clear
  done: Done
  taken: "{key} is in use"
  taken_body: "It belongs to “{other}”. If “{action}” takes it, “{other}” will be on {left}."
  taken_last: "It belongs to “{other}”. If “{action}” takes it, “{other}” will have none."
  taken_yes: Take it
  refused_fixed: "{key} always keeps its job, so that the menus stay in reach."
  refused_of_menus: "Menus need {key}, and this action works in menus too."
  refused_unknown: "{key} cannot be bound."
  refused_essential: "“{other}” cannot be left with nothing. Give it another first."
  refused_no_pad: Plug in a gamepad to change its buttons.
  reset: Reset all
  reset_title: Reset the controls?
  reset_body: Every key and gamepad button goes back to its usual job.
  was_reset: All controls are back to the usual ones.

pad:
  lost: Gamepad disconnected
  lost_body: The game waits. Plug it in again, or go on with the keyboard or the mouse.
  lost_resume: Resume
  erase: Erase
  done: Done

key:
  none: No key
  shift: Shift
  lshift: Shift
  rshift: Shift
  control: Ctrl
  lcontrol: Ctrl
  rcontrol: Ctrl
  alt: Alt
  lalt: Alt
  ralt: AltGr
  tab: Tab
  backspace: Backspace
  delete: Delete
  insert: Insert
  home: Home
  end: End
  page_up: Page Up
  page_down: Page Down
  caps_lock: Caps Lock
  print_screen: Print
  menu: Menu key
  arrow_up: ↑
  arrow_down: ↓
  arrow_left: ←
  arrow_right: →
  mouse2: Middle click
  mouse4: Mouse 4
  mouse5: Mouse 5
  pad_a: A
  pad_b: B
  pad_x: X
  pad_y: "Y"
  pad_lb: LB
  pad_rb: RB
  pad_lt: LT
  pad_rt: RT
  pad_ls: L3
  pad_rs: R3
  pad_back: Select
  pad_start: Start
  pad_up: Stick ↑
  pad_down: Stick ↓
  pad_left: Stick ←
  pad_right: Stick →
  pad_stick: Stick
  pad_rs_up: R-stick ↑
  pad_rs_down: R-stick ↓
  pad_rs_left: R-stick ←
  pad_rs_right: R-stick →

playstation:
  pad_a: Cross
  pad_b: Circle
  pad_x: Square
  pad_y: Triangle
  pad_lb: L1
  pad_rb: R1
  pad_lt: L2
  pad_rt: R2
  pad_back: Share
  pad_start: Options

codex:
  pad: Gamepad
  pad_about: The d-pad does what the left stick does. While you hold {shift}, an upgrade buys as many levels as it can, and an element or a way to aim goes to all Conduits.
  key_up: Up
  key_down: Down
  key_left: Left
  key_right: Right
  key_use: Build, select or press
  key_options: Menu of a junction, Conduit or Link
  key_back: Back to the field, or deselect
  key_panel: Go to the panel, top bar or notices
  key_next_enemy: Aim at the next enemy
  key_zap: Zap
  key_previous_tab: Panel, then the tab before
  key_next_tab: Panel, then the next tab
  key_fullscreen: Fullscreen or window

cursor:
  no_enemy: No enemy is on the field
  no_options: Only junctions, Conduits and Links have a menu

# What the strip says that a key does.
prompt:
  cursor: Cursor
  steer: Choose
  build: Build
  select: Select
  options: Options
  zap: Zap
  collect: Collect
  overload: Overload
  link: Link
  move: Move
  sell: Sell
  unlink: Remove
  link_here: Link to this one
  move_here: Move here
  hammer: Hammer
  hammer_here: Build a Hammer
  several: Several
  press: Press
  all: All or max
  next_enemy: Next enemy
  panel: Panel
  onward: Next area
  tabs: Tabs
  field: Field
  let_go: Cancel
  deselect: Deselect
  menu: Menu
  call_wave: Call wave
  pause: Pause
  speed: Speed
  help: Help
  codex: Codex

# While keys or a pad steer, each of these stands in for the entry that it is named after.
# It may name any action of defense/controls.yaml, or {shift}, for the key or button that is bound to it.
without_mouse:
  hint.build: Put the cursor on a gold junction and press {use} to build a Conduit. It fires at whatever passes in range.
  hint.zap: Press {zap} to Zap the most dangerous enemy with lightning from the Gate. {next_enemy} picks another.
  hint.crystal: A perfect wave leaves a crystal. Press {use} on it to take its Resonance.
  hint.upgrade: Select a Conduit with {use}, then press {panel} and buy it a level in the panel.
  hint.link: Press {options} on this Conduit and Link it to one across the Ley Line. The Link strikes all that cross it.
  hint.overload: Press {overload} to Overload the Gate. Wait until {hits} or more enemies are close.
  hint.prestige: You can prestige now. This button shows what it brings; nothing happens until you confirm.
  toast.zap_detail: "{zap} strikes the most dangerous enemy."
  toast.links_detail: Press {options} on a Conduit, and choose Link.
  toast.overload_detail: Press {overload} when enemies crowd the Gate.
  how_to_play.conduit: Put the cursor on a gold junction and press {use} to build a Conduit beside the Ley Line.
  hud.wave_tip: "{use} shows figures and a chart. Difficulty: {difficulty}."
  strip.zap_how: Press {zap} to Zap
  strip.link_how: Press {options} on a Conduit
  tip.see_elements: "{use} shows it in the Elements tab."
  tip.shift_for_all: With {shift}, it goes to all Conduits.
  conduit.build_next: Press {use} on a gold junction to build the next, or on a Conduit to select it.
  conduit.build_first: Press {use} on a gold junction to build your first.
  conduit.all_built: The Gate can feed no more. {use} on one selects it.
  conduit.move_tip: Then choose an empty junction.
  conduit.link_tip: Then choose another Conduit.
  upgrade.max_tip: As many levels for this Conduit as your Energy buys. {shift} with the card does the same.
  tool.zap_tip: "Strikes the enemy under the cursor, or else the most dangerous, for {damage}. Recharges in {seconds} s. A kill returns {reward} Charge."
  tool.link_tip: "Joins two Conduits across a Ley Line. It strikes each enemy that crosses, harder the longer it is, and burns {damage} a second.\nEach returns {refund} Charge, and you can hold {limit}. {options} on a Conduit makes one, and on a Link removes it."
  tool.overload_tip: "Strikes everything near the Gate for {damage}, and gives Conduits +{boost}% damage for {boost_seconds} s. Recharges in {seconds} s.\nUnder {miss} hits adds {gain} Corruption; {cleanse} or more removes {loss}."
  tag.carry_move: Choose an empty junction
  tag.carry_link: Choose another Conduit
  prestige.tip: Ends this run for Resonance, and starts the next with a head start. {use} shows what it would bring.
  prestige.card_more: "{use} for details"
  tag.carry_hammer: Choose an empty junction for the Hammer
  tool.hammer_tip: "{pound}\nPress this, then choose an empty junction. {options} on a junction builds one too."
  toast.hammer_detail: It stuns all around it. Press {options} on a junction.
  hint.hammer: Build a Hammer beside a Link, with this button or with {options} on a junction. Its pound stuns, and makes the Link strike again.
  hint.circuit: Press {options} on this Conduit and Link it along the dashes to close a Circuit. All three then get {change}% fire rate.

# These come before those.
with_pad:
  hint.upgrade: Select a Conduit with {use}, then press {next_tab} and buy it a level in the panel.
