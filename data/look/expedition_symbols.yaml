# The icon and the colour that stand for each thing of an Expedition. The icons are in icons.yaml.
# A tower without an entry takes the tower's icon, in its first element's colour.
gold: {icon: gold, color: "#ffd24a"}
wood: {icon: wood, color: "#e0a66c"}
stone: {icon: block, color: "#bcc6d8"}
lives: {icon: lives, color: "#ff7d8a"}
xp: {icon: xp, color: "#c58cea"}
fortification: {icon: rampart, color: "#9fdcff"}

water: {icon: water, color: "#6cb8ff"}
fire: {icon: fire, color: "#ff8240"}
nature: {icon: leaf, color: "#7fdc5a"}
earth: {icon: crag, color: "#e0b878"}

forest: {icon: forest, color: "#5cc97a"}
mountain: {icon: mountain, color: "#bcc6d8"}
plain: {icon: plain, color: "#e8cf6a"}
river: {icon: river, color: "#5cc4f2"}
swamp: {icon: swamp, color: "#b79ae0"}
bare: {icon: hex, color: "#b0b4c6"}
fog: {icon: cloud, color: "#b0b4c6"}
base: {icon: gate, color: "#ffd24a"}

terrain: {icon: tile, color: "#5cc97a"}
path: {icon: path, color: "#00d4ff"}
crossroad: {icon: crossroad, color: "#00d4ff"}
tower: {icon: tower, color: "#ff9f6b"}
building: {icon: building, color: "#e8cf6a"}
essence: {icon: resonance, color: "#c58cea"}
card: {icon: cards, color: "#9fdcff"}
recipe: {icon: recipe, color: "#3ce8c0"}
quest: {icon: trial, color: "#ffe08a"}
research: {icon: anvil, color: "#9fdcff"}

damage: {icon: damage, color: "#ff9f6b"}
range: {icon: range, color: "#9fdcff"}
rate: {icon: speed, color: "#e8cf6a"}
crit: {icon: piercing, color: "#ffe873"}
chain: {icon: chain, color: "#6cb8ff"}

normal: {icon: monster_normal, color: "#ff6b5e"}
armored: {icon: monster_armored, color: "#bcc6d8"}
shield: {icon: monster_shield, color: "#6cb8ff"}
fast: {icon: monster_fast, color: "#ffa63c"}
stealth: {icon: monster_stealth, color: "#c9b4f5"}
boss: {icon: monster_boss, color: "#ff7ab8"}
elite: {icon: monster_elite, color: "#ffe08a"}
eclipse: {icon: eclipse, color: "#c9b4f5"}

slowed: {icon: snail, color: "#6cb8ff"}
burning: {icon: fire, color: "#ff8240"}
poisoned: {icon: flask, color: "#a6e04a"}
marked: {icon: zap, color: "#ffe873"}
frozen: {icon: frost, color: "#a8ecff"}
rooted: {icon: roots, color: "#7fdc5a"}
armor_break: {icon: broken_shield, color: "#e0b878"}
stunned: {icon: stunned, color: "#ffe873"}

woodcutter: {icon: axe, color: "#e0a66c"}
quarry: {icon: pick, color: "#bcc6d8"}
fishery: {icon: fish, color: "#5cc4f2"}
harbor: {icon: anchor, color: "#5cc4f2"}
herb_hut: {icon: leaf, color: "#ff9db0"}
toll_house: {icon: gold, color: "#ffd24a"}
forge: {icon: anvil, color: "#ff9f6b"}
marketplace: {icon: purse, color: "#ffd24a"}
library: {icon: codex, color: "#c9b4f5"}
trading_post: {icon: scales, color: "#e0b878"}

hidden_cache: {icon: chest, color: "#ffd24a"}
event_field: {icon: help, color: "#c58cea"}
merchant: {icon: purse, color: "#ffd24a"}
monster_spawner: {icon: corruption, color: "#ff6b5e"}
ancient_watchtower: {icon: eye, color: "#9fdcff"}
holy_spring: {icon: fountain, color: "#a8ecff"}
abandoned_mine: {icon: pick, color: "#bcc6d8"}
training_ground: {icon: swords, color: "#ff9f6b"}
ancient_monolith: {icon: monolith, color: "#c9b4f5"}
scholars_retreat: {icon: codex, color: "#9fdcff"}
refugee_camp: {icon: tent, color: "#e0b878"}
element_source: {icon: resonance, color: "#c58cea"}

mountain_range: {icon: mountain, color: "#bcc6d8"}
thicket: {icon: forest, color: "#5cc97a"}
wide_fields: {icon: plain, color: "#e8cf6a"}
rivercourse: {icon: river, color: "#5cc4f2"}
moorland: {icon: swamp, color: "#b79ae0"}
storm_peak: {icon: thunderhead, color: "#c9a0ff"}
place: {icon: pin, color: "#9fdcff"}
unlock: {icon: milestone, color: "#ffd24a"}
dps: {icon: swords, color: "#ffe08a"}
splash: {icon: splash, color: "#ff9f6b"}
kindled: {icon: inferno, color: "#ffd23c"}
