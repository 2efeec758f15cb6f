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
  circuits: Have {count} {count|Circuit|Circuits} closed in a wave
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
  merges: Let Stones merge at most {count} {count|time|times}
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
