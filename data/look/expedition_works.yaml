# What stands on Expedition's map, and its picture on a card. Models are in models/, shaders in shaders/.
# Sizes are field pixels from centre to edge, and times real seconds. `at` is a place on the model: right, back, up.

unit: 21        # field pixels in one of a model's units
lean: 0.95      # radians from being seen from above
growth: 0.02    # of a tower, with each level
rising_seconds: 0.5
flourish_seconds: 0.7
recoil_seconds: 0.22
glimpse_seconds: 2.5   # of a place that is used up as soon as it is found

# The held card's tower or building, under the cursor.
ghost_opacity: 0.72
ghost_allowed: "#58c8ff"
ghost_refused: "#ff3040"

# A tower stands on the plinth of the last rank that it has reached, and its badge takes that colour.
ranks:
  - {from_level: 1, plinth: works/plinth_1.glb, height: 0.16, color: "#b8c0d8"}
  - {from_level: 4, plinth: works/plinth_2.glb, height: 0.28, color: "#ff9a5c"}
  - {from_level: 7, plinth: works/plinth_3.glb, height: 0.4, color: "#a8ecff"}
  - {from_level: 10, plinth: works/plinth_4.glb, height: 0.5, color: "#ffd84a"}
badge: {size: 6.4, at: [0, -14]}

# About and over a place that can be visited, about a hostile one, and about a Forge at work.
beckon: {shader: works/beckon.frag, color: "#ffd870", glow: 0.9, size: 31}
pointer: {shader: works/pointer.frag, color: "#ffd870", glow: 1.2, size: 7.5}
menace: {shader: works/menace.frag, color: "#ff2038", glow: 1.0, size: 38}
progress: {shader: works/progress.frag, color: "#ffb040", glow: 1.2, size: 17}

# What floats up from where it was earned.
income:
  gold: {color: "#ffd84a", size: 11, seconds: 1.7, rise: 22}
  wood: {color: "#e8ac70", size: 11, seconds: 1.7, rise: 22}
  stone: {color: "#d0d8ec", size: 11, seconds: 1.7, rise: 22}
  lives: {color: "#7cf59a", size: 11, seconds: 1.7, rise: 22}

# Each takes the colour of what it plays on.
effects:
  built:
    flares: [{shader: effects/ripple.frag, color: "#ffffff", glow: 1.2, size: 36, seconds: 0.5}]
    sparks: [{color: "#ffffff", glow: 1.6, count: 16, spread: 40, seconds: 0.6}]
    lamp: {color: "#ffffff", glow: 1.2, size: 90, seconds: 0.6}
  raised:
    flares: [{shader: works/ascent.frag, color: "#ffffff", glow: 1.5, size: 48, seconds: 0.9}]
    sparks: [{color: "#ffffff", glow: 2, count: 16, spread: 46, seconds: 0.8}]
    lamp: {color: "#ffffff", glow: 1.5, size: 100, seconds: 0.8}
  transformed:
    flares:
      - {shader: works/ascent.frag, color: "#ffffff", glow: 2, size: 60, seconds: 1.2}
      - {shader: effects/ripple.frag, color: "#ffffff", glow: 1.8, size: 58, seconds: 0.7}
    sparks: [{color: "#ffffff", glow: 2.4, count: 32, spread: 62, seconds: 1.0}]
    lamp: {color: "#ffffff", glow: 2, size: 130, seconds: 1.0}
  gone:
    sparks: [{color: "#ffffff", glow: 0.9, count: 16, spread: 28, seconds: 0.5}]
  found:
    flares: [{shader: effects/ripple.frag, color: "#ffffff", glow: 1.2, size: 44, seconds: 0.8}]
    lamp: {color: "#ffffff", glow: 1.2, size: 90, seconds: 0.8}
  researched:
    flares: [{shader: works/ascent.frag, color: "#ffffff", glow: 1.8, size: 54, seconds: 1.2}]
    sparks: [{color: "#ffffff", glow: 2.4, count: 24, spread: 56, seconds: 1.0}]

# For what a pack adds without a look of its own.
fallbacks:
  tower: {model: works/tower.glb, color: "#b985ff", lamp: {color: "#b985ff", glow: 0.5, size: 60}}
  building: {model: works/building.glb, color: "#ffc880", lamp: {color: "#ffb060", glow: 0.5, size: 56}}
  site: {model: works/site.glb, color: "#b985ff"}
  tile: {model: works/tile.glb, color: "#8fc860"}

towers:
  arrow: {model: works/arrow.glb, color: "#c8d4f0", lamp: {color: "#ffc880", glow: 0.45, size: 56}}
  bombard: {model: works/bombard.glb, color: "#ffb070", lamp: {color: "#ffa860", glow: 0.45, size: 56}}
  scout:
    model: works/scout.glb
    color: "#ffe9a0"
    lamp: {color: "#fff0b8", glow: 0.7, size: 84}
    glows: [{shader: works/beacon.frag, color: "#ffe9a0", glow: 0.8, size: 22, at: [0, -0.1, 1.78]}]

  frost:
    model: works/frost.glb
    color: "#58c0ff"
    lamp: {color: "#48b0ff", glow: 0.6, size: 62}
    glows: [{shader: works/motes.frag, color: "#c0ecff", glow: 1.4, size: 15, at: [0, 0, 1.7]}]
  ice:
    model: works/ice.glb
    scale: 0.95
    color: "#78d8ff"
    lamp: {color: "#58c0ff", glow: 0.75, size: 72}
    glows: [{shader: works/motes.frag, color: "#d8f4ff", glow: 1.6, size: 21, at: [0, 0, 2.1]}]
  maelstrom:
    model: works/maelstrom.glb
    scale: 0.9
    color: "#38a0ff"
    lamp: {color: "#38a0ff", glow: 0.95, size: 86}
    glows: [{shader: works/whirl.frag, color: "#78d0ff", glow: 1.3, size: 26, at: [0, 0, 2.45]}]

  flame:
    model: works/flame.glb
    color: "#ff7a33"
    lamp: {color: "#ff7a33", glow: 0.7, size: 64}
    glows: [{shader: works/flame.frag, color: "#ff6a20", glow: 1.5, size: 13, at: [0, 0, 1.72]}]
  inferno:
    model: works/inferno.glb
    scale: 0.95
    color: "#ff5a20"
    lamp: {color: "#ff6428", glow: 0.85, size: 74}
    glows: [{shader: works/flame.frag, color: "#ff5a18", glow: 1.6, size: 18, at: [0, 0, 2.25]}]
  sunfire:
    model: works/sunfire.glb
    scale: 0.9
    color: "#ffb030"
    lamp: {color: "#ffa038", glow: 1.05, size: 90}
    parts: [{model: works/sun_rays.glb, at: [0, 0, 2.75], spin: -0.5, behind: true}]
    glows: [{shader: works/beacon.frag, color: "#ffb040", glow: 0.8, size: 27, at: [0, 0, 2.75]}]

  thorn:
    model: works/thorn.glb
    color: "#7ce04a"
    lamp: {color: "#70e050", glow: 0.5, size: 60}
    glows: [{shader: works/motes.frag, color: "#b0ff60", glow: 1.2, size: 13, at: [0, 0, 2.1]}]
  overgrowth:
    model: works/overgrowth.glb
    scale: 0.97
    color: "#58d858"
    lamp: {color: "#70e050", glow: 0.65, size: 70}
    glows: [{shader: works/motes.frag, color: "#b0ff60", glow: 1.4, size: 18, at: [0, 0, 2.7]}]
  worldtree:
    model: works/worldtree.glb
    scale: 0.88
    color: "#90f060"
    lamp: {color: "#88f060", glow: 0.85, size: 88}
    glows: [{shader: works/motes.frag, color: "#d8ff80", glow: 1.6, size: 27, at: [0, 0, 2.3]}]

  boulder:
    model: works/boulder.glb
    color: "#e8b050"
    lamp: {color: "#ffb848", glow: 0.5, size: 60}
    parts: [{model: works/great_stone.glb, at: [0, 0, 1.72], scale: 0.92, bob: 0.08}]
  fortress:
    model: works/fortress.glb
    scale: 0.94
    color: "#f0b848"
    lamp: {color: "#ffb848", glow: 0.65, size: 70}
    parts: [{model: works/great_stone.glb, at: [0, 0, 2.5], scale: 1.05, bob: 0.08}]
  colossus:
    model: works/colossus.glb
    scale: 0.86
    color: "#ffc860"
    lamp: {color: "#ffb848", glow: 0.85, size: 84}
    parts: [{model: works/great_stone.glb, at: [0, 0, 3.35], scale: 1.25, bob: 0.05, behind: true}]

  steam:
    model: works/steam.glb
    color: "#e0a8c0"
    lamp: {color: "#ffa078", glow: 0.65, size: 68}
    glows:
      - {shader: works/smoke.frag, color: "#e0ecff", glow: 0.8, size: 11, at: [-0.82, 0, 2.7]}
      - {shader: works/smoke.frag, color: "#e0ecff", glow: 0.8, size: 11, at: [0.82, 0, 2.7]}
  marsh:
    model: works/marsh.glb
    color: "#40d8b0"
    lamp: {color: "#40e0b0", glow: 0.65, size: 68}
    glows: [{shader: works/motes.frag, color: "#90ffc8", glow: 1.3, size: 18, at: [0, 0, 1.2]}]
  erosion:
    model: works/erosion.glb
    color: "#88c0d8"
    lamp: {color: "#68b8ff", glow: 0.6, size: 68}
    glows: [{shader: works/smoke.frag, color: "#c0e4ff", glow: 0.7, size: 10, at: [0, -0.3, 0.7]}]
  ash:
    model: works/ash.glb
    color: "#d8b038"
    lamp: {color: "#ff9838", glow: 0.7, size: 68}
    glows:
      - {shader: works/flame.frag, color: "#ff6a20", glow: 1.5, size: 9.5, at: [-0.78, 0, 1.95]}
      - {shader: works/flame.frag, color: "#ff6a20", glow: 1.5, size: 9.5, at: [0.75, 0.05, 2.15]}
      - {shader: works/flame.frag, color: "#ff6a20", glow: 1.5, size: 9.5, at: [-0.08, 0.1, 2.5]}
  magma:
    model: works/magma.glb
    color: "#ff6830"
    lamp: {color: "#ff5820", glow: 0.8, size: 70}
    glows:
      - {shader: works/smoke.frag, color: "#786860", glow: 0.6, size: 14, at: [0, 0, 2.5]}
      - {shader: works/flame.frag, color: "#ff5a18", glow: 1.5, size: 11, at: [0, 0, 1.8]}
  quake:
    model: works/quake.glb
    color: "#b8c848"
    lamp: {color: "#b0e050", glow: 0.6, size: 68}
    glows: [{shader: works/motes.frag, color: "#e0f070", glow: 1.3, size: 15, at: [0, 0, 2.0]}]

buildings:
  woodcutter:
    model: works/woodcutter.glb
    color: "#d8a060"
    lamp: {color: "#ffb060", glow: 0.5, size: 56}
    parts: [{model: works/saw.glb, at: [0.02, -0.76, 0.38], spin: 5, scale: 0.85}]
    glows: [{shader: works/smoke.frag, color: "#a8b0c0", glow: 0.6, size: 11, at: [-0.05, 0.5, 2.15]}]
  quarry:
    model: works/quarry.glb
    color: "#b8c0d8"
    lamp: {color: "#ffc080", glow: 0.45, size: 56}
    parts: [{model: works/treadwheel.glb, at: [0.55, -0.2, 0.7], spin: -0.9, scale: 0.85}]
  fishery: {model: works/fishery.glb, color: "#68b0f0", lamp: {color: "#ffb060", glow: 0.5, size: 56}}
  harbor:
    model: works/harbor.glb
    color: "#58a0e8"
    lamp: {color: "#ffd890", glow: 0.6, size: 68}
    glows: [{shader: works/beacon.frag, color: "#ffd890", glow: 0.7, size: 19, at: [0.55, 0.4, 1.85]}]
  herb_hut:
    model: works/herb_hut.glb
    color: "#90e060"
    lamp: {color: "#90f060", glow: 0.45, size: 56}
    glows: [{shader: works/smoke.frag, color: "#90f070", glow: 0.7, size: 10, at: [0.6, -0.5, 1.0]}]
  toll_house: {model: works/toll_house.glb, color: "#ffd060", lamp: {color: "#ffb060", glow: 0.5, size: 56}}
  forge:
    model: works/forge.glb
    color: "#ff8840"
    lamp: {color: "#ff7830", glow: 0.65, size: 62}
    parts: [{model: works/gear.glb, at: [0.78, -0.15, 1.15], spin: -2.2, working: true}]
    glows:
      - {shader: works/smoke.frag, color: "#887878", glow: 0.6, size: 14, at: [-0.62, 0.35, 2.8]}
      - {shader: works/flame.frag, color: "#ff6a20", glow: 1.6, size: 10, at: [-0.62, 0.35, 2.42], working: true}
      - {shader: works/motes.frag, color: "#ffb040", glow: 2.4, size: 12, at: [0.45, -0.75, 1.0], working: true}
  marketplace: {model: works/marketplace.glb, color: "#ffc050", lamp: {color: "#ffc070", glow: 0.6, size: 62}}
  library:
    model: works/library.glb
    color: "#90a8ff"
    lamp: {color: "#ffd090", glow: 0.5, size: 60}
    parts: [{model: works/open_book.glb, at: [0.05, 0.15, 2.25], bob: 0.06}]
  trading_post: {model: works/trading_post.glb, color: "#58d0b8", lamp: {color: "#ffb060", glow: 0.5, size: 56}}

sites:
  hidden_cache:
    model: works/hidden_cache.glb
    color: "#ffd84a"
    lamp: {color: "#ffc040", glow: 0.6, size: 56}
    glows: [{shader: works/motes.frag, color: "#ffe080", glow: 1.6, size: 14, at: [0, 0, 1.1]}]
  event_field:
    model: works/event_field.glb
    color: "#b985ff"
    lamp: {color: "#a870ff", glow: 0.7, size: 62}
    parts: [{model: works/riddle.glb, at: [0, 0, 0.6], bob: 0.07, scale: 1.1}]
  merchant: {model: works/merchant.glb, color: "#d098ff", lamp: {color: "#ffc070", glow: 0.65, size: 62}}
  monster_spawner:
    model: works/monster_spawner.glb
    color: "#ff3048"
    hostile: true
    lamp: {color: "#ff2040", glow: 1.1, size: 84}
    parts: [{model: works/evil_eye.glb, at: [0, 0, 1.3], bob: 0.09}]
    glows: [{shader: works/whirl.frag, color: "#ff2038", glow: 1.4, size: 14, at: [0, 0, 0.4]}]
  ancient_watchtower:
    model: works/ancient_watchtower.glb
    color: "#a8e0ff"
    lamp: {color: "#a8e0ff", glow: 0.5, size: 62}
    glows: [{shader: works/beacon.frag, color: "#a8e0ff", glow: 0.7, size: 17, at: [0, 0, 2.2]}]
  holy_spring:
    model: works/holy_spring.glb
    color: "#fff0b8"
    lamp: {color: "#e0f0ff", glow: 0.7, size: 68}
    glows: [{shader: works/motes.frag, color: "#fff0b8", glow: 1.5, size: 19, at: [0, 0, 1.3]}]
  abandoned_mine: {model: works/abandoned_mine.glb, color: "#e0b060", lamp: {color: "#ffc060", glow: 0.4, size: 56}}
  training_ground: {model: works/training_ground.glb, color: "#ff9070", lamp: {color: "#ffd0a0", glow: 0.4, size: 56}}
  ancient_monolith:
    model: works/ancient_monolith.glb
    color: "#40c0ff"
    lamp: {color: "#30b0ff", glow: 0.7, size: 66}
    glows: [{shader: works/whirl.frag, color: "#40c0ff", glow: 0.9, size: 19, at: [0, 0, 1.2]}]
  scholars_retreat: {model: works/scholars_retreat.glb, color: "#58d0c8", lamp: {color: "#ffc880", glow: 0.5, size: 58}}
  refugee_camp:
    model: works/refugee_camp.glb
    color: "#ffa860"
    lamp: {color: "#ff9840", glow: 0.7, size: 62}
    glows: [{shader: works/flame.frag, color: "#ff7a28", glow: 1.5, size: 7, at: [0, -0.6, 0.42]}]

# By element: a source that waits, and one with a mine on it.
sources:
  water:
    model: works/source_water.glb
    color: "#48b0ff"
    lamp: {color: "#48b0ff", glow: 0.9, size: 74}
    glows: [{shader: works/whirl.frag, color: "#78d0ff", glow: 1.1, size: 20, at: [0, 0, 0.5]}]
  fire:
    model: works/source_fire.glb
    color: "#ff7a33"
    lamp: {color: "#ff7030", glow: 0.9, size: 74}
    glows: [{shader: works/flame.frag, color: "#ff6a20", glow: 1.6, size: 20, at: [0, 0, 1.1]}]
  nature:
    model: works/source_nature.glb
    color: "#7ce04a"
    lamp: {color: "#78e850", glow: 0.8, size: 74}
    glows: [{shader: works/motes.frag, color: "#b0ff60", glow: 1.5, size: 19, at: [0, 0, 1.1]}]
  earth:
    model: works/source_earth.glb
    color: "#e8b050"
    lamp: {color: "#ffb848", glow: 0.8, size: 74}
    glows: [{shader: works/motes.frag, color: "#ffd070", glow: 1.5, size: 19, at: [0, 0, 1.1]}]
mines:
  water:
    model: works/mine_water.glb
    color: "#48b0ff"
    lamp: {color: "#48b0ff", glow: 0.6, size: 62}
    parts: [{model: works/treadwheel.glb, at: [0, -0.1, 1.9], spin: 1.2}]
  fire:
    model: works/mine_fire.glb
    color: "#ff7a33"
    lamp: {color: "#ff7030", glow: 0.6, size: 62}
    parts: [{model: works/treadwheel.glb, at: [0, -0.1, 1.9], spin: 1.2}]
  nature:
    model: works/mine_nature.glb
    color: "#7ce04a"
    lamp: {color: "#78e850", glow: 0.55, size: 62}
    parts: [{model: works/treadwheel.glb, at: [0, -0.1, 1.9], spin: 1.2}]
  earth:
    model: works/mine_earth.glb
    color: "#e8b050"
    lamp: {color: "#ffb848", glow: 0.55, size: 62}
    parts: [{model: works/treadwheel.glb, at: [0, -0.1, 1.9], spin: 1.2}]

# Only cards and lists show these.
tiles:
  forest: {model: works/forest.glb, color: "#48b868"}
  mountain: {model: works/mountain.glb, color: "#a8b4d8"}
  plain: {model: works/plain.glb, color: "#d8c858"}
  river: {model: works/river.glb, color: "#48a8f8"}
  swamp: {model: works/swamp.glb, color: "#78a878"}
  path: {model: works/path.glb, color: "#38b8ff"}
  crossroad: {model: works/crossroad.glb, color: "#38b8ff"}
