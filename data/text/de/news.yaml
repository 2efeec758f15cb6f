# The toasts, warnings, milestones and hints of Defense. docs/languages.md has the glossary.

toast:
  paused: Pause
  paused_detail: "Bauen geht trotzdem.\nWeiter mit {key}."
  guided_detail: Lass dir Zeit und ruf dann die Welle.
  complete: Welle {wave} gehalten
  complete_detail: "+{energy} Energie"
  perfect: Perfekte Welle!
  perfect_detail: "Welle {wave}: +{energy} Energie, +{charge} Ladung und ein Kristall"
  perfect_unpaid: Perfekte Welle!
  perfect_unpaid_detail: "Welle {wave}: +{energy} Energie und +{charge} Ladung"
  forgiven: Zählt als perfekt
  forgiven_detail: "+{energy} Energie. Bis Welle {until} wird ein Durchbruch verziehen."
  first_wave: Sturm zieht auf
  first_wave_detail: Welle 1 ist unterwegs.
  branch: Der Boden birst
  branch_detail: Eine neue Leylinie. Nach dieser Welle kannst du dort bauen.
  line: Leylinie erwacht
  line_detail: Ab jetzt kommen auch hier Gegner.
  corruption: Verderbnis {level}
  corruption_detail: Gegner haben jetzt {bonus} % mehr LP.
  mercy: Gnadenfrist
  mercy_detail: Diese Bauphase dauert {seconds} s länger.
  rallied: Letzte Reserven
  rallied_detail: "{change} % Schaden bis zum Ende der Welle."
  overcharged: Überladen
  overcharged_detail: Aus {cost} Ladung {resonance|wurde|wurden} {resonance} Resonanz.
  overflow_next: Die Flut
  overflow_next_detail: Sie kommt als Nächstes, und nichts hält sie auf. Gib alles aus, was du hast.
  overflow_early: Die Flut
  overflow_early_detail: Sie kommt als Nächstes, wenn du jetzt nicht läuterst.
  survived: Der Sturm legt sich
  survived_detail: "+{resonance} Resonanz, und die Verderbnis ist fort."
  survived_unpaid: Der Sturm legt sich
  survived_unpaid_detail: Die Verderbnis ist fort.
  milestone: Meilenstein erreicht
  attuned: Ein neuer Elementbogen
  circuit: Ein Stromkreis!
  merged: Verschmolzen
  merged_detail: Aus zwei Steinen wurde einer, mit den LP beider.
  merged_pound: Er betäubt jetzt im Umkreis von {radius}, für {seconds} s.
  conduits: Rüste dich
  conduits_detail: Auf jeden goldenen Knoten passt ein Pylon.
  upgrades: "Neu: Ausbau"
  upgrades_detail: Wähle einen Pylon aus und verstärke ihn.
  zap: Blitz geladen
  zap_detail: Klicke auf einen Gegner, um ihn zu treffen.
  links: "Neu: Bögen"
  links_detail: Ziehe von einem Pylon zu einem anderen.
  hammer: "Neu: Hammer"
  hammer_detail: Betäubt alles ringsum. Du findest ihn neben der Entladung.
  purge: "Neu: Umwandlung"
  purge_detail: Aus übriger Energie wird jetzt Ladung.
  overload: "Neu: Entladung"
  overload_detail: Klicke auf das Tor, wenn Gegner es bedrängen.
  overcharge: "Neu: Überladung"
  overcharge_detail: Aus übriger Ladung wird jetzt Resonanz.
  element: "Neu: {element}"
  element_detail: Zu finden im Reiter „Elemente“.
  advanced: Spezialisierung
  advanced_detail: Wähle eine von vieren im Reiter „Talente“.
  prestige_teaser: Der Aufstieg naht
  prestige_teaser_detail: Sein Knopf zeigt, was er dir brächte.
  prestige: Aufstieg möglich!
  prestige_detail: Beginne stärker von vorn, wann immer du willst.

warning:
  incoming: Welle {wave} kommt in {seconds}
  overflow_incoming: Flut in {seconds}
  overflow_next: Die Flut steht bevor
  overflow: Die Flut bricht los!
  leak: Tor beschädigt!
  enemy: "Vorsicht: {enemy}"
  wraith: Sturmgeister nahen!
  titan: Die Titanen erwachen!
  stone: Hammersteine erwachen!
  boss: Ein Titan naht!

milestone:
  first_conduit: Erster Pylon
  first_conduit_cheer: Das Tor hat einen Wächter.
  first_blood: Erstes Blut
  first_blood_cheer: Einer weniger.
  wave_clear: Wellenbrecher
  wave_clear_cheer: Die erste Welle ist gebrochen.
  perfect_defense: Ohne Kratzer
  perfect_defense_cheer: Keiner kam ans Tor.
  first_link: Erster Bogen
  first_link_cheer: Der Funke springt über.
  first_element: In deinem Element
  first_element_cheer: Der Sturm hört auf dich.
  overload: Entladung
  overload_cheer: Alle auf einen Streich.
  wraith_slayer: Geisterjäger
  wraith_slayer_cheer: Zu spät gesprungen.
  titan_falls: Titanensturz
  titan_falls_cheer: Der Boden bebt noch.
  overflow_survivor: Fels in der Flut
  overflow_survivor_cheer: Das Schlimmste ist vorbei.
  first_prestige: Erster Aufstieg
  first_prestige_cheer: "Ein neuer Anfang, mit einem\nlegendären Pylon an deiner Seite."

reward:
  energy: "+{amount} Energie"
  charge: "+{amount} Ladung"
  resonance: "+{amount} Resonanz"
  cleanses: "-{amount} Verderbnis"

feat:
  conduits_one: Baue einen Pylon
  conduits: Besitze {count} Pylonen
  kills_one: Besiege einen Gegner
  kills: Besiege {count} Gegner
  kills_of: "Besiege {count} × {enemy}"
  waves_one: Halte eine Welle
  waves: Halte {count} Wellen
  perfect_waves_one: Halte eine Welle perfekt
  perfect_waves: Halte {count} Wellen perfekt
  links_one: Spanne einen Bogen
  links: Besitze {count} Bögen
  elements_one: Kaufe ein Element
  elements: Kaufe {count} Elemente
  overload_hits_one: Triff einen Gegner mit einer Entladung
  overload_hits: Triff {count} mit einer Entladung
  overflows_one: Überstehe eine Flut
  overflows: Überstehe {count} Fluten
  prestiges_one: Steig auf
  prestiges: Steig {count}-mal auf

hint:
  build: Klicke auf einen goldenen Knoten, um einen Pylon zu bauen. Er schießt auf alles in Reichweite.
  zap: Klicke auf einen Gegner, und das Tor trifft ihn mit einem Blitz.
  crystal: Eine perfekte Welle hinterlässt einen Kristall. Klicke darauf und hol dir seine Resonanz.
  line: Auch über diese Leylinie werden Gegner kommen. Baue daneben.
  upgrade: Wähle einen Pylon aus und kaufe ihm in der Leiste eine Stufe.
  link: Ziehe von diesem Pylon zu einem jenseits der Leylinie. Der Bogen trifft alle, die ihn kreuzen.
  overload: Klicke auf das Tor, um es zu entladen. Warte, bis mindestens {hits} Gegner in der Nähe {hits|ist|sind}.
  element: Kaufe ein Element im Reiter „Elemente“. Es ändert, wie ein Pylon kämpft.
  attune: Weise dein Element jetzt einem Pylon zu, oder allen. Zwischen den Wellen wechselst du es kostenlos.
  advanced: Wähle im Reiter „Talente“ eine Spezialisierung. Sie gilt für alle deine Pylonen.
  purify: Läutern senkt die Verderbnis und repariert das Tor. Hohe Verderbnis macht Gegner zäher.
  shop: Gib Resonanz im Reiter „Talente“ aus. Was du dafür kaufst, gilt in jeder Partie.
  purge: Zu wenig Ladung? Die Umwandlung im Reiter „Ausbau“ macht welche aus Energie.
  overcharge: Ladung übrig? Die Überladung im Reiter „Ausbau“ macht daraus Resonanz.
  prestige: Du kannst jetzt aufsteigen. Klicke hier und sieh, was es bringt. Ohne deine Bestätigung passiert nichts.
  hammer: Klicke hier und dann auf einen Knoten neben einem Bogen, um einen Hammer zu bauen. Sein Schlag betäubt und lässt den Bogen erneut treffen.
  stone: Ein Hammerstein betäubt deine Pylonen und löscht ihre Bögen. Vernichte ihn zuerst, bevor ein zweiter dazustößt.
  pair: Gib auch diesem Pylon ein Element. Ein Bogen mit Elementen an beiden Enden erhält eine Kraft, wie der Reiter „Elemente“ zeigt.
  circuit: Ziehe von diesem Pylon die Striche entlang, um einen Stromkreis zu schließen. Alle drei erhalten dann {change} % Feuerrate.
