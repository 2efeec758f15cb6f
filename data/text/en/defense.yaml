# The names of things in Defense, and why a command is refused. {name} is filled in by the game.

currency:
  energy: Energy
  charge: Charge
  resonance: Resonance

enemy:
  spawn: Corruption Spawn
  wraith: Storm Wraith
  titan: Corruption Titan
  stone: Hammer Stone

about:
  spawn: Slithers for the Gate, and speeds up as it is hurt.
  wraith: Fast, and blinks ahead. A Link stops the blink.
  titan: Slow and armoured. Sheds Spawns as it is hurt.
  stone: Slow and tough. Its pound stuns Conduits, and Stones that touch become one.
  enemy: "{about}\n{hp} HP. Pays {reward} Energy. Costs the Gate {damage} HP if it gets through."

element:
  none: Plain
  fire: Fire
  air: Air
  earth: Earth
  void: Void
  none_about: Takes the element away.
  fire_about: Hits hardest, at close quarters. Its Links gain as much.
  air_about: Reaches far, and makes the strongest Links.
  earth_about: Bogs enemies down for the Conduits around it. Prefers one that is not slowed yet.
  void_about: Marks enemies, so that everything hurts them more and they hurt the Gate less. Prefers one that is not marked yet.
  worth: "{damage} damage, {range} range"
  all_tip: Gives this element to every Conduit that may change.

advanced:
  piercing: Piercing Shots
  splash: Splash Damage
  chain: Chain Lightning
  frost: Frost Chamber
  terms: One choice for all your Conduits. A respec costs {price} Charge.
  replaces: A respec. It takes the place of {upgrade}.

perk:
  mastery: "{element} Mastery"
  mastery_about: "{element} Conduits hit harder, in every run. Each prestige opens another level. At level {level}, a legendary {element} Conduit's shots chain."
  energy_affinity: Energy Affinity
  energy_affinity_about: All Energy that you earn is raised, in every run.
  energy_affinity_effect: "+{percent}% Energy"
  ley_line_expansion: Ley Line Expansion
  ley_line_expansion_about: More junctions to choose from beside every Ley Line, at once and in every run. The limit on Conduits stays.
  ley_line_expansion_effect: "+{value} {value|junction|junctions} a line"
  charge_reserve: Charge Reserve
  charge_reserve_about: The Gate holds more Charge, in every run.
  charge_reserve_effect: "+{value} Charge cap"
  link_mastery: Link Mastery
  link_mastery_about: The Gate holds more Links, in every run.
  link_mastery_effect: "+{value} {value|Link|Links}"

effect:
  damage: "{change}% damage"
  range: "{change}% range"
  link: "{change}% in Links"
  speed: "{change}% enemy speed"
  taken: "{change}% damage taken"
  dealt: "{change}% harm to the Gate"
  lasts: for {seconds} s
  stacks: for {seconds} s, stacking {stacks} times
  spread_onward: "{share}% damage, {count} behind"
  spread_nearest: "{share}% damage to {count} more"
  spread_all: "{share}% damage all round"
  reach_onward: if it is within {radius} of the target
  reach_nearest: the nearest within {radius} of the target
  reach_all: within {radius} of the target
  carries: with the element's effect

priority:
  first: First
  last: Last
  nearest: Nearest
  strongest: Strongest
  weakest: Weakest
  first_tip: Fires at the enemy with the least way left to the Gate.
  last_tip: Fires at the enemy with the most way left.
  nearest_tip: Fires at the enemy nearest to the Conduit.
  strongest_tip: Fires at the enemy with the most HP. Good against Titans.
  weakest_tip: Fires at the enemy with the least HP.

source:
  conduit: Conduits
  link: Links
  zap: Zaps
  overload: Overloads
  hammer: Hammers
  part: "{name}: {damage}"
  conduit_parts: "Of that, by pounding:"
  link_parts: "Of that, by the effects of attuned Links:"

difficulty:
  calm: Calm
  calm_about: Frailer enemies, and a leak costs less. Room to learn.
  storm: Storm
  storm_about: The game as it is meant. Expect to lose the Gate before you first hold it.
  tempest: Tempest
  tempest_about: Enemies outgrow you from the middle of the run on, and there is no Storm Sight. For those who have beaten Storm.

float:
  gain: "+{value}"
  loss: "-{value}"
  gate: Gate damaged -{value}
  resonance: Resonance +{value}

refusal:
  needs_energy: Needs {missing} more Energy
  needs_charge: Needs {missing} more Charge
  upgrades_locked: Upgrades unlock after wave {wave}
  links_locked: Links unlock after wave {wave}
  overload_locked: Overload unlocks after wave {wave}
  hammer_locked: The Hammer unlocks after wave {wave}
  hammer_no_element: A Hammer takes no element
  hammer_no_priority: A Hammer does not aim
  zap_recharging: Zap is ready in {seconds} s
  overload_recharging: Overload is ready in {seconds} s
  line_dormant: This Ley Line sleeps until wave {wave} is over
  junction_taken: A Conduit already stands there
  conduit_limit: The Gate can feed only {limit} {limit|Conduit|Conduits}
  max_level: Already at its highest level
  link_needs_two: A Link needs two Conduits
  already_linked: These two are already linked
  link_too_long: Too far apart for a Link
  link_limit: The Gate can hold only {limit} {limit|Link|Links}
  conduit_link_limit: A Conduit can hold only {limit} {limit|Link|Links}
  enemy_arriving: It cannot be hurt until it has arrived
  wave_running: Finish this wave first
  nothing_in_reach: No enemy is near the Gate or in a Circuit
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
