# Storm Sight. A key that ends in _brief is for the wave's card, which has room for about 22 letters.

sight:
  name: Sturmblick
  about: Er spielt die nächste Welle voraus, ohne Blitze und Entladungen.
  switch: Drücken schaltet ihn ein oder aus.
  holds: Deine Abwehr hält. Die Gegner schaffen {percent} % des Weges.
  holds_brief: Gestoppt bei {percent} %
  leaks: "{count} Gegner {count|bricht|brechen} durch, und das Tor verliert {damage} LP."
  leaks_brief: "{count} durch: Tor -{damage}"
  falls: Das Tor fällt.
  falls_brief: Das Tor fällt
  lost: Mit dieser Welle ist die Prüfung verloren.
  lost_brief: Prüfung verloren
  spared: "{damage} LP"
  was_lost: Niederlage
  working: Blickt voraus …
  working_brief: Blickt voraus …
  "off": Er ist ausgeschaltet.
  off_brief: Sturmblick ist aus
  barred: Auf „{difficulty}“ gibt es keinen Sturmblick. Du schätzt jede Welle selbst ein.
  barred_brief: "{difficulty}: kein Sturmblick"
  before: "Vor deiner letzten Änderung: {verdict}."
  unchanged: Deine letzte Änderung ändert daran nichts.
  line_holds: "Sturmblick: Keiner kommt durch. Der letzte fällt nach {percent} % des Weges."
  line_cut: "Sturmblick: Alles ist verloren, ehe diese Linie entschieden ist."
  line_leaks: "Sturmblick: {count} {count|bricht|brechen} durch, mit {damage} Schaden."
  gate: "Sturmblick: Die nächste Welle kostet den schraffierten Teil, {damage} LP."
  spoken: "Sturmblick: {verdict}"
  spoken_line: "{count} über Leylinie {line}"

hint:
  sight: Der Sturmblick spielt die nächste Welle voraus. Perlen enden, wo der letzte Gegner fällt; rote Pfeile zeigen Durchbrüche.

settings:
  storm_sight: Sturmblick
  storm_sight_about: Zeigt in der Bauphase, wie die nächste Welle ausginge.

codex_sight:
  title: Sturmblick
  about: "In der Bauphase spielt das Spiel die nächste Welle gegen deine Abwehr voraus, ohne Blitze und Entladungen, und nach jeder Änderung erneut. Tust du dann nichts, verläuft die Welle genau so.\nHält eine Leylinie, laufen Perlen bis zu dem Balken, an dem der letzte Gegner fällt. Zwei dünne Striche zeigen, wo er vor deiner letzten Änderung stand. Rote Pfeile laufen bis zum Tor, wo Gegner durchbrechen; das Schild am Riss nennt ihre Zahl.\nDie Karte der Welle zeigt die Summe; drücke darauf, um den Sturmblick auszuschalten. Auf „Orkan“ gibt es ihn nicht."
