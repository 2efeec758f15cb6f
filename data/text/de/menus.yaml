# The title screen, the menus and their messages. docs/languages.md has the glossary.

game:
  title: Storm Gate Defenders

title:
  name: Storm Gate
  subtitle: Defenders
  motto: Errichte Pylonen, bändige den Blitz, halte das Tor.
  continue: Fortsetzen
  continue_trial: Offene Prüfung
  new_run: Neue Partie
  trials: Prüfungen
  replays: Aufzeichnungen
  codex: Kodex
  settings: Optionen
  quit: Beenden
  resonance: Resonanz
  prestige: Aufstiege
  version: Version {version}

games:
  defense: Verteidigung
  defense_kind: Tower Defense in Echtzeit
  expedition: Expedition
  expedition_kind: Deckbau auf Hexfeldern
  bastion: Bastion
  bastion_kind: Roguelike mit Tetrominos

about:
  title: Über diese Version
  tip: Was sie bietet.
  defense: "Halte das Tor, in jeder Partie auf einer neuen Karte. Errichte Pylonen und Hämmer, stimme sie auf {elements} Elemente ein, spanne Bögen zwischen ihnen und überstehe die Flut. Ein Aufstieg stärkt die nächste Partie.\n{difficulties} Schwierigkeiten · {trials} Prüfungen"
  expedition: "Errichte ein Tor in unbekanntem Land und baue das Land, die Türme und sogar den Weg der Monster aus Karten. Besiege den Boss in Welle {boss_wave}, dann hör auf oder zieh weiter.\n{terrains} Gelände · {towers} Türme · {buildings} Gebäude · {recipes} Rezepte · {sites} Orte · {events} Ereignisse · {tiers} Schwierigkeiten"
  bastion: "Füge Tetrominos zu einem Wall über dem Tor, während der Sturm darauf niedergeht. Steine, die sich berühren, stärken einander, und in einer Welle versetzt du sie in Zeitlupe. Jede Partie bringt dich neuen Steinarten und Talenten näher.\n{shapes} Formen · {types} Steinarten · {synergies} Synergien · {enemies} Gegner · {bosses} Bosse · {perks} Talente · {scenarios} Szenarien"
  shared_title: In jedem Spiel
  shared: "Jedes Spiel hat seine eigene gespeicherte Partie. Jede Partie wird aufgezeichnet, zum Ansehen, Übernehmen oder Zurückspulen. Spiele mit Maus, Tastatur oder Gamepad, in {languages} Sprachen, mit Sprachausgabe, weniger Bewegung und skalierbarer Oberfläche. Pakete können Aussehen, Klänge, Texte und Regeln ändern."

run:
  summary: Welle {wave} · {clock} · {difficulty}
  trial_summary: "{trial} · Welle {wave} · {clock}"
  practice_summary: Übung · {run}
  seed: Seed {seed}
  in_progress: Läuft, in Welle {wave}
  saved: Gespeichert
  unclaimed: Außerdem verzichtest du auf einen Aufstieg, der {resonance} Resonanz brächte. Wenn du ihn willst, geh zurück zur Partie und wähle „Aufstieg“.

question:
  cancel: Abbrechen
  back: Zurück

new_run:
  heading: Neue Partie
  difficulty: Schwierigkeit
  unlocks: Freischaltungen
  map: Karte
  random: Zufall
  random_about: Jedes Mal neue Leylinien. Das Pausenmenü zeigt den Seed, falls du die Karte noch einmal willst.
  daily: Karte des Tages
  daily_about: Heute spielen alle dieselbe Karte. Sie wechselt um Mitternacht UTC.
  typed: Eigener Seed
  typed_about: Derselbe Seed ergibt immer dieselbe Karte.
  any_seed: Beliebiger Seed
  type_here: Zahl eingeben
  digits_only: Ein Seed besteht nur aus den Ziffern 0 bis 9.
  too_large: Dieser Seed ist zu groß. Der größte ist {largest}.
  no_seed: Gib erst einen Seed ein oder wähle eine Zufallskarte.
  nothing_to_paste: Die Zwischenablage ist leer oder nicht erreichbar.
  begin: Los geht’s
  replace_title: Partie ersetzen?
  replace: "Deine laufende Partie ({run}) geht verloren. Deine Resonanz und deine Talente bleiben dir."
  replace_yes: Neue Partie
  replace_no: Partie behalten
  continue_it: Partie fortsetzen

pause_menu:
  heading: Pause
  trial: Prüfung
  resume: Weiter
  rewind: Zurückspulen
  help: Spielanleitung
  codex: Kodex
  settings: Optionen
  restart: Neustart
  trials: Alle Prüfungen
  title: Speichern und zum Hauptmenü
  quit: Speichern und beenden
  restart_title: Karte neu starten?
  restart_body: "Diese Partie ({run}) geht verloren, und du beginnst auf derselben Karte von vorn. Deine Resonanz und deine Talente bleiben dir."
  restart_yes: Neu starten
  restart_trial_title: Prüfung neu starten?
  restart_trial_body: "Dieser Versuch ({run}) geht verloren. Deine Sterne bleiben dir."
  replace_trial_title: Prüfung ersetzen?
  replace_trial_body: "Deine laufende Prüfung ({run}) geht verloren. Deine Sterne bleiben dir."

save_tools:
  exported_title: Spielstand kopiert
  exported: Dein Spielstand liegt in der Zwischenablage. Füge ihn an einem sicheren Ort ein oder importiere ihn auf einem anderen Rechner.
  exported_to_file_title: Spielstand exportiert
  exported_to_file: "Die Zwischenablage war nicht erreichbar. Dein Spielstand steht deshalb in {file}"
  export_failed_title: Nicht exportiert
  export_failed: Die Zwischenablage war nicht erreichbar, und auch eine Datei ließ sich nicht schreiben.
  import_title: Spielstand importieren?
  import: "{contents}\n\nDas ersetzt die Partien und den Fortschritt in allen Spielen. Eine Kopie deines jetzigen Spielstands bleibt im Speicherordner."
  import_yes: Importieren
  imported_title: Spielstand importiert
  imported: "{contents}"
  of_game: "{game}: {run}\n{figures}"
  figure: "{name}: {amount}"
  no_run: Keine laufende Partie
  import_failed_title: Nicht importiert
  import_failed: "{reason}"
  reset_title: Alles löschen?
  reset: Die Partien aller Spiele, deine Resonanz, deine Talente, deine Aufstiege und alles Freigeschaltete werden gelöscht. Die Tipps beginnen von vorn. Sprache, Anzeige, Barrierefreiheit und Steuerung bleiben, alle anderen Optionen werden zurückgesetzt.
  reset_yes: Alles löschen
  was_reset_title: Alles gelöscht
  was_reset: Das Spiel ist wieder wie beim ersten Start.

key:
  space: Leertaste
  enter: Enter
  escape: Esc
