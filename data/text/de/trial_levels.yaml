refusal:
  not_in_trial: In dieser Prüfung nicht erlaubt

trial_tool:
  conduits: Pylonen
  upgrades: Ausbau
  zap: Blitz
  links: Bögen
  overload: Entladung
  hammer: Hammer
  purge: Umwandlung
  advanced: Spezialisierung

trial_goal:
  waves: Halte das Tor {count} {count|Welle|Wellen} lang
  sentence: "{words}."

trial_least:
  win: Bestehe die Prüfung
  gate_hp: Erhalte dem Tor mindestens {count} LP
  energy_left: Behalte mindestens {count} Energie übrig
  charge_left: Behalte mindestens {count} Ladung übrig
  conduits: Halte in einer Welle {count} {count|Pylon|Pylonen}
  links: Halte in einer Welle {count} {count|Bogen|Bögen}
  circuits: Kämpfe mit {count} {count|Stromkreis|Stromkreisen zugleich}
  attunements: Triff mit {count} {count|Art|Arten} von Elementbögen
  overload_hits: Triff {count} Gegner mit einer Entladung
  pound_hits: Triff {count} Gegner mit einem einzigen Hammerschlag
  merges: Lass Steine {count}-mal verschmelzen
  stone_size: Lass einen Stein auf Größe {count} wachsen
  conduit_kills: Besiege {count} Gegner mit Pylonen
  link_kills: Besiege {count} Gegner mit Bögen
  zap_kills: Besiege {count} Gegner mit dem Blitz
  overload_kills: Besiege {count} Gegner mit Entladungen
  conduit_damage: Verursache {count} % des Schadens mit Pylonen
  link_damage: Verursache {count} % des Schadens mit Bögen
  zap_damage: Verursache {count} % des Schadens mit dem Blitz
  overload_damage: Verursache {count} % des Schadens mit Entladungen

trial_most:
  leaks: Lass höchstens {count} Gegner durch
  seconds: Gewinne in höchstens {count} {count|Sekunde|Sekunden}
  energy_spent: Gib höchstens {count} Energie aus
  conduits: Nutze höchstens {count} {count|Pylon|Pylonen} zugleich
  links: Nutze höchstens {count} {count|Bogen|Bögen} zugleich
  zaps: Nutze höchstens {count} {count|Blitz|Blitze}
  overloads: Nutze höchstens {count} {count|Entladung|Entladungen}
  merges: Lass Steine höchstens {count}-mal verschmelzen
  stone_size: Lass keinen Stein über Größe {count} wachsen

trial_none:
  leaks: Lass keinen Gegner durch
  energy_spent: Gib keine Energie aus
  conduits: Nutze keinen Pylon
  links: Nutze keinen Bogen
  zaps: Nutze keinen Blitz
  overloads: Nutze keine Entladung
  merges: Lass keine Steine verschmelzen
  stone_size: Lass keine Steine verschmelzen

trial_progress:
  value: "{value}"
  of: "{value} / {count}"
  percent: "{value} %"

trial_name:
  first-light: Erstes Licht
  steady-hand: Ruhige Hand
  the-crossing: Die Furt
  last-stand: Letztes Gefecht
  four-winds: Vier Winde
  blink: Geistersprung
  hammer-time: Hammer und Amboss
  landslide: Bergsturz
  closed-circuit: Unter Strom
  titanfall: Titanensturz

trial_teaches:
  first-light: Bauen und Ausbauen
  steady-hand: Der Blitz
  the-crossing: Kurze und lange Bögen
  last-stand: Die Entladung
  four-winds: Elemente und ihre Bögen
  blink: Sturmgeister
  hammer-time: Hammer und Hammerstein
  landslide: Steine, die verschmelzen
  closed-circuit: Stromkreise
  titanfall: Titanen, mit allen Mitteln

trial_advice:
  first-light: Baue in den Kehren, wo ein Pylon jeden Gegner am längsten erreicht. Mach diese wenigen dann durch Ausbau stark.
  steady-hand: Lass die Pylonen einen Gegner verwunden und triff ihn hinter ihnen mit dem Blitz. Ein tödlicher Blitz gibt fast seine ganze Ladung zurück.
  the-crossing: Schüsse kommen gegen einen Schwarm nicht an, doch ein Bogen trifft jeden, der ihn quert. Ein langer trifft härter und kann die Linie dreimal kreuzen.
  last-stand: Überlass die Späher deinen Pylonen. Entlade erst, wenn die ganze Horde nah am Tor ist. Dann bezahlt sie dir die nächste Entladung.
  four-winds: Gib den Pylonen an der Linie der nächsten Welle Elemente und spanne Bögen darüber. Jedes Paar ergibt einen anderen, und du darfst in jeder Bauphase wechseln.
  blink: Sturmgeister springen hier an jedem Knoten vorbei, aber nie an einem Bogen. Spanne einen über die Linie und baue dort, wo sie landen.
  hammer-time: Lege deinen Bogen längs über die kurze Gerade links unten und baue einen Hammer daneben. Mit jedem Schlag trifft der Bogen erneut. Beschieße den Stein von fern, ehe er deine Pylonen betäubt.
  landslide: Steine, die sich berühren, verschmelzen und betäuben dann in größerem Umkreis. Ein Hammer an einer Nebenlinie hält ihren Stein von den anderen fern. Beschieße sie in der Schleife rechts vom Tor und baue den Pylon darin aus.
  closed-circuit: Schließe das Dreieck, denn eine Entladung bricht auch im Stromkreis aus. Kommen zwei Horden, entlade, wenn eine am Tor und die andere im Stromkreis ist.
  titanfall: Ein verletzter Titan lässt Brut frei. Lege ihm Elementbögen in den Weg und umstelle sie mit starken Pylonen. Heb dir eine Entladung für das Ende auf.
