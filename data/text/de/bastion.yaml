bastion:
  shape.I: I-Strahl
  shape.O: O-Mörser
  shape.T: T-Fächer
  shape.S: S-Abpraller
  shape.Z: Z-Abpraller
  shape.J: J-Haken
  shape.L: L-Haken
  gist.I: Trifft die ganze Linie
  gist.O: Wirft Sprenggeschosse
  gist.T: Feuert dreifach
  gist.S: Prallt nach rechts
  gist.Z: Prallt nach links
  gist.J: Sucht Ziele links
  gist.L: Sucht Ziele rechts
  about.shape.I: Ein Strahl durch alles in seiner Linie. Stehend trifft er seine Spalte, liegend die Reihe über sich.
  about.shape.O: Wirft ein Geschoss, das in der Menge zerplatzt. Eine Drehung verlegt sein Zielgebiet.
  about.shape.T: Feuert drei Bolzen zugleich. Eine Drehung neigt oder weitet den Fächer.
  about.shape.S: Feuert nach rechts. Sein Bolzen prallt von den Wänden ab und springt vom Ziel weiter.
  about.shape.Z: Feuert nach links. Sein Bolzen prallt von den Wänden ab und springt vom Ziel weiter.
  about.shape.J: Wirft nach links einen Haken, der sein Ziel sucht und wieder hinaufzerrt.
  about.shape.L: Wirft nach rechts einen Haken, der sein Ziel sucht und wieder hinaufzerrt.
  fires.beams: Feuert Strahlen
  fires.bolts: Feuert Bolzen
  fires.homing: Feuert Suchgeschosse

  aim.up: senkrecht nach oben
  aim.level: waagerecht zu beiden Seiten
  aim.narrow: eng gefächert nach oben
  aim.wide: weit gefächert nach oben
  aim.fan_left: gefächert nach links
  aim.fan_right: gefächert nach rechts
  aim.steep_left: steil nach links
  aim.steep_right: steil nach rechts
  aim.slant_left: schräg nach links
  aim.slant_right: schräg nach rechts
  aim.low_left: flach nach links
  aim.low_right: flach nach rechts
  aim.flat_left: fast waagerecht nach links
  aim.flat_right: fast waagerecht nach rechts
  aim.zone_high: hoch über sich
  aim.zone_high_left: hoch nach links oben
  aim.zone_high_right: hoch nach rechts oben
  aim.zone_above: über sich
  aim.zone_above_left: nach links oben
  aim.zone_above_right: nach rechts oben
  aim.zone_above_far_left: weit nach links oben
  aim.zone_above_far_right: weit nach rechts oben
  aim.zone_round: dicht um sich
  aim.zone_round_left: dicht links neben sich
  aim.zone_round_right: dicht rechts neben sich

  type.plain: Granit
  type.fire: Feuer
  type.air: Luft
  type.earth: Erde
  type.earth@stem: Erd
  type.void: Leere
  type.prism: Prisma
  type.dynamo: Dynamo
  type.hammer: Hammer
  about.type.plain: Billiger, ehrlicher Stein, der etwas aushält.
  about.type.fire: Setzt seine Ziele in Brand, und Feuer schmilzt Rüstung.
  about.type.air: Feuert schnell und bröckelt schnell.
  about.type.earth: Die Mauer jedes Walls. Was er trifft, fällt langsamer.
  about.type.void: Macht Gegner für alle anderen Steine verwundbar.
  about.type.prism: Spröde. Es vervielfacht den Schaden der Steine, die es berühren.
  about.type.dynamo: Kämpft wenig und verdient in jeder Welle Gold.
  about.type.hammer: Langsame, schwere Schläge, die betäuben.

  synergy.masonry: Mauerwerk
  synergy.kiln: Brennofen
  synergy.chimes: Windspiel
  synergy.bedrock: Urgestein
  synergy.inferno: Inferno
  synergy.gale: Sturmbö
  synergy.rampart: Bollwerk
  synergy.wildfire: Lauffeuer
  synergy.magma: Magma
  synergy.sandstorm: Sandsturm
  synergy.rift: Riss
  synergy.eclipse: Finsternis
  synergy.thunderhead: Gewitter
  synergy.gravity: Schwerkraft
  synergy.refraction: Brechung
  synergy.kaleidoscope: Kaleidoskop
  synergy.windmill: Windmühle
  synergy.boiler: Dampfkessel
  synergy.quake: Beben
  synergy.anvil: Schmiede
  about.synergy.masonry: Stein, gut auf Stein gefügt.
  about.synergy.kiln: Ummauert brennt ein Feuer heißer.
  about.synergy.chimes: Im Wind klingt der Stein rein.
  about.synergy.bedrock: Wer hineinbeißt, verliert die Zähne.
  about.synergy.inferno: Flamme nährt Flamme.
  about.synergy.gale: Ein Wind treibt den nächsten.
  about.synergy.rampart: Eine Mauer, die zurückschlägt.
  about.synergy.wildfire: Funken reiten auf dem Wind von Feind zu Feind.
  about.synergy.magma: Glutflüssige Schüsse, die zerspritzen.
  about.synergy.sandstorm: Sand in jedem Flügel.
  about.synergy.rift: Je größer der Feind, desto mehr reißt er fort.
  about.synergy.eclipse: Eine schwarze Sonne, mit jeder Kante greller.
  about.synergy.thunderhead: Der Blitz findet die Schwachstelle, und dann die nächste.
  about.synergy.gravity: Einen Augenblick lang fallen sie aufwärts.
  about.synergy.refraction: Ein Licht geht hinein, und viele kommen heraus.
  about.synergy.kaleidoscope: Spiegel vor Spiegeln.
  about.synergy.windmill: Soll der Sturm doch etwas einbringen.
  about.synergy.boiler: Dampf für die Entladung des Tors.
  about.synergy.quake: Jeder Schlag erschüttert alles ringsum.
  about.synergy.anvil: Ein Hammer braucht seinen Amboss.

  trait.keen: Scharf
  trait.swift: Flink
  trait.sturdy: Robust
  trait.barbed: Dornig
  trait.forked: Gegabelt
  trait.heavy: Wuchtig
  about.trait.keen: Am besten für einen Stein, der hart trifft.
  about.trait.swift: Am besten für einen Stein, dessen Treffer mehr tun als schaden.
  about.trait.sturdy: Am besten in der obersten Reihe.
  about.trait.barbed: Am besten dort, wo Gegner nagen.
  about.trait.forked: Am besten gegen Schwärme.
  about.trait.heavy: Am besten dort, wo sich Gegner stauen.

  boon.whetstone: Wetzstein
  boon.tailwind: Rückenwind
  boon.mortar: Mörtel
  boon.hawk_eye: Falkenauge
  boon.resonance: Resonanz
  boon.bulwark: Schanze
  boon.tithe: Zehnt
  boon.haggler: Feilscher
  boon.capacitor: Kondensator
  boon.still_mind: Ruhiger Geist
  boon.plumb_line: Richtschnur
  boon.long_lens: Brennglas
  boon.powder_keg: Pulverfass
  boon.scatter: Streufeuer
  boon.rebound: Rückprall
  boon.barbs: Widerhaken

  perk.nest_egg: Notgroschen
  perk.steady_hands: Ruhige Hand
  perk.honed: Geschliffen
  perk.regular: Stammkunde
  perk.attuned: Einklang
  perk.deep_roots: Tiefe Wurzeln
  perk.mason: Steinmetz
  perk.storm_heart: Sturmherz
  perk.veteran: Veteran

  enemy.blot: Klecks
  enemy.mote: Flocke
  enemy.anvil: Amboss
  enemy.spitter: Speier
  enemy.wraith: Sturmgeist
  enemy.splitter: Spalter
  enemy.warden: Wächter
  enemy.bomber: Bomber
  enemy.lancer: Der Lanzer
  enemy.hive: Der Schwarmstock
  enemy.wyrm: Der Lindwurm
  enemy.gorgon: Die Gorgone
  about.enemy.blot: Ein Tropfen Verderbnis, der an allem nagt, was ihn aufhält.
  about.enemy.mote: Klein, schnell und nie allein.
  about.enemy.anvil: Langsam und schwer. Er zermürbt einen Stein rasch.
  about.enemy.spitter: Hängt am Himmel und speit auf deine Steine.
  about.enemy.wraith: Fährt durch Stein wie durch Nebel.
  about.enemy.splitter: Verwundet entlässt er seine Brut.
  about.enemy.warden: Fällt hinter einem Schild.
  about.enemy.bomber: Bombardiert aus der Höhe deinen besten Stein.
  about.enemy.lancer: Seiner Lanze weicht man nicht aus, man fängt sie ab.
  about.enemy.hive: Aus ihm fallen Gegner, die keine Warnung gezeigt hat.
  about.enemy.wyrm: Seine Böen wehen alle Gegner in andere Spalten.
  about.enemy.gorgon: Ein Stein, den ihr Blick trifft, erstarrt.
  counter.blot: Stell ihm irgendeinen Stein in den Weg.
  counter.mote: Strahlen, Explosionen und springende Bolzen treffen viele zugleich.
  counter.anvil: Halte ihn mit Erde auf, und triff ihn hart oder mit Feuer.
  counter.spitter: Heb den markierten Stein an, und ziele hoch, um ihn abzuschießen.
  counter.wraith: Keine Mauer hilft. Ziele auf seine Spalte.
  counter.splitter: Halte für seine Brut einen Stein unter ihm bereit.
  counter.warden: Feuere ohne Pause, damit sein Schild nicht nachwächst.
  counter.bomber: Halte deinen besten Stein oben, bis die Bombe eingeschlagen ist.
  counter.lancer: Schieb einen zähen Stein in die markierte Spalte, oder lass keine Spalte offen.
  counter.hive: Vermauere die Spalten darunter, und spar die Entladung für einen Schwarm.
  counter.wyrm: Bau in die Breite, und setz deinen besten Stein dorthin, wohin die Bö ihn trägt.
  counter.gorgon: Heb den markierten Stein an, bevor ihr Blick ihn trifft.
  habit.gusts: Alle {every} s versetzt eine Bö alle Gegner um {count} {count|Spalte|Spalten}, auch über den Rand hinweg.
  habit.aims_nearest: Markiert alle {every} s {count} {count|Feld|Felder} am nächsten Stein und trifft {warning} s später.
  habit.aims_strongest: Markiert alle {every} s {count} {count|Feld|Felder} an deinem stärksten Stein und trifft {warning} s später.
  habit.aims_gap: Markiert alle {every} s eine offene Spalte und trifft {warning} s später.
  habit.falls: Ein Schuss, den kein Stein abfängt, kostet {toll} Leben.
  habit.gives: "Ein Treffer bewirkt für {seconds} s: {status}."
  habit.brood: Verletzt entlässt es {count} × {kind}, insgesamt {times}-mal.
  habit.phases: Kein Stein hält ihn auf.
  habit.armour: Rüstung zieht von jedem Treffer bis zu {armour} ab.
  habit.shield: Sein Schild ist {percent} % seiner LP wert und wächst nach.
  habit.hover: Schwebt {seconds} s lang vor dem Fall.
  habit.resolve: Widersteht Betäubung, Zug und Zermalmen zu {percent} %.
  habit.toll: Ein Durchbruch kostet bis zu {toll} Leben, verwundet weniger.
  habit.final: Jeder Durchbruch kostet bis zu {toll} Leben, und der Boss kehrt wieder, bis er besiegt ist.

  status.slowed: Verlangsamt
  status.burning: Brennend
  status.exposed: Entblößt
  status.stunned: Betäubt
  status.petrified: Erstarrt
  status.dark: Erloschen
  about.status.slowed: Der Gegner fällt langsamer.
  about.status.burning: Jeder Treffer schürt ein Feuer, das dem Gegner schadet und seine Rüstung schmilzt.
  about.status.exposed: Die Deckung des Gegners ist offen.
  about.status.stunned: Der Gegner fällt nicht, nagt nicht und zielt nicht.
  about.status.petrified: Der Stein feuert nicht und lässt sich nicht anheben.
  about.status.dark: Ein zermürbter Stein feuert nicht und hält nichts auf, bis die Welle endet. Seine Nachbarn behalten ihre Synergien.

  scenario.storm: Der fallende Sturm
  scenario.eclipse: Die lange Finsternis
  about.scenario.storm: Über dem Tor ist der Himmel aufgerissen.
  about.scenario.eclipse: Unter schwarzer Sonne reichen Mauern nicht.

  power.overload: Entladung
  power.row_beam: Reihenstrahl
  power.focus: Zeitlupe
  does.overload: Das Tor feuert eine Spalte hinauf, durch jeden Gegner darin. Nach {cooldown} s ist es wieder bereit.
  does.row_beam: Eine volle Reihe feuert alle {every} s quer übers Brett auf den tiefsten Gegner, solange all ihre Steine arbeiten.
  does.focus: Solange ein Stein angehoben ist, läuft die Zeit mit {percent} %. Der Vorrat reicht {seconds} s und füllt sich in {refill} s.

  stat.damage: Schaden
  stat.rate: Feuerrate
  stat.toughness: Zähigkeit
  stat.crit: Volltreffer
  stat.chain: Sprünge
  stat.splash: Explosion
  stat.push: Zug
  stat.crush: Zermalmen
  stat.thorns: Dornen
  stat.burn: Brand
  stat.slow: Bremsen
  stat.stun: Betäuben
  stat.expose: Entblößen
  stat.gold: Gold
  stat.recharge: Aufladen
  about.stat.damage: Was jeder Treffer anrichtet.
  about.stat.rate: Schüsse pro Sekunde.
  about.stat.toughness: Teilt den Schaden, den der Stein erleidet.
  about.stat.crit: Der Anteil der Treffer, die Volltreffer sind.
  about.stat.chain: Wie oft ein Treffer auf weitere Gegner überspringt.
  about.stat.splash: Wie viele Felder weit ein Treffer explodiert.
  about.stat.push: Wie viele Felder ein Treffer den Gegner hinaufzerrt.
  about.stat.crush: Der Anteil seiner vollen LP, den ein Treffer dem Gegner zusätzlich nimmt.
  about.stat.thorns: Schadet allem, was am Stein nagt, mit diesem Anteil seines Schadens pro Sekunde.
  about.stat.burn: Der Anteil eines Treffers, der jede Sekunde weiterbrennt.
  about.stat.slow: Der Anteil seines Tempos, den ein Treffer dem Gegner nimmt.
  about.stat.stun: Der Anteil der Treffer, die betäuben.
  about.stat.expose: Der Anteil der Treffer, die den Gegner entblößen.
  about.stat.gold: Gold für jede Welle, in der der Stein auf dem Brett steht.
  about.stat.recharge: Wie viel schneller sich die Entladung auflädt.
  adds.damage: "{amount} % Schaden"
  adds.rate: "{amount} % Feuerrate"
  adds.toughness: "{amount} % Zähigkeit"
  adds.crit: "{amount} % Volltreffer"
  adds.chain: "{amount} {amount|Sprung|Sprünge}"
  adds.splash: "{amount} Explosion"
  adds.push: "{amount} Zug"
  adds.crush: "{amount} % Zermalmen"
  adds.thorns: "{amount} % Dornen"
  adds.burn: "{amount} % Brand"
  adds.slow: "{amount} % Bremsen"
  adds.stun: "{amount} % Betäuben"
  adds.expose: "{amount} % Entblößen"
  adds.gold: "{amount} Gold je Welle"
  adds.recharge: "{amount} % Aufladen"
  times.damage: "×{factor} Schaden"
  times.rate: "×{factor} Feuerrate"
  times.toughness: "×{factor} Zähigkeit"

  favours.health: "{amount} Leben"
  favours.mending: "{amount} Heilung nach jedem Gefecht"
  favours.gold: "{amount} Gold"
  favours.pay: "{amount} % Gold aus Wellen"
  favours.xp: "{amount} % EP"
  favours.discount: "{amount} % auf Marktpreise"
  favours.synergy: "{amount} % Wirkung jeder Synergie"
  favours.overload: "{amount} % Schaden der Entladung"
  favours.focus: "{amount} % Zeitlupe"
  favours.row_beam: "{amount} % Schaden des Reihenstrahls"

  record.best_wave: Beste Welle
  record.wins: Gewonnene Szenarien
  record.encounters: Bestandene Gefechte
  record.bosses: Besiegte Bosse
  record.synergies: Synergien zugleich
  record.edges: Synergiekanten
  record.rows: Volle Reihen
  record.dodges: Ausweichmanöver
  record.level: Stufe
  goal.best_wave: Halte in einer Partie {count} {count|Welle|Wellen}
  goal.wins: Gewinne {count} {count|Szenario|Szenarien}
  goal.encounters: Bestehe in einer Partie {count} {count|Gefecht|Gefechte}
  goal.bosses: Besiege in einer Partie {count} {count|Boss|Bosse}
  goal.synergies: Habe {count} {count|Synergie|verschiedene Synergien} zugleich
  goal.edges: Habe {count} {count|Synergiekante|Synergiekanten} zugleich
  goal.rows: Habe {count} volle {count|Reihe|Reihen} zugleich
  goal.dodges: Weiche in einer Partie {count} {count|Schuss|Schüssen} aus
  goal.level: Erreiche Stufe {count}

  ware.piece: Stein
  ware.upgrade: Ausbau
  ware.retype: Neue Art
  ware.reshape: Neue Form
  ware.trait: Eigenschaft
  about.ware.piece: Ein weiterer Stein fürs Brett.
  about.ware.upgrade: Hebt einen Stein um eine Stufe. Jede kostet mehr.
  about.ware.retype: Ändert die Art eines Steins und damit seine Synergien.
  about.ware.reshape: Ändert die Form eines Steins. Art, Stufe und Eigenschaften bleiben.
  about.ware.trait: Gibt einem Stein eine bleibende Eigenschaft.
  title.upgrade: Ausbau
  title.retype: Wird zu {name}
  title.reshape: Wird zu {name}
  title.trait: "{name}"
  offer.upgrade: Einer deiner Steine steigt um eine Stufe.
  offer.retype: Einer deiner Steine wechselt seine Art zu {name}.
  offer.reshape: Einer deiner Steine wechselt seine Form zu {name}.
  offer.trait: Einer deiner Steine erhält die Eigenschaft {name}.

  sort.shape: Form
  sort.type: Steinart
  sort.trait: Eigenschaft
  sort.boon: Segen
  sort.perk: Talent
  sort.enemy: Gegner
  sort.mini_boss: Zwischenboss
  sort.boss: Boss

  say.sentence: "{words}."
  say.piece: "{type@stem}-{shape}"
  say.level: Stufe {level}
  say.part: "{name}: {bonus}."
  say.pair: "{first} + {second}"
  say.lone: "{first} + jede andere Art"
  say.pair_gains: "Beide Steine, je gemeinsamer Kante: {bonus}."
  say.lone_gains: "Andere Arten, je gemeinsamer Kante mit {first}: {bonus}."
  say.gift_all: "{bonus} für alle Steine"
  say.gift_shapes: "{shapes}: {bonus}"
  say.gift_type: "{type@stem}-Steine: {bonus}"
  say.gift_both: "{shapes} aus {type}: {bonus}"
  say.takes_more: Er erleidet {percent} % mehr Schaden.
  say.slows_by: Er verliert bis zu {percent} % seines Tempos.
  say.decays: Das lässt alle {every} s um {percent} % nach.
  say.lasts: Dauert {seconds} s.
  say.encounters: "{count} {count|Gefecht|Gefechte} mit insgesamt {fewest} bis {most} Wellen."
  say.bosses: "Bosse: {bosses}."
  say.harder: Gegner haben {percent} % mehr LP.
