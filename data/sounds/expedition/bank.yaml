# Expedition's own cues and pieces, with the keys of cues.yaml and mix.yaml. They are loaded when it is first shown.
cues:
  # Cards.
  card_draw: {files: [expedition/card_draw_1.ogg, expedition/card_draw_2.ogg, expedition/card_draw_3.ogg],
              bus: interface, volume: 0.45, vary: 1, priority: 2, delay: [0.1, 0.1]}
  hand_dealt: {files: [expedition/hand_dealt.ogg], bus: interface, volume: 0.5, vary: 0.7, voices: 1, rest: 0.3,
               priority: 2, delay: [0.15, 0.15]}
  offer_dealt: {files: [expedition/offer_dealt.ogg], bus: interface, volume: 0.45, vary: 0.7, voices: 1, rest: 0.2,
                priority: 2, delay: [0.25, 0.25]}
  card_lift: {files: [expedition/card_lift_1.ogg, expedition/card_lift_2.ogg, expedition/card_lift_3.ogg],
              bus: interface, volume: 0.42, vary: 0.15, priority: 2, instead_of: [click, select, hover]}
  card_put_back: {files: [expedition/card_play_1.ogg], bus: interface, volume: 0.26, pitch: -3, vary: 1, priority: 2,
                  instead_of: [click]}
  card_aim: {files: [interface/hover.ogg], bus: interface, volume: 0.17, pitch: -5, vary: 0.3, rest: 0.05,
             instead_of: [hover]}
  card_play: {files: [expedition/card_play_1.ogg, expedition/card_play_2.ogg, expedition/card_play_3.ogg],
              bus: interface, volume: 0.45, vary: 1, priority: 2, instead_of: [click, select, card_put_back]}
  card_hold: {files: [expedition/card_hold.ogg], bus: interface, volume: 0.42, priority: 2, instead_of: [click]}
  card_release: {files: [expedition/card_hold.ogg], bus: interface, volume: 0.34, pitch: -5, priority: 2,
                 instead_of: [click, coins]}
  card_discard: {files: [expedition/card_discard.ogg], bus: interface, volume: 0.36, vary: 1, rest: 0.3, priority: 2,
                 instead_of: [click]}
  deck_shuffle: {files: [expedition/deck_shuffle.ogg], bus: interface, volume: 0.42, vary: 0.7, voices: 1, rest: 0.4,
                 priority: 2}
  card_exhaust: {files: [expedition/card_exhaust.ogg], volume: 0.4, vary: 0.15, rest: 0.3, priority: 2,
                 delay: [0.2, 0.2]}
  card_gain: {files: [expedition/card_gain.ogg], volume: 0.4, climb: [0, 3, 5, 7], rest: 0.1, priority: 2,
              instead_of: [click, dialog_close, dialog_open, chosen]}
  chosen: {files: [building/attune.ogg], volume: 0.4, priority: 2, instead_of: [click]}

  # The land.
  forest: {files: [expedition/forest.ogg], volume: 0.55, vary: 0.6, priority: 2}
  mountain: {files: [expedition/mountain.ogg], volume: 0.58, vary: 0.6, priority: 2}
  plain: {files: [expedition/plain.ogg], volume: 0.48, vary: 0.1, priority: 2}
  river: {files: [expedition/river.ogg], volume: 0.5, vary: 1, priority: 2}
  swamp: {files: [expedition/swamp.ogg], volume: 0.55, vary: 1, priority: 2}
  land_cleared: {files: [expedition/land_cleared.ogg], volume: 0.42, vary: 1, rest: 0.2, priority: 2}
  road: {files: [expedition/road.ogg], volume: 0.55, vary: 0.1, priority: 2}
  building: {files: [expedition/building.ogg], volume: 0.55, vary: 0.1, priority: 2}
  fog: {files: [expedition/fog.ogg], volume: 0.24, vary: 0.15, voices: 1, rest: 0.6, delay: [0.1, 0.1]}
  timber: {files: [expedition/timber.ogg], volume: 0.26, vary: 0.1, rest: 0.3, delay: [0.3, 0.3]}
  stones: {files: [expedition/stones.ogg], volume: 0.26, vary: 1, rest: 0.3, delay: [0.55, 0.55]}

  # News. A play can bring several at once, so those with a `turn` follow one another.
  site_found: {files: [expedition/site_found.ogg], volume: 0.3, voices: 1, rest: 1, priority: 2, duck: 0.75, turn: 0.6,
               delay: [0.45, 0.45]}
  danger_found: {files: [heralds/warning.ogg], volume: 0.41, voices: 1, rest: 2, priority: 2, duck: 0.7, turn: 0.9,
                 delay: [0.45, 0.45]}
  omen: {files: [expedition/omen.ogg], volume: 0.38, voices: 1, rest: 1, priority: 2, duck: 0.6, turn: 0.8,
         delay: [0.3, 0.3]}
  recipe: {files: [expedition/recipe.ogg], volume: 0.44, voices: 1, rest: 0.5, priority: 2, duck: 0.55, turn: 0.9,
           delay: [0.3, 0.3]}
  mine: {files: [expedition/mine.ogg], volume: 0.5, voices: 1, rest: 0.5, priority: 2, duck: 0.55,
         instead_of: [click, chosen, card_gain, element]}

  # The din of a fight.
  bow: {files: [expedition/bow_1.ogg, expedition/bow_2.ogg, expedition/bow_3.ogg],
        volume: 0.36, vary: 1.2, voices: 3, rest: 0.11, priority: 0}
  flare: {files: [expedition/flare.ogg], volume: 0.2, vary: 0.15, climb: [0, -2, 3], rest: 0.2, priority: 0}
  spray: {files: [expedition/spray_1.ogg, expedition/spray_2.ogg, expedition/spray_3.ogg],
          volume: 0.27, vary: 1.5, voices: 3, rest: 0.13, priority: 0}
  dart: {files: [expedition/dart_1.ogg, expedition/dart_2.ogg, expedition/dart_3.ogg],
         volume: 0.33, vary: 2, voices: 3, rest: 0.13, priority: 0}
  sunbeam: {files: [expedition/sunbeam.ogg], volume: 0.36, vary: 0.1, rest: 0.3, priority: 0}
  whirlpool: {files: [expedition/whirlpool.ogg], volume: 0.38, vary: 1.5, rest: 0.4, priority: 0, instead_of: [hit]}
  roots: {files: [expedition/roots.ogg], volume: 0.4, vary: 2, rest: 0.35, priority: 0}
  ignite: {files: [expedition/ignite_1.ogg, expedition/ignite_2.ogg, expedition/ignite_3.ogg],
           volume: 0.32, vary: 1.5, rest: 0.25, priority: 0, instead_of: [hit]}
  freeze: {files: [expedition/freeze.ogg], volume: 0.3, vary: 0.15, rest: 0.4, priority: 0, instead_of: [frost]}
  venom: {files: [expedition/venom.ogg], volume: 0.24, vary: 2, rest: 0.3, priority: 0, instead_of: [hit]}
  sunder: {files: [expedition/sunder.ogg], volume: 0.27, vary: 1.5, rest: 0.35, priority: 0, instead_of: [hit, clank]}
  mark: {files: [expedition/mark.ogg], volume: 0.13, vary: 0.1, rest: 0.5, priority: 0}
  armour_death: {files: [expedition/armour_death.ogg], volume: 0.46, vary: 2, rest: 0.2, priority: 0,
                 instead_of: [hit, clank]}
  repelled: {files: [expedition/repelled.ogg], volume: 0.55, rest: 0.3, priority: 3}

pieces:
  # Its intensity is the threat of expedition.yaml: 0 while the player plans, 0.3 as a wave sets out.
  journey:
    layers:
      bed: {file: music/bed.ogg, volumes: [[0, 0.25], [0.5, 0.24], [1, 0.17]]}
      lute: {file: expedition/lute.ogg, volumes: [[0, 0.19], [0.5, 0.16], [0.7, 0]]}
      whistle: {file: expedition/whistle.ogg, volumes: [[0.5, 0.12], [0.7, 0]], passes: [1, 0, 0.8, 0]}
      bells: {file: music/bells.ogg, volumes: [[0.5, 0.08], [0.7, 0]], passes: [0, 0, 0, 1]}
      march: {file: expedition/march.ogg, volumes: [[0.15, 0], [0.3, 0.26], [1, 0.2]]}
      drive: {file: music/drive.ogg, volumes: [[0.48, 0], [0.65, 0.26]]}
      horns: {file: music/horns.ogg, volumes: [[0.64, 0], [0.76, 0.29]]}
      fury: {file: music/fury.ogg, volumes: [[0.85, 0], [1, 0.28]]}

  # After a run that was won and ended.
  homecoming:
    wait: 3
    fade_in: 3
    layers:
      lute: {file: expedition/lute.ogg, volumes: [[0, 0.24]]}
      whistle: {file: expedition/whistle.ogg, volumes: [[0, 0.16]]}

  wilds:
    bus: weather
    fade_in: 3
    layers:
      night: {file: expedition/wilds.ogg, volumes: [[0, 0], [1, 0.11]]}
