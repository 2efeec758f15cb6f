# The icon and the colour that stand for each thing of a Bastion. The icons are in icons.yaml.
# Whatever has no entry takes its section's `other`.
type:
  plain: {icon: block, color: "#cfc8b8"}
  fire: {icon: fire, color: "#ff8a3c"}
  air: {icon: air, color: "#6cb8ff"}
  earth: {icon: earth, color: "#6fd05a"}
  void: {icon: void, color: "#b985ff"}
  prism: {icon: prism, color: "#f2f0ff"}
  dynamo: {icon: dynamo, color: "#ffd24a"}
  hammer: {icon: hammer, color: "#ff6b66"}
  other: {icon: conduit, color: "#3ce8c0"}

shape:
  I: {icon: shape_i, color: "#9fdcff"}
  O: {icon: shape_o, color: "#9fdcff"}
  T: {icon: shape_t, color: "#9fdcff"}
  S: {icon: shape_s, color: "#9fdcff"}
  Z: {icon: shape_z, color: "#9fdcff"}
  J: {icon: shape_j, color: "#9fdcff"}
  L: {icon: shape_l, color: "#9fdcff"}
  other: {icon: bricks, color: "#9fdcff"}

synergy:
  masonry: {icon: bricks, color: "#e6dcc4"}
  kiln: {icon: kiln, color: "#ffb27a"}
  chimes: {icon: chimes, color: "#c4e6ff"}
  bedrock: {icon: bedrock, color: "#b8d48c"}
  inferno: {icon: inferno, color: "#ff8240"}
  gale: {icon: gale, color: "#9fdcff"}
  rampart: {icon: rampart, color: "#7fdc5a"}
  wildfire: {icon: wildfire, color: "#ffd23c"}
  magma: {icon: magma, color: "#ff7a55"}
  sandstorm: {icon: sandstorm, color: "#e0b878"}
  rift: {icon: rift, color: "#b985ff"}
  eclipse: {icon: eclipse, color: "#ff7ab8"}
  thunderhead: {icon: thunderhead, color: "#8f9cff"}
  gravity: {icon: gravity, color: "#3ce8c0"}
  refraction: {icon: refraction, color: "#d8fff6"}
  kaleidoscope: {icon: kaleidoscope, color: "#ffc4f4"}
  windmill: {icon: windmill, color: "#d4f07a"}
  boiler: {icon: boiler, color: "#ffb84a"}
  quake: {icon: quake, color: "#f09a78"}
  anvil: {icon: anvil, color: "#ff9c9c"}
  other: {icon: seam, color: "#3ce8c0"}

trait:
  keen: {icon: piercing, color: "#ffe873"}
  swift: {icon: speed, color: "#9fdcff"}
  sturdy: {icon: shield, color: "#bcc6d8"}
  barbed: {icon: thorns, color: "#7fdc5a"}
  forked: {icon: chain, color: "#6cb8ff"}
  heavy: {icon: weight, color: "#ff9f6b"}
  other: {icon: star, color: "#ffe08a"}

boon:
  whetstone: {icon: swords, color: "#ff9f6b"}
  tailwind: {icon: gale, color: "#9fdcff"}
  mortar: {icon: event_trowel, color: "#bcc6d8"}
  hawk_eye: {icon: eye, color: "#ffe873"}
  resonance: {icon: resonance, color: "#3ce8c0"}
  bulwark: {icon: rampart, color: "#ff7d8a"}
  tithe: {icon: purse, color: "#ffd24a"}
  haggler: {icon: scales, color: "#ffd24a"}
  capacitor: {icon: capacitor, color: "#00d4ff"}
  still_mind: {icon: hourglass, color: "#c9b4f5"}
  plumb_line: {icon: plumb, color: "#ffe08a"}
  long_lens: {icon: lens, color: "#9fdcff"}
  powder_keg: {icon: keg, color: "#ff8a3c"}
  scatter: {icon: scatter, color: "#7fdc5a"}
  rebound: {icon: rebound, color: "#6cb8ff"}
  barbs: {icon: hook, color: "#ff7ab8"}
  other: {icon: xp, color: "#c58cea"}

perk:
  nest_egg: {icon: egg, color: "#ffd24a"}
  steady_hands: {icon: hourglass, color: "#c9b4f5"}
  honed: {icon: axe, color: "#ff9f6b"}
  regular: {icon: sell, color: "#ffd24a"}
  attuned: {icon: seam, color: "#3ce8c0"}
  deep_roots: {icon: roots, color: "#7fdc5a"}
  mason: {icon: full_row, color: "#ffe08a"}
  storm_heart: {icon: thunderhead, color: "#00d4ff"}
  veteran: {icon: legendary, color: "#c58cea"}
  other: {icon: star, color: "#ffe08a"}

enemy:
  blot: {icon: foe_blot, color: "#ff6b5e"}
  mote: {icon: foe_mote, color: "#ffa63c"}
  anvil: {icon: foe_anvil, color: "#bcc6d8"}
  spitter: {icon: foe_spitter, color: "#c4e85a"}
  wraith: {icon: foe_wraith, color: "#c9b4f5"}
  splitter: {icon: foe_splitter, color: "#ff8fd8"}
  warden: {icon: foe_warden, color: "#6cb8ff"}
  bomber: {icon: foe_bomber, color: "#ffd23c"}
  lancer: {icon: foe_lancer, color: "#ff7ab8"}
  hive: {icon: foe_hive, color: "#ffb84a"}
  wyrm: {icon: foe_wyrm, color: "#7ae8ff"}
  gorgon: {icon: foe_gorgon, color: "#90ff50"}
  other: {icon: corruption, color: "#ff6b5e"}

ware:
  piece: {icon: shape_t, color: "#9fdcff"}
  upgrade: {icon: upgrade, color: "#7fdc5a"}
  retype: {icon: flask, color: "#c58cea"}
  reshape: {icon: pick, color: "#9fdcff"}
  trait: {icon: star, color: "#ffe08a"}

status:
  slowed: {icon: snail, color: "#6cb8ff"}
  burning: {icon: debuff_burning, color: "#ff8a3c"}
  exposed: {icon: broken_shield, color: "#b985ff"}
  stunned: {icon: stunned, color: "#ffe873"}
  petrified: {icon: crag, color: "#bcc6d8"}
  other: {icon: warning, color: "#ffe873"}

scenario:
  storm: {icon: thunderhead, color: "#8f9cff"}
  eclipse: {icon: eclipse, color: "#ff7ab8"}
  other: {icon: gate, color: "#ffd24a"}

stat:
  damage: {icon: damage, color: "#ff9f6b"}
  rate: {icon: speed, color: "#e8cf6a"}
  toughness: {icon: shield, color: "#bcc6d8"}
  crit: {icon: piercing, color: "#ffe873"}
  chain: {icon: chain, color: "#6cb8ff"}
  splash: {icon: splash, color: "#ff8a3c"}
  push: {icon: hook, color: "#ff7ab8"}
  crush: {icon: weight, color: "#b985ff"}
  thorns: {icon: thorns, color: "#7fdc5a"}
  burn: {icon: debuff_burning, color: "#ff8a3c"}
  slow: {icon: snail, color: "#6cb8ff"}
  stun: {icon: stunned, color: "#ffe873"}
  expose: {icon: broken_shield, color: "#b985ff"}
  gold: {icon: gold, color: "#ffd24a"}
  recharge: {icon: capacitor, color: "#00d4ff"}

run:
  health: {icon: lives, color: "#ff7d8a"}
  gold: {icon: gold, color: "#ffd24a"}
  xp: {icon: xp, color: "#c58cea"}
  overload: {icon: pillar, color: "#00d4ff"}
  focus: {icon: hourglass, color: "#c9b4f5"}
  synergy: {icon: seam, color: "#3ce8c0"}
  row: {icon: full_row, color: "#ffe08a"}
  tray: {icon: tray, color: "#9fdcff"}
  sell: {icon: sell, color: "#ffd24a"}
  draft: {icon: cards, color: "#9fdcff"}
  market: {icon: scales, color: "#ffd24a"}
  reroll: {icon: redraw, color: "#ffd24a"}
  wave: {icon: wave, color: "#ff6b5e"}
  boss: {icon: monster_boss, color: "#ff7ab8"}
  gust: {icon: air, color: "#7ae8ff"}
  dodge: {icon: move, color: "#c9b4f5"}
  gate: {icon: gate, color: "#ffd24a"}
