expedition:
  card.forest: Forest
  card.mountain: Mountain
  card.plain: Plain
  card.river: River
  card.swamp: Swamp
  card.path: Path
  card.crossroad: Crossroad
  card.arrow: Arrow Tower
  card.bombard: Bombard
  card.scout: Scout Tower
  card.frost: Frost Tower
  card.flame: Flame Tower
  card.thorn: Thorn Tower
  card.boulder: Boulder Tower
  card.ice: Ice Tower
  card.inferno: Inferno Tower
  card.overgrowth: Overgrowth Tower
  card.fortress: Fortress Tower
  card.steam: Steam Tower
  card.marsh: Marsh Tower
  card.erosion: Erosion Tower
  card.ash: Ash Tower
  card.magma: Magma Tower
  card.quake: Quake Tower
  card.maelstrom: Maelstrom
  card.sunfire: Sunfire
  card.worldtree: Worldtree
  card.colossus: Colossus
  card.woodcutter: Woodcutter
  card.quarry: Quarry
  card.fishery: Fishery
  card.harbor: Harbor
  card.herb_hut: Herb Hut
  card.toll_house: Toll House
  card.forge: Forge
  card.marketplace: Marketplace
  card.library: Library
  card.trading_post: Trading Post

  category.terrain: Terrain
  category.path: Path
  category.tower: Tower
  category.building: Building
  category.essence: Essence
  category.special: Special
  category.fusion: Fusion

  resource.gold: Gold
  resource.wood: Wood
  resource.stone: Stone
  resource.lives: Lives
  resource.xp: XP

  element.water: Water
  element.fire: Fire
  element.nature: Nature
  element.earth: Earth

  recipe.mountain_range: Mountain Range
  recipe.thicket: Thicket
  recipe.wide_fields: Wide Fields
  recipe.rivercourse: Rivercourse
  recipe.moorland: Moorland
  recipe.storm_peak: Storm Peak

  site.hidden_cache: Hidden Cache
  site.event_field: Event Field
  site.merchant: Merchant
  site.monster_spawner: Monster Spawner
  site.ancient_watchtower: Ancient Watchtower
  site.holy_spring: Holy Spring
  site.abandoned_mine: Abandoned Mine
  site.training_ground: Training Ground
  site.ancient_monolith: Ancient Monolith
  site.scholars_retreat: Scholar's Retreat
  site.refugee_camp: Refugee Camp
  site.element_source: Element Source

  event.magical_find: Magical Find
  event.bandit_raid: Bandit Raid
  event.dark_prophecy: Dark Prophecy
  event.monster_migration: Monster Migration
  event.forgotten_knowledge: Forgotten Knowledge
  event.wandering_merchants: Wandering Merchants
  event.nature_awakening: Nature Awakening
  event.ruined_outpost: Ruined Outpost
  event.elite_vanguard: Elite Vanguard
  event.eclipse: Eclipse
  event.wandering_builder: Wandering Builder
  event.cartographer: Cartographer
  event.deforestation: Deforestation

  reward.lives: Mend the Gate
  reward.gold_income: Tribute
  reward.wood_income: Timber Rights
  reward.stone_income: Stone Rights
  reward.gold: Purse of Gold
  reward.wood: Load of Wood
  reward.stone: Load of Stone
  reward.extra_draw: Extra Draw
  reward.recipe_bonus: Recipe Bonus
  reward.fortification: Fortification
  reward.essence_boost: Essence Boost
  reward.tower_card: Tower Card
  reward.terrain_card: Terrain Card
  reward.path_card: Path Card
  reward.building_card: Building Card
  reward.special_card: Special Card

  project.tempered_steel: Tempered Steel
  project.clockwork: Clockwork
  project.ground_lenses: Ground Lenses
  project.keen_edges: Keen Edges
  project.storm_coils: Storm Coils
  project.surveying: Surveying
  project.masonry: Masonry
  project.minting: Minting

  quest.boss: Defeat the Boss
  quest.landscaper: Lay of the Land
  quest.architect: Tall Order
  quest.long_way_round: The Long Way Round
  quest.pathfinder: Into the Fog
  quest.founder: Settlement
  quest.unbroken: Unbroken
  quest.prospector: Prospecting
  quest.wayfarer: Seeing the Sights

  tier.calm: Calm
  tier.storm: Storm
  tier.tempest: Tempest
  tier.cataclysm: Cataclysm

  monster.normal: Normal
  monster.armored: Armored
  monster.shield: Shield
  monster.fast: Fast
  monster.stealth: Stealth
  monster.boss_water: The Drowned King
  monster.boss_fire: The Cinder Tyrant
  monster.boss_nature: The Blight Father
  monster.boss_earth: The Barrow Lord

  debuff.slowed: Slowed
  debuff.burning: Burning
  debuff.poisoned: Poisoned
  debuff.marked: Marked
  debuff.frozen: Frozen
  debuff.rooted: Rooted
  debuff.armor_break: Armor Break
  debuff.stunned: Stunned
  debuff.kindled: Kindled

  either: "{first} or {rest}"
  one_of: "{first}, {rest}"

refusal:
  needs_gold: Needs {missing} more Gold
  needs_wood: Needs {missing} more Wood
  needs_stone: Needs {missing} more Stone
  needs_gold_wood: Needs {gold} more Gold and {wood} more Wood
  needs_gold_stone: Needs {gold} more Gold and {stone} more Stone
  needs_wood_stone: Needs {wood} more Wood and {stone} more Stone
  needs_gold_wood_stone: Needs {gold} more Gold, {wood} more Wood and {stone} more Stone
  not_in_hand: That card is not in your hand
  already_held: That card is already held
  not_held: That card is not held
  between_rounds: Begin the next round first
  turn_not_ended: End your turn and clear its wave first
  nothing_to_redraw: You have no card to trade in
  nothing_to_draw: There is no other card to draw
  road_in_use: The road cannot change while monsters walk it
  off_the_map: That is beyond the map
  in_the_fog: The fog still hides this hex
  on_the_gate: The Gate stands here
  on_the_road: The road runs here
  has_tower: A tower stands here
  has_building: A building stands here
  has_site: A point of interest lies here
  has_terrain: "This hex already has terrain: {terrain}"
  other_tower: "It does not stack on this tower: {tower}"
  far_from_end: No free way of up to {reach} {reach|hex|hexes} leads here from an open end
  far_from_road: No free way of up to {reach} {reach|hex|hexes} leads here from the side of the road
  no_route: It would wall in an open end, and leave the monsters no route
  needs_ground: Must stand on {terrains}
  needs_beside: "Must stand next to: {terrain}"
  fits_nowhere: No hex in sight can take this card
  nothing_on_offer: No such card is on offer
  element_mastered: This element can rise no further
  no_fog_near: There is no fog left to lift there
  no_tower_beside: Build a tower next to it first, one that can still rise
  no_tower: You have no tower that this would help
  no_empty_terrain: There is no empty terrain to clear
  nothing_to_visit: There is nothing to visit here
  sold_out: Sold out until the next round
  deck_too_small: Your deck must keep {least} {least|card|cards}
  forge_busy: Its research takes {rounds} more {rounds|round|rounds}
  all_researched: No project is left to research
  boss_unbeaten: Defeat the boss first
  nothing_to_choose: There is nothing to choose
  no_such_option: That is not on offer
  must_choose: You have to choose one
  choice_open: Make your choice first
  undo_in_own_turn: Steps can be undone only before you end the turn
  no_step_to_undo: "Nothing to undo: a draw, a roll or lifted fog is final"
