# The land behind the title while Expedition is picked. Places are axial q and r from the Gate.
seed: 4
zoom: 1.3          # canvas units in a field pixel
gate_at: [0.785, 0.53]  # where the Gate stands, as shares of the window's width and height
# The fog lies further than this from the road.
sight: 3

road: [[-1, 0], [-2, 1], [-2, 2], [-1, 2], [0, 2], [1, 2], [1, 3], [0, 4], [-1, 4], [-2, 4], [-3, 4], [-4, 4], [-4, 3], [-4, 2], [-5, 2], [-6, 2]]

# Played in this order. A tower named twice on one hex has two levels.
cards:
  forest: [[-1, -1], [-2, 0], [-2, -1], [-1, -2], [-3, 0], [2, 3], [3, 2], [2, 4], [3, 3]]
  mountain: [[0, -2], [1, -2], [2, -2], [3, -2], [2, -3], [-1, 3], [3, -1]]
  plain: [[1, 0], [2, 0], [1, 1], [0, 1], [-3, 2]]
  river: [[4, -1], [3, 0], [3, 1], [2, 1], [4, 1], [2, 2]]
  swamp: [[-3, 3], [-2, 3], [-4, 1], [-5, 3]]
  woodcutter: [[-2, 0]]
  quarry: [[1, -2]]
  marketplace: [[1, 0]]
  harbor: [[3, 0]]
  arrow: [[-1, 1], [-1, 1], [-1, 1]]
  ice: [[0, 1], [0, 1]]
  inferno: [[-1, 3], [-1, 3]]
  worldtree: [[0, 3]]
  bombard: [[-3, 2], [-3, 2]]
  steam: [[2, 2]]

# The cards that fan out of the bottom edge.
hand: [forest, path, inferno, woodcutter, river]
card_width: 124
