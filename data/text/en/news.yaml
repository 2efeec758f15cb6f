# The toasts, warnings, milestones and hints of Defense. {name} is filled in by the game.

toast:
  paused: Paused
  paused_detail: "You can still build.\n{key} resumes."
  guided_detail: Take your time, then call the wave.
  complete: Wave {wave} complete
  complete_detail: "+{energy} Energy"
  perfect: Perfect wave!
  perfect_detail: "Wave {wave}: +{energy} Energy, +{charge} Charge and a crystal"
  perfect_unpaid: Perfect wave!
  perfect_unpaid_detail: "Wave {wave}: +{energy} Energy and +{charge} Charge"
  forgiven: Counted as perfect
  forgiven_detail: "+{energy} Energy. A leak is forgiven up to wave {until}."
  first_wave: The storm gathers
  first_wave_detail: Wave 1 is on its way.
  branch: The ground splits
  branch_detail: A new Ley Line. You can build on it after this wave.
  line: A Ley Line stirs
  line_detail: From now on enemies use it too.
  corruption: Corruption {level}
  corruption_detail: Enemies now have {bonus}% more HP.
  mercy: A moment's mercy
  mercy_detail: This break is {seconds} s longer.
  rallied: Conduits rally
  rallied_detail: "{change}% damage until this wave ends."
  overcharged: Overcharged
  overcharged_detail: "{cost} Charge became {resonance} Resonance."
  overflow_next: The Overflow
  overflow_next_detail: It comes next, and nothing can put it off. Spend all you have.
  overflow_early: The Overflow
  overflow_early_detail: It comes next, unless you Purify in this break.
  survived: The storm breaks
  survived_detail: "+{resonance} Resonance, and Corruption is gone."
  survived_unpaid: The storm breaks
  survived_unpaid_detail: Corruption is gone.
  milestone: Milestone reached
  attuned: A new attuned Link
  circuit: Circuit closed
  merged: Stones merge
  merged_detail: Two have become one, with the HP of both.
  merged_pound: It now stuns within {radius}, for {seconds} s.
  # One pair for each unlock.
  conduits: Raise a defense
  conduits_detail: Each gold junction takes a Conduit.
  upgrades: Upgrades unlocked
  upgrades_detail: Select a Conduit to strengthen it.
  zap: Zap is charged
  zap_detail: Click an enemy to strike it.
  links: Links unlocked
  links_detail: Drag from one Conduit to another.
  hammer: Hammer unlocked
  hammer_detail: It stuns all around it. Its card is beside the Overload.
  purge: Energy Purge
  purge_detail: Spare Energy can now become Charge.
  overload: Overload unlocked
  overload_detail: Click the Gate when enemies crowd it.
  overcharge: Overcharge
  overcharge_detail: Spare Charge can now become Resonance.
  element: "{element} unlocked"
  element_detail: Find it in the Elements tab.
  advanced: Advanced upgrades
  advanced_detail: Choose one of four in the Mastery tab.
  prestige_teaser: Prestige draws near
  prestige_teaser_detail: Its button shows what it would bring.
  prestige: Prestige is open!
  prestige_detail: Begin a stronger cycle whenever you like.

warning:
  incoming: Wave {wave} incoming in {seconds}
  overflow_incoming: Overflow in {seconds}
  overflow_next: The Overflow is next
  overflow: Corruption Overflow!
  leak: Gate damaged!
  enemy: "Beware: {enemy}"
  wraith: Storm Wraiths are coming!
  titan: Corruption Titans wake!
  stone: Hammer Stones awaken!
  boss: A Titan approaches!

milestone:
  first_conduit: First Conduit
  first_conduit_cheer: The Gate has a guard.
  first_blood: First Blood
  first_blood_cheer: One down.
  wave_clear: Wave Clear
  wave_clear_cheer: The first wave is broken.
  perfect_defense: Perfect Defense
  perfect_defense_cheer: The Gate is untouched.
  first_link: First Link
  first_link_cheer: A network is born.
  first_element: Elemental Mastery
  first_element_cheer: The storm answers you.
  overload: Overload
  overload_cheer: A crowd, in one blast.
  wraith_slayer: Wraith Slayer
  wraith_slayer_cheer: It blinked too late.
  titan_falls: Titan Falls
  titan_falls_cheer: The ground still shakes.
  overflow_survivor: Overflow Survivor
  overflow_survivor_cheer: The worst has passed.
  first_prestige: First Prestige
  first_prestige_cheer: "A new cycle, with a legendary\nConduit at your side."

reward:
  energy: "+{amount} Energy"
  charge: "+{amount} Charge"
  resonance: "+{amount} Resonance"
  cleanses: "-{amount} Corruption"

feat:
  conduits_one: Build a Conduit
  conduits: Hold {count} Conduits
  kills_one: Destroy an enemy
  kills: Destroy {count} enemies
  kills_of: "Destroy {count} × {enemy}"
  waves_one: Hold a wave
  waves: Hold {count} waves
  perfect_waves_one: Hold a perfect wave
  perfect_waves: Hold {count} perfect waves
  links_one: Make a Link
  links: Hold {count} Links
  elements_one: Unlock an element
  elements: Unlock {count} elements
  overload_hits_one: Hit an enemy with an Overload
  overload_hits: Hit {count} with one Overload
  overflows_one: Survive an Overflow
  overflows: Survive {count} Overflows
  prestiges_one: Prestige
  prestiges: Prestige {count} times

hint:
  build: Click a gold junction to build a Conduit. It fires at whatever passes in range.
  zap: Click an enemy to Zap it with lightning from the Gate.
  crystal: A perfect wave leaves a crystal. Click it to take its Resonance.
  line: Enemies will come down this Ley Line too. Build beside it.
  upgrade: Select a Conduit, then buy it a level in the panel.
  link: Drag from this Conduit to one across the Ley Line. The Link strikes all that cross it.
  overload: Click the Gate to Overload it. Wait until {hits} or more enemies are close.
  element: Unlock an element in the Elements tab. It changes how a Conduit fights.
  attune: Now give your element to a Conduit, or to all of them. Between waves you can change it for free.
  advanced: Choose an advanced upgrade in the Mastery tab. All your Conduits get it.
  purify: Purify lowers Corruption and repairs the Gate. High Corruption makes enemies tougher.
  shop: Spend Resonance in the Mastery tab. What it buys is yours in every run.
  purge: Short of Charge? Energy Purge, in the Upgrades tab, makes some from Energy.
  overcharge: Charge to spare? Overcharge, in the Upgrades tab, turns it into Resonance.
  prestige: You can prestige now. Click here to see what it brings; nothing happens until you confirm.
  hammer: Click this, then a junction beside a Link, to build a Hammer. Its pound stuns, and makes the Link strike again.
  stone: A Hammer Stone stuns your Conduits and darkens their Links. Destroy it first, before another joins it.
  pair: Give this Conduit an element too. A Link with an element at both ends gains a power, as the Elements tab shows.
  circuit: Drag from this Conduit along the dashes to close a Circuit. All three then get {change}% fire rate.
