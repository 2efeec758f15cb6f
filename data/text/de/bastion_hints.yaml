bastion:
  hint.place: Gegner werden auf dein Tor fallen, in den Spalten, die am Himmel markiert sind. Zieh ihnen diesen Stein in den Weg.
  hint.place_aim: Setz ihn hierher, wo viele fallen werden. Er hält auf, was auf ihm landet, und feuert von selbst.
  hint.turn: Drehen heißt zielen. Klicke rechts oder drücke {turn_right}, und sieh, wohin der Stein feuern würde.
  hint.synergy_aim: Steine, die sich berühren, bilden eine Synergie, mit jeder Kante stärker. Halte ihn hierher, und die Kanten leuchten auf.
  hint.tray: Ein Stein in der Ablage kämpft nicht. Setz auch diesen aufs Brett.
  hint.draft: "Vor jeder Welle ist eines davon umsonst. Probiere sie auf dem Brett aus: Erst das Absetzen entscheidet."
  hint.call: Sie fallen in der Reihenfolge der Zahlen am Himmel. Wenn du so weit bist, ruf die Welle mit {call_wave}.
  hint.boon: Eine neue Stufe! Wähle einen Segen. Er hält die ganze Partie.
  hint.rearrange: Jede Welle fällt anderswo, und diese Spalte ist ungeschützt. Zwischen den Wellen versetzt du Steine umsonst.
  hint.market: "Wellen bringen Gold für den Markt, und das hier kannst du dir leisten. Probiere es aus: Du zahlst erst, wenn du es einsetzt."
  hint.upgrade: Ausbauten und Wandlungen verbessern einen Stein, den du schon hast, und brauchen keinen Platz.
  hint.mutation: Zeig auf einen markierten Stein, um zu sehen, was sich ändert. Ein Klick entscheidet.
  hint.row: Füll diese Lücken! Eine volle Reihe feuert einen Strahl über das ganze Brett.
  hint.sell: Wird es eng? Zieh einen Stein hierher, um ihn zu verkaufen.
  hint.codex: "{codex} öffnet den Kodex mit allen Formen, Synergien und Gegnern. {help} zeigt die Anleitung."
  hint.foe: "Als Nächstes: {name}. {rule} {counter}"
  hint.move: Diese Spalte ist offen! Zieh einen Stein hinein. Solange du ihn hältst, läuft die Zeit langsamer.
  hint.move_aim: Setz ihn hier ab. In der Luft feuert er nicht.
  hint.dodge: "Ein Schuss zielt auf diesen Stein! Heb ihn an: In der Luft trifft ihn nichts. Dieses eine Mal wartet der Kampf auf dich."
  hint.dodge_aim: Halte ihn oben, bis der Schuss eingeschlagen ist, und setz ihn dann zurück. Oder setz ihn abseits der Markierung ab.
  hint.focus: Die Zeitlupe leert diesen Vorrat. Er füllt sich, solange kein Stein angehoben ist.
  hint.overload: In dieser Spalte drängen sie sich. Ein Rechtsklick darauf feuert die Entladung des Tors.
  hint.dark: Dieser Stein ist erloschen. Bis zum Ende der Welle feuert er nicht und hält nichts auf.
  hint.health: Was durchkommt, kostet Leben, und die müssen für die ganze Partie reichen.
  hint.block: Diesmal nicht ausweichen! Schieb einen Stein in die Spalte, sonst trifft der Schuss das Tor.
  hint.gust: Eine Bö trägt gleich alle Gegner zur Seite. Setz deine Steine dorthin, wo sie landen.
  hint.petrified: Erstarrt! Eine Weile feuert er nicht und lässt sich nicht anheben. Heb ihn nächstes Mal vor dem Blick an.

  help.kicker: Bastion
  help.wave: Gegner fallen in den Spalten, die am Himmel markiert sind, und was das Tor erreicht, kostet Leben. Besteh {count} {count|Gefecht|Gefechte} und besiege den Boss.
  help.piece: Zieh ihnen Steine in den Weg. Ein Stein hält auf, was auf ihm landet, und feuert von selbst. Seine Form bestimmt, wie, und Drehen per Rechtsklick, wohin.
  help.synergy: Steine, die sich berühren, bilden Synergien, je nach Art und für jede gemeinsame Kante. Gleiches gehört zusammen. Eine volle Reihe feuert einen Strahl.
  help.dodge: Hebst du in der Welle einen Stein an, beginnt die Zeitlupe. Setz ihn dorthin, wo Gegner fallen. Zum Ausweichen halte ihn oben, bis der Schuss einschlägt.
  help.overload: Ein Rechtsklick auf eine Spalte feuert die Entladung des Tors hinauf. Danach muss sie sich aufladen.
  help.market: Zwischen den Wellen nimmst du ein Angebot umsonst, gibst auf dem Markt Gold aus und baust nach Belieben um.

  gesture.click: Klick
  gesture.drag: Ziehen
  gesture.release: Loslassen
  gesture.right: Rechtsklick
  gesture.wheel: Rechtsklick, Rad
  prompt.cursor: Cursor
  prompt.steer: Wählen
  prompt.press: Drücken
  prompt.board: Brett
  prompt.panels: Anzeigen
  prompt.move: Stein versetzen
  prompt.take_up: Aufnehmen
  prompt.lift: In Zeitlupe anheben
  prompt.put_down: Absetzen
  prompt.put_back: Zurück
  prompt.turn: Drehen
  prompt.stow: Ablage
  prompt.sell: Verkaufen
  prompt.apply: Stein verändern
  prompt.next_piece: Nächster Stein
  prompt.free_place: Freier Platz
  prompt.safe_place: Sicherer Platz
  prompt.overload: Entladung
  prompt.fire: Entladung in der Spalte
  prompt.call_wave: Welle rufen
  prompt.pause: Pause
  prompt.resume: Weiter
  prompt.speed: Tempo
  prompt.reroll: Neue Waren
  prompt.codex: Kodex
  prompt.help: Hilfe
  prompt.menu: Menü

without_mouse:
  bastion.hint.place: Gegner werden auf dein Tor fallen, in den Spalten, die am Himmel markiert sind. {panel} führt zu diesem Stein, und {use} nimmt ihn auf.
  bastion.hint.place_aim: "Gegner fallen in den markierten Spalten. Lenk den Stein hierher und drücke {use}: Er hält sie auf und feuert von selbst."
  bastion.hint.turn: Drehen heißt zielen. Drücke {turn_left} oder {turn_right}, und sieh, wohin der Stein feuern würde.
  bastion.hint.tray: Ein Stein in der Ablage kämpft nicht. {panel} führt zu ihm, und {use} nimmt ihn auf.
  bastion.hint.draft: Vor jeder Welle ist eines davon umsonst. Mit {use} probierst du es auf dem Brett aus, und {back} legt es zurück.
  bastion.hint.market: Wellen bringen Gold für den Markt, und das hier kannst du dir leisten. {panel} führt dorthin. Du zahlst erst, wenn du es einsetzt.
  bastion.hint.mutation: "{next_piece} geht deine Steine durch und zeigt, was sich ändert. {use} entscheidet."
  bastion.hint.sell: Wird es eng? Nimm einen Stein auf, und verkauf ihn mit {sell}.
  bastion.hint.move: Diese Spalte ist offen! {next_piece} sucht einen Stein, {use} hebt ihn an. Solange du ihn hältst, läuft die Zeit langsamer.
  bastion.hint.move_aim: Lenk ihn hierher und drücke {use}. In der Luft feuert er nicht.
  bastion.hint.dodge: Ein Schuss zielt auf diesen Stein! {next_piece} springt zu ihm, {use} hebt ihn an. Dieses eine Mal wartet der Kampf auf dich.
  bastion.hint.dodge_aim: Halte ihn oben, bis der Schuss eingeschlagen ist, dann setzt {use} ihn zurück. Oder {next_piece} sucht einen sicheren Platz.
  bastion.hint.overload: In dieser Spalte drängen sie sich. Lenk dorthin, und {overload} feuert die Entladung des Tors.
  bastion.help.piece: "{use} nimmt einen Stein auf und setzt ihn ab. Er hält auf, was auf ihm landet, und feuert von selbst. Seine Form bestimmt, wie, und seine Drehung, wohin."
  bastion.help.overload: "{overload} feuert die Entladung des Tors die Spalte des Cursors hinauf. Danach muss sie sich aufladen."

with_pad:
  bastion.hint.sell: Wird es eng? Nimm einen Stein auf. {panel} führt zu diesem Knopf, der ihn verkauft.
  bastion.hint.codex: Der Kodex zeigt alle Formen, Synergien und Gegner. Er steht im Menü, das {cancel} öffnet.
