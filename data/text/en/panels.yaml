# The HUD, the panel and the dialogs of Defense. {name} is filled in by the game.

hud:
  rate: "+{rate}/s"
  of: "{value}/{most}"
  corruption: Corruption
  gate: Gate
  wave: Wave {wave}
  speed: "{speed}×"
  energy_tip: "Builds and upgrades Conduits. Kills send it down the Ley Lines, each wave pays a bonus, and each Conduit draws {rate} a second during a wave.\nThe rate is your income over the last {seconds} s."
  charge_tip: "Pays for Zaps, Links, Overloads, elements and advanced upgrades. Each kill gives {kill} and a perfect wave {perfect}."
  resonance_tip: "Comes from perfect waves, fallen Titans, Overflows and prestige. It buys lasting power in the Mastery tab, and stays with you when the Gate falls."
  corruption_tip: "The darker part is Deep Corruption ({floor}). It grows with every wave, even a perfect one, and cannot be cleansed.\nEnemies add up to {band} on top, {leak} for each that gets through. A perfect wave takes that back, and Purify lowers it.\nEnemy health: {steps}.\nAt {cap}, the Overflow comes."
  corruption_step: "+{bonus}% at {level}"
  gate_title: The Storm Gate
  gate_tip: Each enemy that reaches it costs HP. At 0 the run is over.
  pause: Pause ({key})
  resume: Resume ({key})
  pause_tip: You can build while paused.
  speed_title: Game speed
  speed_tip: "{slower} and {faster} change it too. The animation speed in the settings multiplies it."
  overflow: Overflow
  wave_tip: "Click for figures and a chart. Difficulty: {difficulty}."
  energy_gain: "Prestige and the shop: {change}% on all of it."
  codex: Codex
  settings: Settings
  menu: Menu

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
  place_how: Click a junction
  place: Build a Hammer
  put_away_how: Right-click
  put_away: Cancel

tab:
  conduits: Conduits
  upgrades: Upgrades
  elements: Elements
  mastery: Mastery
  conduits_tip: Aim, attune and upgrade Conduits, and see which do the most.
  upgrades_tip: Levels in bulk, Energy Purge and Overcharge.
  elements_tip: Fire, Air, Earth and Void, and the Links that each pair makes.
  mastery_tip: Advanced upgrades, the Resonance shop and prestige.
  locked: Unlocks after wave {wave}
  mastery_locked: Unlocks with your first Resonance
  collapse: Collapse the panel
  expand: Open the panel

tip:
  keyed: "{title} ({key})"
  current: "Current: {value}"
  next: "Next: {value}"
  nothing: none
  not_yet: "{element} itself unlocks after wave {wave} of each run."
  see_elements: Click to see it in the Elements tab.
  cost: "Cost: {amount} {currency}"
  refund: "Returns: {amount} {currency}"
  for_all: With nothing selected, it goes to all Conduits.
  shift_for_all: With Shift, it goes to all Conduits.

verb:
  buy: Buy
  all: All
  use: Use
  unlock: Unlock
  attune: Attune
  attune_all: Attune all
  respec: Respec
  prestige: Prestige now

# A refusal in a word or two, for a card.
status:
  waiting: Not now
  recharging: "{seconds} s"
  max_level: Max
  already_chosen: Active
  already_attuned: Active
  no_conduit: Build a Conduit first
  link_limit: "{limit}/{limit}"
  conduit_limit: Full
  charge_full: Charge is full
  purge_needs_surplus: Needs over {above}
  overcharge_used: Used this wave
  change_between_waves: Between waves
  legendary_element: Keeps its element
  hammer_no_element: Not for a Hammer
  not_in_trial: Not in this Trial
  unpaid: Pays nothing
  already_paid: Paid already

progress:
  waves: Wave {value}/{most}
  prestiges: Prestige {value}/{most}

conduit:
  one: Conduit
  attuned: "{element} Conduit"
  legendary: Legendary {element}
  hammer: Hammer
  many: Conduits
  links: "Links {count}/{most}"
  record: "Damage {damage} · Kills {kills}"
  build_next: Click a gold junction to build the next, or a Conduit to select it.
  build_first: Click a gold junction to build your first.
  all_built: The Gate can feed no more. Click one to select it.
  none_to_build: This Trial allows no new Conduits. Make the most of what stands.
  next_price: Price
  move: Move
  move_tip: Then click an empty junction. Dragging it there does the same.
  sell: Sell
  sell_tip: Returns {share}% of all that was paid for it, moves included, and breaks its Links.
  link: Link
  link_tip: Then click another Conduit. Dragging onto one does the same.
  unlink: Remove Link
  for_all: "Nothing is selected, so these go to all Conduits, as far as Energy goes."
  for_selected: For the selected Conduit.
  upgrade: Upgrade
  target: Target
  element: Element
  stunned_tip: It does nothing, and its Links are dark, until the stun ends.

records:
  best: Top dealers
  selected: Its record
  damage: Damage
  kills: Kills
  none: The Conduits and Links that deal the most will be listed here.

upgrade:
  damage: Damage
  range: Range
  speed: Fire rate
  damage_value: "{value}"
  range_value: "{value}"
  speed_value: "{value}/s"
  change: "{now} → {next}"
  gain: "+{gain}% for each"
  worth: "+{gain}% ({value})"
  maxed: "{stat}: max"
  title: "{stat}, level {level} of {most}"
  max_levels: "Buy max: +{count}"
  max_all_levels: "Max all: +{count}"
  all_levels: "All +1: {count}/{most}"
  counted: "{stat} {count}"
  some_tip: Your Energy pays for {count} of the {most} that can take a level.
  max: Buy max
  max_tip: As many levels for this Conduit as your Energy buys. Shift with the card or its key does the same.
  all: All Conduits
  all_tip: One level for every Conduit, the cheapest first, as far as your Energy goes.
  max_all: Max all
  max_all_tip: As many levels as your Energy buys, over all Conduits, the cheapest first.
  damage_tip: Each level adds {gain}% to a Conduit's shots, and so to its Links.
  range_tip: Each level adds {gain}% to a Conduit's range.
  speed_tip: Each level adds {gain}% to a Conduit's shots a second.

mastery:
  advanced: "Advanced: one for all Conduits, this run"
  masteries: "Mastery: kept for good"
  perks: "The Gate: kept for good"

undo:
  title: Undo
  tip: Takes back this break's purchases and sales in full, the latest first.
  next: "Next: {purchase}"
  PlaceConduit: a new Conduit
  PlaceHammer: a new Hammer
  UpgradeConduit: an upgrade
  UpgradeMany: a batch of upgrades
  MoveConduit: a move
  SellConduit: a sale
  CreateLink: a new Link
  RemoveLink: the removal of a Link
  BuyElement: the unlocking of an element
  Attune: a change of element
  ChooseAdvanced: an advanced upgrade
  Purify: a Purify
  PurgeEnergy: an Energy Purge
  Overcharge: an Overcharge
  BuyPerk: a purchase for Resonance

tool:
  zap: Zap
  link: Link
  overload: Overload
  hammer: Hammer
  zap_tip: "Click an enemy to strike it for {damage}. Recharges in {seconds} s. A kill returns {reward} Charge; a miss is free."
  link_tip: "Drag from one Conduit to another, across a Ley Line. It strikes each enemy that crosses, harder the longer it is, and burns {damage} a second.\nEach returns {refund} Charge, and you can hold {limit}. Right-click one to remove it."
  overload_tip: "Click the Gate to strike everything near it for {damage}, and give Conduits +{boost}% damage for {boost_seconds} s. Recharges in {seconds} s.\nUnder {miss} hits adds {gain} Corruption; {cleanse} or more removes {loss}."
  hammer_tip: "{pound}\nClick this, then an empty junction; hold Shift to build several. Right-clicking a junction offers one too."
  purify: Purify
  purify_tip: Between waves, cleanses up to {cleanses} Corruption and repairs {repairs} Gate HP. Each use makes it {rise}% dearer.
  purify_worth: Corruption {corruption}, Gate {gate}
  purge: Energy Purge
  purge_effect: "+{charge} Charge"
  purge_tip: Turns {price} Energy into {charge} Charge, while you hold more than {above}. Recharges in {cooldown_seconds} s.
  overcharge: Overcharge
  overcharge_effect: "+{resonance} Resonance, leaves {leaves} Charge"
  overcharge_tip: With {needs} Charge or more, trades all but {leaves} of it for {resonance} Resonance. Once a wave.
  auto: Automatic Overcharge
  auto_on: Auto on
  auto_off: Auto off
  auto_tip: Overcharges by itself when Charge reaches its cap during a wave, so that none is wasted.

wave:
  next: "Next: {wave}"
  waiting: waits for you
  paused: paused
  starts_in: in {seconds} s
  left: "{count} left"
  forgiven: "{count} got through: forgiven"
  call: Call wave
  call_tip: Starts the wave now.
  perfect_so_far: Perfect so far
  leaked: "{count} got through"
  call_overflow: Call Overflow
  hold: Hold the Gate!
  boss: Boss wave {wave}
  call_in: Call ({seconds})
  wait: Pause at each break
  wait_tip: The game pauses after every wave, so that you can build at leisure at any speed.
  line: Coming down Ley Line {line}
  foes: "{count} × {enemy}"

tag:
  build: Build a Conduit
  zap: Zap for {damage}
  overload: Overload
  overload_hits: "In reach: {count}"
  overload_miss: "In reach: {count}. Too few: +{change} Corruption"
  overload_cleanse: "In reach: {count}. Cleanses {change} Corruption"
  collect: Collect {value} Resonance
  link: "{link} ({back} Charge back)"
  link_crossing: "{damage} damage to each enemy that crosses"
  link_crossings: "{damage} damage at each of {count} crossings"
  link_misses: Crosses no Ley Line, so it would hit nothing
  link_standing: "{link}: {damage} damage a crossing"
  enemy: "{enemy}, {hp} HP"
  move: Move here
  move_breaks: "Links that would break: {count}"
  drag: Drop on a Conduit to link, or on a junction to move
  carry_move: Click an empty junction
  carry_link: Click another Conduit
  build_hammer: Build a Hammer
  carry_hammer: Click an empty junction for the Hammer
  enemy_sized: "{enemy}, size {size}, {hp} HP"
  pounds: Stuns Conduits within {radius} for {seconds} s
  stunned: Stunned for {seconds} s
  dark: "Dark for {seconds} s: one end is stunned"

how_to_play:
  title: How to play
  conduit: Click the gold junctions to build Conduits beside the Ley Lines.
  spawn: Corrupted creatures crawl down those lines. Destroy them before they reach the Storm Gate.
  energy: Kills pay Energy, for Conduits and upgrades, and Charge, for Zaps and Links of lightning.
  resonance: Let nothing through, and the wave leaves a crystal of Resonance, which outlasts the run.
  flashes: Screen flashes and shake
  dismiss: Got it!

summary:
  defeat: The Gate has fallen
  defeat_detail: Wave {wave} broke through after {time}. Your Resonance and all that it bought stay with you.
  defeat_overflow: The Overflow broke through after {time}. Your Resonance and all that it bought stay with you.
  victory: Overflow survived
  victory_detail: The Gate stands after {time}. Prestige to begin a stronger cycle, or see how long you can last.
  so_far: The run so far
  so_far_detail: Wave {wave}, {time} in.
  waves: Waves held
  perfect: Perfect waves
  overflows: Overflows survived
  kills: Enemies destroyed
  leaks: Enemies let through
  energy: Energy earned
  resonance: Resonance earned
  damage: Damage dealt
  share: "{source}, {share}%"
  no_chart: A chart grows here, wave by wave.
  chapter: "Ended at {time}\nGate {gate} HP, Corruption {corruption}\n{damage} damage dealt"
  map: "{difficulty}, seed {seed}"
  title_screen: Title screen
  again: Same map
  new: New run
  forgo: No prestige
  forgo_tip: Starts a new run and gives up the {resonance} Resonance that a prestige would pay.
  play_on: Play on
  play_on_tip: The waves go on without end. You can prestige at any time, even after the Gate has fallen.
  prestige: Prestige…
  close: Back to the game

prestige:
  title: Prestige
  tip: Ends this run for Resonance, and starts the next with a head start. Click to see what it would bring.
  card_reward: "+{resonance} Resonance"
  card_count: "Prestiges: {count}"
  card_more: Click for details
  earn: You will earn
  held: Current total
  total: New total
  working: "Perfect waves: {perfect} × {per_perfect}. Overflows: {overflows} × {per_overflow}."
  working_first: " First prestige: {bonus}."
  resets: Resets
  resets_list: "Energy and Charge\nCorruption\nConduits and Links\nUpgrades and elements\nThe wave and the map"
  keeps: Keeps
  keeps_list: "All your Resonance\nMastery levels\nExtra junctions\nAll else from the shop\nMilestones"
  next: Your next run
  next_start: Starts with {energy} Energy, {charge} Charge and Links
  next_energy: Earns {percent}% more Energy than a first run
  next_legend: Has a legendary {element} Conduit, free
  next_mastery: Can buy Mastery up to level {level}
  next_enemies: Meets enemies with {percent}% more HP
  tier_1: The Gate turns gold and glows with your element, under a fiercer storm
  tier_2: The Gate turns violet and crackles, and the land darkens
  tier_3: The Gate burns orange in a storm of its own
  tier_other: The world looks different
  tier_later: The world next changes at prestige {count}
  tier_last: The storm is already at its height
  legend: "Choose your legendary Conduit's element. It has {damage}% damage and {range}% range on top."
  final: This ends the run, and cannot be undone.
  summary: Summary
  cancel: Cancel
  confirm: Prestige!
