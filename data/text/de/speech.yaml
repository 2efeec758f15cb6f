# What the game says aloud, besides the words that are on screen.
speech:
  accent: de-DE
  is_off: Die Sprachausgabe ist aus.
  is_starting: Suche eine Stimme …
  is_on: "Die Sprachausgabe ist an, über {voice}."
  has_failed: "Kein Screenreader und keine Stimme antwortet. Starte einen Screenreader (unter Linux: installiere speech-dispatcher und espeak-ng) und schalte die Sprachausgabe dann aus und wieder ein.\n{cause}"
  greeting: "Die Sprachausgabe ist an. {speech} schaltet sie aus, und {report} sagt dir, wo du bist. Mit Tab und den Pfeiltasten bewegst du dich, mit Enter wählst du."

  chosen: ausgewählt
  unchosen: nicht ausgewählt
  slider: Schieberegler
  becomes: auf
  amount: "{amount} {currency}"

  junction_target: Knoten
  gate_target: Das Sturmtor
  crystal_target: Resonanzkristall
  place: "auf {hour} Uhr, {distance} vom Tor"
  place_on_line: "Leylinie {line}, {place}"

  resting: Als Nächstes kommt Welle {wave}
  fighting: "Welle {wave}, noch {count} Gegner"
  overflow: "Die Flut, noch {count} Gegner"
  overflow_next: Als Nächstes kommt die Flut
  gate: Tor {hp} von {most}
  corruption: Verderbnis {level}

  incoming: Welle {wave} beginnt gleich
  overflow_incoming: Die Flut beginnt gleich
  wave: "Welle {wave}: {count} Gegner auf {line_count|Leylinie|den Leylinien} {lines}"
  gate_hit: "Tor beschädigt! Noch {hp} von {most}"
  crystal: Ein Resonanzkristall ist erschienen
  hint: "Tipp: {words}"
  fallen: Die Partie ist vorbei.
  prestiged: Du steigst auf. Eine neue Partie beginnt.

  paused: Pausiert
  resumed: Läuft
  speed: Tempo {speed}
  built: Gebaut
  moved: Versetzt
  sold: Für {refund} Energie verkauft
  upgraded: "{stat} auf Stufe {level} ausgebaut"
  collected: "Kristall eingesammelt: {amount} Resonanz"
  deselected: Nichts ausgewählt
  linked: Bogen gespannt
  unlinked: Bogen gelöst
  undone: Zurückgenommen
  zapped: Blitz
  overloaded: "Entladung: {count} getroffen"
  hammer_taken: Hammer in der Hand
  hammer_put_away: Hammer weggelegt
  hammer_built: Hammer gebaut
  circuit_closed: Stromkreis geschlossen
  circuit_broken: Stromkreis unterbrochen
  merged: "Verschmolzen: {enemy}, Größe {size}"
  stunned: "{count} {count|Pylon|Pylonen} betäubt"

codex:
  key_speech: Sprachausgabe an oder aus
  key_report: Ansagen, wo du bist
