expedition:
  action_group.cards: Karten
  action_group.time: Züge und Zeit
  action_group.map: Die Landkarte
  action_group.cursor: Ohne Maus
  action_group.screen: Anzeigen

  action.previous_card: Vorige Karte nehmen
  action.next_card: Nächste Karte nehmen
  action.hold: Karte für die nächste Runde halten
  action.redraw: Neu ziehen
  action.undo: Rückgängig
  action.end_turn: Zug beenden oder weiter
  action.pause: Pause
  action.speed: Tempo {speed}×
  action.faster: Schneller
  action.slower: Langsamer
  action.pan_up: Ansicht nach oben
  action.pan_down: Ansicht nach unten
  action.pan_left: Ansicht nach links
  action.pan_right: Ansicht nach rechts
  action.zoom_in: Vergrößern
  action.zoom_out: Verkleinern
  action.home: Zum Tor blicken
  action.up: Cursor nach oben
  action.down: Cursor nach unten
  action.left: Cursor nach links
  action.right: Cursor nach rechts
  action.use: Spielen, besuchen oder wählen
  action.back: Zurücklegen oder zurück
  action.next_hex: Nächstes lohnendes Feld
  action.panel: Zwischen Land und Anzeigen
  action.deck: Das Deck
  action.recipes: Rezepte
  action.peek: Während einer Wahl aufs Land sehen
  action.inspector: Inspektor
  action.codex: Kodex
  action.help: Spielanleitung
  action.cancel: Abbrechen oder Menü

  prompt.cursor: Cursor
  prompt.steer: Wählen
  prompt.pan: Ansicht
  prompt.zoom: Zoom
  prompt.press: Drücken
  prompt.play: Spielen
  prompt.pick: Dieses
  prompt.visit: Besuchen
  prompt.select: Auswählen
  prompt.cards: Karten
  prompt.hold: Halten
  prompt.put_back: Zurücklegen
  prompt.next_hex: Nächstes Feld
  prompt.places: Orte
  prompt.panels: Anzeigen
  prompt.map: Land
  prompt.choice: Zurück zur Wahl
  prompt.end_turn: Zug beenden
  prompt.go_on: Nächste Runde
  prompt.undo: Rückgängig
  prompt.redraw: Neu ziehen
  prompt.pause: Pause
  prompt.deck: Deck
  prompt.recipes: Rezepte
  prompt.inspector: Inspektor
  prompt.menu: Menü

  aim.stack: "{tower}, Stufe {level}"
  aim.damage: "Schaden pro Sekunde: {damage}"
  aim.range: "Reichweite in Feldern: {range}"
  aim.covers: Erreicht {hexes} {count|Feld|Felder} des Pfads
  aim.covers_none: Der Pfad liegt außer Reichweite
  aim.bonus: "{source}: {gain}"
  aim.bonus_waiting: "{source}: {gain} für einen Turm hier"
  aim.damage_bonus: +{percent} % Schaden
  aim.range_bonus: +{percent} % Reichweite
  aim.rate_bonus: +{percent} % Feuerrate
  aim.crit_bonus: +{percent} % Krit-Chance
  aim.chain_bonus: +{percent} % Kettentreffer
  aim.route: "Weg: {hexes} Felder"
  aim.branch: Öffnet einen weiteren Weg, {count} {count|Feld|Felder} lang
  aim.clears: "Räumt ab: {terrains}"
  aim.slows: Monster sind auf {count} {count|Feld|Feldern} {percent} % langsamer
  aim.poisons: Vergiftet {count} {count|Feld|Felder} des Pfads
  aim.income: "{change} {resource} pro Runde"
  aim.heals: +1 Leben alle {count} Runden
  aim.heals_each: +1 Leben pro Runde
  aim.forms: "Vollendet: {recipe}"
  aim.breaks: "Löst auf: {recipe}"
  aim.nearly: "Noch einmal {terrain} ergibt: {recipe}"
  aim.reveals: Lichtet den Nebel auf {count} {count|Feld|Feldern}
  aim.pick_lit: Wähle eines der markierten Felder
  aim.hold_which: Nimm zuerst eine Karte, um sie zu halten
