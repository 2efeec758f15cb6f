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
