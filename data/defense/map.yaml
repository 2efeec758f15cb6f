# The field, in pixels. The Gate is at 0, 0 and y points up.
width: 900
height: 500
gate: {radius: 24, hp: 100}

lines:
  length: 560
  wake_on_waves: [1, 2, 3]
  corners: 13
  # How far a corner may swing from the guide to make up the length.
  swing: [7, 24]
  # Lines keep this far apart, except within `meeting_radius` of the Gate.
  spacing: 76
  meeting_radius: 130
  edge_margin: 22

junctions:
  per_line: 8
  offset: 30
  # The share of a line's guide at which its first and last junctions stand.
  between: [0.1, 0.85]
  spacing: 44
  line_clearance: 26
  gate_clearance: 88

# Later lines. Each enters where the field is empty and joins a different one of the lines above.
branches:
  wake_on_waves: [11, 17]
  shown_waves_ahead: 1
  # The share of its route that it runs alone.
  own_share: [0.5, 0.82]
  # Its guide takes this share of that length, and the zigzag the rest.
  straightness: [0.88, 0.97]
  # The lower this is, the more the guide may bow; 1 is straight.
  directness: 0.85
  # The guide's last, straight run to the join.
  approach: 70
  # Its gap from the line it joins grows by this much a pixel, up to `spacing`: 0.65 is about 40 degrees.
  opening: 0.65
  spacing: 90
  entry_clearance: 130
  gate_clearance: 115
  junctions: 5
  between: [0.14, 0.74]

# Ley Line Expansion: each level adds `per_line` junctions to every line.
expansions:
  levels: 5
  per_line: 2
  offset: [26, 74]
  spacing: 42
  entry_clearance: 50
  # The best spot has the most of its route within `reach`, a new Conduit's range.
  reach: 80
  least_in_reach: 64

# This many of these spots stay free of lines and junctions, for the crystals of currencies.yaml.
clearings:
  count: 2
  radius: 44
  spots: [[0, 120], [0, -120], [105, 85], [-105, 85], [105, -85], [-105, -85], [140, 0], [-140, 0],
          [0, 165], [0, -165], [90, 150], [-90, 150], [90, -150], [-90, -150]]

# A map takes one layout, mirrors it and shifts each point by up to `jitter`.
# A guide runs from an entry towards the Gate, which is its last point and is left out.
jitter: 22
layouts:
  - - [[-432, 130], [-320, 150], [-220, 20], [-110, 24]]
    - [[432, 60], [350, -80], [230, -130], [100, -80]]
    - [[400, 232], [270, 165], [120, 185], [15, 110]]
  - - [[-432, -130], [-310, -40], [-210, -130], [-90, -80]]
    - [[432, -110], [330, 20], [220, 90], [105, 35]]
    - [[-380, 230], [-250, 140], [-120, 185], [-20, 110]]
  - - [[-432, 50], [-330, 160], [-200, 140], [-95, 70]]
    - [[432, 150], [300, 160], [230, 20], [110, 15]]
    - [[-370, -232], [-250, -130], [-110, -185], [-5, -115]]
  - - [[-432, -90], [-340, 50], [-220, 80], [-110, 10]]
    - [[420, 210], [290, 120], [160, 170], [55, 100]]
    - [[420, -190], [290, -110], [160, -175], [55, -100]]
