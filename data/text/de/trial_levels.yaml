refusal:
  not_in_trial: In dieser Prüfung nicht erlaubt

trial_tool:
  conduits: Pylonen
  upgrades: Ausbau
  zap: Blitz
  links: Bögen
  overload: Entladung
  hammer: Hammer
  purge: Umwandlung
  advanced: Spezialisierung

trial_goal:
  waves: Halte das Tor {count} {count|Welle|Wellen} lang
  sentence: "{words}."

trial_least:
  win: Bestehe die Prüfung
  gate_hp: Erhalte dem Tor mindestens {count} LP
  energy_left: Behalte mindestens {count} Energie übrig
  charge_left: Behalte mindestens {count} Ladung übrig
  conduits: Halte in einer Welle {count} {count|Pylon|Pylonen}
  links: Halte in einer Welle {count} {count|Bogen|Bögen}
  circuits: Halte in einer Welle {count} {count|Stromkreis|Stromkreise} geschlossen
  attunements: Triff mit {count} {count|Art|Arten} von Elementarbögen
  overload_hits: Triff {count} Gegner mit einer Entladung
  pound_hits: Triff {count} Gegner mit einem Hammerschlag
  merges: Lass Steine {count}-mal verschmelzen
  stone_size: Lass einen Stein auf Größe {count} wachsen
  conduit_kills: Besiege {count} Gegner mit Pylonen
  link_kills: Besiege {count} Gegner mit Bögen
  zap_kills: Besiege {count} Gegner mit dem Blitz
  overload_kills: Besiege {count} Gegner mit Entladungen
  conduit_damage: Verursache {count} % des Schadens mit Pylonen
  link_damage: Verursache {count} % des Schadens mit Bögen
  zap_damage: Verursache {count} % des Schadens mit dem Blitz
  overload_damage: Verursache {count} % des Schadens mit Entladungen

trial_most:
  leaks: Lass höchstens {count} Gegner durch
  seconds: Gewinne in höchstens {count} {count|Sekunde|Sekunden}
  energy_spent: Gib höchstens {count} Energie aus
  conduits: Nutze höchstens {count} {count|Pylon|Pylonen} zugleich
  links: Nutze höchstens {count} {count|Bogen|Bögen} zugleich
  zaps: Nutze höchstens {count} {count|Blitz|Blitze}
  overloads: Nutze höchstens {count} {count|Entladung|Entladungen}
  merges: Lass Steine höchstens {count}-mal verschmelzen
  stone_size: Lass keinen Stein über Größe {count} wachsen

trial_none:
  leaks: Lass keinen Gegner durch
  energy_spent: Gib keine Energie aus
  conduits: Nutze keinen Pylon
  links: Nutze keinen Bogen
  zaps: Nutze keinen Blitz
  overloads: Nutze keine Entladung
  merges: Lass keine Steine verschmelzen
  stone_size: Lass keine Steine verschmelzen

trial_progress:
  value: "{value}"
  of: "{value} / {count}"
  percent: "{value} %"
