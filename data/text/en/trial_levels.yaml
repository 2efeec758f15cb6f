refusal:
  not_in_trial: Not allowed in this Trial

trial_tool:
  conduits: Conduits
  upgrades: Upgrades
  zap: Zap
  links: Links
  overload: Overload
  hammer: Hammer
  purge: Energy Purge
  advanced: Advanced upgrades

trial_goal:
  waves: Hold the Gate for {count} {count|wave|waves}
  sentence: "{words}."

# Goals and stars, by measure: at least {count}, at most {count}, and at most none.
trial_least:
  win: Win the Trial
  gate_hp: Keep at least {count} Gate HP
  energy_left: End with at least {count} Energy
  charge_left: End with at least {count} Charge
  conduits: Have {count} {count|Conduit|Conduits} standing in a wave
  links: Have {count} {count|Link|Links} standing in a wave
  circuits: Fight with {count} {count|Circuit|Circuits at once}
  attunements: Strike with {count} {count|kind|kinds} of attuned Link
  overload_hits: Hit {count} {count|enemy|enemies} with one Overload
  pound_hits: Catch {count} {count|enemy|enemies} in one Hammer pound
  merges: Let Stones merge {count} {count|time|times}
  stone_size: Let a Stone grow to size {count}
  conduit_kills: Kill {count} {count|enemy|enemies} with Conduits
  link_kills: Kill {count} {count|enemy|enemies} with Links
  zap_kills: Kill {count} {count|enemy|enemies} with the Zap
  overload_kills: Kill {count} {count|enemy|enemies} with Overload
  conduit_damage: Deal {count}% of all damage with Conduits
  link_damage: Deal {count}% of all damage with Links
  zap_damage: Deal {count}% of all damage with the Zap
  overload_damage: Deal {count}% of all damage with Overload

trial_most:
  leaks: Let at most {count} {count|enemy|enemies} through
  seconds: Win within {count} {count|second|seconds}
  energy_spent: Spend at most {count} Energy
  conduits: Use at most {count} {count|Conduit|Conduits} at a time
  links: Use at most {count} {count|Link|Links} at a time
  zaps: Fire at most {count} {count|Zap|Zaps}
  overloads: Fire at most {count} {count|Overload|Overloads}
  merges: Allow at most {count} {count|merge|merges} of Stones
  stone_size: Let no Stone grow past size {count}

trial_none:
  leaks: Let no enemy through
  energy_spent: Spend no Energy
  conduits: Use no Conduit
  links: Use no Link
  zaps: Fire no Zap
  overloads: Fire no Overload
  merges: Let no Stones merge
  stone_size: Let no Stones merge

trial_progress:
  value: "{value}"
  of: "{value} / {count}"
  percent: "{value}%"

# The game's own Trials, by id. A pack's Trial has its text in its own file.
trial_name:
  first-light: First Light
  steady-hand: Steady Hand
  the-crossing: The Crossing
  last-stand: Last Stand
  four-winds: Four Winds
  blink: Blink
  hammer-time: Hammer Time
  landslide: Landslide
  closed-circuit: Closed Circuit
  titanfall: Titanfall

trial_teaches:
  first-light: Placing and upgrading
  steady-hand: The Zap
  the-crossing: Links, short and long
  last-stand: Overload
  four-winds: Elements and attuned Links
  blink: Wraiths
  hammer-time: The Hammer, and one Stone
  landslide: Stones that merge
  closed-circuit: Circuits
  titanfall: Titans, with everything

trial_advice:
  first-light: Build inside the bends, where a Conduit has each enemy in range for longest. Then make those few strong with upgrades.
  steady-hand: Let the Conduits wound an enemy, and Zap it once it has passed them. A Zap that kills pays most of its Charge back.
  the-crossing: Shots cannot keep up with a swarm, but a Link strikes all who cross it. A long one hits harder, and may cross the line three times.
  last-stand: Leave the scouts to your Conduits. Overload only when the whole horde is close to the Gate, and it will pay for the next one.
  four-winds: Give elements to the Conduits beside the coming wave's line, and link them across it. Each pair of elements makes a different Link, and you may change them in every break.
  blink: Wraiths blink past every junction here, but never past a Link. Stretch one across the line, and build where they land.
  hammer-time: Lay your Link along the short straight at the bottom left, and build a Hammer beside it. Each pound makes the Link strike again. Shoot the Stone from afar, before it stuns your Conduits.
  landslide: Stones that touch become one, which stuns a wider circle. A Hammer on a side line holds its Stone back from the others. Shoot them in the loop to the right of the Gate, and upgrade the Conduit inside it.
  closed-circuit: Close the triangle, for an Overload erupts in a Circuit too. When two hordes come, fire while one is at the Gate and the other in the Circuit.
  titanfall: A Titan sheds Spawn as it is hurt, so put attuned Links in its way and strong Conduits around them. Keep an Overload for the end.
