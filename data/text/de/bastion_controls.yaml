bastion:
  action_group.pieces: Steine
  action_group.time: Wellen und Zeit
  action_group.cursor: Ohne Maus
  action_group.screen: Anzeigen

  action.turn_right: Stein nach rechts drehen
  action.turn_left: Stein nach links drehen
  action.stow: Stein in die Ablage legen
  action.sell: Stein in der Hand verkaufen
  action.reroll: Markt neu bestücken
  action.overload: Entladung in der Spalte
  action.call_wave: Welle rufen oder anhalten
  action.pause: Pause
  action.speed: Tempo {speed}×
  action.faster: Schneller
  action.slower: Langsamer
  action.up: Cursor nach oben
  action.down: Cursor nach unten
  action.left: Cursor nach links
  action.right: Cursor nach rechts
  action.use: Aufnehmen oder absetzen
  action.back: Zurücklegen oder zurück
  action.next_piece: Nächster Stein oder freier Platz
  action.panel: Zwischen Brett und Anzeigen
  action.codex: Kodex
  action.help: Spielanleitung
  action.cancel: Abbrechen oder Menü

refusal:
  off_the_board: Steine gehören aufs Brett
  cell_taken: Ein anderer Stein ist im Weg
  tray_full: Die Ablage ist voll. Setze oder verkaufe erst einen Stein
  between_waves: Nur zwischen den Wellen
  no_such_piece: Dieser Stein steht nicht auf dem Brett
  pick_a_piece: Wähle einen deiner Steine
  suits_no_piece: Das passt zu keinem deiner Steine
  highest_level_reached: Er hat schon die höchste Stufe
  has_it_already: Das hat er schon
  too_many_traits: Ein Stein trägt höchstens {most} {most|Eigenschaft|Eigenschaften}
  not_on_offer: Das wird nicht mehr angeboten
  choose_a_boon: Wähle erst einen Segen
  draft_first: Nimm erst ein Angebot oder verzichte
  in_a_wave: Nur während einer Welle
  hands_full: Der letzte Stein ist noch unterwegs
  petrified: Er ist erstarrt und lässt sich nicht anheben
  nothing_lifted: Kein Stein ist angehoben
  recharging: Die Entladung ist noch nicht bereit
  while_paused: Nicht, solange die Welle pausiert
  hold_it_first: Nimm den Stein auf, den du verkaufen willst
  sell_again: Er wurde verbessert. Verkaufe zur Bestätigung noch einmal
