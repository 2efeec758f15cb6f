expedition:
  speech.round: Runde {round}, dein Zug
  speech.cleared: Welle {round} ist überstanden
  speech.hand: "Auf der Hand: {cards}"
  speech.no_hand: Keine Karten auf der Hand
  speech.coming: "Es kommen: {groups}"
  speech.group: "{count}-mal {kind}"
  speech.wave: "Welle {wave}: {count} Monster"
  speech.gate_hit: "Tor beschädigt! Noch {count} Leben"
  speech.pick: Wähle eines von {count} markierten Feldern auf dem Land
  speech.inspector_closed: Inspektor geschlossen
  speech.found: "Gefunden: {site}"

  speech.card: "{card}, Karte {place} von {count}"
  speech.is_held: Gehalten
  speech.put_back: Karte zurückgelegt
  speech.played: "{card} gespielt"
  speech.held: Für die nächste Runde gehalten
  speech.let_go: Nicht mehr gehalten

  speech.fog: Nebel
  speech.gate: Das Tor
  speech.path: Pfad
  speech.open_end: Offenes Ende des Pfads
  speech.bare: Kahles Land
  speech.by_the_path: neben dem Pfad
  speech.tower: "{tower}, Stufe {level}"
  speech.place: "auf {hour} Uhr, {count} {count|Feld|Felder} vom Tor"
