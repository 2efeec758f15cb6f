expedition:
  # The top bar.
  hud.lives_tip: Jedes Monster, das das Tor erreicht, kostet Leben. Bei 0 ist die Partie vorbei.
  hud.fortified: Die Befestigung fängt noch {count} Treffer ab. Sie sinkt jede Runde um 1.
  hud.gold_tip: Bezahlt Gelände, Türme, neues Ziehen und Händler.
  hud.wood_tip: Bezahlt Türme, Gebäude und Minen.
  hud.stone_tip: Bezahlt Forschung und die größten Bauten.
  hud.income_total: "Nächste Runde: +{amount}"
  hud.income_line: "+{amount} durch {source}"
  hud.income.base: das Tor
  hud.income.stipend: Belohnungen und Abkommen
  hud.income.branches: Abzweige des Pfads
  hud.times: "{name} ×{count}"
  hud.level: Stufe {level}
  hud.level_tip: "{xp} von {needed} EP. Besiegte Monster geben EP, und jede Stufe nach der Welle eine Belohnung zur Wahl."
  hud.rewards_owed: "{count} {count|Belohnung wartet|Belohnungen warten}."
  hud.element_level: "{element}: Stufe {level}"
  hud.element_tip: "Die Quellen liegen auf diesem Gelände: {terrain}. Die nächste Mine gibt diese Karte: {card}."
  hud.element_mastered: Gemeistert. Höher geht es nicht.
  hud.round: Runde {round}
  hud.round_tip: "Öffnet Zahlen und ein Diagramm. Schwierigkeit: {tier}."
  hud.phase.draft: Kartenwahl
  hud.phase.player: Dein Zug
  hud.phase.monster: Monsterphase
  hud.phase.cleared: Welle besiegt
  hud.phase.defeat: Niederlage
  hud.phase.retired: Sieg
  hud.boss_in: Boss in {count}
  hud.boss_now: Bosswelle
  hud.boss_tip: Alle {every} Runden kommt ein Boss. Du wählst sein Element, und der Sieg bringt eine Mine davon. Mit dem ersten ist die Partie gewonnen.
  hud.boss_unchosen: Du wählst sein Element zu Beginn der Runde.
  hud.speed_tip: Wie schnell die Monsterphase läuft. Das Animationstempo in den Optionen wirkt zusätzlich.
  hud.paused_tip: Du kannst weiter Karten spielen und Orte besuchen. {key} setzt fort.

  # The turn.
  hud.undo: Rückgängig
  hud.undo_tip: Nimmt den letzten Schritt zurück, wenn er keine Karte gezogen, nichts ausgelost und keinen Nebel gelichtet hat.
  hud.redraw: Neu ziehen
  hud.redraw_tip: Tauscht deine Handkarten für {fee} Gold gegen neue. Gehaltene Karten bleiben.
  hud.end_turn: Zug beenden
  hud.end_turn_tip: Ruft die Welle. Solange sie läuft, kannst du alle Karten außer Pfaden spielen.
  hud.under_way: Welle läuft
  hud.no_tower: Kein Turm steht
  hud.no_tower_tip: Du hast keinen Turm, also kommt jedes Monster durch.
  hud.out_of_range: Kein Turm in Reichweite
  hud.out_of_range_tip: Keiner deiner Türme erreicht den Pfad.

  # The wave.
  hud.coming: "{count} Monster"
  hud.left: noch {count}
  hud.wave_tip: Sie kommen, wenn du den Zug beendest, und betreten den Pfad an seinen offenen Enden.
  hud.wave_fought_tip: "Besiegt: {kills}. Durchgekommen: {leaks}."
  hud.flock_facts: "{hp} Gesundheit. Kostet am Tor {count} Leben."
  hud.counter: "Gegenmittel: {counter}."
  hud.elite: "Elite: {name}"
  hud.unseen: Keiner deiner Türme kann es sehen.
  hud.omen.monsters: Mehr Monster
  hud.omen.monsters_tip: Die nächste Welle hat {percent} % mehr Monster.
  hud.omen.spawners: Monsterbrutstätten
  hud.omen.spawners_tip: Sie bringen {percent} % mehr Monster, und jede Runde mehr, bis du sie zerstörst.
  hud.omen.notoriety: Aufgenommene Flüchtlinge
  hud.omen.notoriety_tip: Jede Welle hat {percent} % mehr Monster.
  hud.omen.xp: Mehr EP
  hud.omen.xp_tip: Die nächste Welle gibt {percent} % mehr EP.
  hud.omen.elite: Ein Elitemonster
  hud.omen.elite_tip: Es kommt mit der nächsten Welle, mit {times}-facher Gesundheit und EP.
  hud.omen.eclipse: Finsternis
  hud.omen.eclipse_tip: Alle Monster der nächsten Welle sind getarnt.
  hud.omen.study: Studium
  hud.omen.study_tip: Du ziehst noch {count} {count|Runde|Runden} lang eine Karte mehr.

  # Recipes, quests and places.
  hud.recipes: Rezepte
  hud.recipes_tip: Gelände in bestimmten Formen gibt einen Bonus. Hier stehen alle Rezepte.
  hud.recipes_rule: Eine Form zählt in jeder Drehung. Ein Feld gehört zu höchstens einem Rezept, und der höhere Rang hat Vorrang.
  hud.tier: Rang {tier}
  hud.tiles: "{terrain} ×{count}"
  hud.recipe_needs: "Braucht: {tiles}."
  hud.formed: Aktiv ×{count}
  hud.quests: Aufträge
  hud.fold_tip: Die Überschrift klappt die Liste ein.
  hud.boss_quest: Boss besiegen
  hud.boss_quest_tip: Er kommt mit Welle {wave}. Mit dem Sieg über ihn ist die Partie gewonnen.
  hud.quest_pays: Das bringt eine Belohnung deiner Wahl.
  hud.quest_done: erfüllt
  hud.aim.recipes: Aktive Rezepte
  hud.aim.tower_level: Höchste Turmstufe
  hud.aim.road: Länge des Pfads
  hud.aim.explored: Erkundete Felder
  hud.aim.buildings: Gebäude
  hud.aim.flawless_waves: Makellose Wellen
  hud.aim.mines: Elementminen
  hud.aim.sites_used: Genutzte Orte
  hud.task.recipes: Habe {goal} {goal|Rezept|Rezepte} zugleich aktiv.
  hud.task.tower_level: Bringe einen Turm auf Stufe {goal}.
  hud.task.road: Verlängere den Pfad auf {goal} {goal|Feld|Felder}.
  hud.task.explored: Befreie {goal} {goal|Feld|Felder} vom Nebel.
  hud.task.buildings: Errichte {goal} Gebäude.
  hud.task.flawless_waves: Besiege {goal} {goal|Welle|Wellen}, ohne dass ein Monster durchkommt.
  hud.task.mines: Baue {goal} {goal|Elementmine|Elementminen}.
  hud.task.sites_used: Nutze {goal} {goal|Ort|Orte}.
  hud.places: Orte
  hud.places_tip: Alles, was du besuchen kannst.
  hud.source: "Quelle: {element}"
  hud.mine: "Mine: {element}"

  # A hex's card, and the inspector.
  hud.fog: Nebel
  hud.fog_about: Gelände, Pfade und Spähertürme lichten den Nebel ringsum.
  hud.bare: Kahles Land
  hud.bare_about: Hier ist Platz für Gelände, einen Pfad oder die meisten Türme.
  hud.open_end: Offenes Ende
  hud.open_end_about: Hier kommen die Monster herein. Eine Pfadkarte schiebt es weiter hinaus.
  hud.to_gate: Weg zum Tor
  hud.mine_about: Sie hat ihre Stufe des Elements gegeben.
  hud.gives: Gibt
  hud.costs: "Kosten: {resource}"
  hud.each_round: "{resource} pro Runde"
  hud.next_life: Nächstes Leben
  hud.rounds: "{count} {count|Runde|Runden}"
  hud.level_tag: St. {level}
  hud.recipe_tag: Rezept
  hud.visit: Besuchen
  hud.hexes: "{count} {count|Feld|Felder}"
  hud.hexes_a_second: "{value} Felder/s"
  hud.per_second: "{value}/s"
  hud.seconds: "{seconds} s"
  hud.chance: "{chance} Chance"
  hud.stat.dps: Schaden pro Sekunde
  hud.stat.damage: Schaden pro Treffer
  hud.stat.rate: Feuerrate
  hud.stat.range: Reichweite
  hud.stat.crit: Kritische Chance
  hud.stat.chain: Kettentreffer
  hud.stat.splash: Wirkungsradius
  hud.stat.health: Gesundheit
  hud.stat.shield: Schild
  hud.stat.armour: Rüstung
  hud.stat.speed: Tempo
  hud.stat.toll: Leben am Tor
  hud.bonus.research: Forschung
  hud.bonus.training: Ausbildung
  hud.bonus.neighbours: Durch Nachbarn
  hud.inspector: Inspektor
  hud.inspector_idle: Zeige auf einen Turm oder ein Monster, oder blättere mit den Pfeilen unten.
  hud.inspect_previous: Voriger Turm oder voriges Monster
  hud.inspect_next: Nächster Turm oder nächstes Monster
  hud.dealt: Schaden dieser Welle
  hud.hidden: Für Türme unsichtbar
  hud.revealed: Enttarnt
  hud.mired: Vom Land gebremst

  # News.
  hud.news.round: Runde {round}
  hud.news.boss_next: "Runde {round}: Der Boss naht"
  hud.news.wave: Welle {wave}
  hud.news.cleared: Welle {wave} besiegt
  hud.news.elite: "{name}"
  hud.news.boss: Boss
  hud.news.boss_falls: Der Boss ist gefallen
  hud.news.leak: "Tor getroffen: noch {count} Leben"
  hud.news.absorbed: Die Befestigung hält
  hud.news.recipe: Rezept gebildet
  hud.news.found: Entdeckt
  hud.news.spawner: Jede Runde {percent} % mehr Monster, bis du sie zerstörst.
  hud.news.research: Forschung fertig
  hud.news.element: Element gestiegen
  hud.news.quest: Auftrag erfüllt
  hud.news.level: Aufstieg
  hud.news.reward_waits: Nach der Welle wählst du eine Belohnung.
  hud.news.won: Die Partie ist gewonnen.
  hud.news.unlock: Freigeschaltet
  hud.news.unlocked_card: Ab der nächsten Partie in der Kartenwahl.
  hud.news.unlocked_tier: Eine höhere Schwierigkeit für die nächste Partie.

  # After a wave, and after a run.
  hud.cleared: Welle {wave} besiegt
  hud.flawless: "Welle {wave}: makellos"
  hud.this_wave: Diese Welle
  hud.damage_by_tower: Schaden nach Turm
  hud.tower_at_level: "{name}, Stufe {level}"
  hud.others: Andere Türme
  hud.next_wave: "Als Nächstes: Welle {wave}"
  hud.coming_income: Nächste Einnahmen
  hud.next_round: Nächste Runde
  hud.next_round_tip: Zahlt die Einnahmen aus und gibt neue Karten.
  hud.next_round_key: Weiter mit {key}.
  hud.boss_returns: Der Boss kam durch und kehrt zurück.
  hud.retire: Partie beenden
  hud.retire_tip: Der Boss ist besiegt, also zählt sie als Sieg.
  hud.figure.kills: Besiegte Monster
  hud.figure.leaks: Durchgekommen
  hud.figure.lives: Übrige Leben
  hud.figure.xp: Gewonnene EP
  hud.figure.time: Dauer
  hud.figure.level: Stufe
  hud.figure.cards: Gespielte Karten
  hud.figure.deck: Karten im Deck
  hud.figure.road: Länge des Pfads
  hud.figure.explored: Erkundete Felder
  hud.summary.defeat: Das Tor ist gefallen
  hud.summary.defeat_detail: Es fiel in Welle {wave}. Erfüllte Aufträge zählen trotzdem.
  hud.summary.won_and_fell: Ein Sieg und ein letztes Gefecht
  hud.summary.won_and_fell_detail: Du hast den Boss besiegt und das Tor bis Welle {wave} gehalten.
  hud.summary.victory: Sieg
  hud.summary.victory_detail: Der Boss ist besiegt, und das Tor steht auch nach Welle {wave}.
  hud.summary.so_far: Die Partie bisher
  hud.summary.so_far_detail: Dies ist Runde {wave}.
  hud.summary.practice: Es ist eine Übung und schaltet nichts frei.
  hud.summary.got_through: Was durchkam
  hud.summary.unlocks: Neu freigeschaltet
  hud.summary.new_card: Karte
  hud.summary.new_tier: Schwierigkeit
  hud.summary.figures: Zahlen
  hud.summary.damage: Schaden nach Turmart
  hud.summary.outgrown: "{name}, vor dem Ausbau"
  hud.summary.no_damage: Kein Turm hat Schaden gemacht.
  hud.summary.lives_chart: Leben nach jeder Welle
