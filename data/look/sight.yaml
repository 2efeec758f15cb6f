# Storm Sight: what it may cost, and its marks on the Ley Lines.

# Each frame it works for this share of the time that the rest of a frame takes, within these bounds.
budget: {share: 0.25, least_ms: 2, most_ms: 50}

# In field pixels. A pair is the size where one enemy is left, and where the whole wave still is.
marks:
  gap: 20
  dot: [2.0, 3.8]        # the radius of the beads along a line that holds
  chevron: [5, 8]        # half the width of the arrows along one that leaks
  bar: 16                # half the length of the bar at which the last enemy dies
  seal: 9                # the radius of the tick on that bar
  stale_opacity: 0.4
  close_call: 0.85       # a line that holds only beyond this share of its length is marked as a warning
