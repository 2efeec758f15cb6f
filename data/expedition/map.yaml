radius: 11
base_distance: [4, 7]
clear_radius: 2
sight_radius: 3
first_road: 4
clumps: 7
clump_size: [2, 5]

# Where each element's sources lie.
elements:
  water: {terrain: river}
  fire: {terrain: swamp}
  nature: {terrain: forest}
  earth: {terrain: mountain}
source_distances: [5, 8, 12]

sites:
  hidden_cache: 12
  event_field: 18
  merchant: 4
  monster_spawner: 4
  ancient_watchtower: 6
  holy_spring: 3
  abandoned_mine: 4
  training_ground: 4
  ancient_monolith: 4
  scholars_retreat: 3
  refugee_camp: 3
