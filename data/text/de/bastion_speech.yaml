bastion:
  speech.next: Gefecht {encounter}. Als Nächstes Welle {wave} von {waves}
  speech.health: Leben {hp} von {most}
  speech.standing: "{count} {count|Stein|Steine} auf dem Brett"
  speech.tray: "In der Ablage: {pieces}"
  speech.first: Zuerst {group}
  speech.then: Dann {group}
  speech.group: "{columns}: {foes}"
  speech.foes: "{count} {kind}"
  speech.open: "Ungeschützt: {columns}"
  speech.boon_waits: Wähle einen Segen
  speech.draft_waits: Nimm ein Angebot der Auswahl, oder verzichte

  speech.columns: "{count|Spalte|Spalten} {columns}"
  speech.span: "{first} bis {last}"
  speech.place: "{columns}, Reihe {row}"
  speech.above: Unter {count} {count|Gegner|Gegnern}
  speech.marked: Unter Beschuss!
  speech.aims: Feuert {way}
  speech.edges: "{synergy} an {count} {count|Kante|Kanten}"
  speech.deals: Etwa {damage} Schaden pro Sekunde
  speech.firepower: Der Schaden des Bretts geht von {before} auf {after}
  speech.fills_a_row: Füllt eine Reihe

  speech.in_hand: "{piece} in der Hand"
  speech.lifted: Angehoben
  speech.pick: "{offer}: Wähle einen Stein"
  speech.put_back: Zurückgelegt
  speech.placed: Abgesetzt in {place}
  speech.gained: "{piece} liegt in der Ablage"
  speech.stowed: In der Ablage
  speech.sold: Für {gold} Gold verkauft
  speech.changed: Jetzt {piece}, Stufe {level}
  speech.boon: "{boon} gewählt"
  speech.market: "Zu kaufen: {wares}"

  speech.wave: "Welle {wave}: {count} {count|Gegner|Gegner}"
  speech.flurry: Gleich {columns}
  speech.out: Gegner in {columns}
  speech.leak: Durchbruch droht in {columns}!
  speech.shot: Beschuss! {place}, {piece}
  speech.lance: "{columns} sperren!"
  speech.gust_left: Bö, {count} nach links!
  speech.gust_right: Bö, {count} nach rechts!
  speech.dodged: Ausgewichen
  speech.dark: "{piece} ist erloschen"
  speech.petrified: "{piece} ist erstarrt"
  speech.meter_empty: Volles Tempo!
  speech.overload_ready: Entladung bereit
  speech.gate_hit: Tor in Spalte {column} getroffen! Noch {hp} Leben
  speech.held: Welle {wave} gehalten, für {gold} Gold
  speech.breached: Welle {wave} überstanden, für {gold} Gold. Noch {hp} Leben
  speech.won: Das Tor steht. Du hast gewonnen.
