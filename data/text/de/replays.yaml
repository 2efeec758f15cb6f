# Replays, their viewer, and Rewind. docs/languages.md has the glossary.

replays:
  title: Aufzeichnungen
  about: Jede Partie und jede Prüfung wird aufgezeichnet. Von jeder Art bleiben die letzten {count} erhalten, dazu alle, die du behalten willst.
  empty_title: Noch keine Aufzeichnungen
  empty: Spiele eine Partie oder eine Prüfung. Danach kannst du sie hier ansehen oder an jeder Stelle übernehmen. Auch eine Datei, die du in den Ordner legst, erscheint hier.
  keep: Behalten
  keep_tip: Was du behältst, bleibt, bis du es löschst. Die übrigen Aufzeichnungen machen neueren Platz.
  kept: Wird behalten
  kept_tip: Sie bleibt, bis du sie löschst. Wähle das noch einmal, und sie geht mit den anderen alten.
  delete: Löschen
  delete_title: Aufzeichnung löschen?
  delete_body: "{replay}\n\nIhre Datei ist danach für immer weg."
  delete_tip: Löscht ihre Datei. Vorher wirst du gefragt.
  resume: Weiterspielen
  resume_tip: Setzt dieses Spiel fort, wo du es verlassen hast. Solange es läuft, lässt sich seine Aufzeichnung nicht löschen.
  cause: "Nicht verwendbar: {cause}"
  open_folder: Ordner öffnen
  not_opened: "Der Ordner ließ sich nicht öffnen. Er liegt hier: {folder}"
  close: Schließen
  in_progress: Läuft noch
  cannot_play: Diese Aufzeichnung ist nicht abspielbar
  cannot_go_on: Die Aufzeichnung bricht hier ab
  watch_own: Aufzeichnung ansehen
  keep_own: Aufzeichnung behalten
  kept_own: Wird behalten

replay:
  badge: Aufzeichnung
  badge_paused: Angehalten
  badge_ended: Zu Ende
  playing: Läuft
  of_run: "Partie · {difficulty} · Seed {seed}"
  of_trial: "Prüfung · {trial}"
  today: Heute, {time}
  yesterday: Gestern, {time}
  on_day: "{day}.{month}.{year}, {time}"
  outcome_open: Nicht beendet
  outcome_goal: Flut überstanden
  outcome_run_won: Aufgestiegen
  outcome_run_lost: Das Tor fiel
  outcome_trial_won: Bestanden
  outcome_stars: Mit {count} {count|Stern|Sternen} bestanden
  outcome_trial_lost: Verloren
  time: "{now} / {length}"
  timeline: "Zeitleiste, {time}, {moment}"
  before_wave: Vor Welle {wave}
  in_wave: Welle {wave}
  after_wave: Nach Welle {wave}
  before_overflow: Vor der Flut
  in_overflow: Flut
  after_overflow: Nach der Flut
  leaks: "{count} {count|Durchbruch|Durchbrüche}"
  previous_wave: Vorige Welle
  next_wave: Nächste Welle
  play: Abspielen
  pause: Anhalten
  again: Noch einmal ansehen
  waves: Wellen
  inspect: Details
  inspect_how: Klick auf Pylon
  at_level: "{value} (Stufe {level})"
  targets: Zielwahl
  links: Bögen
  ended: Ende der Aufzeichnung
  leave: Verlassen
  leave_menu: Aufzeichnung verlassen
  take_over: Übernehmen
  take_over_tip: Spiele ab diesem Moment selbst weiter. Vorher erfährst du, was das einbringt.

take_over:
  title: Bei {time} übernehmen?
  own: Das ist dein laufendes Spiel, also spulst du es zurück, und was du nach diesem Moment getan hast, entfällt. Es zählt weiter für dein Profil, aber nichts doppelt. Deine Resonanz, deine Talente und deine Sterne bleiben dir.
  own_practice: Das ist deine laufende Übung, also spulst du sie zurück, und was du nach diesem Moment getan hast, entfällt. Sie bringt deinem Profil weiterhin nichts ein.
  practice: "Dieses Spiel ist beendet oder nicht deins, also spielst du zur Übung weiter. Dein Profil erhält dafür nichts: keine Resonanz, keine Sterne und keinen Aufstieg. Deine eigenen Spiele und diese Aufzeichnung bleiben, wie sie sind."
  or_rewind: Soll es weiter zählen, verlass die Aufzeichnung und wähle „Zurückspulen“.
  replaces: Diese Übung ersetzt deine letzte ({run}).
  at_end: Das ist der letzte Moment. Willst du das Ende ändern, geh erst auf der Zeitleiste zurück.
  practice_yes: Üben
  failed: Dieser Moment lässt sich nicht übernehmen

practice:
  title: Übung
  detail: Bringt deinem Profil nichts ein
  shop_closed: In der Übung geschlossen
  about: Du hast eine Aufzeichnung übernommen. Das bringt weder Resonanz noch Sterne, für Resonanz lässt sich nichts kaufen, und es gibt keinen Aufstieg.
  summary: Das ist eine Übung, dein Profil bleibt also, wie es ist.

rewind:
  title: Zurückspulen
  open: Zurückspulen …
  tip: Geh zurück in die Bauphase vor einer früheren Welle und spiel von dort weiter.
  goes_back: "Feld, Tor, Verderbnis, Energie und Ladung gehen auf die Bauphase vor der Welle zurück. Was du danach getan hast, entfällt."
  stays_run: Deine Resonanz und deine Talente bleiben. Eine Welle bringt nur einmal Resonanz, egal wie oft du sie spielst.
  stays_trial: Deine Sterne bleiben. Jeder zählt nur einmal, egal wie oft du die Prüfung spielst.
  stays_practice: Es bleibt eine Übung und bringt deinem Profil nichts ein.
  column_start: Zurück vor
  column_time: Zeit
  column_gate_hp: Tor
  column_energy: Energie
  column_conduits: Pylonen
  column_leaks: Durchbrüche
  row: Welle {wave}
  overflow: Flut nach {wave}
  confirm: Zurück zu Welle {wave}
  confirm_overflow: Zurück zur Flut
  landed: Zurück vor Welle {wave}
  landed_overflow: Zurück vor der Flut
  landed_at: Bei {time} übernommen
  count: "{count}-mal zurückgespult"
  used: "Du hast {count}-mal zurückgespult."
  failed: Diese Welle lässt sich nicht wiederherstellen

deed:
  place_conduit: Baut einen Pylon
  place_hammer: Baut einen Hammer
  upgrade_conduit: Baut {stat} aus
  upgrade_many: Baut {stat} aus
  move_conduit: Versetzt einen Pylon
  sell_conduit: Verkauft einen Pylon
  create_link: Spannt einen Bogen
  remove_link: Löst einen Bogen
  zap: Wirft einen Blitz
  overload: Löst die Entladung aus
  collect_crystal: Sammelt einen Kristall
  call_wave: Ruft die Welle
  set_priority: "Zielwahl: {priority}"
  buy_element: Kauft {element}
  attune: Weist {element} zu
  attune_plain: Entfernt ein Element
  choose_advanced: Wählt {upgrade}
  purify: Läutert
  purge_energy: Wandelt Energie um
  overcharge: Löst die Überladung aus
  set_auto_overcharge: Schaltet Auto-Überladung um
  buy_perk: Kauft {perk}
  undo: Nimmt einen Kauf zurück
  prestige: Steigt auf
  rewind: Spult hierher zurück
  take_over: Übernimmt hier
  other: Handelt
  times: "{deed} ×{count}"

prompt:
  play: Weiter
  scrub: Spulen
  inspect: Details

refusal:
  watching: Das ist eine Aufzeichnung. Übernimm sie, um von hier weiterzuspielen.
  practice: Eine Übung bringt nichts ein, deshalb gibt es keinen Aufstieg.
