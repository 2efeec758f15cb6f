# The names of things in Defense, and why a command is refused. docs/languages.md has the glossary.

currency:
  energy: Energie
  charge: Ladung
  resonance: Resonanz

enemy:
  spawn: Verderbnisbrut
  wraith: Sturmgeist
  titan: Verderbnistitan
  stone: Hammerstein

about:
  spawn: Kriecht auf das Tor zu und wird schneller, je mehr sie einsteckt.
  wraith: Ist flink und springt nach vorn. Ein Bogen stoppt den Sprung.
  titan: Langsam und gepanzert. Aus seinen Wunden bricht Brut hervor.
  stone: Langsam und zäh. Sein Schlag betäubt Pylonen, und Steine, die sich berühren, verschmelzen.
  enemy: "{about}\n{hp} LP. Bringt {reward} Energie. Ein Durchbruch kostet das Tor {damage} LP."

element:
  none: Ohne
  fire: Feuer
  air: Luft
  earth: Erde
  earth@stem: Erd
  void: Leere
  void@stem: Leeren
  none_about: Entfernt das Element.
  fire_about: Trifft am härtesten, aber nur aus der Nähe. Seine Bögen legen ebenso zu.
  air_about: Reicht weit und spannt die stärksten Bögen.
  earth_about: Bremst Gegner für die Pylonen ringsum. Zielt zuerst auf ungebremste.
  void_about: Zeichnet Gegner. Sie erleiden mehr Schaden und schaden dem Tor weniger. Zielt zuerst auf ungezeichnete.
  worth: "{damage} Schaden, {range} Radius"
  all_tip: Gibt dieses Element jedem Pylon, der wechseln darf.

advanced:
  piercing: Durchschlag
  splash: Sprengschuss
  chain: Kettenblitz
  frost: Frostkammer
  terms: Eine Wahl für alle deine Pylonen. Ein Wechsel kostet {price} Ladung.
  replaces: Ein Wechsel. Ersetzt {upgrade}.

perk:
  mastery: "{element@stem}talent"
  mastery_about: "{element@stem}pylonen treffen härter, in jeder Partie. Jeder Aufstieg öffnet eine weitere Stufe. Ab Stufe {level} springen die Schüsse eines legendären {element@stem}pylons über."
  energy_affinity: Energiegespür
  energy_affinity_about: Du verdienst mehr Energie, in jeder Partie.
  energy_affinity_effect: "+{percent} % Energie"
  ley_line_expansion: Leylinien-Netz
  ley_line_expansion_about: Mehr Knoten zur Auswahl an jeder Leylinie, sofort und in jeder Partie. Die Höchstzahl an Pylonen bleibt gleich.
  ley_line_expansion_effect: "+{value} Knoten pro Linie"
  charge_reserve: Ladungsreserve
  charge_reserve_about: Das Tor speichert mehr Ladung, in jeder Partie.
  charge_reserve_effect: "+{value} max. Ladung"
  link_mastery: Bogenkunst
  link_mastery_about: Das Tor hält mehr Bögen, in jeder Partie.
  link_mastery_effect: "+{value} {value|Bogen|Bögen}"

effect:
  damage: "{change} % Schaden"
  range: "{change} % Radius"
  link: "{change} % für Bögen"
  speed: "{change} % Gegnertempo"
  taken: "{change} % Verwundbarkeit"
  dealt: "{change} % Schaden am Tor"
  lasts: für {seconds} s
  stacks: für {seconds} s, bis zu {stacks}-fach
  spread_onward: "{share} % auf {count} dahinter"
  spread_nearest: "{share} % auf {count} {count|weiteren|weitere}"
  spread_all: "{share} % auf alle ringsum"
  reach_onward: bis {radius} vom Ziel entfernt
  reach_nearest: die nächsten im Umkreis von {radius}
  reach_all: im Umkreis von {radius}
  carries: samt Elementwirkung

priority:
  first: Erster
  last: Letzter
  nearest: Nächster
  strongest: Stärkster
  weakest: Schwächster
  first_tip: Zielt auf den Gegner mit dem kürzesten Weg zum Tor.
  last_tip: Zielt auf den Gegner mit dem längsten Weg zum Tor.
  nearest_tip: Zielt auf den Gegner, der dem Pylon am nächsten ist.
  strongest_tip: Zielt auf den Gegner mit den meisten LP. Gut gegen Titanen.
  weakest_tip: Zielt auf den Gegner mit den wenigsten LP.

source:
  conduit: Pylonen
  link: Bögen
  zap: Blitze
  overload: Entladungen
  hammer: Hämmer
  part: "{name}: {damage}"
  conduit_parts: "Davon durch Schläge:"
  link_parts: "Davon durch die Wirkungen von Elementbögen:"

difficulty:
  calm: Brise
  calm_about: Schwächere Gegner, und Durchbrüche kosten weniger. Gut zum Lernen.
  storm: Sturm
  storm_about: So ist das Spiel gedacht. Dein Tor wird wohl fallen, bevor du es zum ersten Mal hältst.
  tempest: Orkan
  tempest_about: Kein Sturmblick, und ab der Mitte wachsen dir die Gegner über den Kopf. Für alle, die „Sturm“ bezwungen haben.

float:
  gain: "+{value}"
  loss: "-{value}"
  gate: Tor beschädigt -{value}
  resonance: Resonanz +{value}

refusal:
  needs_energy: Dir {missing|fehlt|fehlen} {missing} Energie
  needs_charge: Dir {missing|fehlt|fehlen} {missing} Ladung
  upgrades_locked: Ausbauen kannst du nach Welle {wave}
  links_locked: Bögen gibt es nach Welle {wave}
  overload_locked: Die Entladung gibt es nach Welle {wave}
  hammer_locked: Den Hammer gibt es nach Welle {wave}
  hammer_no_element: Ein Hammer nimmt kein Element an
  hammer_no_priority: Ein Hammer zielt nicht
  zap_recharging: Der Blitz ist in {seconds} s bereit
  overload_recharging: Die Entladung ist in {seconds} s bereit
  line_dormant: Diese Leylinie ruht bis nach Welle {wave}
  junction_taken: Dort steht schon ein Pylon
  conduit_limit: Das Tor speist höchstens {limit} {limit|Pylon|Pylonen}
  max_level: Schon auf der höchsten Stufe
  link_needs_two: Ein Bogen braucht zwei Pylonen
  already_linked: Die beiden sind schon verbunden
  link_too_long: Zu weit für einen Bogen
  link_limit: Das Tor hält höchstens {limit} {limit|Bogen|Bögen}
  conduit_link_limit: Ein Pylon hält höchstens {limit} {limit|Bogen|Bögen}
  enemy_arriving: Erst nach der Ankunft verwundbar
  wave_running: Bring erst diese Welle zu Ende
  nothing_in_reach: Kein Gegner ist nah am Tor oder in einem Stromkreis
  purge_locked: Die Umwandlung gibt es nach Welle {wave}
  overcharge_locked: Die Überladung gibt es nach Welle {wave}
  element_locked: Dieses Element gibt es nach Welle {wave}
  advanced_locked: Spezialisierungen gibt es nach Welle {wave}
  prestige_locked: Überstehe eine Flut oder Welle {wave}
  purge_recharging: Die Umwandlung ist in {seconds} s bereit
  purge_needs_surplus: Du brauchst mehr als {above} Energie
  charge_full: Die Ladung ist schon voll
  overcharge_used: Nur einmal pro Welle
  purify_between_waves: Läutern geht nur zwischen den Wellen
  nothing_to_purify: Nur tiefe Verderbnis ist übrig, und das Tor ist heil
  needs_resonance: Dir {missing|fehlt|fehlen} {missing} Resonanz
  needs_prestige: Verfügbar ab Aufstieg {prestiges}
  element_owned: Dieses Element hast du schon
  element_not_bought: Kaufe erst dieses Element
  already_attuned: Hat dieses Element schon
  already_plain: Er hat kein Element
  change_between_waves: Elemente wechselst du nur zwischen den Wellen
  legendary_element: Der legendäre Pylon behält sein Element
  legendary_unsellable: Der legendäre Pylon ist unverkäuflich
  already_chosen: Ist schon aktiv
  undo_between_waves: Zurücknehmen geht nur in derselben Bauphase
  nothing_to_undo: In dieser Bauphase hast du nichts gekauft
  no_element: Dieses Element gibt es nicht
  no_priority: Diese Zielwahl gibt es nicht
  no_junction: Pylonen stehen nur auf Knoten
  no_conduit: Wähle erst einen Pylon aus
  no_upgrade: Diesen Ausbau gibt es nicht
  no_link: Der Bogen ist schon fort
  no_enemy: Der Gegner ist schon fort
  no_crystal: Der Kristall ist schon fort
  match_over: Die Partie ist vorbei
  unknown_command: Das geht in diesem Modus nicht
