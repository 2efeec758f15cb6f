# Bastion in the menus. `shell.<key>` takes the place of <key> wherever the shell speaks of a Bastion.

bastion:
  career.locked: Gewinne dafür „{scenario}“.
  career.won: Gewonnen
  career.type_open: Auswahl und Markt bieten diese Steinart an.
  career.type_locked: Sobald sie freigeschaltet ist, bieten Auswahl und Markt sie in jeder neuen Partie an.
  career.perk_open: Es wirkt in jeder neuen Partie.
  career.perk_locked: Sobald du es verdient hast, wirkt es in jeder neuen Partie.
  career.best: "{task}. Dein Bestwert bisher: {done}."

  shell.title.motto: Füge Stein an Stein und halte den stürzenden Himmel auf.
  shell.title.wins: Siege
  shell.title.best_wave: Beste Welle
  shell.run.summary: Welle {wave} · {difficulty}
  shell.new_run.difficulty: Szenario
  shell.new_run.types: Weitere Steinarten
  shell.new_run.perks: Talente
  shell.new_run.map: Wellen und Angebote
  shell.new_run.random_about: Jedes Mal neue Wellen und Angebote. Das Pausenmenü zeigt den Seed, falls du sie noch einmal willst.
  shell.new_run.daily: Sturm des Tages
  shell.new_run.daily_about: Heute treffen alle auf dieselben Wellen. Sie wechseln um Mitternacht UTC.
  shell.new_run.typed_about: Derselbe Seed bringt immer dieselben Wellen.
  shell.new_run.no_seed: Gib erst einen Seed ein oder wähle den Zufall.
  shell.new_run.replace: Deine laufende Partie ({run}) geht verloren. Deine Rekorde und alles Freigeschaltete bleiben dir.
  shell.pause_menu.restart_title: Diese Partie neu beginnen?
  shell.pause_menu.restart_body: Diese Partie ({run}) geht verloren, und du beginnst gegen dieselben Wellen von vorn. Deine Rekorde und alles Freigeschaltete bleiben dir.
  shell.packs.changes_run: "Deine Bastion ({run}) geht nach den neuen Regeln weiter.\n\nSteine, Segen, Leben und Gold bleiben."
  shell.packs.strands: "Mit diesen Paketen lässt sich deine Bastion ({run}) nicht fortsetzen: {cause}.\n\nSie bleibt gespeichert und geht weiter, sobald du zurückwechselst, es sei denn, du beginnst eine neue."

  shell.replay.of_run: Bastion · {difficulty} · Seed {seed}
  shell.replay.outcome_run_won: Szenario gewonnen
  shell.replay.inspect_how: Zeig auf einen Stein
  shell.take_over.own: Das ist deine laufende Partie. Übernehmen spult sie also zurück, und was du nach diesem Moment getan hast, entfällt. Deine Rekorde bleiben dir, und sie kann neue aufstellen.
  shell.take_over.practice: Diese Partie ist beendet oder nicht deine, also spielst du zur Übung weiter. Sie stellt keine Rekorde auf und schaltet nichts frei. Deine eigenen Partien und diese Aufzeichnung bleiben, wie sie sind.
  shell.take_over.or_rewind: Wenn es weiter zählen soll, verlass die Aufzeichnung und wähle „Zurückspulen“.
  shell.rewind.goes_back: "Geht zurück in die Bauphase vor dieser Welle, mit den Angeboten von damals: Brett, Segen, Leben und Gold. Was du danach getan hast, entfällt."
  shell.rewind.stays_run: "Es bleiben: deine Rekorde und die Steinarten und Talente, die sie für neue Partien freigeschaltet haben."
  shell.rewind.stays_practice: Es bleibt eine Übung und schaltet nichts frei.
  shell.rewind.column_health: Leben
  shell.rewind.column_gold: Gold
  shell.rewind.column_pieces: Steine
  shell.speech.gate: Leben {hp} von {most}
  shell.speech.gate_hit: Das Tor ist getroffen. Leben {hp} von {most}

  shell.deed.place_piece: Setzt einen Stein
  shell.deed.place_piece_named: "Setzt: {name}"
  shell.deed.move_piece_named: "Versetzt: {name}"
  shell.deed.stow_piece: Legt einen Stein ab
  shell.deed.stow_piece_named: "Legt ab: {name}"
  shell.deed.sell_piece: Verkauft einen Stein
  shell.deed.sell_piece_named: "Verkauft: {name}"
  shell.deed.take_draft: Nimmt aus der Auswahl
  shell.deed.take_draft_named: "Nimmt: {name}"
  shell.deed.skip_draft: Lässt die Auswahl aus
  shell.deed.buy: Kauft auf dem Markt
  shell.deed.buy_named: "Kauft: {name}"
  shell.deed.reroll: Würfelt den Markt neu
  shell.deed.choose_boon: Wählt einen Segen
  shell.deed.choose_boon_named: "Segen: {name}"
  shell.deed.call_wave: Ruft die Welle
  shell.deed.lift: Hebt einen Stein an
  shell.deed.lift_named: "Hebt an: {name}"
  shell.deed.drop: Setzt ihn ab
  shell.deed.drop_named: "Setzt ab: {name}"
  shell.deed.overload: Löst die Entladung aus
