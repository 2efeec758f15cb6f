# The artists' gallery. docs/languages.md has the glossary.

gallery:
  quit: Beenden (Esc)
  restart: Von vorn (R)
  back: Ein Bild zurück (,)
  pause: Anhalten oder abspielen (Leertaste)
  forward: Ein Bild weiter (.)
  zoom_out: Verkleinern (-)
  fit: Exponat einpassen (0). Im Spiel ist es etwa 1×
  zoom_in: Vergrößern (+)
  bare: Leisten ausblenden (H)
  bare_hint: H holt die Leisten zurück
  hide: Ausblenden
  help: Tasten (F1)
  keys: Tasten
  flashes: Aufblitzen
  flashes_tip: Aufblitzen und Wackeln, wie in den Optionen des Spiels (F)
  low: Niedrig
  high: Hoch
  page: "{title} · {page}/{pages}"
  page_back: Vorige Seite (Links)
  page_on: Nächste Seite (Rechts)
  column_list: Exponate
  column_inspector: Dateien
  slower: Langsamer, dann wieder volles Tempo (S)
  other_quality: Hohe oder niedrige Qualität (Q)
  times: "{factor}×"
  clock: "{elapsed} / {seconds} s"
  line: Zeile {line}
  advice: Speichere eine dieser Dateien, und das Exponat ändert sich. Ein Klick kopiert ihren Pfad.
  shared: "{folder}, von vielem genutzt"
  copy: Ein Klick kopiert den Pfad
  copied: "Kopiert: {place}"
  no_clipboard: Hier gibt es keine Zwischenablage. Der Pfad ist {place}
  reloaded: "Neu geladen: {files}"
  unused: Noch zeichnet nichts {file}. Trage die Datei in die Look-Datei ein
  misplaced: Nichts zeichnet {file}. Um die Datei des Spiels zu ersetzen, speichere sie als {meant}
  elsewhere: "{news}. Ein Klick hier oder G führt zu „{exhibit}“"
  reloaded_many: "Neu geladen: {files} und {count} weitere"

gallery_keys:
  exhibit: Auf, Ab
  exhibit_does: Voriges oder nächstes Exponat
  page: Links, Rechts
  page_does: Vorige oder nächste Seite
  pause: Leertaste
  pause_does: Anhalten. Neu geladen wird trotzdem
  step: Komma, Punkt
  step_does: Ein Bild zurück oder weiter
  restart: R
  restart_does: Von vorn
  speed: S
  speed_does: Langsamer, dann wieder volles Tempo
  zoom: Mausrad, +, -, 0
  zoom_does: Vergrößern, verkleinern, einpassen
  pan: Ziehen, Umschalt + Pfeile
  pan_does: Bild verschieben
  quality: Q
  quality_does: Hohe oder niedrige Qualität
  flashes: F
  flashes_does: Aufblitzen und Wackeln an oder aus
  go: G
  go_does: Zur eben neu geladenen Datei
  bare: H
  bare_does: Leisten aus- oder einblenden
  focus: Tab, Enter
  focus_does: Bedienelement wählen und drücken
  quit: Esc
  quit_does: Beenden

page:
  gate: Tor
  conduits: Pylonen
  links: Bögen
  enemies: Gegner
  statuses: Zustände
  weapons: Waffen
  pickups: Beute
  land: Land
  storm: Sturm
  effects: Effekte
  title: Titel

exhibit:
  gate_whole: Das Tor
  gate_whole_about: Unversehrt, dann bereit zur Entladung.
  gate_damage: Schaden
  gate_damage_about: Vier Schläge lassen ihm nur ein Zehntel seiner LP.
  gate_fall: Fall
  gate_fall_about: Der letzte Schlag, und was übrig bleibt.
  gate_swelling: Anschwellen
  gate_swelling_about: Besiegte Gegner schicken Funken über die Leylinie, und das Tor schwillt an, wenn es sie aufnimmt.
  gate_purify: Läutern
  gate_purify_about: Repariert das Tor und schickt eine Lichtwelle über die Leylinien.
  gate_trades: Tausch
  gate_trades_about: Eine Umwandlung, eine Überladung, ein Talent und ein neues Element.
  gate_prestige: Aufstieg
  gate_prestige_about: Das Aufwallen, mit dem eine Partie endet.
  gate_tier: Ab Aufstieg {count}
  gate_tier_about: Das Tor dieses Rangs mit seinem Schmuck. Die Seite „Sturm“ zeigt das ganze Feld dazu.

  conduits_all: Alle Elemente
  conduits_all_about: Ein neuer Pylon von jedem Element.
  conduit_plain: Ohne Element
  conduit_plain_about: Er verliert sein Element und wird dann voll ausgebaut.
  conduit_element: "{element}"
  conduit_element_about: Zugewiesen, dann voll ausgebaut, dann mit vollem Talent.
  conduits_levels: Ausbaustufen
  conduits_levels_about: Jeder Ausbau für sich, von null bis zur höchsten Stufe. Jeder hat eine Anzeige am Sockel.
  conduits_upgrading: Ausbauen
  conduits_upgrading_about: Alle Stufen, eine nach der anderen gekauft.
  conduits_mastery: Talent
  conduits_mastery_about: Die Aura eines Elements auf jeder Stufe seines Talents.
  conduits_legendary: Legendär
  conduits_legendary_about: Der Pylon, den ein Aufstieg schenkt, in jedem Element.
  conduit_status: "{status}"
  conduit_status_about: Dieser Zustand an einem Pylon jedes Elements.
  conduits_building: Bau, Umzug, Verkauf
  conduits_building_about: Ein Pylon wird gebaut, versetzt und verkauft, und zweierlei davon wird zurückgenommen.
  conduits_advanced: Spezialisierung
  conduits_advanced_about: Das Tor reicht jedem Pylon eine Spezialisierung.

  enemies_all: Alle Gegner
  enemies_all_about: Nebeneinander, zum Vergleich von Größe und Umriss.
  enemy_walk: "{enemy}"
  enemy_walk_about: Läuft auf der Stelle, zieht dann los und hinterlässt eine Spur.
  enemy_wounds: "{enemy}: Wunden"
  enemy_wounds_about: Von unversehrt bis fast tot, mit Lebensbalken.
  enemy_arrival: "{enemy}: Ankunft"
  enemy_arrival_about: Kommt durch einen Riss.
  enemy_hit: "{enemy}: Treffer"
  enemy_hit_about: Wird jede Sekunde getroffen, im Licht eines Pylons.
  enemy_blink: "{enemy}: Sprung"
  enemy_blink_about: Flackert, verblasst und taucht weiter vorn wieder auf.
  enemy_brood: "{enemy}: Brut"
  enemy_brood_about: Aus einer Wunde bricht Brut hervor.
  enemy_death: "{enemy}: Tod"
  enemy_death_about: Stirbt, und eine Kugel macht sich auf den Weg zum Tor.

  enemy_status: "{status}"
  enemy_status_about: An jedem Gegner. Der Zustand stapelt sich, wenn er kann, dann laufen sie damit weiter.
  enemy_status_unseen: "{status}"
  enemy_status_unseen_about: Die Regeln kennen diesen Zustand, aber nichts zeichnet ihn. Trage ihn in data/look/defense.yaml unter `statuses` ein.
  statuses_on: "{enemy}: Zustände"
  statuses_on_about: In jedem Zustand einzeln und in allen zugleich.

  shot: "Schuss ({element})"
  shot_about: Abschuss und Einschlag, erst von einem neuen Pylon, dann mit vollem Schaden.
  impact: "{impact}"
  impact_about: Was ein solcher Schuss beim Einschlag anrichtet, auch ringsum.
  links_all: Elementbögen
  links_all_about: Alle nebeneinander. Jeder muss sich in der Form unterscheiden, nicht nur in der Farbe.
  attuned: "{link}"
  attuned_about: "Zwischen {first} und {second}: der Bogen und was er mit Gegnern macht, die ihn kreuzen."
  links_attuning: Neuer Elementbogen
  links_attuning_about: Seine neue Gestalt wächst von beiden Enden her.
  links_dark: Erloschene Bögen
  links_dark_about: Ein Pylon ist betäubt. Seine Bögen erlöschen und sein Stromkreis wird matt, bis er sich erholt.
  links_planned: Geplanter Bogen
  links_planned_about: Beim Ziehen, mit dem Stromkreis, den er schließen würde.
  links_circuit: Stromkreis
  links_circuit_about: Er schließt sich, steht und wird unterbrochen.
  links_eruption: Ausbruch
  links_eruption_about: Eine Entladung wird gezielt und bricht dann im Stromkreis aus.
  weapons_link: Bogen
  weapons_link_about: Er wird gespannt, steht und reißt ab.
  weapons_crossing: Durch den Bogen
  weapons_crossing_about: Der Bogen flammt bei jedem Gegner auf, der ihn kreuzt.
  weapons_zap: Blitz
  weapons_zap_about: Das Tor trifft einen Gegner.
  weapons_overload: Entladung
  weapons_overload_about: Das Tor trifft alles in seiner Nähe und lädt die Pylonen auf.
  blow: "Treffer: {cause}"
  blow_about: Ein Treffer mit dieser Ursache.

  pickups_orb: Energiekugel
  pickups_orb_about: Je wertvoller, desto größer. Läuft ihre Zeit ab, verblasst sie.
  pickups_spark: Ladungsfunke
  pickups_spark_about: Er stiebt auf, schwebt und ist fort.
  pickups_crystal: Resonanzkristall
  pickups_crystal_about: Er erscheint, die Maus zeigt darauf, und er wird eingesammelt.
  pickups_markers: Markierungen
  pickups_markers_about: Radien und Vorschauen, wie die Maus sie aufs Feld bringt.
  pickups_numbers: Zahlen
  pickups_numbers_about: Jede Art aufsteigender Zahlen.

  land_map: Die Karte
  land_map_about: Eine ganze Karte mit allen Leylinien, wie ein breites Fenster sie zeigt.
  land_ground: Boden
  land_ground_about: Einmal pro Karte und Ansicht vorberechnet, in jedem Bild neu beleuchtet.
  land_ley_line: Leylinie
  land_ley_line_about: In ihrer Rinne, dazu das Licht am Ende einer Welle.
  land_rift: Riss
  land_rift_about: In der Bauphase und im Countdown vor einer Welle.
  land_junction: Knoten
  land_junction_about: Bezahlbar, unter der Maus und zu teuer.
  land_expansion: Neuer Knoten
  land_expansion_about: Das Leylinien-Netz hebt ihn empor, und „Rückgängig“ versenkt ihn wieder.
  land_branch: Neuer Zweig
  land_branch_about: Er reißt auf, ruht und erwacht.
  landmark: "Kulisse: {landmark}"
  landmark_about: In den Boden gemeißelt, wo nie gebaut wird.

  storm_rain: Regen und Wolken
  storm_rain_about: Das Wetter vor dem ersten Aufstieg. Bei niedriger Qualität gibt es weniger davon.
  storm_lightning: Gewitter
  storm_lightning_about: Viel häufiger als im Spiel, aber innerhalb der Grenze fürs Aufblitzen.
  storm_corruption: Verderbnis
  storm_corruption_about: Sie kriecht aus den Rissen, wenn die Anzeige steigt, und weicht zurück, wenn sie fällt.
  storm_blight: Verderbnis von Nahem
  storm_blight_about: Die Adern und der Rand bei halb voller Anzeige.
  storm_overflow: Die Flut
  storm_overflow_about: Der Himmel schlägt um, die Horde kommt, und das Tor hält stand.
  first_world: Die erste Welt
  first_world_about: Eine Partie in vollem Gange, vor dem ersten Aufstieg.
  world: Welt ab Aufstieg {count}
  world_about: Eine Partie in vollem Gange, mit Himmel und Farben dieses Rangs.

  effect: "{effect}"
  effect_about: Für sich allein, in der Größe aus der Look-Datei. Blitze und Strahlen kommen von links.

  backdrop: Hintergrund
  backdrop_about: Das Tor im Sturm, hinter dem Titel.

caption:
  gate_ready: Entladung bereit
  health: "{percent} %"
  purge: Umwandlung
  overcharge: Überladung
  perk: Talent gekauft
  element: Element gekauft
  upgraded: Voll ausgebaut
  mastered: Volles Talent
  level: "{stat}, Stufe {level}"
  mastery: Talentstufe {level}
  built: Gebaut
  moved: Versetzt
  sold: Verkauft
  undone: Zurückgenommen
  all: Alle
  worth: Wert {value}
  expired: Die Zeit läuft ab
  aiming: Vor dem Blitz
  pointed: Unter der Maus
  collected: Eingesammelt
  selected: Ausgewählt
  linking: Auf einen Pylon gezogen
  moving: Auf einen Knoten gezogen
  placing: Vor dem Bau
  refused: Abgelehnt
  wave_complete: Welle gehalten
  imminent: Countdown
  affordable: Bezahlbar
  too_dear: Zu teuer
  dormant: Ruht
  awake: Erwacht
  corruption: Verderbnis {percent} %
  survived: Überstanden

specimen:
  spawn: Brut
  wraith: Sturmgeist
  titan: Titan
  mired: Gebremst
  marked: Gezeichnet
  chilled: Unterkühlt
  plain_link: Ohne Element
  dark_link: Erloschen
  burning: Brennend
  smouldering: Schwelend
  molten: Glühend
  eclipsed: Verfinstert
  scoured: Versandet
  overloaded: Aufgeladen
  rallied: Angespornt
  legendary: Legendär
  temple: Tempel
  chasm: Kluft
  stones: Steine
  tree: Baum
  sword: Schwert
  fungus: Pilze
  column: Säule
