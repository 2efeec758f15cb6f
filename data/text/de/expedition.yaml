expedition:
  card.forest: Wald
  card.mountain: Berg
  card.plain: Ebene
  card.river: Fluss
  card.swamp: Sumpf
  card.path: Pfad
  card.crossroad: Kreuzung
  card.arrow: Pfeilturm
  card.bombard: Bombarde
  card.scout: Späherturm
  card.frost: Frostturm
  card.flame: Flammenturm
  card.thorn: Dornenturm
  card.boulder: Felsturm
  card.ice: Eisturm
  card.inferno: Infernoturm
  card.overgrowth: Rankenturm
  card.fortress: Festungsturm
  card.steam: Dampfturm
  card.marsh: Morastturm
  card.erosion: Erosionsturm
  card.ash: Ascheturm
  card.magma: Magmaturm
  card.quake: Bebenturm
  card.maelstrom: Mahlstrom
  card.sunfire: Sonnenfeuer
  card.worldtree: Weltenbaum
  card.colossus: Koloss
  card.woodcutter: Holzfäller
  card.quarry: Steinbruch
  card.fishery: Fischerei
  card.harbor: Hafen
  card.herb_hut: Kräuterhütte
  card.toll_house: Zollhaus
  card.forge: Schmiede
  card.marketplace: Marktplatz
  card.library: Bibliothek
  card.trading_post: Handelsposten

  category.terrain: Gelände
  category.path: Pfad
  category.tower: Turm
  category.building: Gebäude
  category.essence: Essenz
  category.special: Besonders
  category.fusion: Fusion

  resource.gold: Gold
  resource.wood: Holz
  resource.stone: Stein
  resource.lives: Leben
  resource.xp: EP

  element.water: Wasser
  element.fire: Feuer
  element.nature: Natur
  element.earth: Erde

  recipe.mountain_range: Bergkette
  recipe.thicket: Dickicht
  recipe.wide_fields: Weite Felder
  recipe.rivercourse: Flusslauf
  recipe.moorland: Moorland
  recipe.storm_peak: Sturmgipfel

  site.hidden_cache: Verstecktes Lager
  site.event_field: Ereignisfeld
  site.merchant: Händler
  site.monster_spawner: Monsterbrutstätte
  site.ancient_watchtower: Alter Wachturm
  site.holy_spring: Heilige Quelle
  site.abandoned_mine: Verlassene Mine
  site.training_ground: Übungsplatz
  site.ancient_monolith: Uralter Monolith
  site.scholars_retreat: Gelehrtenklause
  site.refugee_camp: Flüchtlingslager
  site.element_source: Elementquelle

  event.magical_find: Magischer Fund
  event.bandit_raid: Banditenüberfall
  event.dark_prophecy: Dunkle Prophezeiung
  event.monster_migration: Monsterwanderung
  event.forgotten_knowledge: Vergessenes Wissen
  event.wandering_merchants: Fahrende Händler
  event.nature_awakening: Erwachen der Natur
  event.ruined_outpost: Verfallener Vorposten
  event.elite_vanguard: Elitevorhut
  event.eclipse: Finsternis
  event.wandering_builder: Wandernder Baumeister
  event.cartographer: Kartografin
  event.deforestation: Rodung

  reward.lives: Tor ausbessern
  reward.gold_income: Tribut
  reward.wood_income: Holzrechte
  reward.stone_income: Bruchrechte
  reward.gold: Beutel Gold
  reward.wood: Fuhre Holz
  reward.stone: Fuhre Stein
  reward.extra_draw: Zusatzkarte
  reward.recipe_bonus: Rezeptbonus
  reward.fortification: Befestigung
  reward.essence_boost: Essenzschub
  reward.tower_card: Turmkarte
  reward.terrain_card: Geländekarte
  reward.path_card: Pfadkarte
  reward.building_card: Gebäudekarte
  reward.special_card: Sonderkarte

  project.tempered_steel: Gehärteter Stahl
  project.clockwork: Uhrwerk
  project.ground_lenses: Geschliffene Linsen
  project.keen_edges: Scharfe Schneiden
  project.storm_coils: Sturmspulen
  project.surveying: Vermessung
  project.masonry: Mauerwerk
  project.minting: Münzprägung

  quest.boss: Besiege den Boss
  quest.landscaper: Landschaftsbau
  quest.architect: Hoch hinaus
  quest.long_way_round: Der lange Weg
  quest.pathfinder: In den Nebel
  quest.founder: Siedlung
  quest.unbroken: Ungebrochen
  quest.prospector: Schürfrechte
  quest.wayfarer: Auf Erkundung

  tier.calm: Brise
  tier.storm: Sturm
  tier.tempest: Orkan
  tier.cataclysm: Kataklysmus

  monster.normal: Normal
  monster.armored: Gepanzert
  monster.shield: Schild
  monster.fast: Schnell
  monster.stealth: Getarnt
  monster.boss_water: Der Ertrunkene König
  monster.boss_fire: Der Gluttyrann
  monster.boss_nature: Der Vater der Fäule
  monster.boss_earth: Der Herr der Grüfte

  debuff.slowed: Verlangsamt
  debuff.burning: Brennend
  debuff.poisoned: Vergiftet
  debuff.marked: Markiert
  debuff.frozen: Eingefroren
  debuff.rooted: Verwurzelt
  debuff.armor_break: Rüstungsbruch
  debuff.stunned: Betäubt
  debuff.kindled: Entfacht

  either: "{first} oder {rest}"
  one_of: "{first}, {rest}"

refusal:
  needs_gold: Braucht noch {missing} Gold
  needs_wood: Braucht noch {missing} Holz
  needs_stone: Braucht noch {missing} Stein
  needs_gold_wood: Braucht noch {gold} Gold und {wood} Holz
  needs_gold_stone: Braucht noch {gold} Gold und {stone} Stein
  needs_wood_stone: Braucht noch {wood} Holz und {stone} Stein
  needs_gold_wood_stone: Braucht noch {gold} Gold, {wood} Holz und {stone} Stein
  not_in_hand: Diese Karte ist nicht auf deiner Hand
  already_held: Diese Karte wird schon gehalten
  not_held: Diese Karte wird nicht gehalten
  between_rounds: Beginne zuerst die nächste Runde
  turn_not_ended: Beende erst deinen Zug und übersteh seine Welle
  nothing_to_redraw: Du hast keine Karte zum Tauschen
  nothing_to_draw: Es gibt keine andere Karte zu ziehen
  road_in_use: Der Pfad bleibt, solange Monster darauf gehen
  off_the_map: Das liegt außerhalb des Landes
  in_the_fog: Dieses Feld liegt noch im Nebel
  on_the_gate: Hier steht das Tor
  on_the_road: Hier verläuft der Pfad
  has_tower: Hier steht ein Turm
  has_building: Hier steht ein Gebäude
  has_site: Hier liegt ein besonderer Ort
  has_terrain: "Dieses Feld hat schon Gelände: {terrain}"
  other_tower: "Sie passt nicht auf diesen Turm: {tower}"
  far_from_end: Von keinem offenen Ende führt ein freier Weg von bis zu {reach} {reach|Feld|Feldern} hierher
  far_from_road: Von keiner Seite des Pfads führt ein freier Weg von bis zu {reach} {reach|Feld|Feldern} hierher
  no_route: Das würde ein offenes Ende einmauern und den Monstern keinen Weg lassen
  needs_ground: Braucht als Gelände {terrains}
  needs_beside: "Braucht als Nachbarfeld: {terrain}"
  fits_nowhere: Diese Karte passt auf kein sichtbares Feld
  nothing_on_offer: Keine solche Karte ist im Angebot
  element_mastered: Dieses Element kann nicht weiter steigen
  no_fog_near: Dort ist kein Nebel mehr zu lichten
  no_tower_beside: Baue zuerst einen Turm daneben, der noch steigen kann
  no_tower: Du hast keinen Turm, dem das helfen würde
  no_empty_terrain: Es gibt kein freies Gelände zum Roden
  nothing_to_visit: Hier gibt es nichts zu besuchen
  sold_out: Bis zur nächsten Runde ausverkauft
  deck_too_small: Dein Deck muss {least} {least|Karte|Karten} behalten
  forge_busy: Die Forschung dauert noch {rounds} {rounds|Runde|Runden}
  all_researched: Es gibt nichts mehr zu erforschen
  boss_unbeaten: Besiege zuerst den Boss
  nothing_to_choose: Es gibt nichts zu wählen
  no_such_option: Das steht nicht zur Wahl
  must_choose: Du musst dich entscheiden
  choice_open: Triff zuerst deine Wahl
  undo_in_own_turn: Rückgängig geht nur, bevor du den Zug beendest
  no_step_to_undo: "Nichts zurückzunehmen: Ziehen, Zufall und gelichteter Nebel sind endgültig"
