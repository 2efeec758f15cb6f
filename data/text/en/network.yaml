# Attuned Links, Circuits, the Hammer and the Stone. {name} is filled in by the game.

attunement:
  inferno: Inferno
  gale: Gale
  rampart: Rampart
  rift: Rift
  wildfire: Wildfire
  magma: Magma
  eclipse: Eclipse
  sandstorm: Sandstorm
  thunderhead: Thunderhead
  gravity: Gravity

# The statuses of defense/combat.yaml that Links and Hammers give.
condition:
  burning: Burning
  smouldering: Smouldering
  molten: Molten
  eclipsed: Eclipsed
  scoured: Scoured
  stunned: Stunned

circuit:
  name: Circuit
  member: "In a Circuit: {change}% fire rate"
  side: "Part of a Circuit: {change}% fire rate for its Conduits"
  closes: "{count|Closes a Circuit|Closes Circuits}: {change}% fire rate for {count|its|their} Conduits"
  erupts: Erupts in {count} {count|Circuit|Circuits} too
  would_break: "{count|A Circuit|Circuits} would break"
  bonus: "Three Links close a triangle: {change}% fire rate for its Conduits."
  overload: An Overload erupts inside it too.

link:
  attuned: "{name} Link"
  pair: "{one} and {other}"
  chart: Link pairs
  for: "For: {whom}"
  made_by: "{pair} at its ends."
  standing: You hold {count}.
  lacks: Needs {elements}
  held: "Attuned {count|Link|Links}: {names}"
  half_attuned: An element at both ends would attune it
  # What an element would do to the Links that stand.
  becomes: "Its {count|Link|Links} to {element} {count|becomes|become} {new}."
  swaps: "Its {count|Link|Links} to {element} {count|turns|turn} from {old} to {new}."
  loses: "Its {count|Link|Links} to {element} {count|loses|lose} {old}."
  all_become: "{count} {count|Link becomes|Links become} {new}."
  all_plain: "{count} {count|Link becomes|Links become} plain."
  # What a Link does is put together from these. An {amount} is one of the first two.
  damage: "{damage} damage"
  share: "{share}% of its hit"
  burn: Burns for {seconds} s, at {amount} a second.
  factors: "{effects} for {seconds} s."
  stun: Stuns for {seconds} s.
  no_blink: No blinking for {seconds} s.
  burst: An enemy that dies within {seconds} s bursts, for {amount} to all within {radius}.
  tear: Tears off {share}% of full HP.
  tear_kind: "{enemy}: {share}% of full HP."
  arc: Arcs to {count} more within {radius}, for {amount} each.
  jump: That spreads to {count} more within {radius}.
  pool: Leaves a pool of radius {radius} for {seconds} s.
  in_pool: "In it: {effects}."
  each_second: "{amount} a second"
  pull: Pulls enemies within {distance} onto the Link.
  push: Pushes back by {distance}.
  once: Once for each enemy.
  nothing: Does no more than a plain Link.

hammer:
  pound: Every {every} s it deals {damage} damage to all within {radius}, and stuns them for {stun} s.
  about: "{pound} A Link strikes again at each that stands in it.\nA Hammer does not aim, and takes no element or advanced upgrade."
  advice: Best where its ring covers a Link, or a stretch under Splash Damage. In its own Links it counts as a plain Conduit.
  damage: Damage
  range: Radius
  speed: Pound
  stun: Stun
  seconds: "{seconds} s"
  damage_tip: Each level adds {gain}% to a Hammer's pound. Its Links gain as they would from a plain Conduit.
  range_tip: Each level widens a Hammer's pound by {gain}%.
  speed_tip: With each level a Hammer pounds {gain}% more often. Its stun stays as long.

codex:
  attuned: Attuned Links
  attuned_about: "A Link with an element at both ends does more to each enemy that crosses it. The pair decides what, in either order, and the Link changes as soon as an element does. It costs no more than a plain one.\nIts “hit” is its crossing damage, so stronger Conduits and a longer Link make its burns and bursts stronger too."
  circuit_about: "Three Links that close a triangle make a Circuit. Its ground lights up, and its three Conduits get {change}% fire rate. A Conduit in several Circuits gains that only once. Any Links will do, and a Hammer can be a corner."
  circuit_erupts: An Overload also strikes every enemy inside a Circuit or standing in its Links, however far from the Gate, and even while it is dark.
  circuit_breaks: It breaks when one of its Links is removed or stretched too far, or one of its Conduits is sold.
  hammer: Hammer
  hammer_about: "A Conduit that pounds the ground instead of firing, whenever an enemy is in its ring. It stuns all there, so that those behind catch up, and every Link that one of them stands in strikes again, at most once in {rest} s.\nIt takes upgrades and Links, but no element, targeting or advanced upgrade. {advice}"
  stun: Stun
  stun_about: "What is stunned neither moves nor attacks, and wears a ring of stars. A stunned Conduit's Links go dark and do nothing.\nA stun cannot be renewed, and none takes hold for {immunity} s after it ends, so nothing is held for ever."
  stuns_enemies: Enemies
  stuns_conduits: Conduits
  span: "{least} to {most}, by size"
  merging: Merging
  merging_about: "Stones that touch on a Ley Line become one, with their HP added. Its size is one more than the sum of theirs, and at most {most}. It pays and costs as much as all its parts, and pounds when the one in front would have.\nSlowing, stunning or pushing the one in front runs them together. Doing so to the one behind keeps them apart."
  sized: "{enemy}, size {size}"
  or_more: "{count} or more"
  pounds: Every {every} s, without stopping, it stuns the Conduits within {radius} for {stun} s.
  in_file: They come in single file, up to {count} at a time and {seconds} s apart.
  fact_pair: Elements at its ends
  fact_pair_price: Charge to unlock them
  fact_circuit_rate: Fire rate
  fact_circuit_price: Charge for the first three Links
  fact_circuit_side: Longest side
  fact_radius: Radius
  fact_pound_every: Seconds between pounds
  fact_stun: Seconds of stun
  fact_surcharge: Energy on top of a Conduit's price
  column_pair: Pair
  column_link: Link
  column_upgrade: Upgrade
  column_each_level: Each level
  column_last_level: At the last
  column_source: Source
  column_stuns: Stuns
  column_seconds: Seconds
  column_parts: Made of
  column_pound_radius: Radius of its pound
  column_stun_seconds: Seconds of stun

attunement_advice:
  inferno: The burn needs time, so lay it early on a line. A second crossing renews it, and adds nothing.
  gale: What is pushed back over the Link has to cross it again, and stays longer in range of all nearby.
  rampart: It holds each enemy in the Link, where a Hammer's pound makes it strike again.
  rift: It grows with the enemy, not with your Conduits, so it is at its best against the toughest.
  wildfire: The fire reaches enemies that have not crossed yet. Best against packs.
  magma: The pool hurts all who wade through it, and each crossing tops it up.
  eclipse: Lay it just before your strongest Conduits. One burst can set off the next.
  sandstorm: The answer to Wraiths. Lay it near the rift, before their first blink.
  thunderhead: Every crossing strikes the neighbours, so a pack is hit many times over.
  gravity: It makes a pile for Splash Damage, a Hammer or the next Link. It also runs Stones together.
