# The Trials' menu, briefing and result. Their names, advice and conditions are in trial_levels.yaml.

trials:
  title: Prüfungen
  of_stars: "{stars} von {most} Sternen"
  waves: "{count} {count|Welle|Wellen}"
  in_progress: Begonnen
  broken: Nicht spielbar
  broken_about: "Ihre Datei hat Fehler. `stormgate check` nennt sie alle."
  begin: Beginnen
  continue: "Weiter: Welle {wave}"
  restart: Von vorn
  replace_title: Begonnene Prüfung aufgeben?
  replace: "Du stehst in Welle {wave} von „{name}“, und dieser Versuch ginge verloren. Deine Sterne und deine Partie bleiben."
  replace_yes: Aufgeben

  teaches: "Thema: {what}"
  goal: Ziel
  stars: Sterne
  advice: Rat
  tools: Deine Mittel
  no_tools: Keine. Bestimme die Zielwahl deiner Pylonen.
  enemies: Gegner
  to_the_field: Aufs Feld
  back_to_it: Zurück aufs Feld
  reopen: Drücken zeigt die ganze Aufgabe.

  wave: Welle {wave}/{waves}
  wave_tip: Diese Prüfung hat {count} {count|Welle|Wellen}.
  now: "Stand: {value}"
  standing: "{condition} ({state})"
  met: erfüllt
  open: noch offen
  failed: verfehlt
  star_lost: Stern verloren
  star_met: Stern erfüllt

  won: Prüfung bestanden
  won_detail: "{name}: {stars} von {most} Sternen in {time}."
  new_best: Dein neuer Rekord!
  best_stays: Dein Rekord bleibt bei {stars}.
  lost: Prüfung verloren
  lost_gate: "{name}: Das Tor fiel in Welle {wave} von {waves}."
  lost_goal: "{name}: Das Ziel wurde in Welle {wave} von {waves} verfehlt."
  hint: "Rat: {advice}"
  earned: Verdient
  missed: Verfehlt
  all: Alle Prüfungen
  retry: Noch einmal
  next: Nächste Prüfung

how_to_play:
  star: Dies ist eine Prüfung. Halte ihren Wellen stand und erfülle drei Bedingungen für drei Sterne.
