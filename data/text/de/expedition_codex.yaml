expedition:
  codex.play_section: Regeln
  codex.towers_section: Türme
  codex.land_section: Land
  codex.buildings_section: Gebäude
  codex.monsters_section: Monster
  codex.places_section: Orte
  codex.events_section: Ereignisse
  codex.progress_section: Ziele
  codex.controls_section: Tasten

  codex.rounds: Eine Partie
  codex.rounds_about: Du setzt ein Tor in unbekanntes Land und baust aus Karten seine Verteidigung und den Pfad, den die Monster gehen. Besiege den Boss der Welle {wave}, um zu gewinnen; danach hörst du auf oder spielst weiter. Jede Runde hat drei Phasen.
  codex.phase_player: Du erhältst Einnahmen, ziehst Karten, spielst sie und besuchst Orte. Schritte lassen sich zurücknehmen.
  codex.phase_monster: Die Welle zieht zum Tor, und die Türme feuern. Alle Karten außer Pfaden lassen sich weiter spielen, auch in der Pause.
  codex.phase_cleared: Du wählst Belohnungen und siehst, was die nächste Welle bringt.
  codex.map: Die Landkarte
  codex.map_about: Nebel verbirgt Gelände und Orte, bis eine Geländekarte, ein Pfad oder ein Späherturm ihn lichtet. Die Monster kommen an den offenen Enden des Pfads herein; ein längerer Pfad hält sie also länger unter Beschuss. Er räumt das Gelände, das er kreuzt, und keine Karte darf ein offenes Ende einschließen. Gelände kommt auf kahles Land, auch unter einen Turm.
  codex.cards: Karten
  codex.cards_about: Gespielte und übrige Karten kommen auf den Ablagestapel, der gemischt wird, wenn der Nachziehstapel leer ist. Manche sind nach einigen Einsätzen erschöpft. Eine gehaltene Karte bleibt für die nächste Runde; die Gebühr kommt zurück, wenn du sie noch in dieser Runde loslässt oder spielst. Ein schlankes Deck bringt seine besten Karten öfter.
  codex.draft: Die Kartenwahl
  codex.draft_about: Eine Partie beginnt mit einem Deck aus {count} Karten, die du in diesen Schritten wählst. Freigeschaltete Karten kommen zur Auswahl hinzu.
  codex.resources: Rohstoffe
  codex.resources_about: "Die Einnahmen kommen zu Beginn jeder Runde: vom Tor, von Gebäuden, Rezepten, Belohnungen und Abzweigen des Pfads."

  codex.stacking: Stufen
  codex.stacking_about: Spiele eine Turmkarte auf einen Turm ihrer Art, um ihn zu erhöhen, bis Stufe {most}. Eine Karte mit mehreren Elementen erhöht ihn um ebenso viele Stufen, und ein höherer Rang eines Elements verwandelt einen niederen Turm. Auch Schwächungen wachsen und halten bis zu {longest}-mal so lange.
  codex.hits: Krit und Kette
  codex.hits_about: "Ein kritischer Treffer macht {factor}-fachen Schaden und verstärkt seine Schwächungen. Ein Kettentreffer springt mit {share} % des Schadens auf ein Monster im Umkreis von {radius} Feldern; über 100 % springt er mehrmals. Chancen sammeln sich von Treffer zu Treffer an: 20 % ist genau jeder fünfte."
  codex.elements: Elemente
  codex.elements_about: Eine Mine auf der Quelle eines Elements erhöht es um eine Stufe. Die erste gibt seine Turmkarte, jede weitere wertet die Karte auf. Mit zwei Elementen wird dir ihre Fusion angeboten.
  codex.factor: ×{factor}
  codex.free: Kostenlos

  codex.waves: Wellen
  codex.waves_about: Die nächste Welle ist immer zu sehen. Brutstätten, Flüchtlinge und Ereignisse bringen mehr Monster; über {most} hinaus werden sie stattdessen stärker. Ein Elitemonster kostet am Tor {elite} Leben.
  codex.bosses: Bosse
  codex.bosses_about: Alle {every} Wellen kommt einer, und du wählst sein Element. Der Sieg bringt eine Mine davon, oder {gold} Gold, wenn es nicht mehr steigen kann. Wer durchkommt, kehrt mit der nächsten Welle zurück.
  codex.debuff: Schwächung
  codex.on_sight: Wenn der Nebel weicht
  codex.on_visit: Beim Besuch

  codex.rewards: Belohnungen
  codex.rewards_about: Die zweite Stufe braucht {first} EP, jede weitere {step} mehr. Für eine Stufe oder einen Nebenauftrag wählst du nach der Welle eine von {offered} Belohnungen. Sie wachsen mit der Runde; dies sind die Werte in Runde {round}.
  codex.research: Forschung
  codex.research_about: Eine Schmiede arbeitet an einem Projekt zugleich, und jedes geht einmal pro Partie. Berge neben der Schmiede und eine Bibliothek verkürzen die Arbeit.
  codex.quests: Aufträge
  codex.quests_about: Der Hauptauftrag ist der Sieg über den Boss der Welle {wave}. Dazu hat jede Partie {count} dieser Nebenaufträge.
  codex.unlocks: Freischaltungen
  codex.unlocks_about: "Siege auf verschiedenen Schwierigkeiten und verschiedene Nebenaufträge erweitern die Kartenwahl. Bisher gewonnene Schwierigkeiten: {wins}. Erfüllte Nebenaufträge: {quests}."
  codex.tiers: Schwierigkeit
  codex.tiers_about: Du wählst sie für jede Partie. Die höheren öffnen sich mit deinen Siegen.
  codex.done: Erfüllt
  codex.unlocked: Frei
  codex.won: Gewonnen
  codex.after_tier: Erst {tier} gewinnen

  codex.mouse: Maus
  codex.mouse_about: All das geht auch in der Pause.
  codex.mouse_play_how: Karte und dann Feld anklicken, oder sie dorthin ziehen
  codex.mouse_play: Karte spielen
  codex.mouse_hold_how: Rechtsklick auf eine Karte
  codex.mouse_hold: Halten oder loslassen
  codex.mouse_select_how: Feld anklicken
  codex.mouse_select: Auswählen oder den Ort besuchen
  codex.mouse_pan_how: Landkarte ziehen
  codex.mouse_pan: Umsehen
  codex.mouse_zoom_how: Mausrad
  codex.mouse_zoom: Zoomen
  codex.keys: Tastatur
  codex.keys_about: Du kannst die Belegung in den Optionen ändern.
  codex.pad: Gamepad
  codex.pad_about: Mit gehaltenem {shift} springt der Cursor von einem wichtigen Feld zum nächsten.

  codex.fact_kind: Art
  codex.fact_cost: Kosten
  codex.fact_ground: Standort
  codex.fact_plays: Einsätze bis zur Erschöpfung
  codex.fact_price: Preis beim Händler
  codex.fact_draw: Karten pro Runde
  codex.fact_largest_hand: Größte Hand
  codex.fact_hold: Karte halten
  codex.fact_redraw: Neu ziehen
  codex.fact_smallest_deck: Kleinstes Deck
  codex.fact_elements: Elemente
  codex.fact_rate: Feuerrate
  codex.fact_range: Reichweite
  codex.fact_carries: Baugrund für
  codex.fact_source: Trägt Quellen von
  codex.fact_tier: Rang
  codex.fact_tiles: Felder
  codex.fact_given_by: Verursacht durch
  codex.fact_counter: Gegenmittel
  codex.fact_speed: Tempo
  codex.fact_toll: Leben am Tor
  codex.fact_first_wave: Erste Welle
  codex.fact_first_round: Ab Runde
  codex.fact_trigger: Wirkt
  codex.fact_terrain: Liegt auf
  codex.fact_on_map: Pro Landkarte

  codex.column_pick: Wahl
  codex.column_copies: Anzahl
  codex.column_among: Aus
  codex.column_resource: Rohstoff
  codex.column_start: Zu Beginn
  codex.column_income: Vom Tor
  codex.column_use: Zweck
  codex.column_level: Stufe
  codex.column_damage: Schaden
  codex.column_dps: Pro Sekunde
  codex.column_debuffs: Schwächungen
  codex.column_element: Element
  codex.column_elements: Elemente
  codex.column_source: Quelle auf
  codex.column_towers: Türme nach Stufe
  codex.column_fusion: Fusion
  codex.column_mine: Kosten der Mine
  codex.column_wave: Welle
  codex.column_monsters: Monster
  codex.column_health: Gesundheit
  codex.column_boss: Boss
  codex.column_round: Runde
  codex.column_effect: Wirkung
  codex.column_reward: Belohnung
  codex.column_from_level: Ab Stufe
  codex.column_project: Projekt
  codex.column_stone: Stein
  codex.column_rounds: Runden
  codex.column_quest: Auftrag
  codex.column_task: Aufgabe
  codex.column_record: Du
  codex.column_card: Karte
  codex.column_wins: Siege
  codex.column_quests: Nebenaufträge
  codex.column_tier: Schwierigkeit
  codex.column_lives: Leben
