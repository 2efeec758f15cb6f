# The codex of Defense. Its figures come from data/defense/, through {name}.

codex:
  enemies_section: Enemies
  arsenal_section: Arsenal
  elements_section: Elements
  links_section: Links
  storm_section: The storm
  currencies_section: Currencies
  prestige_section: Prestige
  progress_section: Progress
  controls_section: Controls

  desperation: It is {percent}% faster at the edge of death.
  blink: It jumps {distance} ahead every {seconds} s, but never to within {short} of the Gate.
  brood: "{count} × {enemy} burst from it at each of {shares} HP."
  boss: Every {every}th wave brings one more of them, each a level stronger, and each leaves a crystal of {resonance} Resonance a level.
  first_wave: From wave {wave}
  first_seen: From wave {wave}, at Corruption {corruption}

  waves: Waves
  waves_about: "A break of {seconds} s follows each wave, and you can call the next one early. Ley Lines wake on waves {lines}.\nA wave that lets nothing through is perfect: it takes back the Corruption that its enemies brought, though not Deep Corruption, and pays {charge} Charge and a crystal."
  corruption: Corruption
  corruption_about: "The higher the meter stands when a wave starts, the tougher its enemies.\nIts darker part is Deep Corruption: {base}, and {per_wave} more for each wave since the last Overflow. Nothing cleanses that, and the meter never stands more than {band} above it."
  overflow: The Overflow
  overflow_about: It comes in place of a wave when a break ends at Corruption {cap}, and pours in for {seconds} s. Its enemies are those of wave {wave}, or of your last wave if that is later. Survive it and the meter falls to 0; you can then prestige or play on.
  relief: Helping hands
  relief_about: "The first enemies have only {early}% of their health, and grow into the rest.\nUp to wave {until}, a wave is still perfect with {leaks} let through.\nIf no wave is cleared for {stuck} s, Conduits deal {boost}% damage until one is.\nOnce a run, at Corruption {mercy}, the break is {extra} s longer.\nElements change freely between waves, and an advanced upgrade for {respec} Charge.\nOvercharge can fire by itself at the cap, so that no Charge is wasted.\nEvery locked card shows how far off it is."
  difficulties: Difficulties
  difficulties_about: Chosen when a run begins. Rewards are the same on all of them. The rest of this codex is written for Storm, before any prestige.

  conduit: Conduit
  conduit_about: It stands on a junction and fires homing shots at what passes in range. The first costs {price} Energy and each next one {step} more, up to {most}.
  targeting: Targeting
  targeting_about: Set for each Conduit in the Conduits tab. Earth and Void look first among the enemies that lack their effect.
  link: Link
  link_about: Lightning between two Conduits. It strikes every enemy that crosses it, harder the longer it is and the stronger its Conduits are, and stops a Wraith's blink. The first costs {price} Charge and each next one {step} more; {back} come back. Removing one is free. The Links section tells what elements at its ends add, and what a triangle of them does.
  zap: Zap
  zap_about: The Gate strikes an enemy of your choice. A kill returns {reward} Charge, and a miss is free.
  overload: Overload
  overload_about: The Gate strikes all within {radius} of it and gives Conduits {boost}% damage for {seconds} s. Each hit returns {reward} Charge.

  element_terms: Unlock it once a run, then give it to any of your Conduits. Between waves you can change them for free.
  piercing_about: A shot goes on through its target.
  splash_about: A shot bursts where it lands. Best against tight packs.
  chain_about: A shot leaps from its target to its neighbours.
  frost_about: A shot chills its target, on top of any other slowing.

  energy: Energy
  energy_about: Builds, upgrades and moves Conduits, and pays for Purify. Each kill sends an orb down the Ley Line, each wave pays a bonus, and Conduits draw a little during waves.
  charge: Charge
  charge_about: Pays for Zaps, Links, Overloads, elements and advanced upgrades. What comes in above the cap is lost.
  resonance: Resonance
  resonance_about: "The one currency that outlasts a run, won or lost. Spend it in the Mastery tab.\nA perfect wave leaves a crystal worth 1 for every {waves} {waves|wave|waves}, rounded up. Titans, Overflows, Overcharge, some milestones and prestige pay it too. A crystal that is left lying collects itself after {seconds} s."

  prestige: Prestige
  prestige_about: Once you have survived an Overflow or held wave {wave}, you can end the run for Resonance. Every later run starts with Links, a legendary Conduit and more Energy, under a fiercer storm.
  legendary: Legendary Conduit
  legendary_about: "After a prestige it waits for you on the first Ley Line, in the element that you chose, with {damage}% damage and {range}% range on top. It can be upgraded, linked and moved, but not sold.\nAt level {level} of that element's Mastery its shots chain: {effect}."
  mastery: Elemental Mastery
  mastery_about: Bought for each element, and kept for good. You can buy up to level {level} at first, and one more for each prestige.

  unlocks: Unlocks
  unlocks_about: Every run opens these anew.
  unlock_conduits: Conduits
  unlock_upgrades: Upgrades
  unlock_zap: The Zap's announcement (it works from the start)
  unlock_links: Links
  unlock_hammer: The Hammer
  unlock_purge: Energy Purge
  unlock_overload: Overload
  unlock_overcharge: Overcharge
  unlock_advanced: Advanced upgrades
  unlock_prestige_teaser: The prestige button
  unlock_prestige: Prestige
  needs_waves: After wave {count}
  needs_energy: with {count} Energy
  needs_charge: with {count} Charge
  needs_overflows: or after {count} {count|Overflow|Overflows}
  from_the_start: From the start
  milestones: Milestones
  milestones_about: Each run pays their Energy and Charge again. Resonance is paid the first time only.
  reached: "Yes"

  mouse: Mouse
  mouse_about: All of this works while the game is paused. With no Conduit selected, the panel acts on all of them.
  mouse_build_how: Click a gold junction
  mouse_build: Build a Conduit
  mouse_hammer_how: Right-click a junction, or click the Hammer's card first
  mouse_hammer: Build a Hammer
  mouse_select_how: Click a Conduit, or bare ground
  mouse_select: Select it, or select nothing
  mouse_zap_how: Click an enemy
  mouse_zap: Zap
  mouse_link_how: Drag a Conduit onto another
  mouse_link: Link them
  mouse_move_how: Drag a Conduit onto a junction
  mouse_move: Move it
  mouse_overload_how: Click the Gate
  mouse_overload: Overload
  mouse_menu_how: Right-click a Conduit
  mouse_menu: Link, move or sell
  mouse_unlink_how: Right-click a Link
  mouse_unlink: Remove it
  keys: Keys
  keys_about: With Shift, an upgrade buys as many levels as it can, and an element or a way to aim goes to all Conduits.
  or: " or "
  key_pause: Pause and resume
  key_call_wave: Call the wave
  key_faster: Faster
  key_slower: Slower
  key_cancel: Let go, deselect, or open the menu
  key_help: How to play
  key_mute: Sound off or on
  key_codex: Codex
  key_collapse: Collapse or open the panel
  key_next_conduit: Select the next Conduit
  key_priority: Change how it aims
  key_hammer: Build a Hammer
  key_link: Link it
  key_move: Move it
  key_sell: Sell it
  key_undo: Undo
  key_overload: Overload
  key_purify: Purify
  key_purge: Energy Purge
  key_overcharge: Overcharge
  key_tabs: "{name} tab"
  key_upgrades: "Upgrade: {name}"
  key_elements: "Element: {name}"

  fact_speed: Speed
  fact_gate_damage: Gate HP that it costs
  fact_charge: Charge for a kill
  fact_appears: Comes with ordinary waves
  fact_each_spawn: Each enemy that appears
  fact_each_wave: Each wave
  fact_each_leak: Each enemy that reaches the Gate
  fact_missed_overload: An Overload that hits few
  fact_good_overload: An Overload that hits a crowd
  fact_damage: Damage
  fact_range: Range
  fact_rate: Shots a second
  fact_limit: The most at once
  fact_move: Energy for a move
  fact_refund: A sale returns
  fact_reach: Longest
  fact_per_conduit: For each Conduit
  fact_burn: Damage a second to what stands in it
  fact_charge_price: Price in Charge
  fact_recharge: Seconds to recharge
  fact_effect: Effect
  fact_after_wave: Unlocks after wave
  fact_start: At the start
  fact_cap: Cap
  fact_per_conduit_second: For each Conduit, each second of a wave
  fact_each_kill: Each kill
  fact_zap_kill: A kill by Zap, on top
  fact_new_link: A new Link
  fact_overload_hit: Each hit of an Overload
  fact_perfect_wave: A perfect wave
  fact_per_perfect_wave: Resonance for each perfect wave of the run
  fact_per_overflow: For each Overflow of the run
  fact_first_prestige: For your first prestige
  fact_later_energy: Energy at the start of later runs
  fact_later_charge: Charge at the start of later runs
  fact_later_gain: Energy earned in later runs
  fact_later_enemies: Enemy HP for each prestige

  column_wave: Wave
  column_base_hp: HP, before Corruption
  column_energy: Energy for a kill
  column_bonus: Energy for holding it
  column_perfect: Resonance if perfect
  column_corruption: Corruption
  column_enemy_hp: Enemy HP
  column_enemy: Enemy
  column_count: Number
  column_overflows: Overflows survived, in any run
  column_resonance: Resonance
  column_difficulty: Difficulty
  column_hp_first: Enemy HP at first
  column_hp_last: In the Overflow
  column_leak_cost: Cost of a leak
  column_level: Level
  column_price: Energy
  column_plain: On a plain Conduit
  column_length: Length
  column_crossing: Damage, between two new Conduits
  column_damage: Damage
  column_use: Use in this run
  column_effect: Effect
  column_unlock: What
  column_when: When
  column_milestone: Milestone
  column_feat: Feat
  column_reward: Reward
  column_reached: Reached
