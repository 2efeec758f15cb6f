# What Defense sounds like: the cue of cues.yaml for each of the match's events, and what moves the music.
# `by` names a field of the event, whose value picks from `cases`. Any other value gets `cue`, or silence.
events:
  conduit-fired: {by: element, cue: shot_plain,
                  cases: {fire: shot_fire, air: shot_air, earth: shot_earth, void: shot_void}}
  enemy-hit: {by: cause, cases: {shot: hit, link-crossing: link_cross, link-arc: link_burn}}
  shot-landed: {by: impact, cases: {splash: splash, frost: frost}}
  shot-spread: {by: impact, cases: {piercing: piercing, chain: chain, legendary: legendary}}
  enemy-spawned: {by: type, cases: {wraith: wraith_arrival, titan: titan_arrival, stone: stone_arrival}}
  enemy-killed: {by: type, cue: death, cases: {wraith: wraith_death, titan: titan_death, stone: stone_death}}
  enemy-blinked: {cue: wraith_blink}
  minions-released: {cue: titan_brood}
  enemy-pounded: {by: size, cue: stone_pound_3, cases: {"0": stone_pound_0, "1": stone_pound_1, "2": stone_pound_2}}
  enemies-merged: {cue: stone_merge}
  enemy-burst: {cue: eclipse_burst}
  hammer-pounded: {cue: hammer_pound}
  link-triggered:
    by: effect
    cases:
      inferno: link_inferno
      gale: link_gale
      rampart: link_rampart
      rift: link_rift
      wildfire: link_wildfire
      magma: link_magma
      eclipse: link_eclipse
      sandstorm: link_sandstorm
      thunderhead: link_thunderhead
      gravity: link_gravity
  circuit-erupted: {cue: circuit_erupted}
  zap-fired: {cue: zap}
  overload-fired: {cue: overload}
  gate-damaged: {cue: gate_hit}
  gate-destroyed: {cue: gate_fall}

  orb-absorbed: {cue: energy_collect}
  spark-collected: {cue: charge_collect}
  crystal-spawned: {cue: crystal}
  resonance-collected: {cue: resonance_collect}

  conduit-placed: {by: hammer, cue: place, cases: {"true": place_hammer}}
  conduit-moved: {cue: move}
  conduit-sold: {cue: sell}
  upgrade-purchased: {cue: upgrade}
  priority-changed: {cue: select}
  element-bought: {cue: element}
  conduit-attuned: {cue: attune}
  advanced-chosen: {cue: element}
  link-created: {cue: link}
  link-broken: {cue: link_break}
  link-attuned: {cue: link_attuned}
  circuit-closed: {cue: circuit_closed}
  circuit-broken: {cue: circuit_broken}
  purchase-undone: {cue: undo}
  purified: {cue: purify}
  energy-purged: {cue: purge}
  overcharged: {cue: overcharge}
  perk-bought: {cue: element}

  wave-started: {cue: wave_start}
  boss-phase-started: {cue: boss}
  wave-complete: {cue: wave_complete}
  perfect-wave: {cue: perfect_wave}
  line-revealed: {cue: rift}
  line-opened: {cue: rift}
  tool-unlocked: {cue: unlock}
  enemy-unlocked: {cue: warning}
  milestone-reached: {cue: milestone}
  conduits-rallied: {cue: rally}
  overflow-started: {cue: overflow}
  overflow-survived: {cue: victory}
  prestiged: {cue: prestige}

# Each second of the countdown to a wave, and the news that the Overflow comes next.
countdown: countdown
omen: warning

# Pieces of mix.yaml.
music: {playing: battle, defeat: lament}

# The music's intensity, from 0 to 1, is the sum of these, each times how far its cause has gone.
threat:
  countdown: 0.2
  wave: 0.28
  corruption: 0.16
  gate_damage: 0.14
  # The rest count only in a wave.
  crowd: 0.14       # with `full_crowd` enemies on the field
  nearness: 0.26    # as the first enemy goes from `near_from` of its Ley Line to the Gate
  boss: 0.24
  full_crowd: 40
  near_from: 0.5
  most: 0.88        # only the Overflow goes higher
  overflow: 1
