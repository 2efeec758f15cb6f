# The gallery's pages of Expedition's monsters and shots.

page:
  monsters: Monster
  shots: Geschosse

exhibit:
  monsters_kinds: Arten
  monsters_kinds_about: Jede hat ihren eigenen Gang. Was getarnt ist, flimmert, bis es entdeckt wird.
  monsters_wave: Eine Welle
  monsters_wave_about: Sie verlassen den Riss, werden getroffen und sterben. Rüstung lenkt Treffer ab, ein Schild birst, zuletzt kommt ein Elitemonster.
  monsters_gate: Am Tor
  monsters_gate_about: Eine Befestigung fängt das erste ab, das zweite kostet ein Leben, und das dritte bringt das Tor zu Fall.
  monsters_boss: "{title}"
  monsters_boss_about: Er erhebt sich, kämpft und fällt.
  monsters_debuffs: Schwächungen
  monsters_debuffs_about: Jede setzt ein und klingt wieder ab.
  shots_family: "{title}"
  shots_family_about: Das Geschoss jedes Turms und sein Einschlag.
  shots_bonuses: Kritische Treffer und Ketten
  shots_bonuses_about: Jeder zweite Treffer ist kritisch, jeder springt zweimal über, und am Ende bersten die Entfachten.

specimen:
  other_debuff: Platzhalter
