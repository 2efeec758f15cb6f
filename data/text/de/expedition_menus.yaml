# Expedition in the menus. `shell.<key>` takes the place of <key> wherever the shell speaks of an Expedition.

expedition:
  career.tier_lives: "{lives} {lives|Leben|Leben}"
  career.tier_plain: Monster, wie sie kommen
  career.tier_health: LP der Monster {change} %
  career.tier_number: Monster pro Welle {change} %
  career.tier_locked: Besiege dafür den Boss auf {tier}.
  career.tier_won: Boss besiegt
  career.card_open: Steht zur Wahl
  career.card_tip: Du hast diese Karte freigeschaltet. Sie steht für das Startdeck zur Wahl.
  career.card_locked_tip: Sobald sie freigeschaltet ist, steht diese Karte für das Startdeck zur Wahl. Jeder Auftrag und jede Schwierigkeit zählt einmal, gleich in welcher Partie.
  career.needs_wins: "Siege: {done} von {goal}"
  career.needs_quests: "Aufträge: {done} von {goal}"

  shell.title.motto: Lege das Land, Karte für Karte, und lenke die Monster.
  shell.title.new_run: Neue Expedition
  shell.title.wins: Siege
  shell.title.quests: Aufträge
  shell.run.summary: Runde {wave} · {difficulty}
  shell.run.in_progress: Läuft, in Runde {wave}
  shell.new_run.heading: Neue Expedition
  shell.new_run.difficulty: Schwierigkeit
  shell.new_run.unlocks: Karten für das Startdeck
  shell.new_run.random_about: Jedes Mal neues Land. Das Pausenmenü zeigt den Seed, falls du dieses Land noch einmal willst.
  shell.new_run.map: Land
  shell.new_run.daily: Land des Tages
  shell.new_run.daily_about: Heute spielen alle dasselbe Land. Es wechselt um Mitternacht UTC.
  shell.new_run.typed_about: Derselbe Seed ergibt immer dasselbe Land.
  shell.new_run.no_seed: Gib erst einen Seed ein oder wähle den Zufall.
  shell.new_run.replace_title: Expedition ersetzen?
  shell.new_run.replace: "Deine laufende Expedition ({run}) geht verloren. Was sie freigeschaltet hat, bleibt dir."
  shell.new_run.replace_yes: Neu beginnen
  shell.new_run.replace_no: Behalten
  shell.new_run.continue_it: Fortsetzen
  shell.pause_menu.restart_body: "Diese Expedition ({run}) geht verloren, und du beginnst im selben Land von vorn. Was sie freigeschaltet hat, bleibt dir."
  shell.packs.changes_run: "Deine Expedition ({run}) geht nach den neuen Regeln weiter.\n\nLand, Deck und Rohstoffe bleiben. Erlauben die neuen Regeln weniger Turmstufen, entfallen die überzähligen beim Fortsetzen."
  shell.packs.strands: "Mit diesen Paketen lässt sich deine Expedition ({run}) nicht fortsetzen: {cause}.\n\nSie bleibt gespeichert und geht weiter, sobald du zurückwechselst, es sei denn, du beginnst eine neue."

  shell.replay.of_run: "Expedition · {difficulty} · Seed {seed}"
  shell.replay.outcome_goal: Boss besiegt
  shell.replay.outcome_run_won: Boss besiegt und heimgekehrt
  shell.replay.inspect_how: Klick auf ein Feld
  shell.take_over.own: Das ist deine laufende Expedition. Übernehmen spult sie also zurück, und was du nach diesem Moment getan hast, entfällt. Was sie freigeschaltet hat, bleibt dir, und sie kann weiter freischalten.
  shell.take_over.practice: "Diese Expedition ist beendet oder nicht deine, also spielst du zur Übung weiter. Sie schaltet nichts frei: Weder ihr Boss noch ihre Aufträge zählen. Deine eigenen Partien und diese Aufzeichnung bleiben, wie sie sind."
  shell.take_over.or_rewind: Wenn es weiter zählen soll, verlass die Aufzeichnung und wähle „Zurückspulen“.
  shell.rewind.goes_back: "Geht zurück zum Beginn dieser Runde, mit der Hand von damals: Land, Deck, Leben und Rohstoffe. Was du danach getan hast, entfällt."
  shell.rewind.stays_run: "Es bleiben: die Karten und Schwierigkeiten, die du freigeschaltet hast."
  shell.rewind.stays_practice: Es bleibt eine Übung und schaltet nichts frei.
  shell.rewind.column_start: Zurück zum Beginn von
  shell.rewind.column_lives: Leben
  shell.rewind.column_gold: Gold
  shell.rewind.column_towers: Türme
  shell.rewind.row: Runde {wave}
  shell.rewind.confirm: Zurück zu Runde {wave}
  shell.rewind.landed: Zurück in Runde {wave}
  shell.rewind.failed: Diese Runde lässt sich nicht wiederherstellen
  shell.speech.gate: "{hp} {hp|Leben|Leben}"
  shell.speech.gate_hit: "Das Tor ist getroffen. {hp} {hp|Leben|Leben}"

  shell.deed.play_card: Spielt {card}
  shell.deed.hold_card: Hält {card}
  shell.deed.release_card: Gibt {card} frei
  shell.deed.redraw: Zieht neu
  shell.deed.visit: Sieht sich um
  shell.deed.choose: Wählt
  shell.deed.choose_option: "Wählt: {option}"
  shell.deed.decline: Lässt es
  shell.deed.undo: Nimmt zurück
  shell.deed.end_turn: Beendet den Zug
  shell.deed.next_round: Nächste Runde
  shell.deed.retire: Kehrt heim

  replay.a_hex: Ein Feld
  replay.offer_draft: Das Startdeck
  replay.offer_card: Eine neue Karte
  replay.offer_shop: Zu verkaufen
  replay.offer_thin: Eine Karte entfernen
  replay.offer_research: Forschung
  replay.offer_site: Ein Ort
  replay.offer_event: Ein Ereignis
  replay.offer_reward: Eine Belohnung
  replay.offer_target: Wo?
  replay.offer_boss: Das Element des Bosses
  replay.offer_victory: Sieg
