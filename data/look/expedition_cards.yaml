# Expedition's cards. Colours come from expedition_symbols.yaml, and the figures from expedition_works.yaml.

# A scene is painted once by its shader. `mood` is how far its card's colour takes over the sky.
scenes:
  forest: {shader: cards/forest.frag}
  mountain: {shader: cards/mountain.frag}
  plain: {shader: cards/plain.frag}
  river: {shader: cards/river.frag}
  swamp: {shader: cards/swamp.frag}
  path: {shader: cards/road.frag}
  crossroad: {shader: cards/road.frag, variant: 1}
  water: {shader: cards/river.frag, mood: 0.5}
  fire: {shader: cards/volcano.frag, mood: 0.2}
  nature: {shader: cards/forest.frag, mood: 0.35}
  earth: {shader: cards/mountain.frag, variant: 1, mood: 0.55}
  winter: {shader: cards/river.frag, variant: 1, mood: 0.4}
  dusk: {shader: cards/plain.frag, mood: 0.7}
  gloom: {shader: cards/swamp.frag, mood: 0.8}
  glade: {shader: cards/forest.frag, mood: 0.8}
  heights: {shader: cards/mountain.frag, mood: 0.7}

# The scene of a card, a place or a reward that is not listed is the one of its own name, its element or its ground.
plain_scene: plain
settings:
  bombard: mountain
  scout: forest
  ice: winter
  frost: winter
  marsh: swamp
  erosion: earth
  ash: fire
  steam: water
  quake: earth
  fishery: river
  trading_post: forest
  library: mountain
  monster_spawner: gloom
  ancient_watchtower: mountain
  ancient_monolith: heights
  scholars_retreat: forest
  refugee_camp: dusk
  lives: heights
  gold: plain
  wood: forest
  stone: mountain
  fortification: heights
  essence: gloom
  terrain: river
  card: glade
  tower: dusk
  damage: fire
  range: heights
  rate: dusk
  crit: glade
  chain: water
  recipe: river
  building: forest
  unlock: heights
  abandoned_mine: mountain

# The pattern on a frame, by element or else by category: veins, waves, flames, leaves, facets, grain or bricks.
patterns: {water: waves, fire: flames, nature: leaves, earth: facets, building: grain, tower: bricks}
# For a frame without an element. Other categories take their card's own colour.
frames: {tower: "#aab6d8", building: "#e0a866"}
back: "#2fd8ff"

events:
  magical_find: {icon: event_gem, color: "#7fe8ff", scene: glade}
  bandit_raid: {icon: event_mask, color: "#ff7a66", scene: dusk}
  dark_prophecy: {icon: event_orb, color: "#c58cea", scene: gloom}
  monster_migration: {icon: event_tracks, color: "#ffa63c", scene: dusk}
  forgotten_knowledge: {icon: codex, color: "#9fc4ff", scene: heights}
  wandering_merchants: {icon: event_wagon, color: "#ffd24a", scene: plain}
  nature_awakening: {icon: event_bloom, color: "#8fe87a", scene: forest}
  ruined_outpost: {icon: event_ruin, color: "#e0b878", scene: earth}
  elite_vanguard: {icon: event_banner, color: "#ff8a5a", scene: fire}
  eclipse: {icon: eclipse, color: "#a99cf5", scene: heights}
  wandering_builder: {icon: event_trowel, color: "#ffc080", scene: mountain}
  cartographer: {icon: event_compass, color: "#9fe8e0", scene: river}
  deforestation: {icon: axe, color: "#e0a66c", scene: glade}
# For an event of a pack that has no entry.
plain_event: {icon: help, color: "#c58cea", scene: glade}
victory: {icon: milestone, color: "#ffd24a", scene: path}
moods:
  positive: {icon: star, color: "#7fdc8a"}
  negative: {icon: warning, color: "#ff7a6e"}
  choice: {icon: crossroad, color: "#c9a4f5"}
  timed: {icon: hourglass, color: "#ffb04a"}
# A reward or a project has the symbol of what its first effect gives. These stand for those that have none.
emblems: {draw: card, reach: path, special: unlock, fortify: fortification, element: essence, reveal_terrain: recipe}

seconds:
  lift: 0.16
  deal: 0.42
  between_cards: 0.07
  play: 0.3
  discard: 0.38
  show: 0.7   # a new card, before it flies to its pile
  burn: 0.9
