# Attuned Links, Circuits, the Hammer and the Stone. docs/languages.md has the glossary.

attunement:
  inferno: Inferno
  gale: Sturmbö
  rampart: Bollwerk
  rift: Riss
  wildfire: Lauffeuer
  magma: Magma
  eclipse: Finsternis
  sandstorm: Sandsturm
  thunderhead: Gewitter
  gravity: Schwerkraft

condition:
  burning: Brennend
  smouldering: Schwelend
  molten: Glühend
  eclipsed: Verfinstert
  scoured: Versandet
  stunned: Betäubt

circuit:
  name: Stromkreis
