# Why a save, the settings or a pack cannot be used. Each follows a colon or stands in brackets, as a sentence
# that names its subject: "er", "sie" or "es" would have to agree with whatever comes before.

cause:
  empty: Die Datei ist leer
  zeroed: Die Datei enthält nur Nullbytes
  foreign: Das ist kein Spielstand von Storm Gate Defenders
  too_large: Es sind mehr als {megabytes} MB
  cut: Der Text bricht bei Zeichen {length} ab
  not_json: Ab Zeile {line}, Spalte {column} steht kein gültiges JSON
  not_text: Der Inhalt ist kein Text
  too_deep: Der Inhalt ist zu tief verschachtelt
  bad_value: Bei {field} steht ein unzulässiger Wert
  misshapen: "Der Inhalt ist falsch aufgebaut (Meldung: {detail})"
  no_version: Das Format hat keine gültige Versionsnummer
  newer: Format {version} ist neuer als das Format {known} dieses Spiels
  checksum: Der Inhalt wurde verändert oder beschädigt und passt nicht zur Prüfsumme
  no_beginning: Der Anfang „{marker}“ fehlt
  no_end: Das Ende „{marker}“ fehlt
  garbled: Einige Zeichen fehlen oder wurden verändert
  several: Es sind {count} verschiedene Spielstände
  impossible: "So kann keine Partie verlaufen sein (Meldung: {detail})"
  lacks: Dem Spiel fehlt {thing}

  pack_gone: Das Paket liegt nicht mehr in deinem Paketordner
  pack_archive: Das ist ein Archiv. Entpacke es zuerst
  pack_bare: Ein Paket braucht einen Ordner „data“, „models“ oder „shaders“
  pack_nested: Der Ordner „data“, „models“ oder „shaders“ muss im Paket ganz oben liegen. Hier heißt er „{folder}“
  pack_unreadable: "Nicht lesbar: {cause}"
  and_more: "{detail} (und {count} {count|weiterer|weitere} Fehler)"

lacking:
  mode: der Modus „{name}“
  difficulty: die Schwierigkeit „{name}“
  enemy: der Gegner „{name}“
  status: der Zustand „{name}“
  impact: die Trefferwirkung „{name}“
  element: das Element „{name}“
  upgrade: die Spezialisierung „{name}“
  milestone: der Meilenstein „{name}“
  unlock: die Freischaltung „{name}“
  trial: die Prüfung „{name}“
  sound_trial: die Prüfung „{name}“ ohne Fehler in ihrer Datei
  same_trial: die Prüfung „{name}“ in ihrer damaligen Form
  attunement: der Bogen „{name}“
  card: die Karte „{name}“
  site: der Ort „{name}“
  event: das Ereignis „{name}“
  project: die Forschung „{name}“
  quest: der Auftrag „{name}“
  shape: die Form „{name}“
  block_type: die Steinart „{name}“
  trait: die Eigenschaft „{name}“
  boon: der Segen „{name}“
  perk: das Talent „{name}“
  same_shape: die Form „{name}“, wie sie damals war
  scenario: das Szenario „{name}“
  same_scenario: das Szenario „{name}“, wie es damals war
  board: ein Brett von {columns} mal {rows} unter einem Himmel von {sky}
  radius: eine Landkarte mit Radius {name}

system_error:
  EACCES: Zugriff verweigert
  EPERM: Vorgang nicht erlaubt
  ENOSPC: Der Datenträger ist voll
  EDQUOT: Dein Speicherkontingent ist aufgebraucht
  EROFS: Der Datenträger ist schreibgeschützt
  ENOENT: Datei oder Ordner nicht gefunden
  EEXIST: Der Name ist schon vergeben
  EISDIR: Das ist ein Ordner, keine Datei
  ENOTDIR: Das ist kein Ordner
  ENAMETOOLONG: Der Dateiname ist zu lang
  ELOOP: Die Verknüpfungen führen im Kreis
  EFBIG: Die Datei ist zu groß
  EMFILE: Zu viele Dateien sind geöffnet
  EBUSY: Ein anderes Programm benutzt die Datei
  EIO: Lese- oder Schreibfehler

replay_cause:
  foreign: Das ist keine Aufzeichnung von Storm Gate Defenders
  is_save: Das ist ein Spielstand und keine Aufzeichnung
  cut: Die Datei bricht nach {length} Bytes ab
  garbled: Einige Bytes fehlen oder wurden verändert
  trailing: Nach dem Ende der Aufzeichnung folgen fremde Daten
  other_rules: Die Aufzeichnung stammt aus Spielversion {game} mit Regelversion {version}. Dieses Spiel hat Regelversion {known}
  other_content: "Die Aufzeichnung entstand {packs}, und dieses Spiel hat andere Inhalte in {files}"
  with_packs: mit den Paketen {packs}
  no_packs: ohne Pakete
  over: Die Partie war schon vorbei, als die Aufzeichnung begann
  and_more: "{names} und {count} weiteren"
  edited: "Die Aufzeichnung wurde verändert. {how}"
  parts: In Welle {wave}, Tick {tick}, weicht das Nachspielen in {fields} ab
  snapshot: Der Zwischenstand in Welle {wave}, Tick {tick}, oder ein Befehl davor ist nicht mehr der aufgezeichnete
  commands: Die Befehle bis Welle {wave}, Tick {tick}, sind nicht die aufgezeichneten
  refused: In Welle {wave}, Tick {tick}, lassen die Regeln den Befehl {command} nicht zu ({reason})
  ends_early: Das Nachspielen endet schon in Welle {wave}, Tick {tick}
  ends_otherwise: Am Ende, in Welle {wave}, Tick {tick}, ergibt das Nachspielen einen anderen Hashwert
  command_count: Die Zahl der Befehle ist {count} statt {expected}
  bad_commands: "So können die Befehle nicht gegeben worden sein (Meldung: {detail})"
