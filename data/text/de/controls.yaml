# Keys, gamepads and their bindings. docs/languages.md has the glossary.

controls:
  title: Steuerung
  keys_0: Taste
  keys_1: Zweite Taste
  pad_0: Gamepad
  group_cursor: Zeiger
  group_time: Zeit
  group_powers: Kräfte
  group_conduits: Pylonen
  group_screen: Leiste und Menüs
  group_app: Überall
  advice_mouse: Klicke auf eine Taste, um sie zu ändern. Ein Punkt zeigt, was du geändert hast.
  advice: "{use} ändert eine Taste, {clear} löscht sie. Ein Punkt zeigt, was du geändert hast."
  press: Jetzt drücken
  waiting_keys: "Drücke eine Taste für „{action}“. {cancel} bricht ab."
  waiting_pad: "Drücke einen Knopf für „{action}“. {cancel} bricht ab."
  bound: "„{action}“ liegt jetzt auf {key}."
  bound_elsewhere: "{key} gilt jetzt in jedem Spiel dafür, und nicht mehr für {losses}."
  lost_in: "„{other}“ in {game}"
  cleared: "Die Belegung für „{action}“ ist gelöscht."
  clear: Löschen
  done: Fertig
  taken: "{key} ist schon belegt"
  taken_body: "Dort liegt „{other}“. Übernimmt „{action}“ die Taste, liegt „{other}“ auf {left}."
  taken_last: "Dort liegt „{other}“. Übernimmt „{action}“ die Taste, geht „{other}“ leer aus."
  taken_yes: Übernehmen
  refused_fixed: "{key} ist fest belegt, damit du immer in die Menüs kommst."
  refused_of_menus: "Die Menüs brauchen {key}, und diese Aktion gilt auch dort."
  refused_unknown: "{key} lässt sich nicht belegen."
  refused_essential: "„{other}“ darf nicht leer ausgehen. Belege es erst anders."
  refused_no_pad: Schließe ein Gamepad an, um seine Knöpfe zu ändern.
  reset: Zurücksetzen
  reset_title: Steuerung zurücksetzen?
  reset_body: Alle Tasten und Knöpfe bekommen wieder ihre übliche Aufgabe.
  was_reset: Die Steuerung ist wieder die übliche.

pad:
  lost: Gamepad getrennt
  lost_body: Das Spiel wartet. Schließe es wieder an oder spiele mit Tastatur oder Maus weiter.
  lost_resume: Weiter
  erase: Löschen
  done: Fertig

key:
  none: Keine Taste
  shift: Umschalt
  lshift: Umschalt
  rshift: Umschalt
  control: Strg
  lcontrol: Strg
  rcontrol: Strg
  alt: Alt
  lalt: Alt
  ralt: AltGr
  tab: Tab
  backspace: Rücktaste
  delete: Entf
  insert: Einfg
  home: Pos1
  end: Ende
  page_up: Bild ↑
  page_down: Bild ↓
  caps_lock: Feststell
  print_screen: Druck
  menu: Menütaste
  arrow_up: ↑
  arrow_down: ↓
  arrow_left: ←
  arrow_right: →
  mouse2: Mittelklick
  mouse4: Maus 4
  mouse5: Maus 5
  pad_a: A
  pad_b: B
  pad_x: X
  pad_y: "Y"
  pad_lb: LB
  pad_rb: RB
  pad_lt: LT
  pad_rt: RT
  pad_ls: L3
  pad_rs: R3
  pad_back: Select
  pad_start: Start
  pad_up: Stick ↑
  pad_down: Stick ↓
  pad_left: Stick ←
  pad_right: Stick →
  pad_stick: Stick
  pad_rs_up: R-Stick ↑
  pad_rs_down: R-Stick ↓
  pad_rs_left: R-Stick ←
  pad_rs_right: R-Stick →

playstation:
  pad_a: Kreuz
  pad_b: Kreis
  pad_x: Quadrat
  pad_y: Dreieck
  pad_lb: L1
  pad_rb: R1
  pad_lt: L2
  pad_rt: R2
  pad_back: Share
  pad_start: Options

codex:
  pad: Gamepad
  pad_about: Das Steuerkreuz wirkt wie der linke Stick. Hältst du {shift}, kauft ein Ausbau so viele Stufen wie möglich, und Element oder Zielwahl gelten für alle Pylonen.
  key_up: Hoch
  key_down: Runter
  key_left: Links
  key_right: Rechts
  key_use: Bauen, auswählen oder drücken
  key_options: Menü von Knoten, Pylon oder Bogen
  key_back: Zurück aufs Feld oder abwählen
  key_panel: Zu Leiste, Kopfzeile oder Hinweisen
  key_next_enemy: Nächsten Gegner anvisieren
  key_zap: Blitz
  key_previous_tab: Leiste, dann voriger Reiter
  key_next_tab: Leiste, dann nächster Reiter
  key_fullscreen: Vollbild oder Fenster

cursor:
  no_enemy: Kein Gegner ist auf dem Feld
  no_options: Nur Knoten, Pylonen und Bögen haben ein Menü

prompt:
  cursor: Zeiger
  steer: Wählen
  build: Bauen
  select: Auswählen
  options: Aktionen
  zap: Blitz
  collect: Einsammeln
  overload: Entladung
  link: Bogen
  move: Umzug
  sell: Verkauf
  unlink: Lösen
  link_here: Bogen hierher
  move_here: Hierher umziehen
  hammer: Hammer
  hammer_here: Hammer bauen
  several: Mehrere
  press: Drücken
  all: Alle oder Max.
  next_enemy: Nächster Gegner
  panel: Leiste
  onward: Nächster Bereich
  tabs: Reiter
  field: Feld
  let_go: Abbrechen
  deselect: Abwählen
  menu: Menü
  call_wave: Welle rufen
  pause: Pause
  speed: Tempo
  help: Hilfe
  codex: Kodex

without_mouse:
  hint.build: Setze den Zeiger auf einen goldenen Knoten und baue mit {use} einen Pylon. Er schießt auf alles in Reichweite.
  hint.zap: Drücke {zap}, und das Tor trifft den gefährlichsten Gegner mit einem Blitz. {next_enemy} wählt einen anderen.
  hint.crystal: Eine perfekte Welle hinterlässt einen Kristall. Drücke darauf {use} und hol dir seine Resonanz.
  hint.upgrade: Wähle mit {use} einen Pylon aus, drücke {panel} und kaufe ihm in der Leiste eine Stufe.
  hint.link: Drücke auf diesem Pylon {options} und spanne einen Bogen über die Leylinie. Er trifft alle, die ihn kreuzen.
  hint.overload: Drücke {overload}, um das Tor zu entladen. Warte, bis mindestens {hits} Gegner in der Nähe {hits|ist|sind}.
  hint.prestige: Du kannst jetzt aufsteigen. Dieser Knopf zeigt, was es bringt. Ohne deine Bestätigung passiert nichts.
  toast.zap_detail: "{zap} trifft den gefährlichsten Gegner."
  toast.links_detail: Drücke auf einem Pylon {options} und wähle „Bogen“.
  toast.overload_detail: Drücke {overload}, wenn Gegner das Tor bedrängen.
  how_to_play.conduit: Setze den Zeiger auf einen goldenen Knoten und baue mit {use} einen Pylon an der Leylinie.
  hud.wave_tip: "{use} zeigt Zahlen und Verlauf. Schwierigkeit: {difficulty}."
  strip.zap_how: "{zap} löst den Blitz aus"
  strip.link_how: Drücke {options} auf einem Pylon
  tip.see_elements: "{use} öffnet den Reiter „Elemente“."
  tip.shift_for_all: Mit {shift} gilt es für alle Pylonen.
  conduit.build_next: Drücke {use} auf einem goldenen Knoten, um zu bauen, oder wähle einen Pylon aus.
  conduit.build_first: Drücke {use} auf einem goldenen Knoten, um deinen ersten zu bauen.
  conduit.all_built: Mehr kann das Tor nicht speisen. {use} wählt einen aus.
  conduit.move_tip: Wähle danach einen freien Knoten.
  conduit.link_tip: Wähle danach einen zweiten Pylon.
  upgrade.max_tip: So viele Stufen für diesen Pylon, wie deine Energie hergibt. Geht auch mit {shift} und der Karte.
  tool.zap_tip: "Trifft den Gegner unter dem Zeiger, sonst den gefährlichsten, mit {damage} Schaden. Nach {seconds} s wieder bereit. Fällt der Gegner, bekommst du {reward} Ladung zurück."
  tool.link_tip: "Verbindet zwei Pylonen quer über eine Leylinie. Der Lichtbogen trifft jeden Gegner, der ihn kreuzt: je länger, desto härter. Dazu brennt er mit {damage} Schaden pro Sekunde.\nJeder Bogen gibt {refund} Ladung zurück, und du kannst {limit} halten. {options} auf einem Pylon spannt einen, auf einem Bogen löst es ihn."
  tool.overload_tip: "Alles in der Nähe des Tors erleidet {damage} Schaden, und Pylonen verursachen {boost_seconds} s lang +{boost} % Schaden. Nach {seconds} s wieder bereit.\nBei weniger als {miss} {miss|Treffer|Treffern} steigt die Verderbnis um {gain}, ab {cleanse} sinkt sie um {loss}."
  tag.carry_move: Wähle einen freien Knoten
  tag.carry_link: Wähle einen zweiten Pylon
  prestige.tip: Beendet diese Partie gegen Resonanz, und die nächste beginnt mit Vorsprung. {use} zeigt, was es dir brächte.
  prestige.card_more: "{use} für Details"
  tag.carry_hammer: Wähle einen freien Knoten für den Hammer
  tool.hammer_tip: "{pound}\nDrücke hier und wähle dann einen freien Knoten. Geht auch mit {options} auf einem Knoten."
  toast.hammer_detail: Betäubt alles ringsum. Drücke {options} auf einem Knoten.
  hint.hammer: Baue einen Hammer neben einen Bogen, mit diesem Knopf oder mit {options} auf einem Knoten. Sein Schlag betäubt und lässt den Bogen erneut treffen.
  hint.circuit: Drücke auf diesem Pylon {options} und spanne einen Bogen die Striche entlang. Im Stromkreis erhalten alle drei {change} % Feuerrate.

with_pad:
  hint.upgrade: Wähle mit {use} einen Pylon aus, drücke {next_tab} und kaufe ihm in der Leiste eine Stufe.
