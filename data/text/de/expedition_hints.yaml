expedition:
  hint.draft: Nimm eine beliebige Karte. Aus deiner Wahl wird ein Deck aus neun Karten, die immer wiederkommen.
  hint.tower: Monster werden den Pfad entlang zu deinem Tor laufen. Klicke auf diese Karte, um einen Turm zu bauen.
  hint.tower_aim: Klicke auf ein Feld neben dem Pfad. Von diesem aus erreicht der Turm am meisten davon.
  hint.terrain: Gelände stärkt einen Turm und passt auch unter einen, der schon steht. Nimm diese Karte.
  hint.terrain_aim: Klicke auf deinen Turm, um das Gelände darunter zu legen.
  hint.path: Ein längerer Pfad hält Monster länger unter Beschuss und lichtet den Nebel. Nimm diese Karte.
  hint.path_aim: Klicke auf ein markiertes Feld hinter dem offenen Ende. In Kurven erreicht ein Turm mehr vom Pfad.
  hint.building: Gebäude bringen dir jede Runde etwas ein. Nimm diese Karte.
  hint.building_aim: Die markierten Felder haben das Gelände, das es braucht. Zeige auf eines, um zu sehen, was es dort einbringt.
  hint.ground: Jedes Gebäude braucht ein bestimmtes Gelände. Diese Karte schafft Platz für eines von deinen.
  hint.ground_aim: Lege es abseits des Pfads, und lass die guten Felder deinen Türmen.
  hint.end_turn: Bist du fertig, beende den Zug mit {end_turn}. Es folgen die Welle, dann neue Karten und dein Einkommen.
  hint.speed: Türme feuern von selbst. {speed_1} bis {speed_5} stellen das Tempo ein, {pause} pausiert. Außer Pfaden kannst du weiter alle Karten spielen.
  hint.look: Monster kommen an den offenen Enden herein. Ziehe das Land, um dich umzusehen, und zoome mit dem Mausrad.
  hint.undo: "{undo} nimmt einen Schritt zurück, sofern er dir nichts Neues gezeigt hat."
  hint.hold: Übrige Karten werden nach der Welle abgelegt. Ein Rechtsklick hält eine für {hold_fee} Gold bis zur nächsten Runde.
  hint.redraw: Diese Hand nützt dir nichts? {redraw} tauscht sie für {redraw_fee} Gold gegen eine neue.
  hint.deck: Klicke auf einen Stapel oder drücke {deck}, um zu sehen, welche Karten noch kommen.
  hint.codex: "{codex} öffnet den Kodex, der alle Karten, Monster und Orte erklärt. {help} zeigt die Anleitung, und {inspector} untersucht Türme und Monster."
  hint.stack: Eine Turmkarte passt auch auf einen Turm ihrer Art und erhöht seine Stufe. Nimm diese Karte.
  hint.stack_aim: Klicke auf den Turm. Jede Stufe bringt mehr als die vorige.
  hint.recipe: Gleiches Gelände in einer Reihe oder einem Dreieck bildet ein Rezept mit eigenem Bonus. Diese Karte kann eines vollenden.
  hint.recipe_aim: Lege sie hierher, um das Rezept zu vollenden.
  hint.place: Du hast einen Ort gefunden. Klicke darauf, um zu sehen, was er bietet; Ansehen kostet nichts.
  hint.mine: Klicke auf diese Quelle, um für {price} eine Mine zu bauen. Sie bringt dir den Turm eines Elements oder einen besseren, wenn du es schon hast.
  hint.stealth: Getarnte Monster kommen, und Türme sehen sie nicht. Ein Späherturm am Pfad deckt sie für alle auf.
  hint.boss: Mit Welle {wave} kommt der Boss, und du wählst sein Element. Besiege ihn, um zu gewinnen. Türme hoher Stufe richten am meisten aus.

  help.kicker: Expedition
  help.card: Jede Runde bringt neue Karten. Klicke auf eine Karte und dann auf ein Feld, oder ziehe sie dorthin. Ein Rechtsklick hält sie für {fee} Gold bis zur nächsten Runde.
  help.path: Monster laufen von den offenen Enden des Pfads zu deinem Tor, und jedes, das ankommt, kostet Leben. Pfadkarten verlängern ihren Weg.
  help.tower: Türme feuern von selbst. Spiele eine Turmkarte auf einen Turm ihrer Art, um ihn aufzuwerten, bis Stufe {level}.
  help.terrain: Gelände stärkt den Turm darauf und trägt Gebäude, die jede Runde etwas einbringen. Felder in einem Muster bilden ein Rezept.
  help.fog: Der Nebel verbirgt Schätze, Händler, Ereignisse und die Quellen der vier Elemente. Eine Mine auf einer Quelle bringt dir die Türme ihres Elements.
  help.boss: Besiege den Boss in Welle {wave}, um zu gewinnen. Dann höre auf, oder sieh, wie lange du durchhältst.

without_mouse:
  expedition.hint.tower: Monster werden den Pfad entlang zu deinem Tor laufen. Nimm diese Karte mit {previous_card} oder {next_card}, um einen Turm zu bauen.
  expedition.hint.tower_aim: Setze den Cursor neben den Pfad und drücke {use}. Von diesem Feld aus erreicht der Turm am meisten davon.
  expedition.hint.terrain_aim: Drücke {use} auf deinem Turm, um das Gelände darunter zu legen.
  expedition.hint.path_aim: "{next_hex} geht die Felder durch, die der Pfad erreicht, und {use} legt ihn. In Kurven erreicht ein Turm mehr davon."
  expedition.hint.look: Monster kommen an den offenen Enden herein. Die Ansicht folgt dem Cursor; {zoom_in} und {zoom_out} zoomen.
  expedition.hint.hold: Übrige Karten werden nach der Welle abgelegt. Nimm eine und halte sie mit {hold} bis zur nächsten Runde, für {hold_fee} Gold.
  expedition.hint.deck: "{deck} zeigt das Deck und welche Karten noch kommen."
  expedition.hint.stack_aim: Drücke {use} auf dem Turm. Jede Stufe bringt mehr als die vorige.
  expedition.hint.place: Du hast einen Ort gefunden. {next_hex} springt hin, und {use} zeigt, was er bietet; Ansehen kostet nichts.
  expedition.hint.mine: Drücke {use} auf dieser Quelle, um für {price} eine Mine zu bauen. Sie bringt dir den Turm eines Elements oder einen besseren, wenn du es schon hast.
  expedition.help.card: Jede Runde bringt neue Karten. Nimm eine mit {previous_card} oder {next_card} und drücke {use} auf einem Feld. {hold} hält sie für {fee} Gold bis zur nächsten Runde.

with_pad:
  expedition.hint.speed: Türme feuern von selbst. {slower} und {faster} stellen das Tempo ein, {pause} pausiert. Außer Pfaden kannst du weiter alle Karten spielen.
  expedition.hint.redraw: Diese Hand nützt dir nichts? Dieser Knopf tauscht sie für {redraw_fee} Gold gegen eine neue. {panel} führt zu den Knöpfen.
  expedition.hint.deck: Ein Stapel zeigt, welche Karten noch kommen. {panel} führt zu den Stapeln und Knöpfen.
  expedition.hint.codex: Der Kodex erklärt alle Karten, Monster und Orte. Du findest ihn im Menü, das {cancel} öffnet.
