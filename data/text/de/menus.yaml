# The title screen, the menus and their messages. docs/languages.md has the glossary.

game:
  title: Storm Gate Defenders

title:
  name: Storm Gate
  subtitle: Defenders
  motto: Errichte Pylonen, bändige den Blitz, halte das Tor.
  continue: Fortsetzen
  new_run: Neue Partie
  codex: Kodex
  settings: Optionen
  quit: Beenden
  resonance: Resonanz
  prestige: Aufstiege
  version: Version {version}

run:
  summary: Welle {wave} · {clock} · {difficulty}
  seed: Seed {seed}
  saved: Gespeichert
  unclaimed: Außerdem verzichtest du auf einen Aufstieg, der {resonance} Resonanz brächte. Wenn du ihn willst, geh zurück zur Partie und klicke auf „Aufstieg“.

question:
  cancel: Abbrechen
  back: Zurück

new_run:
  heading: Neue Partie
  difficulty: Schwierigkeit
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
  resume: Weiter
  help: Spielanleitung
  codex: Kodex
  settings: Optionen
  restart: Neustart
  title: Speichern und zum Hauptmenü
  quit: Speichern und beenden
  restart_title: Karte neu starten?
  restart_body: "Diese Partie ({run}) geht verloren, und du beginnst auf derselben Karte von vorn. Deine Resonanz und deine Talente bleiben dir."
  restart_yes: Neu starten

settings:
  title: Optionen
  display: Anzeige
  saves: Spielstand
  notation: Zahlenformat
  notation_about: "Für große Zahlen: 1,2 Mio. oder 1,23e6."
  standard: Standard
  scientific: Exponent
  speed: Animationstempo
  speed_about: Gilt für alle Animationen und damit fürs Spiel.
  times: "{speed}×"
  quality: Qualität
  quality_about: „Niedrig“ spart Leuchten und Partikel ein.
  high: Hoch
  low: Niedrig
  flashes: Aufblitzen und Wackeln
  flashes_about: „Aus“ schaltet beides völlig ab.
  switched_on: An
  switched_off: Aus
  autosave: Automatisch speichern
  autosave_about: Immer auch nach Wellen und beim Beenden.
  seconds: "{seconds} s"
  transfer: Export und Import
  transfer_about: Dein Spielstand als Text in der Zwischenablage.
  export: Export
  import: Import
  reset: Zurücksetzen
  reset_about: Löscht Partie, Resonanz, Aufstiege und Optionen.
  erase: Alles löschen
  volume: Lautstärke
  percent: "{volume} %"
  master: Gesamt
  master_about: Alles zusammen.
  music: Musik
  music_about: Sie schwillt mit der Gefahr an.
  effects: Effekte
  effects_about: Kampf, Bau und Meldungen.
  interface: Oberfläche
  interface_about: Knöpfe, Reiter und Menüs.
  weather: Wetter
  weather_about: Regen, Wind und Donner.
  sound: Ton
  audible: Ton
  audible_about: "{hotkey} schaltet ihn jederzeit um."
  background: Im Hintergrund
  background_about: Während ein anderes Fenster aktiv ist.
  no_device: Kein Audiogerät gefunden.
  now_muted: "Der Ton ist aus. {hotkey} schaltet ihn wieder ein."
  now_audible: Der Ton ist an.
  elsewhere: Dieses Spiel wird in {file} gespeichert
  done: Fertig

  damaged: "Die Optionen ließen sich nicht lesen ({cause}). Die Datei bleibt als {file} erhalten, und es gelten die Standardwerte."
  unreadable: "{file} ließ sich nicht lesen ({cause}). Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert."
  newer: "{file} stammt aus einer neueren Version des Spiels (Format {cause}). Die Datei bleibt, wie sie ist, und Änderungen werden nicht gespeichert."
  unwritable: "Die Optionen ließen sich nicht in {file} speichern ({cause}). Sie gelten, bis du das Spiel beendest."
  dismiss: Schließen

save_tools:
  exported_title: Spielstand kopiert
  exported: Dein Spielstand liegt in der Zwischenablage. Füge ihn an einem sicheren Ort ein oder importiere ihn auf einem anderen Rechner.
  exported_to_file_title: Spielstand exportiert
  exported_to_file: "Die Zwischenablage war nicht erreichbar. Dein Spielstand steht deshalb in {file}"
  export_failed_title: Nicht exportiert
  export_failed: Die Zwischenablage war nicht erreichbar, und auch eine Datei ließ sich nicht schreiben.
  import_title: Spielstand importieren?
  import: "{contents}\n\nDas ersetzt deine Partie, deine Resonanz und deine Aufstiege. Eine Kopie deines jetzigen Spielstands bleibt im Speicherordner."
  import_yes: Importieren
  imported_title: Spielstand importiert
  imported: "{contents}"
  contents: "{run}\nResonanz: {resonance} · Aufstiege: {prestiges}"
  no_run: Keine laufende Partie
  import_failed_title: Nicht importiert
  import_failed: "{reason}"
  reset_title: Alles löschen?
  reset: Deine Partie, deine Resonanz, deine Talente und deine Aufstiege werden gelöscht. Die Tipps beginnen von vorn, und alle Optionen außer „Aufblitzen und Wackeln“ werden zurückgesetzt.
  reset_yes: Alles löschen
  was_reset_title: Alles gelöscht
  was_reset: Das Spiel ist wieder wie beim ersten Start.

key:
  space: Leertaste
  enter: Enter
  escape: Esc
