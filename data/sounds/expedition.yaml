# What Expedition sounds like. A cue or a piece is one of expedition/bank.yaml, shared_bank.yaml, cues.yaml
# or mix.yaml.
# `by` names a field of the event, or its `outcome`, which picks from `cases`. Any other value gets `cue`, or silence.
events:
  cards-drawn: {by: outcome, cases: {one: card_draw, several: hand_dealt}}
  cards-discarded: {cue: card_discard}
  deck-shuffled: {cue: deck_shuffle}
  card-played: {cue: card_play}
  card-held: {by: held, cue: card_release, cases: {"true": card_hold}}
  card-gained: {cue: card_gain}
  card-upgraded: {cue: element}
  card-exhausted: {cue: card_exhaust}
  step-undone: {cue: undo}
  choice-offered:
    by: topic
    cue: dialog_open
    cases: {draft: offer_dealt, card: offer_dealt, reward: offer_dealt, event: omen, boss: boss}
  choice-made: {by: outcome, cases: {taken: chosen, declined: dialog_close}}

  terrain-changed:
    by: terrain
    cue: land_cleared
    cases: {forest: forest, mountain: mountain, plain: plain, river: river, swamp: swamp}
  road-laid: {cue: road}
  tower-built: {cue: place}
  tower-raised: {cue: upgrade}
  building-built: {cue: building}
  fog-lifted: {cue: fog}
  recipe-formed: {cue: recipe}
  recipe-broken: {cue: circuit_broken}
  site-found: {by: kind, cue: site_found, cases: {monster_spawner: danger_found, event_field: null}}
  site-spent:
    by: kind
    cases:
      hidden_cache: crystal
      monster_spawner: stone_death
      holy_spring: purify
      abandoned_mine: stone_merge
      training_ground: rally
      ancient_monolith: overcharge
      ancient_watchtower: resonance_collect
      scholars_retreat: unlock
      refugee_camp: building
  element-raised: {cue: mine}
  research-started: {cue: place_hammer}
  research-finished: {cue: unlock}
  resource-changed:
    by: outcome
    cases: {gained_gold: coins, gained_wood: timber, gained_stone: stones, gained_lives: healing}
  level-gained: {cue: level_up}
  quest-completed: {by: quest, cue: milestone, cases: {boss: victory}}

  wave-started: {cue: wave_start}
  wave-complete: {cue: wave_complete}
  tower-fired:
    by: kind
    cue: shot_plain
    cases:
      arrow: bow
      bombard: cannon
      scout: flare
      frost: spray
      ice: spray
      steam: spray
      marsh: spray
      erosion: spray
      maelstrom: spray
      flame: shot_fire
      inferno: shot_fire
      ash: shot_fire
      magma: shot_fire
      sunfire: sunbeam
      thorn: dart
      overgrowth: dart
      worldtree: null
      boulder: shot_earth
      fortress: cannon
      quake: shot_earth
      colossus: shot_earth
  shot-landed:
    by: impact
    cases:
      bombard: splash
      scout: mark
      frost: frost
      ice: frost
      steam: link_sandstorm
      maelstrom: whirlpool
      flame: ignite
      ash: ignite
      inferno: link_inferno
      sunfire: link_inferno
      magma: link_magma
      thorn: venom
      marsh: venom
      erosion: sunder
      overgrowth: sunder
      worldtree: roots
      boulder: stone_pound_0
      quake: hammer_pound
      fortress: stone_pound_1
      colossus: stone_pound_2
  shot-spread: {cue: chain}
  enemy-hit: {by: outcome, cases: {plain: hit, critical: crit, blocked: clank, absorbed: ward}}
  enemy-held: {by: status, cue: daze, cases: {frozen: freeze, rooted: roots}}
  enemy-burst: {cue: eclipse_burst}
  shield-broken: {cue: shield_break}
  enemy-revealed: {cue: reveal}
  enemy-spawned: {by: outcome, cases: {boss: titan_arrival, elite: stone_arrival, stealth: wraith_arrival}}
  enemy-killed:
    by: outcome
    cue: death
    cases: {boss: titan_death, elite: stone_death, armored: armour_death, stealth: wraith_death}
  boss-stomped: {cue: stone_pound_3}
  minions-released: {cue: titan_brood}
  gate-damaged: {by: outcome, cases: {plain: gate_hit, absorbed: repelled}}
  gate-destroyed: {cue: gate_fall}
  retired: {cue: trial_won}

# As a card is taken up, put back, and moved onto a hex where it can go.
lift: card_lift
put_back: card_put_back
aim: card_aim

music: {playing: journey, defeat: lament, victory: homecoming}
# The intensity of these outside a wave, and in one. The crickets fall silent for the monsters.
air:
  wilds: [1, 0.2]
  storm: [1, 1.8]

# The music's intensity, from 0 to 1, is the sum of these, each times how far its cause has gone.
threat:
  wounds: 0.14      # as lives are lost
  boss_ahead: 0.25  # in the turn before he comes
  wave: 0.3
  # The rest count only in a wave.
  crowd: 0.12       # with `full_crowd` monsters on the road
  nearness: 0.24    # as the first goes from `near_from` of its way to the Gate
  boss: 0.42
  full_crowd: 24
  near_from: 0.55
