expedition:
  say.amount: "{amount} {what}"
  say.lives: "{amount} Leben"
  say.or: "{others} oder {last}"
  say.on: Auf {ground}
  say.beside: neben {ground}
  say.extends: Verlängert den Pfad um bis zu {count} {count|Feld|Felder}.
  say.branches: Öffnet einen Abzweig von bis zu {count} {count|Feld|Feldern}.
  say.branch_pays: Er bringt {income} pro Runde, aber auch Monster.
  say.lifts_fog: Lichtet Nebel im Umkreis {count}.
  say.forms: "{count} davon bilden das Rezept {recipe}."
  say.towers_on: Türme darauf erhalten {bonus}.
  say.towers_about: Türme darauf und daneben erhalten {bonus}.
  say.mires: Monster daneben sind {percent} % langsamer.
  say.fumes: Vergiftet Monster daneben mit {damage} Schaden pro Sekunde.
  say.per_tile: "{income} pro Runde je Feld."
  say.single: Schießt auf je ein Monster.
  say.splash: "Fläche: Radius {radius}."
  say.sweeps: Trifft alle in Reichweite.
  say.reveals: Enttarnt Monster.
  say.push: Spült {distance} Felder zurück.
  say.crush: Zermalmt Rüstung, Schild und bis zu {percent} % der vollen LP.
  say.neighbours: "Türme daneben: {bonus}."
  say.income: "{income} pro Runde."
  say.heals: "+1 Leben alle {count} {count|Runde|Runden}."
  say.draws: Ziehe {count} {count|Karte|Karten} mehr.
  say.hastens: "Forschung: {count} {count|Runde|Runden} kürzer."
  say.service_shop: Verkauft Karten.
  say.service_thin: Entfernt für {fee} Gold eine Karte aus deinem Deck.
  say.service_research: Erforscht für Stein dauerhafte Vorteile.
  say.sooner: "{count} {count|Runde|Runden} schneller"
  say.research_sooner: "Forschung {count} {count|Runde|Runden} schneller"
  say.discount: Forschung {percent} % günstiger
  say.per_neighbour: "{gain} je {what} daneben."
  say.per_neighbours: "{gain} je {per} Felder {what} daneben."
  say.spawns: Bringt mit jeder Runde {percent} % mehr Monster.
  say.site_event: Weicht hier der Nebel, geschieht etwas.
  say.site_shop: Bietet {count} {count|Karte|Karten} zum Kauf an.
  say.site_mine: "Eine Mine hebt {element} um eine Stufe: Das bringt oder verbessert die Turmkarte."
  say.its_element: ihr Element
  say.for_a_price: "{deed}: {cost}. {effect}"
  say.otherwise: "Oder: {effect}"
  gist.extends: Pfad +{count} {count|Feld|Felder}
  gist.branches: Neuer Abzweig
  gist.mires: Bremst den Pfad um {percent} %
  gist.single: Einzelziel
  gist.splash: Fläche
  gist.sweeps: Trifft alle
  gist.reveals: Enttarnen
  gist.push: Rückstoß
  gist.crush: Zermalmen
  gist.neighbours: Aura
  gist.lifts_fog: Sicht
  gist.slowed: Bremsen
  gist.burning: Brand
  gist.poisoned: Gift
  gist.marked: Markieren
  gist.frozen: Frost
  gist.rooted: Wurzeln
  gist.armor_break: Rüstbruch
  gist.stunned: Betäuben
  gist.kindled: Entfachen
  gist.income: "{income}"
  gist.heals: "+1 Leben alle {count} {count|Runde|Runden}"
  gist.draws: "+{count} {count|Karte|Karten} pro Runde"
  gist.hastens: Forscht schneller
  gist.service_shop: Verkauft Karten
  gist.service_thin: Dünnt das Deck aus
  gist.service_research: Forschung
  sort.plain: Turm
  sort.single: Elementturm
  sort.focus: Fokusturm
  sort.fusion: Fusionsturm
  sort.mastery: Meisterturm
  share.damage: "+{percent} % Schaden"
  share.range: "+{percent} % Reichweite"
  share.rate: "+{percent} % Feuerrate"
  share.crit: "+{percent} % Krit-Chance"
  share.chain: "+{percent} % Kettentreffer"
  dose.certain: "{dose}."
  dose.chance: "{dose} (zu {percent} %)."
  dose.slowed: "Bremst {seconds}\u00a0s um {slow} %"
  dose.burning: "Brand: {stacks} Stapel"
  dose.poisoned: "Gift: {seconds}\u00a0s lang {damage}/s"
  dose.marked: "Markiert: +{more} % Schaden"
  dose.frozen: "Friert {seconds}\u00a0s ein"
  dose.rooted: "Wurzelt {seconds}\u00a0s fest"
  dose.armor_break: "{seconds}\u00a0s lang -{armour} % Rüstung"
  dose.stunned: "Betäubt {seconds}\u00a0s"
  dose.kindled: Opfer bersten und geben das Feuer weiter
  dose.other: "{name} für {seconds}\u00a0s"

  trait.none: Es kann nichts Besonderes, kommt aber in Scharen.
  trait.armour: Rüstung fängt {armour} je Treffer ab, höchstens {most} %.
  trait.shield: Ein Schild von {percent} % der LP wächst nach.
  trait.fast: Läuft {factor}-mal so schnell.
  trait.stealthy: Türme sehen es erst, wenn es enttarnt ist.
  trait.immune: "Immun gegen: {statuses}."
  trait.desperation: Wird verletzt bis zu {percent} % schneller.
  trait.brood: Wirft verletzt {times}-mal {count} Diener ab.
  trait.stomp: "Betäubt alle {every}\u00a0s Türme für {seconds}\u00a0s."
  trait.resolve: Widersteht Fesseln zu {percent} %.
  counter.normal: Jeder Turm
  counter.armored: Schwere Treffer, Brand und Rüstungsbruch
  counter.shield: Dauerfeuer und Gift
  counter.fast: Sümpfe, Bremsen, Frost und Wurzeln
  counter.stealth: Ein Späherturm
  counter.boss_water: Dauerfeuer und Gift
  counter.boss_fire: Bremsen und Schaden nahe am Tor
  counter.boss_nature: Flächenschaden und Bremsen
  counter.boss_earth: Rüstungsbruch und hohe Reichweite
  status.slow: Es läuft langsamer, um höchstens {most} %.
  status.stops: Es kann sich nicht bewegen.
  status.hurts: Jeder Stapel verursacht {damage} Schaden pro Sekunde.
  status.decays: Stapel addieren sich, und jeweils {percent} % davon erlöschen.
  status.replaces: "Dosen addieren sich nicht: Die stärkste zählt."
  status.melts: Jeder senkt die Rüstung um {percent} %.
  status.breaks: Es verliert eine Weile seine Rüstung, ganz oder zum Teil.
  status.shield: Sein Schild ist {percent} % schwächer.
  status.exposed: Es erleidet aus allen Quellen {percent} % mehr Schaden.
  status.reveals: Es kann sich nicht tarnen.
  status.aura: "Monster im Umkreis von {radius} Feldern: {status}."
  status.blast: Stirbt es, birst es mit {percent} % seiner vollen LP im Radius {radius} und gibt sein Feuer weiter.

  hand.held: Gehalten
  hand.costs: Kostet {cost}
  hand.price: Der Preis ist {cost}
  hand.free: Gratis
  hand.plays: Noch {count}-mal spielbar
  hand.stats: Schaden {damage}, {rate} Schüsse pro Sekunde, Reichweite {range} Felder
  hand.damage: Schaden je Treffer
  hand.rate: Schüsse pro Sekunde
  hand.range: Reichweite in Feldern
  hand.per_second: "{rate}/s"
  hand.stacks: "Auf denselben Turm gespielt: +{count} {count|Stufe|Stufen}."
  hand.recipe_line: "{name}, {count} in einer Reihe: {effect}"
  hand.recipe_cluster: "{name}, {count} eng beieinander: {effect}"
  hand.exhausts: Nach {count} weiteren {count|Einsatz|Einsätzen} erschöpft.
  hand.hold: "Rechtsklick: für die nächste Runde halten ({fee} Gold)."
  hand.release: "Bleibt für die nächste Runde. Rechtsklick: loslassen (+{fee} Gold)."
  hand.hold_key: "{key}: für die nächste Runde halten ({fee} Gold)."
  hand.release_key: "Bleibt für die nächste Runde. {key}: loslassen (+{fee} Gold)."
  pile.draw: Nachziehstapel
  pile.discard: Ablagestapel
  pile.exhausted: Erschöpft
  pile.all: Ganzes Deck
  pile.short.draw: Ziehen
  pile.short.discard: Ablage
  pile.short.exhausted: Erschöpft
  pile.short.all: Alle
  pile.about.draw: Von hier ziehst du. Die Karten sind sortiert, nicht in ihrer wahren Reihenfolge.
  pile.about.discard: Sie werden in den Nachziehstapel gemischt, sobald er leer ist.
  pile.about.exhausted: Sie sind verbraucht oder entfernt und kehren nicht zurück.
  pile.about.all: Alle Karten, die noch im Spiel sind, samt deiner Hand.
  pile.count: "{pile}: {count} {count|Karte|Karten}"
  pile.copies: "{count} {count|Exemplar|Exemplare}"
  pile.empty: Hier liegen keine Karten.
  pile.title: Dein Deck
  pile.close: Schließen
