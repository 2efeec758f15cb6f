bastion:
  hud.health: Leben
  hud.health_tip: Was das Tor erreicht, kostet Leben, und bei 0 ist die Partie verloren. Das Ende eines Gefechts heilt {mending}.
  hud.gold: Gold
  hud.gold_tip: Damit zahlst du im Markt. Diese Welle bringt {pay}, ohne Durchbruch {flawless}.
  hud.level: Stufe {level}
  hud.level_tip: "{xp} von {needed} EP. Eine Welle bringt EP für besiegte Gegner, und jede Stufe einen Segen."
  hud.rewards_owed: "{count} Segen {count|wartet|warten}."
  hud.wave_of: Welle {wave} von {waves}
  hud.encounter_of: Gefecht {encounter} von {count}
  hud.track_tip: Welle {wave} von {waves} in Gefecht {encounter}. Eine hohle Marke ist eine Welle mit Durchbruch.
  hud.boss_comes: "{name} kommt mit Welle {wave}."
  hud.speed_tip: Wie schnell eine Welle läuft. Solange ein Stein angehoben ist, ruht der Zeitraffer.
  hud.paused_tip: Du kannst dich umsehen, aber weder anheben noch feuern. {key} setzt fort.

  hud.draft: Auswahl
  hud.draft_tip: "Eines davon bekommst du umsonst. Probiere es auf dem Brett aus: Es gilt erst, wenn du es absetzt."
  hud.skip: Passen
  hud.skip_tip: Nimm {gold} Gold statt eines Angebots.
  hud.market: Markt
  hud.market_tip: "Probiere alles erst auf dem Brett aus: Du zahlst erst, wenn du es absetzt."
  hud.reroll: Neue Waren
  hud.reroll_tip: Füllt alle Stände neu. In einer Pause kostet es jedes Mal mehr.
  hud.sold: Verkauft
  hud.price: "{gold} Gold"
  hud.from: ab
  hud.one_level: "+1 Stufe"
  hud.dearer_tip: Kostet {least} bis {most} Gold, je nach Stufe des Steins.
  hud.partners: Synergien
  hud.no_partners: Ohne Synergie
  hud.partner_tip: "{synergy}, je Kante mit {type}: {bonus}."
  hud.choose_boon: Wähle einen Segen
  hud.choose_boon_tip: Jede Stufe gibt einen, und er hält die ganze Partie.
  hud.boon_suits: Er hilft {count} deiner Steine.
  hud.boon_held: Du hast {held} von höchstens {most}.
  hud.boons: Segen und Talente
  hud.boons_tip: "Segen: {names}."
  hud.perks_tip: "Talente: {names}."
  hud.last_wave: Schaden zuletzt
  hud.last_wave_tip: Was jeder Stein auf dem Brett in der letzten Welle angerichtet hat.
  hud.dps: Ca. Schaden/s
  hud.dps_tip: Die Schätzung zählt Volltreffer, Sprünge, Explosion und Brand. Sie geht von einer Gruppe in Reichweite aus, die ein schmaler Strahl nur zeitweise trifft. Wohin du zielst, weiß sie nicht.
  hud.empty_board: Kein Stein steht auf dem Brett.
  hud.others: Andere Steine
  hud.sold_pieces: "{count} {count|verkaufter Stein|verkaufte Steine}"
  hud.call: Welle {wave} rufen
  hud.call_tip: Startet die Welle. Dann kannst du Steine anheben, aber nicht handeln.
  hud.first.choose_a_boon: Wähle erst einen Segen
  hud.first.draft_first: Erst auswählen oder passen
  hud.doubt.empty: Das Brett ist leer
  hud.doubt.tray: "{count} {count|Stein|Steine} noch in der Ablage"

  hud.coming: "{count} Gegner"
  hud.left: noch {count}
  hud.wave_tip: Sie fallen, wenn du die Welle rufst, und zwar in den Spalten, die der Himmel zeigt.
  hud.wave_fought_tip: "Besiegt: {kills}. Durchgebrochen: {leaks}."
  hud.pays: "+{pay}, makellos +{flawless}"
  hud.enemy_health: Hat {health} LP.
  hud.synergies: Synergien
  hud.synergies_tip: Arten mit gemeinsamer Kante stärken einander, mit jeder Kante mehr. Das Brett wird auf {damage} Schaden pro Sekunde geschätzt.
  hud.synergy_tip: "{types}: {count} {count|Kante|Kanten}."
  hud.no_synergies: Sie entstehen, wo sich passende Arten berühren.
  hud.tray: Ablage
  hud.tray_tip: Fasst bis zu {most} {most|Stein|Steine}. Hier tun sie nichts.
  hud.in_tray_tip: "{gist}. Setz ihn zwischen den Wellen aufs Brett."
  hud.sell: Verkaufen
  hud.sell_for: Für {gold} Gold verkaufen
  hud.sell_tip: Bring zwischen den Wellen einen Stein hierher, und du bekommst {percent} % seines Werts zurück.

  hud.at_level: "{name}, St. {level}"
  hud.times: "{name} ×{count}"
  hud.figure: "{name}: {value}"
  hud.a_second: "{value}/s"
  hud.fires: Feuert {way}.
  hud.beside: "{synergy} neben {type}"
  hud.whole_board: Ganzes Brett
  hud.costs: Preis
  hud.sells_for: Erlös
  hud.piece_health: Zustand
  hud.dealt: Schaden der Welle
  hud.pick_a_piece: Wähle einen Stein
  hud.goes_to_tray: Er passt nicht mehr und kommt in die Ablage

  hud.overload_tip: Der Strahl macht {damage} Schaden.
  hud.overload_ready: Bereit
  hud.overload_aiming: Wähle eine Spalte
  hud.overload_charging: Bereit in {seconds} s
  hud.focus_empty: Erschöpft

  hud.news.wave: Welle {wave}
  hud.news.wave_over: Welle vorbei
  hud.news.held: Welle {wave} gehalten
  hud.news.held_pay: "Makellos: +{gold} Gold, +{xp} EP."
  hud.news.breached: Welle {wave} überstanden
  hud.news.breached_pay: Es kostete {health} Leben. +{gold} Gold, +{xp} EP.
  hud.news.beaten: "{name} ist besiegt"
  hud.news.milestone: Gut gehalten
  hud.news.encounter: Gefecht {encounter} bestanden
  hud.news.mended: Das Tor heilt {health} Leben.
  hud.news.whole: Das Tor ist unversehrt.
  hud.news.level: Aufstieg
  hud.news.boon_waits: Wähle einen Segen.
  hud.news.synergy: Neue Synergie
  hud.news.each_edge: "{types}, je Kante: {bonus}."
  hud.news.row: Reihe bereit
  hud.news.row_fires: Die volle Reihe feuert auf den tiefsten Gegner.
  hud.news.boss: Boss
  hud.news.boss_falls: Der Boss ist gefallen
  hud.news.gust_left: "Bö: {count} nach links"
  hud.news.gust_right: "Bö: {count} nach rechts"
  hud.news.leak: "Tor: noch {count} Leben"
  hud.news.unlock: Freigeschaltet
  hud.news.unlocked_type: Eine neue Steinart, ab der nächsten Partie.
  hud.news.unlocked_perk: Ein Talent, ab der nächsten Partie.
  hud.news.unlocked_scenario: Ein neues Szenario für die nächste Partie.

  hud.summary.victory: Die Bastion hält
  hud.summary.victory_detail: Das Tor steht nach {waves} {waves|Welle|Wellen}, mit noch {health} Leben.
  hud.summary.defeat: Das Tor ist gefallen
  hud.summary.defeat_detail: Es fiel in Welle {wave} von {waves}, in Gefecht {encounter}.
  hud.summary.last_blow: "Zuletzt brach durch: {name}, in Spalte {column}."
  hud.summary.last_shot: "{name} gab den letzten Schuss ab, in Spalte {column}."
  hud.summary.practice: Es ist eine Übung und schaltet nichts frei.
  hud.summary.got_through: Was durchkam
  hud.summary.cost: "-{health} Leben"
  hud.summary.mostly: Meist in Welle {wave} und in Spalte {column}
  hud.summary.column: Spalte {column}
  hud.summary.columns: Verluste je Spalte
  hud.summary.advice: Was geholfen hätte
  hud.summary.unlocks: Neu freigeschaltet
  hud.summary.new_type: Steinart
  hud.summary.new_perk: Talent
  hud.summary.new_scenario: Szenario
  hud.summary.health: Leben nach jeder Welle
  hud.summary.damage: Schaden je Stein
  hud.summary.figures: Zahlen
  hud.summary.again: Noch einmal
  hud.advice.open: In {count|Spalte|den Spalten} {columns} stand kein Stein. Der Himmel zeigt, wo eine Welle fällt.
  hud.advice.tray: "{count} {count|Stein lag|Steine lagen} untätig in der Ablage."
  hud.advice.gold: "Deine übrigen {gold} Gold hätten gereicht für: {name}."
  hud.advice.synergies: Wenige deiner Steine bildeten Synergien. Jede Kante zwischen passenden Arten zählt.
  hud.advice.overload: Die Entladung war bereit. Feuere sie in eine volle Spalte.
  hud.advice.move: Heb in der Welle deinen besten Stein an, und trag ihn dorthin, wo die Gegner fallen.
  hud.figures.kills: Besiegte Gegner
  hud.figures.flawless: Makellose Wellen
  hud.figures.dodges: Ausweichmanöver
  hud.figures.synergies: Synergien zugleich
  hud.figures.level: Stufe
  hud.figures.time: Zeit in Wellen
