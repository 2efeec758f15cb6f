# The words of Defense. {name} is filled in by the game.

currency:
  energy: Energy
  charge: Charge
  resonance: Resonance

enemy:
  spawn: Corruption Spawn
  wraith: Storm Wraith
  titan: Corruption Titan

about:
  spawn: Slithers for the Gate, and speeds up as it is hurt.
  wraith: Fast, and blinks ahead. A Link stops the blink.
  titan: Slow and armoured. Sheds Spawns as it is hurt.
  enemy: "{about}\n{hp} HP. Costs the Gate {damage} HP if it gets through."

hud:
  rate: "+{rate}/s"
  of: "{value}/{most}"
  corruption: Corruption
  gate: Gate
  wave: Wave {wave}
  speed: "{speed}×"
  energy_tip: "Builds and upgrades Conduits. Kills send it down the Ley Lines, each wave pays a bonus, and each Conduit draws {rate} a second during a wave."
  charge_tip: "Pays for Zaps, Links and Overloads. Each kill gives {kill} and a perfect wave {perfect}."
  resonance_tip: "Comes from perfect waves and fallen Titans. It stays with you when the Gate falls."
  corruption_tip: "Rises with every enemy and by {leak} for each that reaches the Gate. A perfect wave takes its gains back.\nEnemy health: {steps}.\nThe darker part is Deep Corruption ({floor}). It grows with each wave and cannot be cleansed, and the meter never stands more than {band} above it."
  corruption_step: "+{bonus}% at {level}"
  gate_title: The Storm Gate
  gate_tip: Each enemy that reaches it costs HP. At 0 the run is over.
  pause: Pause ({key})
  resume: Resume ({key})
  pause_tip: You can build while paused.
  speed_title: Game speed
  speed_tip: "{slower} and {faster} change it too."
  help: How to play ({key})

strip:
  build_how: Click a junction
  build: Build
  zap_how: Click an enemy
  zap: Zap
  link_how: Drag between Conduits
  link: Link
  overload_how: Click the Gate
  overload: Overload
  menu_how: Right-click a Conduit
  menu: Move or sell

conduit:
  one: Conduit
  many: Conduits
  count: "{count} built"
  links: "Links {count}/{most}"
  build_next: Click a gold junction to build the next.
  build_first: Click a gold junction to build your first.
  all_built: There is room for no more. Click one to upgrade it.
  next_price: Price
  move: Move
  move_tip: Then click an empty junction. Dragging it there does the same.
  sell: Sell
  sell_tip: Returns {share}% of all that was paid for it, moves included, and breaks its Links.
  link: Link
  link_tip: Then click another Conduit. Dragging onto one does the same.
  unlink: Remove Link

upgrade:
  damage: Damage
  range: Range
  speed: Fire rate
  damage_value: "{value}"
  range_value: "{value}"
  speed_value: "{value}/s"
  change: "{now} → {next}"
  gain: "+{gain}% a level"
  max: Max
  buy: Buy
  locked: After wave {wave}
  select: Select a Conduit
  title: "{stat}, level {level} of {most}"
  damage_tip: Each level adds {gain}% to this Conduit's shots, and so to its Links. The arc of this colour round a Conduit shows its level.
  range_tip: Each level adds {gain}% to this Conduit's range. The arc of this colour round a Conduit shows its level.
  speed_tip: Each level adds {gain}% to this Conduit's shots a second. The arc of this colour round a Conduit shows its level.

tool:
  zap: Zap
  link: Link
  overload: Overload
  ready: Ready
  locked: After wave {wave}
  recharging: "{seconds} s"
  short: Needs {missing}
  waiting: No target
  full: All {limit} made
  zap_tip: "Click an enemy to strike it for {damage}. Recharges in {seconds} s. A kill returns {reward} Charge; a miss is free."
  link_tip: "Drag from one Conduit to another, across a Ley Line. It strikes each enemy that crosses, harder the longer it is, and burns {damage} a second.\nEach returns {refund} Charge, and you can hold {limit}. Right-click one to remove it."
  overload_tip: "Click the Gate to strike everything near it for {damage}, and give Conduits +{boost}% damage for {boost_seconds} s. Recharges in {seconds} s.\nUnder {miss} hits adds {gain} Corruption; {cleanse} or more removes {loss}."

wave:
  next: "Next: wave {wave}"
  current: Wave {wave}
  waiting: waits for you
  paused: paused
  starts_in: in {seconds} s
  left: "{count} left"
  forgiven: "{count} got through: forgiven"
  one_line: 1 Ley Line
  lines: "{count} Ley Lines"
  call: Call wave
  call_title: Call wave ({key})
  call_tip: Starts the wave now.
  perfect_so_far: Perfect so far
  leaked: "{count} got through"

tag:
  build: Build a Conduit
  zap: Zap for {damage}
  overload: Overload
  overload_hits: "In reach: {count}"
  overload_miss: "In reach: {count}. Too few: +{change} Corruption"
  overload_cleanse: "In reach: {count}. Cleanses {change} Corruption"
  collect: Collect {value} Resonance
  link: Link ({back} Charge back)
  link_crossing: "{damage} damage to each enemy that crosses"
  link_crossings: "{damage} damage at each of {count} crossings"
  link_misses: Crosses no Ley Line, so it would hit nothing
  link_standing: "Link: {damage} damage a crossing"
  enemy: "{enemy}, {hp} HP"
  link_remove: Right-click to remove
  move: Move here
  move_breaks: "Links that would break: {count}"
  drag: Drop on a Conduit to link, or on a junction to move
  carry_move: Click an empty junction
  carry_link: Click another Conduit

toast:
  incoming: Wave {wave} incoming in {seconds}
  paused: Paused
  paused_detail: You can build. {key} resumes.
  guided_detail: Take your time, then call the wave.
  complete: Wave {wave} complete
  complete_detail: "+{energy} Energy"
  perfect: Perfect wave!
  perfect_detail: "+{energy} Energy, extra Charge and a crystal"
  forgiven: Counted as perfect
  forgiven_detail: A leak is forgiven up to wave {wave}.
  first_wave: The storm gathers
  first_wave_detail: Wave 1 comes in {seconds} seconds.
  line: A Ley Line stirs
  line_detail: From now on enemies use it too.
  upgrades: Upgrades unlocked
  upgrades_detail: Select a Conduit to strengthen it.
  links: Links unlocked
  links_detail: Drag from one Conduit to another.
  overload: Overload unlocked
  overload_detail: Click the Gate when enemies crowd it.
  warning: "Beware: {enemy}"
  wraith_detail: They blink ahead. Links stop them.
  titan_detail: It sheds Spawns as it is hurt.
  boss: Titan approaches!
  boss_detail: It would cost the Gate {damage} HP.
  corruption: Corruption {level}
  corruption_detail: Enemies now have {bonus}% more HP.

float:
  gain: "+{value}"
  loss: "-{value}"
  gate: Gate damaged -{value}
  resonance: Resonance +{value}

hint:
  build: Click a gold junction to build a Conduit. It fires at whatever passes in range.
  zap: Click an enemy to Zap it with lightning from the Gate.
  crystal: A perfect wave leaves a crystal. Click it to take its Resonance.
  line: Enemies will come down this Ley Line too. Build beside it.
  upgrade: Click a Conduit, then buy an upgrade in the panel below.
  link: Drag from this Conduit to one across the Ley Line. The Link strikes all that cross it.
  overload: Click the Gate to Overload it. Wait until three or more enemies are close.

how_to_play:
  title: How to play
  conduit: Click the gold junctions to build Conduits beside the Ley Lines.
  spawn: Corruption crawls down those lines. Destroy it before it reaches the Storm Gate.
  energy: Kills pay Energy, for Conduits and upgrades, and Charge, for Zaps and Links of lightning.
  resonance: Let nothing through, and the wave leaves a crystal of Resonance, which outlasts the run.
  keys: "{pause} pauses. {call} calls the next wave. {help} brings this page back."
  flashes: Screen flashes and shake
  dismiss: Got it!

defeat:
  title: The Gate has fallen
  detail: Wave {wave} broke through after {time}.
  waves: Waves held
  perfect: Perfect waves
  kills: Enemies destroyed
  energy: Energy earned
  resonance: Resonance earned
  damage: Damage dealt
  conduit: Conduits
  link: Links
  zap: Zaps
  overload: Overloads
  seed: Map {seed}
  again: Same map
  new: New run

refusal:
  needs_energy: Needs {missing} more Energy
  needs_charge: Needs {missing} more Charge
  upgrades_locked: Upgrades unlock after wave {wave}
  links_locked: Links unlock after wave {wave}
  overload_locked: Overload unlocks after wave {wave}
  zap_recharging: Zap is ready in {seconds} s
  overload_recharging: Overload is ready in {seconds} s
  line_dormant: This Ley Line sleeps until wave {wave} is over
  junction_taken: A Conduit already stands there
  conduit_limit: The Gate can feed only {limit} Conduits
  max_level: Already at its highest level
  link_needs_two: A Link needs two Conduits
  already_linked: These two are already linked
  link_too_long: Too far apart for a Link
  link_limit: The Gate can hold only {limit} Links
  conduit_link_limit: A Conduit can hold only {limit} Links
  enemy_arriving: It cannot be hurt until it has arrived
  wave_running: Finish this wave first
  nothing_in_reach: No enemy is near enough to the Gate
  purge_locked: Energy Purge unlocks after wave {wave}
  overcharge_locked: Overcharge unlocks after wave {wave}
  element_locked: This element unlocks after wave {wave}
  advanced_locked: Advanced upgrades unlock after wave {wave}
  prestige_locked: Survive an Overflow, or hold wave {wave}
  purge_recharging: Energy Purge is ready in {seconds} s
  purge_needs_surplus: Needs more than {above} Energy
  charge_full: Charge is already full
  overcharge_used: Only once a wave
  purify_between_waves: Purify works between waves
  nothing_to_purify: Only Deep Corruption is left, and the Gate is whole
  needs_resonance: Needs {missing} more Resonance
  needs_prestige: Opens with prestige {prestiges}
  element_owned: You already have this element
  element_not_bought: Unlock this element first
  already_attuned: Already attuned to this element
  already_plain: It has no element
  change_between_waves: An element can be changed only between waves
  legendary_element: The legendary Conduit keeps its element
  legendary_unsellable: The legendary Conduit cannot be sold
  already_chosen: This one is in use
  undo_between_waves: Purchases can be undone only in their own break
  nothing_to_undo: Nothing was bought in this break
  no_element: There is no such element
  no_priority: There is no such way to aim
  no_junction: Conduits stand on junctions
  no_conduit: Select a Conduit first
  no_upgrade: There is no such upgrade
  no_link: That Link is gone
  no_enemy: That enemy is gone
  no_crystal: That crystal is gone
  match_over: The run is over
  unknown_command: That cannot be done in this mode

difficulty:
  calm: Calm
  calm_about: Frailer enemies, and a leak costs less. Room to learn.
  storm: Storm
  storm_about: The game as it is meant. Expect to lose the Gate before you first hold it.
  tempest: Tempest
  tempest_about: Enemies outgrow you from the middle of the run on. For those who have beaten Storm.
