# Bastion's things. An `about` has no figures: those come from data/bastion/, through the entries further down.
bastion:
  shape.I: I-Beam
  shape.O: O-Mortar
  shape.T: T-Fan
  shape.S: S-Ricochet
  shape.Z: Z-Ricochet
  shape.J: J-Hook
  shape.L: L-Hook
  gist.I: Pierces a whole line
  gist.O: Lobs bursting shells
  gist.T: Fires three ways
  gist.S: Ricochets to the right
  gist.Z: Ricochets to the left
  gist.J: Homes in, on its left
  gist.L: Homes in, on its right
  about.shape.I: A beam through all in its line. Upright it burns its column, and lying, the row above it.
  about.shape.O: Lobs a shell that bursts in a crowd. A turn moves the zone that it reaches.
  about.shape.T: Fires three bolts at once. A turn leans or widens the fan.
  about.shape.S: Fires to the right. Its bolt comes off the walls and leaps on from what it hits.
  about.shape.Z: Fires to the left. Its bolt comes off the walls and leaps on from what it hits.
  about.shape.J: Throws a homing hook to its left, which drags the enemy back up.
  about.shape.L: Throws a homing hook to its right, which drags the enemy back up.
  fires.beams: Fires beams
  fires.bolts: Fires bolts
  fires.homing: Fires homing shots

  aim.up: straight up
  aim.level: level, to both sides
  aim.narrow: up in a narrow fan
  aim.wide: up in a wide fan
  aim.fan_left: in a fan to the left
  aim.fan_right: in a fan to the right
  aim.steep_left: steeply to the left
  aim.steep_right: steeply to the right
  aim.slant_left: aslant to the left
  aim.slant_right: aslant to the right
  aim.low_left: low to the left
  aim.low_right: low to the right
  aim.flat_left: almost level to the left
  aim.flat_right: almost level to the right
  aim.zone_high: high overhead
  aim.zone_high_left: high up on the left
  aim.zone_high_right: high up on the right
  aim.zone_above: overhead
  aim.zone_above_left: up on the left
  aim.zone_above_right: up on the right
  aim.zone_above_far_left: far up on the left
  aim.zone_above_far_right: far up on the right
  aim.zone_round: close round itself
  aim.zone_round_left: close by on the left
  aim.zone_round_right: close by on the right

  type.plain: Plain
  type.fire: Fire
  type.air: Air
  type.earth: Earth
  type.void: Void
  type.prism: Prism
  type.dynamo: Dynamo
  type.hammer: Hammer
  about.type.plain: Cheap, honest stone that takes a beating.
  about.type.fire: Sets what it hits alight, and fire melts armour.
  about.type.air: Quick to fire and quick to crumble.
  about.type.earth: The wall of a rampart. What it hits falls more slowly.
  about.type.void: Lays enemies open to every other piece.
  about.type.prism: Brittle. It multiplies the damage of the pieces that touch it.
  about.type.dynamo: Fights little, and earns Gold in every wave.
  about.type.hammer: Slow, heavy blows that stun.

  synergy.masonry: Masonry
  synergy.kiln: Kiln
  synergy.chimes: Chimes
  synergy.bedrock: Bedrock
  synergy.inferno: Inferno
  synergy.gale: Gale
  synergy.rampart: Rampart
  synergy.wildfire: Wildfire
  synergy.magma: Magma
  synergy.sandstorm: Sandstorm
  synergy.rift: Rift
  synergy.eclipse: Eclipse
  synergy.thunderhead: Thunderhead
  synergy.gravity: Gravity
  synergy.refraction: Refraction
  synergy.kaleidoscope: Kaleidoscope
  synergy.windmill: Windmill
  synergy.boiler: Boiler
  synergy.quake: Quake
  synergy.anvil: Smithy
  about.synergy.masonry: Stone set well on stone.
  about.synergy.kiln: Walled in, a fire burns hotter.
  about.synergy.chimes: Wind makes the stone ring true.
  about.synergy.bedrock: What bites it breaks its teeth.
  about.synergy.inferno: Flame feeds flame.
  about.synergy.gale: Each wind drives the next.
  about.synergy.rampart: A wall that hits back.
  about.synergy.wildfire: Sparks ride the wind from foe to foe.
  about.synergy.magma: Molten shots that splatter.
  about.synergy.sandstorm: Grit in every wing.
  about.synergy.rift: The greater the foe, the more it tears away.
  about.synergy.eclipse: A black sun, brighter with every edge.
  about.synergy.thunderhead: Lightning finds the weak spot, and then the next.
  about.synergy.gravity: For a moment, they fall upwards.
  about.synergy.refraction: One light goes in, and many come out.
  about.synergy.kaleidoscope: Mirrors facing mirrors.
  about.synergy.windmill: The storm may as well pay its way.
  about.synergy.boiler: Steam for the Gate's Overload.
  about.synergy.quake: Each blow shakes all that is near.
  about.synergy.anvil: A hammer needs something to strike on.

  trait.keen: Keen
  trait.swift: Swift
  trait.sturdy: Sturdy
  trait.barbed: Barbed
  trait.forked: Forked
  trait.heavy: Heavy
  about.trait.keen: Best on a piece that hits hard.
  about.trait.swift: Best on a piece whose hits do more than hurt.
  about.trait.sturdy: Best in the top row.
  about.trait.barbed: Best where enemies gnaw.
  about.trait.forked: Best against swarms.
  about.trait.heavy: Best where enemies pile up.

  boon.whetstone: Whetstone
  boon.tailwind: Tailwind
  boon.mortar: Cement
  boon.hawk_eye: Hawk Eye
  boon.resonance: Resonance
  boon.bulwark: Bulwark
  boon.tithe: Tithe
  boon.haggler: Haggler
  boon.capacitor: Capacitor
  boon.still_mind: Still Mind
  boon.plumb_line: Plumb Line
  boon.long_lens: Long Lens
  boon.powder_keg: Powder Keg
  boon.scatter: Scatter
  boon.rebound: Rebound
  boon.barbs: Barbs

  perk.nest_egg: Nest Egg
  perk.steady_hands: Steady Hands
  perk.honed: Honed
  perk.regular: Regular
  perk.attuned: Attuned
  perk.deep_roots: Deep Roots
  perk.mason: Mason
  perk.storm_heart: Storm Heart
  perk.veteran: Veteran

  enemy.blot: Blot
  enemy.mote: Mote
  enemy.anvil: Anvil
  enemy.spitter: Spitter
  enemy.wraith: Wraith
  enemy.splitter: Splitter
  enemy.warden: Warden
  enemy.bomber: Bomber
  enemy.lancer: The Lancer
  enemy.hive: The Hive
  enemy.wyrm: The Wyrm
  enemy.gorgon: The Gorgon
  about.enemy.blot: A drop of corruption that gnaws at whatever stops it.
  about.enemy.mote: Small, quick and never alone.
  about.enemy.anvil: Slow and heavy. It soon wears a piece down.
  about.enemy.spitter: Hangs in the sky and spits at your pieces.
  about.enemy.wraith: Sweeps through stone as if it were mist.
  about.enemy.splitter: Wound it, and it spills its young.
  about.enemy.warden: Falls behind a shield.
  about.enemy.bomber: Bombs the best of your pieces from on high.
  about.enemy.lancer: His lance is to be blocked, not dodged.
  about.enemy.hive: It sheds enemies that no warning showed.
  about.enemy.wyrm: Its gusts blow every enemy into other columns.
  about.enemy.gorgon: A piece that meets her gaze is petrified.
  counter.blot: Put any piece in its way.
  counter.mote: Beams, blasts and leaping bolts take many at once.
  counter.anvil: Stop it with Earth, and hit it hard or burn it.
  counter.spitter: Lift the marked piece, and reach high to shoot it down.
  counter.wraith: No wall helps. Aim at its column.
  counter.splitter: Keep a piece beneath it for what falls out.
  counter.warden: Keep firing, so that its shield cannot grow back.
  counter.bomber: Hold your best piece up until the bomb has landed.
  counter.lancer: Move a tough piece into the marked column, or leave no column open.
  counter.hive: Wall off the columns beneath it, and save the Overload for a swarm.
  counter.wyrm: Build wide, and move your best piece to where the gust will carry it.
  counter.gorgon: Lift the marked piece before her gaze lands.
  habit.gusts: Every {every} s a gust shifts all enemies by {count} {count|column|columns}, round the board's edge.
  habit.aims_nearest: Every {every} s it marks {count} {count|cell|cells} at the nearest piece, and hits {warning} s later.
  habit.aims_strongest: Every {every} s it marks {count} {count|cell|cells} at your strongest piece, and hits {warning} s later.
  habit.aims_gap: Every {every} s it marks an open column, and hits {warning} s later.
  habit.falls: A shot that no piece blocks costs {toll} Health.
  habit.gives: What it hits is {status} for {seconds} s.
  habit.brood: As it is hurt it sheds {count} × {kind}, {times} {times|time|times} in all.
  habit.phases: No piece stops it.
  habit.armour: Armour takes up to {armour} off each hit.
  habit.shield: Its shield is worth {percent}% of its health, and grows back.
  habit.hover: It hovers for {seconds} s before it falls.
  habit.resolve: It shrugs off {percent}% of each stun, drag and crush.
  habit.toll: Costs up to {toll} Health if it gets through, and less if it is wounded.
  habit.final: Each time it gets through it costs up to {toll} Health, and comes again until it is killed.

  status.slowed: Slowed
  status.burning: Burning
  status.exposed: Exposed
  status.stunned: Stunned
  status.petrified: Petrified
  status.dark: Dark
  about.status.slowed: It falls more slowly.
  about.status.burning: Each hit adds to a fire that hurts it and melts its armour.
  about.status.exposed: Its guard is down.
  about.status.stunned: It neither falls, gnaws nor aims.
  about.status.petrified: The piece neither fires nor can be lifted.
  about.status.dark: A piece that is worn down neither fires nor stops anything until the wave ends. Its neighbours keep their synergies.

  scenario.storm: The Falling Storm
  scenario.eclipse: The Long Eclipse
  about.scenario.storm: The sky has broken open over the Gate.
  about.scenario.eclipse: Under a black sun, walls alone will not hold.

  power.overload: Overload
  power.row_beam: Row beam
  power.focus: Slow motion
  does.overload: The Gate fires up a column, through every enemy in it. It recharges in {cooldown} s.
  does.row_beam: Every {every} s a full row fires across the board at the lowest enemy, while all its pieces work.
  does.focus: While a piece is lifted, time runs at {percent}%. The meter lasts {seconds} s, and refills in {refill} s.

  stat.damage: Damage
  stat.rate: Fire rate
  stat.toughness: Toughness
  stat.crit: Crit
  stat.chain: Leaps
  stat.splash: Blast
  stat.push: Drag
  stat.crush: Crush
  stat.thorns: Thorns
  stat.burn: Burn
  stat.slow: Slow
  stat.stun: Stun
  stat.expose: Expose
  stat.gold: Gold
  stat.recharge: Recharge
  about.stat.damage: What each hit deals.
  about.stat.rate: Shots a second.
  about.stat.toughness: Divides the damage that the piece takes.
  about.stat.crit: The share of hits that are critical.
  about.stat.chain: How often a hit leaps on to another enemy.
  about.stat.splash: How many cells a hit's blast reaches.
  about.stat.push: How many cells a hit drags its enemy back up.
  about.stat.crush: The share of its full health that a hit also takes from an enemy.
  about.stat.thorns: Hurts what gnaws at the piece, by this share of the piece's damage a second.
  about.stat.burn: The share of a hit that goes on burning each second.
  about.stat.slow: The share of its speed that a hit takes from an enemy.
  about.stat.stun: The share of hits that stun.
  about.stat.expose: The share of hits that leave an enemy Exposed.
  about.stat.gold: Gold for each wave that the piece stands on the board.
  about.stat.recharge: How much faster the Overload recharges.
  adds.damage: "{amount}% damage"
  adds.rate: "{amount}% fire rate"
  adds.toughness: "{amount}% toughness"
  adds.crit: "{amount}% crit"
  adds.chain: "{amount} {amount|leap|leaps}"
  adds.splash: "{amount} blast"
  adds.push: "{amount} drag"
  adds.crush: "{amount}% crush"
  adds.thorns: "{amount}% thorns"
  adds.burn: "{amount}% burn"
  adds.slow: "{amount}% slow"
  adds.stun: "{amount}% stun"
  adds.expose: "{amount}% expose"
  adds.gold: "{amount} Gold a wave"
  adds.recharge: "{amount}% Overload recharge"
  times.damage: "×{factor} damage"
  times.rate: "×{factor} fire rate"
  times.toughness: "×{factor} toughness"

  favours.health: "{amount} Health"
  favours.mending: "{amount} Health mended after an encounter"
  favours.gold: "{amount} Gold"
  favours.pay: "{amount}% Gold from waves"
  favours.xp: "{amount}% XP"
  favours.discount: "{amount}% on market prices"
  favours.synergy: "{amount}% from every synergy"
  favours.overload: "{amount}% Overload damage"
  favours.focus: "{amount}% slow motion"
  favours.row_beam: "{amount}% row beam damage"

  record.best_wave: Best wave
  record.wins: Scenarios won
  record.encounters: Encounters held
  record.bosses: Bosses beaten
  record.synergies: Synergies at once
  record.edges: Synergy edges
  record.rows: Full rows
  record.dodges: Dodges
  record.level: Level
  goal.best_wave: Hold {count} {count|wave|waves} in a run
  goal.wins: Win {count} {count|scenario|scenarios}
  goal.encounters: Hold {count} {count|encounter|encounters} in a run
  goal.bosses: Beat {count} {count|boss|bosses} in a run
  goal.synergies: Have {count} {count|synergy|different synergies} at once
  goal.edges: Have {count} synergy {count|edge|edges} at once
  goal.rows: Have {count} full {count|row|rows} at once
  goal.dodges: Dodge {count} {count|shot|shots} in a run
  goal.level: Reach level {count}

  ware.piece: Piece
  ware.upgrade: Upgrade
  ware.retype: New type
  ware.reshape: New shape
  ware.trait: Trait
  about.ware.piece: One more piece for the board.
  about.ware.upgrade: Raises a piece by a level. It costs more with each.
  about.ware.retype: Changes a piece's type, and so its synergies.
  about.ware.reshape: Changes a piece's shape. It keeps its type, level and traits.
  about.ware.trait: Gives a piece a lasting trait.
  title.upgrade: Upgrade
  title.retype: Turn to {name}
  title.reshape: Turn to {name}
  title.trait: "{name}"
  offer.upgrade: One of your pieces gains a level.
  offer.retype: One of your pieces changes its type to {name}.
  offer.reshape: One of your pieces changes its shape to {name}.
  offer.trait: One of your pieces gains the trait {name}.

  sort.shape: Shape
  sort.type: Block type
  sort.trait: Trait
  sort.boon: Boon
  sort.perk: Perk
  sort.enemy: Enemy
  sort.mini_boss: Mini-boss
  sort.boss: Boss

  say.sentence: "{words}."
  say.piece: "{type} {shape}"
  say.level: Level {level}
  say.part: "{name}: {bonus}."
  say.pair: "{first} + {second}"
  say.lone: "{first} + any other"
  say.pair_gains: "Both pieces, for each shared edge: {bonus}."
  say.lone_gains: "Other types, for each edge shared with {first}: {bonus}."
  say.gift_all: "{bonus} for all pieces"
  say.gift_shapes: "{shapes}: {bonus}"
  say.gift_type: "{type} pieces: {bonus}"
  say.gift_both: "{shapes} of {type}: {bonus}"
  say.takes_more: It takes {percent}% more damage.
  say.slows_by: It loses up to {percent}% of its speed.
  say.decays: It fades by {percent}% every {every} s.
  say.lasts: Lasts {seconds} s.
  say.encounters: "{count} {count|encounter|encounters}, of {fewest} to {most} waves in all."
  say.bosses: "Bosses: {bosses}."
  say.harder: Enemies have {percent}% more health.
