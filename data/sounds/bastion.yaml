# What Bastion sounds like. A cue or a piece is one of bastion/bank.yaml, shared_bank.yaml, cues.yaml or mix.yaml.
# `by` names a field of the event, or its `outcome`, which picks from `cases`. Any other value gets `cue`, or silence.
# `also` chooses a second cue in the same way.
events:
  piece-gained: {cue: piece_gain}
  piece-lifted: {cue: piece_lift}
  piece-placed:
    cue: piece_snap
    also:
      by: type
      cases: &elements {fire: tint_fire, air: tint_air, earth: tint_earth, void: tint_void, prism: tint_prism,
                        dynamo: tint_dynamo, hammer: tint_hammer}
  piece-stowed: {cue: piece_stow}
  piece-sold: {cue: piece_sell, also: {cue: coins}}
  piece-changed: {by: ware, cue: piece_mutate, cases: {upgrade: upgrade, reshape: piece_recut, trait: place_hammer}}
  synergy-formed: {cue: synergy}
  row-armed: {cue: row_armed}
  gold-changed: {by: cause, cases: {purchase: coins_paid, skip: coins, boon: coins, wave: wages}}
  market-restocked: {cue: restock}
  level-reached: {cue: level_up}
  boon-chosen: {cue: boon}

  wave-started: {cue: wave_start}
  wave-complete: {cue: wave_complete, also: {by: outcome, cases: {flawless: perfect_wave}}}
  encounter-complete: {cue: encounter_held, also: {cue: healing}}
  scenario-won: {cue: scenario_won}
  gate-damaged: {cue: gate_hit}
  gate-destroyed: {cue: gate_fall}

  # A shot has its shape's body and its type's colour.
  tower-fired:
    by: shape
    cue: shot_plain
    cases: {I: beam, O: cannon, T: fan, S: ricochet, Z: ricochet, J: hook, L: hook}
    also: {by: type, cases: *elements}
  beam-fired: {by: source, cases: {overload: gate_beam}}
  overload-ready: {cue: overload_ready}
  row-fired: {cue: row_beam}
  shot-landed: {by: outcome, cases: {blast: splash}}
  shot-spread: {cue: chain}
  enemy-hit: {by: outcome, cases: {plain: hit, critical: crit, blocked: clank, absorbed: ward}}
  enemy-held: {cue: daze}
  enemy-burst: {cue: eclipse_burst}
  enemy-revealed: {cue: reveal}
  shield-broken: {cue: shield_break}
  boss-stomped: {cue: stone_pound_3}
  enemy-spawned:
    by: type
    cases: {wraith: wraith_arrival, anvil: stone_arrival, spitter: gunner, bomber: gunner,
            hive: hive, wyrm: wyrm, gorgon: gorgon}
    also: {by: boss, cases: {"true": titan_arrival}}
  enemy-killed:
    by: type
    cue: death
    cases: {mote: mote_death, wraith: wraith_death, anvil: stone_death}
    also: {by: boss, cases: {"true": titan_death}}

  piece-hit: {by: cause, cases: {gnaw: gnaw}}
  piece-darkened: {cue: piece_dark}
  # A shell is to be dodged, a lance to be blocked, and a gaze petrifies.
  barrage-aimed: {by: outcome, cases: {shell: shell_warning, lance: lance_warning, gaze: gaze_warning}}
  barrage-landed:
    by: outcome
    cases: {shell_hit: shell_hit, shell_missed: shell_miss, lance_hit: lance_blocked, lance_missed: lance_fall,
            gaze_hit: petrify, gaze_missed: shell_miss}
  dodged: {cue: dodge}
  gust-warned: {cue: gust_warning}
  gust-blew: {by: outcome, cases: {left: gust_left, right: gust_right}}

# As a piece is taken up, let go with nothing done, moved to where it fits, and turned.
lift: piece_lift
put_back: piece_put_back
aim: piece_aim
turn: piece_turn
# A piece that is placed plays a note of `edge` for each edge of its synergies. In the hand, it plays the last.
edge: edge
edge_preview: edge_preview
# As a draft is dealt, and as the break before a boss begins.
draft: draft
omen: boss

# As slow motion begins, ends, and ends because the meter is empty. It ticks as the meter passes each share.
slow_in: slow_in
slow_out: slow_out
slow_spent: slow_spent
slow_tick: slow_tick
ticks_at: [0.875, 0.75, 0.625, 0.5, 0.4, 0.32, 0.25, 0.2, 0.15, 0.11, 0.07, 0.035]

# As Health falls to that share, and in a wave for as long as it is so low.
peril_at: 0.3
peril: peril
heartbeat: heartbeat

music: {playing: siege, defeat: ruin, victory: dawn}
# The intensity of these in a break, and in a wave whose threat is 1.
air:
  storm: [1, 3.6]

# The music's intensity, from 0 to 1, is the sum of these, each times how far its cause has gone.
threat:
  wounds: 0.1       # as Health is lost
  boss_ahead: 0.25  # in the break before he comes
  wave: 0.3
  # The rest count only in a wave. Without a boss they stop short of his layer.
  crowd: 0.14       # with `full_crowd` enemies on the field
  nearness: 0.16    # as the lowest goes from `near_from` of its fall to the Gate
  boss: 0.48
  full_crowd: 12
  near_from: 0.4
