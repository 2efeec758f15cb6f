expedition:
  # What things do. A `gist` is the few words on a small card.
  say.amount: "{amount} {what}"
  say.lives: "{amount} {count|life|lives}"
  say.or: "{others} or {last}"
  say.on: On {ground}
  say.beside: beside a {ground}
  say.extends: Extends the path by up to {count} {count|hex|hexes}.
  say.branches: Opens a branch of up to {count} {count|hex|hexes}.
  say.branch_pays: It pays {income} a round, but monsters come by it too.
  say.lifts_fog: Lifts fog within {count} {count|hex|hexes}.
  say.forms: "{count} together form the recipe {recipe}."
  say.towers_on: Towers on it gain {bonus}.
  say.towers_about: Towers on or beside it gain {bonus}.
  say.mires: Monsters beside it are {percent}% slower.
  say.fumes: Poisons monsters beside it for {damage} damage a second.
  say.per_tile: "{income} a round for each tile."
  say.single: Shoots one monster at a time.
  say.splash: Blast radius {radius}.
  say.sweeps: Hits all in range.
  say.reveals: Reveals stealth.
  say.push: Washes back {distance} hexes.
  say.crush: Crushes armor, shield and up to {percent}% of full health.
  say.neighbours: "Towers beside it: {bonus}."
  say.income: "{income} a round."
  say.heals: "+1 life every {count} {count|round|rounds}."
  say.draws: Draw {count} more {count|card|cards}.
  say.hastens: Research takes {count} {count|round|rounds} less.
  say.service_shop: Sells cards.
  say.service_thin: Removes a card from your deck for {fee} Gold.
  say.service_research: Turns Stone into lasting upgrades.
  say.sooner: "{count} {count|round|rounds} sooner"
  say.research_sooner: "Research ends {count} {count|round|rounds} sooner"
  say.discount: Research costs {percent}% less
  say.per_neighbour: "{gain} for each {what} beside it."
  say.per_neighbours: "{gain} for every {per} {what} tiles beside it."
  say.spawns: Adds {percent}% more monsters for each round that it stands.
  say.site_event: Something happens when the fog lifts from it.
  say.site_shop: Has {count} {count|card|cards} for sale.
  say.site_mine: A mine here raises {element} by a level, which gives or upgrades its tower card.
  say.its_element: its element
  say.for_a_price: "{deed} for {cost}. {effect}"
  say.otherwise: "Or: {effect}"
  gist.extends: Path +{count} {count|hex|hexes}
  gist.branches: A new branch
  gist.mires: Slows the path by {percent}%
  gist.single: One target
  gist.splash: Blast
  gist.sweeps: Hits all
  gist.reveals: Reveal
  gist.push: Push
  gist.crush: Crush
  gist.neighbours: Aura
  gist.lifts_fog: Sight
  gist.slowed: Slow
  gist.burning: Burn
  gist.poisoned: Poison
  gist.marked: Mark
  gist.frozen: Freeze
  gist.rooted: Root
  gist.armor_break: Armor break
  gist.stunned: Stun
  gist.kindled: Kindle
  gist.income: "{income}"
  gist.heals: "+1 life every {count} {count|round|rounds}"
  gist.draws: "+{count} {count|card|cards} a round"
  gist.hastens: Faster research
  gist.service_shop: Sells cards
  gist.service_thin: Thins your deck
  gist.service_research: Research
  sort.plain: Tower
  sort.single: Element tower
  sort.focus: Focus tower
  sort.fusion: Fusion tower
  sort.mastery: Mastery tower
  share.damage: "+{percent}% damage"
  share.range: "+{percent}% range"
  share.rate: "+{percent}% fire rate"
  share.crit: "+{percent}% crit chance"
  share.chain: "+{percent}% chain hit"
  dose.certain: "{dose}."
  dose.chance: "{dose} ({percent}% chance)."
  dose.slowed: "Slows {slow}% for {seconds}\u00a0s"
  dose.burning: Burns with {stacks} {stacks|stack|stacks}
  dose.poisoned: "Poison {damage}/s for {seconds}\u00a0s"
  dose.marked: "Marks: +{more}% damage taken"
  dose.frozen: "Freezes {seconds}\u00a0s"
  dose.rooted: "Roots for {seconds}\u00a0s"
  dose.armor_break: "-{armour}% armor for {seconds}\u00a0s"
  dose.stunned: "Stuns for {seconds}\u00a0s"
  dose.kindled: Its victims burst and spread the fire
  dose.other: "{name} for {seconds}\u00a0s"

  # Monsters and debuffs.
  trait.none: It has no tricks, only numbers.
  trait.armour: Armor takes {armour} off each hit, up to {most}% of it.
  trait.shield: A shield of {percent}% of its health grows back.
  trait.fast: Moves {factor} times as fast.
  trait.stealthy: Towers cannot see it until it is revealed.
  trait.immune: Immune to {statuses}.
  trait.desperation: Up to {percent}% faster as he is hurt.
  trait.brood: As he is hurt he sheds {times} {times|brood|broods} of {count}.
  trait.stomp: "Every {every}\u00a0s a stomp stuns towers for {seconds}\u00a0s."
  trait.resolve: Stuns, roots and frost are {percent}% shorter.
  counter.normal: Any tower
  counter.armored: Heavy hits, Burn and Armor Break
  counter.shield: Steady damage and Poison
  counter.fast: Swamps, Slow, Freeze and Root
  counter.stealth: A Scout Tower
  counter.boss_water: Steady damage and Poison
  counter.boss_fire: Slows, and damage near the Gate
  counter.boss_nature: Blasts and Slows
  counter.boss_earth: Armor Break, and towers of long range
  status.slow: It walks more slowly, by {most}% at most.
  status.stops: It cannot move.
  status.hurts: Each stack deals {damage} damage a second.
  status.decays: Stacks add up, and {percent}% of them go out at a time.
  status.replaces: "Doses do not add up: the strongest counts."
  status.melts: Each takes {percent}% off its armor.
  status.breaks: It loses some or all of its armor for a while.
  status.shield: Its shield is {percent}% weaker.
  status.exposed: It takes {percent}% more damage from everything.
  status.reveals: It cannot hide.
  status.aura: Monsters within {radius} hexes are {status}.
  status.blast: When it dies it bursts for {percent}% of its full health, radius {radius}, and passes its fire on.

  # The hand and the piles.
  hand.held: Held
  hand.costs: Costs {cost}
  hand.price: Its price is {cost}
  hand.free: Free
  hand.plays: "{count} {count|play|plays} left"
  hand.stats: Damage {damage}, {rate} shots a second, range {range} hexes
  hand.damage: Damage of a hit
  hand.rate: Shots a second
  hand.range: Range in hexes
  hand.per_second: "{rate}/s"
  hand.stacks: "Play it on the same tower: +{count} {count|level|levels}."
  hand.recipe_line: "{name}, {count} in a line: {effect}"
  hand.recipe_cluster: "{name}, {count} that touch one another: {effect}"
  hand.exhausts: Exhausted after {count} more {count|play|plays}.
  hand.hold: "Right-click: keep it for next round ({fee} Gold)."
  hand.release: "Held for next round. Right-click: let go (+{fee} Gold)."
  hand.hold_key: "{key}: keep it for next round ({fee} Gold)."
  hand.release_key: "Held for next round. {key}: let go (+{fee} Gold)."
  pile.draw: Draw pile
  pile.discard: Discard pile
  pile.exhausted: Exhausted
  pile.all: Whole deck
  pile.short.draw: Draw
  pile.short.discard: Discard
  pile.short.exhausted: Exhausted
  pile.short.all: All
  pile.about.draw: You draw from these. They are shown sorted, not in the order they will come.
  pile.about.discard: These are shuffled into the draw pile when that runs out.
  pile.about.exhausted: These are used up or removed, and will not come back.
  pile.about.all: Every card that is still in play, your hand included.
  pile.count: "{pile}: {count} {count|card|cards}"
  pile.copies: "{count} {count|copy|copies}"
  pile.empty: No cards here.
  pile.title: Your deck
  pile.close: Close
