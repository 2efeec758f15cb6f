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
