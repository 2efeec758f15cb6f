# The interface. Sizes are units of a canvas that is at least 1280 by 720.
# Every colour used for text has a contrast of 4.5:1 or better on `raised`, the lightest surface.
colors:
  backdrop: "#0b0b16"
  bar: "#14152a"
  card: "#16213e"
  raised: "#2a2a4e"
  outline: "#39416b"
  text: "#e0e0e0"
  secondary: "#b0b4c6"
  muted: "#9195ad"
  ink: "#0b0b16"       # text on a bright button
  energy: "#ffd700"
  gold: "#ffd24a"
  charge: "#00d4ff"
  resonance: "#c58cea"
  corruption: "#ff6b5e"
  deep_corruption: "#8c1f3c"
  success: "#5cc961"
  warning: "#ff9800"
  danger: "#ff6b5e"
  fire: "#ff7a33"
  air: "#6cb8ff"
  earth: "#6fd05a"
  void: "#b985ff"
  frost: "#a8ecff"
  hammer: "#ff7d73"
  stunned: "#ffe873"
  circuit: "#ffe08a"
  inferno: "#ff8240"
  gale: "#9fdcff"
  rampart: "#7fdc5a"
  rift: "#b985ff"
  wildfire: "#ffd23c"
  magma: "#ff7a55"
  eclipse: "#ff7ab8"
  sandstorm: "#e0b878"
  thunderhead: "#8f9cff"
  gravity: "#3ce8c0"

styles:
  title: {face: heading, size: 28, capitals: true, tracking: 0.06}
  heading: {face: heading, size: 16, capitals: true, tracking: 0.06}
  label: {face: heading, size: 11, capitals: true, tracking: 0.08}
  number: {face: strong, size: 19}
  small_number: {face: strong, size: 14}
  button: {face: heading, size: 12, capitals: true, tracking: 0.07}
  lead: {face: body, size: 15}
  body: {face: body, size: 13}
  strong: {face: strong, size: 13}
  small: {face: body, size: 12}
  caption: {face: strong, size: 12}
  tiny: {face: body, size: 11}

seconds:
  ease: 0.14
  count: 0.3
  flash: 0.4
  glow: 0.5           # of a counter that has just risen
  linger: 1.2         # of HP just lost, on its bar
  tooltip_delay: 0.2
  toast: 3
  milestone_toast: 4
  warning: 2
  popup: 5
  discovery: 8        # the toast for a first attuned Link, Circuit or merge
  news_dot: 5         # the least time that a tab shows that it has something new
  refusal: 2.2
toasts_at_once: 3
edge_flash: {strength: 0.4, depth: 46, seconds: 0.5}
# The light of a prestige, and the share of its time at which that is brightest.
veil: {strength: 0.8, peak: 0.65}
corner: 7
# Health and progress show as danger below the first share, and as a warning below the second.
health_levels: [0.5, 0.8]
