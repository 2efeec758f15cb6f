# The HUD, the panel and the dialogs of Defense. docs/languages.md has the glossary.

hud:
  rate: "+{rate}/s"
  of: "{value}/{most}"
  corruption: Verderbnis
  gate: Tor
  wave: Welle {wave}
  speed: "{speed}×"
  energy_tip: "Damit baust du Pylonen und baust sie aus. Besiegte Gegner schicken sie über die Leylinien, jede Welle bringt einen Bonus, und jeder Pylon gewinnt während einer Welle {rate} pro Sekunde.\nDie Rate zeigt dein Einkommen der letzten {seconds} s."
  charge_tip: "Damit bezahlst du Blitze, Bögen, Entladungen, Elemente und Spezialisierungen. Jeder besiegte Gegner bringt {kill}, eine perfekte Welle {perfect}."
  resonance_tip: "Gibt es für perfekte Wellen, gefallene Titanen, Fluten und Aufstiege. Du kaufst damit dauerhafte Talente, und sie bleibt dir, auch wenn das Tor fällt."
  corruption_tip: "Der dunkle Teil ist die tiefe Verderbnis ({floor}). Sie wächst mit jeder Welle, auch mit einer perfekten, und lässt sich nicht läutern.\nGegner legen bis zu {band} obendrauf, {leak} pro Durchbruch. Eine perfekte Welle macht das wett, Läutern senkt es.\nLP der Gegner: {steps}.\nBei {cap} kommt die Flut."
  corruption_step: "+{bonus} % ab {level}"
  gate_title: Das Sturmtor
  gate_tip: Jeder Gegner, der es erreicht, kostet LP. Bei 0 ist die Partie vorbei.
  pause: Pause ({key})
  resume: Weiter ({key})
  pause_tip: Bauen kannst du auch in der Pause.
  speed_title: Spieltempo
  speed_tip: "Geht auch mit {slower} und {faster}. Das Animationstempo aus den Optionen wirkt zusätzlich."
  overflow: Flut
  wave_tip: "Ein Klick zeigt Zahlen und Verlauf. Schwierigkeit: {difficulty}."
  energy_gain: "Aufstieg und Talente: {change} % auf alles."
  codex: Kodex
  settings: Optionen
  menu: Menü

strip:
  build_how: Klick auf Knoten
  build: Bauen
  zap_how: Klick auf Gegner
  zap: Blitz
  link_how: Pylon auf Pylon ziehen
  link: Bogen
  overload_how: Klick aufs Tor
  overload: Entladung
  menu_how: Rechtsklick auf Pylon
  menu: Umzug, Verkauf
  place_how: Klick auf Knoten
  place: Hammer bauen
  put_away_how: Rechtsklick
  put_away: Abbrechen

tab:
  conduits: Pylonen
  upgrades: Ausbau
  elements: Elemente
  mastery: Talente
  conduits_tip: Ziel, Element und Ausbau deiner Pylonen, und wer am meisten leistet.
  upgrades_tip: Viele Stufen auf einmal, Umwandlung und Überladung.
  elements_tip: Feuer, Luft, Erde und Leere, und welches Paar welchen Bogen ergibt.
  mastery_tip: Spezialisierungen, Talente für Resonanz und der Aufstieg.
  locked: Verfügbar nach Welle {wave}
  mastery_locked: Verfügbar mit deiner ersten Resonanz
  collapse: Leiste einklappen
  expand: Leiste ausklappen

tip:
  keyed: "{title} ({key})"
  current: "Jetzt: {value}"
  next: "Dann: {value}"
  nothing: nichts
  not_yet: "{element} selbst gibt es in jeder Partie erst nach Welle {wave}."
  see_elements: Ein Klick öffnet den Reiter „Elemente“.
  cost: "Kosten: {amount} {currency}"
  refund: "Erlös: {amount} {currency}"
  for_all: Ist nichts ausgewählt, gilt es für alle Pylonen.
  shift_for_all: Mit Umschalt gilt es für alle Pylonen.

verb:
  buy: Kaufen
  all: Alle
  use: Los
  unlock: Kaufen
  attune: Zuweisen
  attune_all: Für alle
  respec: Wechsel
  prestige: Aufsteigen

status:
  waiting: Nicht jetzt
  recharging: "{seconds} s"
  max_level: Max
  already_chosen: Aktiv
  already_attuned: Aktiv
  no_conduit: Erst Pylon bauen
  link_limit: "{limit}/{limit}"
  conduit_limit: Voll
  charge_full: Ladung ist voll
  purge_needs_surplus: Erst über {above}
  overcharge_used: Schon genutzt
  change_between_waves: Nach der Welle
  legendary_element: Element ist fest
  hammer_no_element: Nicht für Hämmer
  not_in_trial: Hier gesperrt
  unpaid: Bringt nichts
  already_paid: Schon bezahlt

progress:
  waves: Welle {value}/{most}
  prestiges: Aufstieg {value}/{most}

conduit:
  one: Pylon
  attuned: "{element@stem}pylon"
  legendary: "{element@stem}legende"
  hammer: Hammer
  many: Pylonen
  links: "Bögen {count}/{most}"
  record: "Schaden {damage} · Kills {kills}"
  build_next: Klicke auf einen goldenen Knoten, um zu bauen, oder wähle einen Pylon aus.
  build_first: Klicke auf einen goldenen Knoten, um deinen ersten zu bauen.
  all_built: Mehr kann das Tor nicht speisen. Ein Klick wählt einen aus.
  none_to_build: Diese Prüfung erlaubt keine neuen Pylonen. Mach das Beste aus dem, was steht.
  next_price: Preis
  move: Umzug
  move_tip: Klicke danach auf einen freien Knoten. Du kannst den Pylon auch dorthin ziehen.
  sell: Verkauf
  sell_tip: Erstattet {share} % aller Kosten, auch der Umzüge. Seine Bögen reißen ab.
  link: Bogen
  link_tip: Klicke danach auf einen zweiten Pylon. Du kannst ihn auch daraufziehen.
  unlink: Bogen lösen
  for_all: "Nichts ausgewählt: Gilt für alle Pylonen, solange die Energie reicht."
  for_selected: Für den ausgewählten Pylon.
  upgrade: Ausbau
  target: Ziel
  element: Element
  stunned_tip: Er tut nichts, und seine Bögen sind erloschen, bis die Betäubung endet.

records:
  best: Rangliste
  selected: Bilanz
  damage: Schaden
  kills: Kills
  none: Hier stehen bald die Pylonen und Bögen mit dem meisten Schaden.

upgrade:
  damage: Schaden
  range: Radius
  speed: Feuerrate
  damage_value: "{value}"
  range_value: "{value}"
  speed_value: "{value}/s"
  change: "{now} → {next}"
  gain: "+{gain} % pro Stufe"
  worth: "+{gain} % ({value})"
  maxed: "{stat}: max."
  title: "{stat}, Stufe {level} von {most}"
  max_levels: "Maximum: +{count}"
  max_all_levels: "Alle max.: +{count}"
  all_levels: "Alle +1: {count}/{most}"
  counted: "{stat} {count}"
  some_tip: Deine Energie reicht für {count} von {most}, die sich noch ausbauen lassen.
  max: Maximum
  max_tip: So viele Stufen für diesen Pylon, wie deine Energie hergibt. Geht auch mit Umschalt und der Karte oder ihrer Taste.
  all: Alle Pylonen
  all_tip: Eine Stufe für jeden Pylon, die günstigsten zuerst, solange deine Energie reicht.
  max_all: Alle max.
  max_all_tip: So viele Stufen, wie deine Energie hergibt, verteilt auf alle Pylonen, die günstigsten zuerst.
  damage_tip: Jede Stufe verstärkt die Schüsse eines Pylons um {gain} % und damit auch seine Bögen.
  range_tip: Mit jeder Stufe reicht ein Pylon {gain} % weiter.
  speed_tip: Mit jeder Stufe schießt ein Pylon {gain} % schneller.

mastery:
  advanced: "Spezialisierung: eine für alle, pro Partie"
  masteries: "Elementtalente: dauerhaft"
  perks: "Das Tor: dauerhaft"

undo:
  title: Rückgängig
  tip: Nimmt Käufe und Verkäufe dieser Bauphase ohne Verlust zurück, den letzten zuerst.
  next: "Als Nächstes: {purchase}"
  PlaceConduit: ein neuer Pylon
  PlaceHammer: ein neuer Hammer
  UpgradeConduit: ein Ausbau
  UpgradeMany: ein Ausbau um mehrere Stufen
  MoveConduit: ein Umzug
  SellConduit: ein Verkauf
  CreateLink: ein neuer Bogen
  RemoveLink: das Lösen eines Bogens
  BuyElement: der Kauf eines Elements
  Attune: ein Elementwechsel
  ChooseAdvanced: eine Spezialisierung
  Purify: eine Läuterung
  PurgeEnergy: eine Umwandlung
  Overcharge: eine Überladung
  BuyPerk: ein Talent

tool:
  zap: Blitz
  link: Bogen
  overload: Entladung
  hammer: Hammer
  zap_tip: "Klicke auf einen Gegner, und ein Blitz trifft ihn mit {damage} Schaden. Nach {seconds} s wieder bereit. Fällt der Gegner, bekommst du {reward} Ladung zurück. Ein Fehlschlag kostet nichts."
  link_tip: "Ziehe von einem Pylon zu einem anderen, quer über eine Leylinie. Der Lichtbogen trifft jeden Gegner, der ihn kreuzt: je länger, desto härter. Dazu brennt er mit {damage} Schaden pro Sekunde.\nJeder Bogen gibt {refund} Ladung zurück, und du kannst {limit} halten. Ein Rechtsklick löst ihn."
  overload_tip: "Klicke auf das Tor: Alles in seiner Nähe erleidet {damage} Schaden, und Pylonen verursachen {boost_seconds} s lang +{boost} % Schaden. Nach {seconds} s wieder bereit.\nBei weniger als {miss} {miss|Treffer|Treffern} steigt die Verderbnis um {gain}, ab {cleanse} sinkt sie um {loss}."
  hammer_tip: "{pound}\nKlicke hier und dann auf einen freien Knoten, mit Umschalt auch auf mehrere. Geht auch mit Rechtsklick auf einen Knoten."
  purify: Läutern
  purify_tip: Tilgt zwischen den Wellen bis zu {cleanses} Verderbnis und gibt dem Tor {repairs} LP zurück. Wird jedes Mal {rise} % teurer.
  purify_worth: Verderbnis {corruption}, Tor {gate}
  purge: Umwandlung
  purge_effect: "+{charge} Ladung"
  purge_tip: Macht aus {price} Energie {charge} Ladung, solange du mehr als {above} hast. Nach {cooldown_seconds} s wieder bereit.
  overcharge: Überladung
  overcharge_effect: "+{resonance} Resonanz, Ladung auf {leaves}"
  overcharge_tip: Tauscht ab {needs} Ladung alles bis auf {leaves} gegen {resonance} Resonanz. Einmal pro Welle.
  auto: Automatische Überladung
  auto_on: Auto an
  auto_off: Auto aus
  auto_tip: Überlädt von selbst, sobald die Ladung während einer Welle voll ist. So geht nichts verloren.

wave:
  next: "Bald: {wave}"
  waiting: wartet
  paused: Pause
  starts_in: in {seconds} s
  left: "noch {count}"
  forgiven: "{count} {count|Durchbruch|Durchbrüche}: verziehen"
  call: Welle rufen
  call_tip: Startet die Welle sofort.
  perfect_so_far: Bisher perfekt
  leaked: "{count} {count|Durchbruch|Durchbrüche}"
  call_overflow: Flut rufen
  hold: Halte das Tor!
  boss: Bosswelle {wave}
  call_in: Rufen ({seconds})
  wait: Pause nach jeder Welle
  wait_tip: Das Spiel hält nach jeder Welle an. So baust du bei jedem Tempo in Ruhe.
  line: Über Leylinie {line} kommen
  foes: "{count} × {enemy}"

tag:
  build: Pylon bauen
  zap: "Blitz: {damage} Schaden"
  overload: Entladung
  overload_hits: "In Reichweite: {count}"
  overload_miss: "In Reichweite: {count}. Zu wenige: +{change} Verderbnis"
  overload_cleanse: "In Reichweite: {count}. Tilgt {change} Verderbnis"
  collect: "{value} Resonanz einsammeln"
  link: "{link} ({back} Ladung zurück)"
  link_crossing: "{damage} Schaden für jeden Gegner, der ihn kreuzt"
  link_crossings: "Je {damage} Schaden an {count} Kreuzungen"
  link_misses: Kreuzt keine Leylinie und träfe nichts
  link_standing: "{link}: {damage} Schaden pro Kreuzung"
  enemy: "{enemy}, {hp} LP"
  move: Hierher umziehen
  move_breaks: "{count} {count|Bogen würde|Bögen würden} abreißen"
  drag: "Auf einen Pylon: Bogen. Auf einen Knoten: Umzug"
  carry_move: Klicke auf einen freien Knoten
  carry_link: Klicke auf einen zweiten Pylon
  build_hammer: Hammer bauen
  carry_hammer: Klicke auf einen freien Knoten für den Hammer
  enemy_sized: "{enemy}, Größe {size}, {hp} LP"
  pounds: Betäubt Pylonen im Umkreis von {radius} für {seconds} s
  stunned: Noch {seconds} s betäubt
  dark: "Noch {seconds} s erloschen: Ein Ende ist betäubt"

how_to_play:
  title: Spielanleitung
  conduit: Klicke auf die goldenen Knoten, um an den Leylinien Pylonen zu bauen.
  spawn: Über diese Linien kriechen verderbte Kreaturen heran. Vernichte sie, bevor sie das Sturmtor erreichen.
  energy: Besiegte Gegner bringen Energie für Pylonen und Ausbau sowie Ladung für Blitze und Lichtbögen.
  resonance: Kommt keiner durch, hinterlässt die Welle einen Kristall. Seine Resonanz überdauert die Partie.
  flashes: Aufblitzen und Wackeln
  dismiss: Alles klar!

summary:
  defeat: Das Tor ist gefallen
  defeat_detail: Welle {wave} brach nach {time} durch. Deine Resonanz und deine Talente bleiben dir.
  defeat_overflow: Die Flut brach nach {time} durch. Deine Resonanz und deine Talente bleiben dir.
  victory: Flut überstanden
  victory_detail: Nach {time} steht das Tor noch. Steig auf und beginne stärker von vorn, oder sieh, wie lange du durchhältst.
  so_far: Zwischenstand
  so_far_detail: Welle {wave}, Spielzeit {time}.
  waves: Wellen gehalten
  perfect: Perfekte Wellen
  overflows: Fluten überstanden
  kills: Gegner besiegt
  leaks: Durchbrüche
  energy: Energie verdient
  resonance: Resonanz verdient
  damage: Schaden verursacht
  share: "{source}, {share} %"
  no_chart: Hier wächst Welle für Welle ein Diagramm.
  chapter: "Ende bei {time}\nTor {gate} LP, Verderbnis {corruption}\n{damage} Schaden verursacht"
  map: "{difficulty}, Seed {seed}"
  title_screen: Hauptmenü
  again: Gleiche Karte
  new: Neue Partie
  forgo: Kein Aufstieg
  forgo_tip: Startet eine neue Partie. Du verzichtest auf {resonance} Resonanz, die ein Aufstieg brächte.
  play_on: Weiter
  play_on_tip: Die Wellen nehmen kein Ende. Aufsteigen kannst du jederzeit, sogar wenn das Tor gefallen ist.
  prestige: Aufstieg…
  close: Zurück zum Spiel

prestige:
  title: Aufstieg
  tip: Beendet diese Partie gegen Resonanz, und die nächste beginnt mit Vorsprung. Ein Klick zeigt, was es dir brächte.
  card_reward: "+{resonance} Resonanz"
  card_count: "Aufstiege: {count}"
  card_more: Klick für Details
  earn: Du erhältst
  held: Bisher
  total: Danach
  working: "Perfekte Wellen: {perfect} × {per_perfect}. Fluten: {overflows} × {per_overflow}."
  working_first: " Erster Aufstieg: {bonus}."
  resets: Das endet
  resets_list: "Energie und Ladung\nVerderbnis\nPylonen und Bögen\nAusbau und Elemente\nWelle und Karte"
  keeps: Das bleibt
  keeps_list: "Deine ganze Resonanz\nElementtalente\nZusätzliche Knoten\nAlle übrigen Talente\nMeilensteine"
  next: Deine nächste Partie
  next_start: Start mit Bögen, {energy} Energie und {charge} Ladung
  next_energy: "{percent} % mehr Energie als in der ersten Partie"
  next_legend: Ein legendärer {element@stem}pylon, geschenkt
  next_mastery: Elementtalente bis Stufe {level}
  next_enemies: Gegner mit {percent} % mehr LP
  tier_1: Das Tor wird golden und glüht in deinem Element, der Sturm wird wilder
  tier_2: Das Tor wird violett und knistert, das Land verdunkelt sich
  tier_3: Das Tor lodert orange in seinem eigenen Sturm
  tier_other: Die Welt sieht anders aus
  tier_later: Die Welt wandelt sich wieder mit Aufstieg {count}
  tier_last: Wilder wird der Sturm nicht mehr
  legend: "Wähle das Element deines legendären Pylons. Er hat zusätzlich {damage} % Schaden und {range} % Radius."
  final: Das beendet die Partie endgültig.
  summary: Bilanz
  cancel: Abbrechen
  confirm: Aufsteigen!
