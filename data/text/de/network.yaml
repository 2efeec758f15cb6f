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
  member: "Im Stromkreis: {change} % Feuerrate"
  side: "Teil eines Stromkreises: {change} % Feuerrate für seine Pylonen"
  closes: "Schließt {count|einen Stromkreis|Stromkreise}: {change} % Feuerrate für {count|seine|ihre} Pylonen"
  erupts: Bricht auch in {count} {count|Stromkreis|Stromkreisen} aus
  would_break: "{count|Ein Stromkreis würde|Stromkreise würden} unterbrochen"
  bonus: "Drei Bögen schließen ein Dreieck: {change} % Feuerrate für seine Pylonen."
  overload: Eine Entladung bricht auch darin aus.

link:
  attuned: "{name}-Bogen"
  pair: "{one} und {other}"
  chart: Bogenpaare
  for: "Für: {whom}"
  made_by: "{pair} an seinen Enden."
  standing: Du hast {count}.
  lacks: Braucht {elements}
  held: "{count|Elementbogen|Elementbögen}: {names}"
  half_attuned: Mit Elementen an beiden Enden wird er zum Elementbogen
  becomes: "{count|Sein Bogen|Seine Bögen} zu {element} {count|wird|werden} zu {new}."
  swaps: "{count|Sein Bogen|Seine Bögen} zu {element} {count|wechselt|wechseln} von {old} zu {new}."
  loses: "{count|Sein Bogen|Seine Bögen} zu {element} {count|verliert|verlieren} {old}."
  all_become: "{count} {count|Bogen wird|Bögen werden} zu {new}."
  all_plain: "{count} {count|Bogen verliert seine|Bögen verlieren ihre} Wirkung."
  damage: "{damage} Schaden"
  share: "{share} % seines Treffers"
  burn: Brennt {seconds} s lang mit {amount} pro Sekunde.
  factors: "{effects} für {seconds} s."
  stun: Betäubt für {seconds} s.
  no_blink: Verhindert {seconds} s lang Sprünge.
  burst: Stirbt der Gegner binnen {seconds} s, zerbirst er mit {amount} im Umkreis von {radius}.
  tear: Entreißt {share} % der vollen LP.
  tear_kind: "{enemy}: {share} % der vollen LP."
  arc: Schlägt mit je {amount} auf {count} {count|weiteren|weitere} im Umkreis von {radius} über.
  jump: Das greift auf {count} {count|weiteren|weitere} im Umkreis von {radius} über.
  pool: Hinterlässt für {seconds} s eine Lache mit Radius {radius}.
  in_pool: "Darin: {effects}."
  each_second: "{amount} pro Sekunde"
  pull: Zieht Gegner aus bis zu {distance} Entfernung auf den Bogen.
  push: Stößt um {distance} zurück.
  once: Einmal pro Gegner.
  nothing: Tut nicht mehr als ein gewöhnlicher Bogen.

hammer:
  pound: Alle {every} s trifft er jeden im Umkreis von {radius} mit {damage} Schaden und betäubt ihn für {stun} s.
  about: "{pound} Wer in einem Bogen steht, wird erneut getroffen.\nEin Hammer zielt nicht und hat weder Element noch Spezialisierung."
  advice: Am besten dort, wo sein Ring einen Bogen oder eine Strecke unter Sprengschuss abdeckt. In seinen eigenen Bögen zählt er als Pylon ohne Element.
  damage: Schaden
  range: Radius
  speed: Takt
  stun: Betäubung
  seconds: "{seconds} s"
  damage_tip: Jede Stufe verstärkt den Schlag eines Hammers um {gain} %. Seine Bögen legen zu wie bei einem Pylon ohne Element.
  range_tip: Mit jeder Stufe reicht der Schlag eines Hammers {gain} % weiter.
  speed_tip: Mit jeder Stufe schlägt ein Hammer {gain} % öfter. Die Betäubung bleibt gleich lang.

codex:
  attuned: Elementbögen
  attuned_about: "Ein Bogen mit Elementen an beiden Enden tut jedem Gegner, der ihn kreuzt, noch mehr an. Was, bestimmt das Paar, gleich in welcher Reihenfolge, und mit dem Element wechselt sofort auch der Bogen. Er kostet nicht mehr als ein gewöhnlicher.\nSein „Treffer“ ist sein Schaden pro Kreuzung. Stärkere Pylonen und ein längerer Bogen verstärken also auch Brände und Explosionen."
  circuit_about: "Drei Bögen, die ein Dreieck schließen, bilden einen Stromkreis. Sein Boden leuchtet auf, und seine drei Pylonen erhalten {change} % Feuerrate. Ein Pylon in mehreren Stromkreisen erhält das nur einmal. Jeder Bogen zählt, und auch ein Hammer kann eine Ecke sein."
  circuit_erupts: Eine Entladung trifft auch jeden Gegner in einem Stromkreis oder seinen Bögen, egal wie weit vom Tor, und selbst wenn er erloschen ist.
  circuit_breaks: Er wird unterbrochen, wenn du einen seiner Bögen löst oder überdehnst oder einen seiner Pylonen verkaufst.
  hammer: Hammer
  hammer_about: "Ein Pylon, der nicht schießt, sondern auf den Boden schlägt, sobald ein Gegner in seinem Ring ist. Er betäubt dort alle, sodass die hinteren aufschließen, und jeder Bogen, in dem einer von ihnen steht, trifft erneut, höchstens alle {rest} s.\nDu kannst ihn ausbauen und verbinden, doch er hat weder Element noch Zielwahl noch Spezialisierung. {advice}"
  stun: Betäubung
  stun_about: "Wer betäubt ist, bewegt sich nicht, greift nicht an und trägt einen Ring aus Sternen. Die Bögen eines betäubten Pylons erlöschen und bewirken nichts.\nEine Betäubung lässt sich nicht verlängern, und nach ihrem Ende wirkt {immunity} s lang keine neue. So steckt niemand für immer fest."
  stuns_enemies: Gegner
  stuns_conduits: Pylonen
  span: "{least} bis {most}, je nach Größe"
  merging: Verschmelzen
  merging_about: "Steine, die sich auf einer Leylinie berühren, werden zu einem, mit den LP beider. Seine Größe ist die Summe ihrer Größen plus eins, höchstens aber {most}. Er bringt und kostet so viel wie alle seine Teile und schlägt im Takt des vorderen weiter.\nBremst, betäubst oder stößt du den vorderen, laufen sie zusammen. Tust du das beim hinteren, bleiben sie getrennt."
  sized: "{enemy}, Größe {size}"
  or_more: "{count} oder mehr"
  pounds: Alle {every} s betäubt er im Gehen die Pylonen im Umkreis von {radius} für {stun} s.
  in_file: Sie kommen im Gänsemarsch, bis zu {count} auf einmal und im Abstand von {seconds} s.
  fact_pair: Elemente an den Enden
  fact_pair_price: Ladung zum Freischalten
  fact_circuit_rate: Feuerrate
  fact_circuit_price: Ladung für die ersten drei Bögen
  fact_circuit_side: Längste Seite
  fact_radius: Radius
  fact_pound_every: Sekunden zwischen zwei Schlägen
  fact_stun: Betäubung in Sekunden
  fact_surcharge: Energie zusätzlich zum Preis eines Pylons
  column_pair: Paar
  column_link: Bogen
  column_upgrade: Ausbau
  column_each_level: Pro Stufe
  column_last_level: Auf der letzten
  column_source: Quelle
  column_stuns: Betäubt
  column_seconds: Sekunden
  column_parts: Besteht aus
  column_pound_radius: Radius des Schlags
  column_stun_seconds: Betäubung in Sekunden

attunement_advice:
  inferno: Der Brand braucht Zeit, also spanne ihn früh an der Linie. Eine zweite Kreuzung erneuert ihn nur.
  gale: Wer über den Bogen zurückgestoßen wird, muss ihn noch einmal kreuzen und bleibt länger in Reichweite.
  rampart: Er hält jeden Gegner im Bogen fest, wo ihn der Schlag eines Hammers erneut treffen lässt.
  rift: Er wächst mit dem Gegner statt mit deinen Pylonen und wirkt daher am besten gegen die zähesten.
  wildfire: Das Feuer erreicht auch Gegner, die ihn noch nicht gekreuzt haben. Am besten gegen Pulks.
  magma: Die Lache verletzt alle, die hindurchwaten, und jede Kreuzung füllt sie wieder auf.
  eclipse: Spanne ihn kurz vor deinen stärksten Pylonen. Eine Explosion kann die nächste auslösen.
  sandstorm: Die Antwort auf Sturmgeister. Spanne ihn am Anfang der Linie, vor ihrem ersten Sprung.
  thunderhead: Jede Kreuzung trifft die Nachbarn mit, ein Pulk wird also vielfach getroffen.
  gravity: Er ballt Gegner für Sprengschuss, Hammer oder den nächsten Bogen. Auch Steine treibt er zusammen.
