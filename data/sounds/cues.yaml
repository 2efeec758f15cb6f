# Every short sound. docs/sound.md explains the keys. Times are real seconds, whatever the game's speed.
# A cue with a tune is in the music's key, D minor, so it gets little or no `vary`.

# The din of a fight. Priority 0 is turned down as it thickens.
shot_plain: {files: [fight/shot_plain_1.ogg, fight/shot_plain_2.ogg, fight/shot_plain_3.ogg],
             volume: 0.36, vary: 1.5, voices: 3, rest: 0.11, priority: 0}
shot_fire: {files: [fight/shot_fire_1.ogg, fight/shot_fire_2.ogg, fight/shot_fire_3.ogg],
            volume: 0.36, vary: 2, voices: 3, rest: 0.13, priority: 0}
shot_air: {files: [fight/shot_air_1.ogg, fight/shot_air_2.ogg, fight/shot_air_3.ogg],
           volume: 0.3, vary: 2, voices: 3, rest: 0.13, priority: 0}
shot_earth: {files: [fight/shot_earth_1.ogg, fight/shot_earth_2.ogg, fight/shot_earth_3.ogg],
             volume: 0.41, vary: 2, voices: 3, rest: 0.13, priority: 0}
shot_void: {files: [fight/shot_void_1.ogg, fight/shot_void_2.ogg, fight/shot_void_3.ogg],
            volume: 0.36, vary: 1, voices: 3, rest: 0.15, priority: 0}
hit: {files: [fight/hit_1.ogg, fight/hit_2.ogg, fight/hit_3.ogg],
      volume: 0.31, vary: 2.5, rest: 0.1, priority: 0}
piercing: {files: [fight/piercing.ogg], volume: 0.19, vary: 2, rest: 0.25, priority: 0}
splash: {files: [fight/splash_1.ogg, fight/splash_2.ogg, fight/splash_3.ogg],
         volume: 0.29, vary: 2, rest: 0.22, priority: 0, instead_of: [hit]}
chain: {files: [fight/chain_1.ogg, fight/chain_2.ogg, fight/chain_3.ogg],
        volume: 0.29, vary: 1, rest: 0.25, priority: 0}
frost: {files: [fight/frost_1.ogg, fight/frost_2.ogg, fight/frost_3.ogg],
        volume: 0.14, vary: 0.15, rest: 0.35, priority: 0}
legendary: {files: [fight/legendary.ogg], volume: 0.24, vary: 0.15, climb: [0, 3, 5, -2], rest: 0.35, priority: 0}
link_cross: {files: [fight/link_cross_1.ogg, fight/link_cross_2.ogg, fight/link_cross_3.ogg],
             volume: 0.5, vary: 1.5, rest: 0.16, priority: 0}
link_burn: {files: [fight/link_burn.ogg], volume: 0.17, vary: 0.3, rest: 0.32, priority: 0}
death: {files: [fight/death_1.ogg, fight/death_2.ogg, fight/death_3.ogg],
        volume: 0.58, vary: 2.5, voices: 3, rest: 0.11, priority: 0, instead_of: [hit]}
energy_collect: {files: [building/energy_collect.ogg], volume: 0.24, vary: 0.08, climb: [0, 3, 5, 7, 10, 12, 10, 7, 5, 3],
                 voices: 4, rest: 0.13, priority: 0}
charge_collect: {files: [building/charge_collect.ogg], volume: 0.17, vary: 0.1, rest: 0.5, priority: 0,
                 delay: [0.12, 0.2]}

# Attuned Links, as they take hold.
link_inferno: {files: [network/inferno.ogg], volume: 0.4, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_gale: {files: [network/gale.ogg], volume: 0.34, vary: 0.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_rampart: {files: [network/rampart.ogg], volume: 0.45, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_rift: {files: [network/rift.ogg], volume: 0.32, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_wildfire: {files: [network/wildfire.ogg], volume: 0.34, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_magma: {files: [network/magma.ogg], volume: 0.36, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_eclipse: {files: [network/eclipse.ogg], volume: 0.28, vary: 0.15, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_sandstorm: {files: [network/sandstorm.ogg], volume: 0.24, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_thunderhead: {files: [network/thunderhead.ogg], volume: 0.42, vary: 1.5, rest: 0.6, priority: 0, instead_of: [link_cross]}
link_gravity: {files: [network/gravity.ogg], volume: 0.4, vary: 0.15, rest: 0.6, priority: 0, instead_of: [link_cross]}
eclipse_burst: {files: [network/eclipse_burst.ogg], volume: 0.42, vary: 0.15, climb: [0, 3, 5, 7], rest: 0.2, priority: 0}

# Hammers and Stones. A bigger Stone's pound drowns a smaller one's.
hammer_pound: {files: [hammers/hammer_pound_1.ogg, hammers/hammer_pound_2.ogg, hammers/hammer_pound_3.ogg],
               volume: 0.48, vary: 0.3, rest: 0.2, priority: 0}
stone_pound_0: {files: [hammers/stone0_pound.ogg], volume: 0.48, vary: 1, rest: 0.4}
stone_pound_1: {files: [hammers/stone1_pound.ogg], volume: 0.54, vary: 0.8, rest: 0.5, instead_of: [stone_pound_0]}
stone_pound_2: {files: [hammers/stone2_pound.ogg], volume: 0.6, vary: 0.6, rest: 0.6, priority: 2, duck: 0.8,
                instead_of: [stone_pound_0, stone_pound_1]}
stone_pound_3: {files: [hammers/stone3_pound.ogg], volume: 0.66, vary: 0.4, rest: 0.8, priority: 2, duck: 0.65,
                instead_of: [stone_pound_0, stone_pound_1, stone_pound_2]}
stone_arrival: {files: [hammers/stone_arrival.ogg], volume: 0.36, vary: 1, voices: 1, rest: 1.8}
stone_merge: {files: [hammers/stone_merge.ogg], volume: 0.52, vary: 0.15, rest: 0.6, priority: 2}
stone_death: {files: [hammers/stone_death.ogg], volume: 0.54, vary: 1.2, rest: 0.4, priority: 2, instead_of: [hit]}

# Creatures.
wraith_arrival: {files: [fight/wraith_arrival.ogg], volume: 0.26, vary: 1, rest: 1.6}
wraith_blink: {files: [fight/wraith_blink.ogg], volume: 0.24, vary: 1.5, rest: 0.45, priority: 0}
wraith_death: {files: [fight/wraith_death.ogg], volume: 0.36, vary: 1.5, rest: 0.45, instead_of: [hit]}
titan_arrival: {files: [fight/titan_arrival.ogg], volume: 0.55, voices: 1, rest: 4, priority: 3, duck: 0.6}
titan_brood: {files: [fight/titan_brood.ogg], volume: 0.45, vary: 1.5, rest: 0.7}
titan_death: {files: [fight/titan_death.ogg], volume: 0.59, vary: 0.15, rest: 0.9, priority: 3, duck: 0.5,
              instead_of: [death, hit]}

# The player's abilities, and the Gate.
zap: {files: [fight/zap_1.ogg, fight/zap_2.ogg, fight/zap_3.ogg], volume: 0.65, vary: 1, rest: 0.15, priority: 3}
overload: {files: [fight/overload.ogg], volume: 0.59, voices: 1, rest: 0.5, priority: 3, duck: 0.5,
           instead_of: [click]}
circuit_erupted: {files: [network/circuit_erupted.ogg], volume: 0.42, voices: 1, rest: 0.5, priority: 2,
                  delay: [0.2, 0.2]}
gate_hit: {files: [fight/gate_hit_1.ogg, fight/gate_hit_2.ogg, fight/gate_hit_3.ogg],
           volume: 0.75, vary: 0.7, rest: 0.4, priority: 3, duck: 0.7}
gate_fall: {files: [fight/gate_fall.ogg], volume: 0.67, voices: 1, priority: 4, duck: 0.2, instead_of: [gate_hit]}

# Building and buying.
place: {files: [building/place.ogg], volume: 0.6, vary: 0.15, rest: 0.08, priority: 2, instead_of: [click, select]}
place_hammer: {files: [hammers/hammer_place.ogg], volume: 0.58, vary: 0.15, rest: 0.08, priority: 2,
               instead_of: [click, select]}
sell: {files: [building/sell.ogg], volume: 0.48, vary: 0.1, priority: 2, instead_of: [click, link_break]}
move: {files: [building/move.ogg], volume: 0.55, vary: 0.15, priority: 2, instead_of: [click, select]}
upgrade: {files: [building/upgrade.ogg], volume: 0.42, climb: [0, 3, 5, 7], voices: 3, rest: 0.08, priority: 2,
          instead_of: [click]}
element: {files: [building/element.ogg], volume: 0.44, rest: 0.3, priority: 2, instead_of: [click, attune]}
attune: {files: [building/attune.ogg], volume: 0.45, vary: 0.1, rest: 0.08, priority: 2, instead_of: [click]}
link: {files: [building/link.ogg], volume: 0.55, vary: 0.15, priority: 2, instead_of: [click, select]}
link_break: {files: [building/link_break.ogg], volume: 0.55, vary: 1, priority: 2, instead_of: [click]}
link_attuned: {files: [network/link_attuned.ogg], volume: 0.34, rest: 0.3, priority: 2, delay: [0.12, 0.12]}
circuit_closed: {files: [network/circuit_closed.ogg], volume: 0.46, voices: 1, rest: 0.3, priority: 2, duck: 0.7,
                 instead_of: [link_attuned]}
circuit_broken: {files: [network/circuit_broken.ogg], volume: 0.4, rest: 0.3, priority: 2}
undo: {files: [building/undo.ogg], volume: 0.5, vary: 0.1, priority: 2, instead_of: [click, link_break]}
purify: {files: [building/purify.ogg], volume: 0.41, rest: 0.2, priority: 2, duck: 0.4, instead_of: [click]}
purge: {files: [building/purge.ogg], volume: 0.5, priority: 2, instead_of: [click]}
overcharge: {files: [building/overcharge.ogg], volume: 0.41, rest: 0.5, priority: 2, instead_of: [click]}
resonance_collect: {files: [building/resonance_collect.ogg], volume: 0.44, rest: 0.6, priority: 2, duck: 0.65}

# Heralds. A wave's end brings several at once, so those with a `turn` follow one another.
countdown: {files: [heralds/countdown.ogg], volume: 0.42, rest: 0.3, priority: 2}
wave_start: {files: [heralds/wave_start.ogg], volume: 0.46, voices: 1, rest: 1.5, priority: 3, duck: 0.7,
             instead_of: [click, countdown]}
wave_complete: {files: [heralds/wave_complete.ogg], volume: 0.41, voices: 1, rest: 1.5, priority: 2, duck: 0.5,
                turn: 0.25}
perfect_wave: {files: [heralds/perfect_wave.ogg], volume: 0.31, voices: 1, rest: 1.5, priority: 2, duck: 0.5, turn: 1.1}
crystal: {files: [building/crystal.ogg], volume: 0.26, rest: 1, turn: 0.5, patience: 1.5}
unlock: {files: [heralds/unlock.ogg], volume: 0.36, voices: 1, rest: 1.5, priority: 2, duck: 0.7, turn: 0.9}
milestone: {files: [heralds/milestone.ogg], volume: 0.43, voices: 1, rest: 2, priority: 2, duck: 0.5, turn: 1.3}
warning: {files: [heralds/warning.ogg], volume: 0.41, voices: 1, rest: 3, priority: 2, duck: 0.7, turn: 1.1, patience: 4}
rift: {files: [heralds/rift.ogg], volume: 0.41, voices: 1, rest: 1.5, priority: 2, turn: 0.8}
rally: {files: [heralds/rally.ogg], volume: 0.41, voices: 1, priority: 2, duck: 0.6, turn: 1}
boss: {files: [heralds/boss.ogg], volume: 0.44, voices: 1, rest: 4, priority: 2, duck: 0.7, turn: 1.2}
overflow: {files: [heralds/overflow.ogg], volume: 0.63, voices: 1, priority: 4, duck: 0.45,
           instead_of: [click, countdown]}
victory: {files: [heralds/victory.ogg], volume: 0.59, voices: 1, priority: 4, duck: 0.1, turn: 2.6,
          instead_of: [dialog_open]}
prestige: {files: [heralds/prestige.ogg], volume: 0.63, voices: 1, priority: 4, duck: 0.1, turn: 3,
           instead_of: [click, dialog_close]}

# The game asks for the rest by name.
thunder: {files: [weather/thunder_1.ogg, weather/thunder_2.ogg, weather/thunder_3.ogg], bus: weather,
          volume: 0.26, pitch: -1, vary: 2.5, voices: 2, rest: 0.7, delay: [0.15, 0.6]}
rewind: {files: [heralds/rewind.ogg], volume: 0.46, voices: 1, priority: 3, duck: 0.4, instead_of: [click, dialog_close]}
trial_won: {files: [heralds/trial_won.ogg], volume: 0.52, voices: 1, priority: 4, duck: 0.2,
            instead_of: [wave_complete, perfect_wave, dialog_open]}
star: {files: [heralds/star.ogg], volume: 0.4, climb: [0, 4, 7], voices: 3, rest: 0.1, priority: 3}

hover: {files: [interface/hover.ogg], bus: interface, volume: 0.14, vary: 0.5, rest: 0.04}
click: {files: [interface/click.ogg], bus: interface, volume: 0.45, vary: 0.4, rest: 0.03, priority: 2,
        instead_of: [hover]}
select: {files: [interface/select.ogg], bus: interface, volume: 0.36, vary: 0.1, priority: 2, instead_of: [click]}
refusal: {files: [interface/refusal.ogg], bus: interface, volume: 0.55, voices: 1, rest: 0.12, priority: 2,
          instead_of: [click]}
tab: {files: [interface/tab.ogg], bus: interface, volume: 0.4, vary: 0.4, priority: 2, instead_of: [click]}
notch: {files: [interface/hover.ogg], bus: interface, volume: 0.36, pitch: -7, priority: 2, instead_of: [click]}
dialog_open: {files: [interface/dialog_open.ogg], bus: interface, volume: 0.4, priority: 2,
              instead_of: [click, hover, dialog_close]}
dialog_close: {files: [interface/dialog_close.ogg], bus: interface, volume: 0.36, priority: 2, instead_of: [click, hover]}
# With no patience, it sounds only for news that has no herald of its own.
toast: {files: [interface/toast.ogg], bus: interface, volume: 0.24, rest: 0.6, turn: 0.2, patience: 0}

# What each volume's slider plays as it moves.
try_master: {files: [building/upgrade.ogg], volume: 0.42, rest: 0.08, priority: 2, instead_of: [click]}
try_music: {files: [building/energy_collect.ogg], bus: music, volume: 0.4, rest: 0.08, priority: 2, instead_of: [click]}
try_effects: {files: [fight/zap_1.ogg], volume: 0.55, rest: 0.12, priority: 2, instead_of: [click]}
try_interface: {files: [interface/select.ogg], bus: interface, volume: 0.4, priority: 2, instead_of: [click]}
try_weather: {files: [weather/thunder_1.ogg], bus: weather, volume: 0.26, voices: 1, rest: 0.8, priority: 2,
              instead_of: [click]}
