# Bastion's own cues and pieces, with the keys of cues.yaml and mix.yaml. They are loaded when it is first shown.
cues:
  # Stone in the hand. It is `steady`, since the hand keeps its pace in slow motion.
  piece_lift: {files: [bastion/piece_lift.ogg], volume: 0.46, vary: 0.8, priority: 3, steady: true,
               instead_of: [click, select, hover, notch]}
  piece_turn: {files: [bastion/piece_turn.ogg], volume: 0.42, climb: [0, 3, 5, -2], rest: 0.03, voices: 3, priority: 3,
               steady: true, instead_of: [notch, piece_aim]}
  piece_aim: {files: [interface/hover.ogg], bus: interface, volume: 0.2, pitch: -12, vary: 0.3, rest: 0.04,
              instead_of: [hover]}
  piece_snap: {files: [bastion/piece_snap_1.ogg, bastion/piece_snap_2.ogg, bastion/piece_snap_3.ogg],
               volume: 0.78, vary: 0.3, priority: 3, steady: true, instead_of: [click, piece_put_back, piece_gain]}
  piece_put_back: {files: [bastion/piece_stow.ogg], volume: 0.26, pitch: 3, vary: 0.5, priority: 2, steady: true,
                   instead_of: [click]}
  piece_stow: {files: [bastion/piece_stow.ogg], volume: 0.48, vary: 0.5, priority: 2, instead_of: [click, piece_put_back]}
  piece_gain: {files: [building/move.ogg], volume: 0.5, vary: 0.15, priority: 2, instead_of: [click, piece_put_back]}
  piece_sell: {files: [building/sell.ogg], volume: 0.48, vary: 0.1, priority: 2, instead_of: [click, piece_put_back]}
  piece_mutate: {files: [building/element.ogg], volume: 0.44, priority: 2, instead_of: [click]}
  piece_recut: {files: [hammers/stone_merge.ogg], volume: 0.52, priority: 2, instead_of: [click]}

  # Synergies, up the scale.
  edge: {files: [bastion/edge.ogg], volume: 0.27, climb: &edges [-5, -2, 0, 3, 5, 7, 10, 12, 15, 17], voices: 6,
         rest: 0.075, priority: 2, delay: [0.07, 0.07], steady: true}
  edge_preview: {files: [bastion/edge.ogg], volume: 0.13, climb: *edges, rest: 0.04, priority: 2, steady: true,
                 instead_of: [hover]}
  synergy: {files: [bastion/synergy.ogg], volume: 0.36, voices: 1, rest: 0.4, priority: 2, duck: 0.7, turn: 0.35,
            delay: [0.3, 0.3]}
  row_armed: {files: [bastion/row_armed.ogg], volume: 0.52, voices: 1, rest: 0.4, priority: 3, duck: 0.5, turn: 0.9,
              delay: [0.2, 0.2]}

  # The break. A wave's end brings several at once, so those with a `turn` follow one another.
  wages: {files: [expedition/coins.ogg], volume: 0.3, vary: 0.8, delay: [0.7, 0.7]}
  coins_paid: {files: [expedition/coins.ogg], volume: 0.28, pitch: -4, vary: 0.8, priority: 2, instead_of: [click]}
  draft: {files: [bastion/draft.ogg], volume: 0.34, voices: 1, priority: 2, delay: [0.5, 0.5]}
  restock: {files: [bastion/restock.ogg], volume: 0.48, vary: 0.6, priority: 2, instead_of: [click, piece_put_back]}
  boon: {files: [building/purify.ogg], volume: 0.38, rest: 0.2, priority: 2, duck: 0.5, instead_of: [click]}
  encounter_held: {files: [heralds/milestone.ogg], volume: 0.46, voices: 1, priority: 3, duck: 0.4, turn: 1.3}
  scenario_won: {files: [heralds/victory.ogg], volume: 0.59, voices: 1, priority: 4, duck: 0.1, delay: [0.9, 0.9]}

  # The din of a fight: the shapes, the types, and what they kill.
  beam: {files: [bastion/beam_1.ogg, bastion/beam_2.ogg, bastion/beam_3.ogg],
         volume: 0.34, vary: 0.15, rest: 0.2, priority: 0}
  fan: {files: [bastion/fan_1.ogg, bastion/fan_2.ogg, bastion/fan_3.ogg],
        volume: 0.2, vary: 1.5, rest: 0.2, priority: 0}
  ricochet: {files: [bastion/ricochet_1.ogg, bastion/ricochet_2.ogg, bastion/ricochet_3.ogg],
             volume: 0.2, vary: 2, rest: 0.2, priority: 0}
  hook: {files: [bastion/hook_1.ogg, bastion/hook_2.ogg, bastion/hook_3.ogg],
         volume: 0.28, vary: 1.5, rest: 0.18, priority: 0}
  tint_fire: {files: [fight/shot_fire_1.ogg, fight/shot_fire_2.ogg, fight/shot_fire_3.ogg],
              volume: 0.2, vary: 2, rest: 0.3, priority: 0}
  tint_air: {files: [fight/shot_air_1.ogg, fight/shot_air_2.ogg, fight/shot_air_3.ogg],
             volume: 0.14, vary: 2, rest: 0.3, priority: 0}
  tint_earth: {files: [fight/shot_earth_1.ogg, fight/shot_earth_2.ogg, fight/shot_earth_3.ogg],
               volume: 0.23, vary: 2, rest: 0.3, priority: 0}
  tint_void: {files: [fight/shot_void_1.ogg, fight/shot_void_2.ogg, fight/shot_void_3.ogg],
              volume: 0.2, vary: 1, rest: 0.3, priority: 0}
  tint_prism: {files: [fight/frost_1.ogg, fight/frost_2.ogg, fight/frost_3.ogg],
               volume: 0.12, vary: 0.15, rest: 0.35, priority: 0}
  tint_dynamo: {files: [building/charge_collect.ogg], volume: 0.12, vary: 0.15, rest: 0.35, priority: 0}
  tint_hammer: {files: [hammers/hammer_pound_1.ogg, hammers/hammer_pound_2.ogg, hammers/hammer_pound_3.ogg],
                volume: 0.25, vary: 0.3, rest: 0.3, priority: 0}
  mote_death: {files: [fight/death_1.ogg, fight/death_2.ogg, fight/death_3.ogg],
               volume: 0.4, pitch: 7, vary: 2, rest: 0.09, priority: 0, instead_of: [hit]}
  gnaw: {files: [bastion/gnaw_1.ogg, bastion/gnaw_2.ogg, bastion/gnaw_3.ogg],
         volume: 0.36, vary: 2, rest: 0.22}
  piece_dark: {files: [bastion/piece_dark.ogg], volume: 0.6, rest: 0.25, priority: 4, duck: 0.7}

  # The beams that come from no piece.
  row_beam: {files: [bastion/row_beam.ogg], volume: 0.5, rest: 0.4, priority: 2}
  gate_beam: {files: [bastion/gate_beam.ogg], volume: 0.74, voices: 1, priority: 4, duck: 0.5, instead_of: [click]}
  overload_ready: {files: [bastion/overload_ready.ogg], volume: 0.44, voices: 1, priority: 4, steady: true}

  # Warnings. Each hushes the din and the music, keeps its pitch in slow motion, and outranks all else.
  shell_warning: {files: [bastion/shell_warning.ogg], volume: 0.5, rest: 0.25, priority: 6, duck: 0.6, hush: 0.45,
                  steady: true}
  lance_warning: {files: [bastion/lance_warning.ogg], volume: 0.85, rest: 0.25, priority: 6, duck: 0.45, hush: 0.45,
                  steady: true}
  gaze_warning: {files: [bastion/gaze_warning.ogg], volume: 0.56, rest: 0.25, priority: 6, duck: 0.45, hush: 0.45,
                 steady: true}
  gust_warning: {files: [bastion/gust_warning.ogg], volume: 0.52, voices: 1, priority: 5, duck: 0.6, hush: 0.7}
  peril: {files: [heralds/warning.ogg], volume: 0.56, voices: 1, priority: 5, duck: 0.4, hush: 0.5, steady: true,
          delay: [0.35, 0.35]}
  heartbeat: {files: [bastion/heartbeat.ogg], volume: 0.4, voices: 1, rest: 1.1, priority: 3}

  # What they warned of.
  shell_hit: {files: [bastion/shell_hit.ogg], volume: 0.68, vary: 1.2, rest: 0.15, priority: 3, instead_of: [shell_miss]}
  shell_miss: {files: [bastion/shell_miss.ogg], volume: 0.36, vary: 1.5, rest: 0.15, priority: 2}
  lance_blocked: {files: [bastion/lance_blocked.ogg], volume: 0.66, priority: 4}
  lance_fall: {files: [fight/zap_1.ogg, fight/zap_2.ogg, fight/zap_3.ogg], volume: 0.5, pitch: -5, priority: 3}
  petrify: {files: [bastion/petrify.ogg], volume: 0.6, priority: 4, duck: 0.7}
  dodge: {files: [bastion/dodge.ogg], volume: 0.52, climb: [0, 3, 5, 7], rest: 0.15, priority: 4, duck: 0.7,
          delay: [0.06, 0.06], steady: true}
  gust_right: {files: [bastion/gust_right.ogg], volume: 0.6, voices: 1, priority: 4}
  gust_left: {files: [bastion/gust_left.ogg], volume: 0.6, voices: 1, priority: 4}

  # Creatures. A boss's own call follows the steps and the horn of `titan_arrival`.
  gunner: {files: [fight/titan_brood.ogg], volume: 0.3, pitch: 4, vary: 1.5, voices: 1, rest: 1.2}
  hive: {files: [bastion/hive.ogg], volume: 0.5, voices: 1, priority: 4, duck: 0.6, delay: [1.5, 1.5]}
  wyrm: {files: [bastion/wyrm.ogg], volume: 0.66, voices: 1, priority: 4, duck: 0.5, delay: [1.5, 1.5]}
  gorgon: {files: [bastion/gorgon.ogg], volume: 0.54, voices: 1, priority: 4, duck: 0.5, delay: [1.5, 1.5]}

  # Slow motion.
  slow_in: {files: [bastion/slow_in.ogg], volume: 0.46, voices: 1, priority: 4, steady: true}
  slow_out: {files: [bastion/slow_out.ogg], volume: 0.3, voices: 1, priority: 4, steady: true}
  slow_spent: {files: [bastion/slow_spent.ogg], volume: 0.56, voices: 1, rest: 0.5, priority: 5, steady: true}
  slow_tick: {files: [bastion/slow_tick.ogg], volume: 0.34, climb: [-5, -5, -5, -5, -2, -2, 0, 0, 3, 5, 7, 10],
              priority: 4, steady: true}

pieces:
  # Its intensity is the threat of bastion.yaml: 0.1 at most in a break, 0.3 to 0.7 in a wave, and more with a boss.
  siege:
    rise: 1.2
    fall: 3
    layers:
      vigil: {file: bastion/vigil.ogg, volumes: [[0.1, 0.33], [0.5, 0.25], [0.8, 0.17]]}
      keeper: {file: bastion/keeper.ogg, volumes: [[0.55, 0.13], [0.74, 0]], passes: [1, 0, 0.8]}
      tread: {file: bastion/tread.ogg, volumes: [[0.12, 0], [0.3, 0.27], [0.8, 0.22]]}
      onslaught: {file: bastion/onslaught.ogg, volumes: [[0.38, 0], [0.55, 0.24]]}
      doom: {file: bastion/doom.ogg, volumes: [[0.71, 0], [0.78, 0.33]]}

  # After the Gate's fall has rung out.
  ruin:
    wait: 5
    fade_in: 4
    layers:
      vigil: {file: bastion/vigil.ogg, volumes: [[0, 0.26]]}

  # After the fanfare of a scenario that was won.
  dawn:
    wait: 4
    fade_in: 3
    layers:
      vigil: {file: bastion/vigil.ogg, volumes: [[0, 0.3]]}
      keeper: {file: bastion/keeper.ogg, volumes: [[0, 0.2]]}
