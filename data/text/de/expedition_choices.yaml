expedition:
  effect.gain: "{what}."
  effect.lose_lives: Verliere {count} Leben, aber nie das letzte.
  effect.income: "{what} in jeder Runde."
  effect.boon: Alle Türme erhalten {what}.
  effect.boon_draw: Ziehe jede Runde {count} {count|Karte|Karten} mehr.
  effect.boon_reach: Pfadkarten legen {count} {count|Feld|Felder} mehr.
  effect.card: Erhalte die Karte {what}.
  effect.pick: Wähle {what} für dein Deck.
  effect.shop: Sieh dir {offered} käufliche {offered|Karte|Karten} an.
  effect.thin: Entferne eine Karte aus deinem Deck.
  effect.study: Ziehe {count} {count|Runde|Runden} lang eine Karte mehr.
  effect.fortify: Das Tor fängt {count} Treffer ab, jede Runde einen weniger.
  effect.element: "{what} steigt um eine Stufe."
  effect.any_element: Eines deiner Elemente steigt zufällig um eine Stufe.
  effect.reveal_around: Lichtet den Nebel im Umkreis von {count} {count|Feld|Feldern}.
  effect.reveal_hexes: Lichtet den Nebel auf {count} {count|Feld|Feldern}.
  effect.reveal_terrain: Deckt {count} {count|Geländefeld|Geländefelder} im Nebel auf.
  effect.reveal_site: Deckt {count} {count|Ort|Orte} im Nebel auf.
  effect.monsters: Die nächste Welle hat {count} % mehr Monster.
  effect.notoriety: Jede Welle hat fortan {count} % mehr Monster.
  effect.wave_xp: Sie bringen {count} % mehr EP.
  effect.elite: Zur nächsten Welle stößt ein Elitemonster mit {count}-fachen LP und EP.
  effect.eclipse: Alle Monster der nächsten Welle sind getarnt.
  effect.raise_tower: Ein Turm deiner Wahl steigt um {count} {count|Stufe|Stufen}.
  effect.raise_neighbours: Türme daneben steigen um {count} {count|Stufe|Stufen}.
  effect.train_tower: Ein Turm deiner Wahl feuert dauerhaft {count} % schneller.
  effect.raze: Räume ein Gelände deiner Wahl für {count} seines Rohstoffs.
  effect.raze_for: Räume es für {what}.
  pick.tower: eine Turmkarte
  pick.terrain: eine Geländekarte
  pick.path: eine Pfadkarte
  pick.building: eine Gebäudekarte
  pick.special: eine Spezialkarte
  pick.fusion: einen Fusionsturm
  option.gold: Das Gold nehmen
  option.wood: Das Holz nehmen
  option.stone: Den Stein nehmen
  option.lives: Kraft schöpfen
  option.destroy: Zerstören
  option.climb: Hinaufsteigen
  option.drink: Trinken
  option.train: Eine Mannschaft drillen
  option.wake: Erwecken
  option.study: Studieren
  option.shelter: Sie aufnehmen
  option.mine: Eine Mine graben
  option.tear_down: Abreißen
  option.pay: Zahlen
  option.resist: Widerstand leisten
  option.embrace: Zu Ende hören
  option.ignore: Weiterziehen
  option.brace: Sich wappnen
  option.read: Lesen
  option.browse: Die Waren ansehen
  option.look: Hinsehen
  option.rebuild: Die Pläne retten
  option.loot: Die Truhe aufbrechen
  option.challenge: Die Forderung annehmen
  option.endure: Das Dunkel ertragen
  option.hire: Ihn ans Werk lassen
  option.clear: Sie arbeiten lassen
  option.play_on: Weiterspielen
  option.retire: Die Expedition beenden
  outcome.ignore: Nichts geschieht.
  outcome.pay: Dir geschieht nichts.
  outcome.tear_down: Der Ort nützt nichts mehr. Sein Feld wird frei.
  outcome.play_on: Dein Sieg bleibt dir. Die Wellen wachsen, und weitere Bosse folgen.
  outcome.retire: Kehre im Triumph heim und sieh dir den Lauf an.

  mood.positive: Glücksfall
  mood.negative: Unglück
  mood.choice: Entscheidung
  mood.timed: Vorzeichen
  story.magical_find: Der Blitz hat einen alten Stumpf gespalten, und in der Höhlung glimmt noch etwas.
  story.bandit_raid: Vermummte Reiter umstellen das Tor. Ihr Anführer nennt es Wegzoll.
  story.dark_prophecy: Eine blinde Seherin zählt an den Fingern ab, bis sie ihr ausgehen, und lächelt. Ob du den Rest hören willst?
  story.monster_migration: Mittags sind die Vögel fortgezogen. Seit der Dämmerung bebt der Boden.
  story.forgotten_knowledge: Unter einem Steinhaufen liegt das Tagebuch eines früheren Hüters. Die letzte Seite endet mitten im Wort.
  story.wandering_merchants: Drei Wagen voller Laternen knarren aus dem Nebel. Am Morgen werden sie fort sein.
  story.nature_awakening: Alle Knospen springen zugleich auf, und ein warmer Wind schlägt den Nebel zurück wie eine Decke.
  story.ruined_outpost: Das Dach hält keine Minute mehr. Die Zeit reicht für die Baupläne oder für die Truhe, nicht für beides.
  story.elite_vanguard: Etwas Großes rammt ein Banner an den Rand des Nebels und wartet auf deine Antwort.
  story.eclipse: Die Sonne schrumpft zum Ring, und die Schatten stehen auf. Leuchtfeuer hielten sie fern, doch Öl ist teuer.
  story.wandering_builder: Ein Steinmetz mustert deine Türme und seufzt. Für einen Teller Suppe zeigt er dir, wie es geht.
  story.cartographer: Sie habe sich vor Jahren verlaufen, sagt sie, aber alles genau aufgezeichnet.
  story.deforestation: Ein Trupp mit Sägen und Hacken sucht Arbeit. Er lässt nichts stehen und teilt die Ausbeute.
  story.hidden_cache: Jemand hat das hier in Eile vergraben und kam nie zurück.
  story.monster_spawner: Die Grube atmet, und jeder Zug ist tiefer als der vorige.
  story.ancient_watchtower: Die Hälfte der Stufen ist noch da. Die Spitze ragt aus dem Nebel.
  story.holy_spring: Das Wasser ist kalt und summt im selben Ton wie das Tor.
  story.abandoned_mine: Zwei Stollen, und das Holz reicht, um einen zu stützen.
  story.training_ground: Die Strohpuppen stehen noch in Reih und Glied, gespickt mit Pfeilen.
  story.ancient_monolith: Er erwacht nur ein einziges Mal. Was dann neben ihm steht, wächst.
  story.scholars_retreat: Der Kessel ist warm, die Bücher sind aufgeschlagen. Niemand ist daheim.
  story.refugee_camp: Sie arbeiten für einen Platz am Tor. Wovor sie flohen, folgt ihnen.
  story.element_source: Hier quillt rohe Kraft empor, genug für einen ganzen Turm.
  story.victory: Der Boss ist gefallen, und das Tor steht noch. Dieses Land hat nun einen Platz auf der Landkarte.

  choice.draft: Stelle dein Deck zusammen
  choice.step: Schritt {step} von {steps}
  choice.draft.terrain: Wähle ein Gelände. Es stärkt Türme, und Gebäude brauchen es.
  choice.draft.tower: Wähle deinen ersten Turm.
  choice.draft.building: Wähle ein Gebäude. Achte auf das Gelände, das es braucht.
  choice.draft.path: Wähle, wie du den Pfad legst.
  choice.draft.essence: Wähle ein Element. Minen im Land machen seinen Turm stärker.
  choice.suits: "Passt zu: {ground}"
  choice.lacks_ground: Gelände fehlt noch
  choice.mapped: Gelände liegt im Land
  choice.prize: "Lohn: {prize}"
  choice.counter: "Gut gegen ihn: {counter}."
  choice.free_mine: Sein Fall schenkt dir eine Mine. {gain}
  choice.becomes: Deine Karte {old} wird zu {new}.
  choice.owned: "{count} im Deck"
  choice.card: Eine neue Karte
  choice.card.about: Wähle {what} für dein Deck, ganz umsonst.
  choice.shop.about: Was du kaufst, kommt auf deine Hand und bleibt in deinem Deck.
  choice.thin.about: Entferne eine Karte für immer. Mindestens {least} bleiben im Deck.
  choice.research.about: Wähle ein Projekt. Sein Nutzen bleibt für den ganzen Lauf.
  choice.rounds: "{count} {count|Runde|Runden}"
  choice.level: Stufenaufstieg
  choice.quest: "Auftrag erfüllt: {quest}"
  choice.reward.about: Wähle deine Belohnung.
  choice.boss: Der Boss naht
  choice.boss.about: Er kommt mit der Welle dieser Runde. Wähle sein Element.
  choice.victory: Sieg
  choice.target.tower: Wähle einen Turm
  choice.target.tile: Wähle ein Feld
  choice.target.level: "{tower}, Stufe {level}"
  choice.target.haul: "{tile}: {haul}"
  choice.target.lit: Zeige auf ein leuchtendes Feld.
  choice.sort.reward: Belohnung
  choice.sort.research: Projekt
  choice.undo.tip: Nimm den Schritt zurück, der hierher geführt hat.
  choice.back.tip: Der Lauf wartet auf deine Antwort.
  choice.leave: Gehen
  choice.skip: Verzichten
  choice.undo: Rückgängig
  choice.peek: Zum Land
  choice.peek.tip: Lege das beiseite, um das Land anzusehen.
  choice.deck: Deck
  choice.deck.tip: Sieh dir deine Karten an.
  choice.back: "Zurück zu: {title}"
