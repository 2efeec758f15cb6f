# The codex of Defense. docs/languages.md has the glossary.

codex:
  enemies_section: Gegner
  arsenal_section: Arsenal
  elements_section: Elemente
  links_section: Bögen
  storm_section: Der Sturm
  currencies_section: Vorräte
  prestige_section: Aufstieg
  progress_section: Fortschritt
  controls_section: Steuerung

  desperation: Kurz vor dem Tod steigt das Tempo um {percent} %.
  blink: Ein Sprung alle {seconds} s führt {distance} weit, aber nie näher als {short} ans Tor.
  brood: "Bei {shares} LP {count|bricht|brechen} je {count} × {enemy} hervor."
  boss: Jede {every}. Welle bringt einen dieser Bosse mehr, jeweils eine Stufe stärker. Jeder hinterlässt einen Kristall mit {resonance} Resonanz pro Stufe.
  first_wave: Ab Welle {wave}
  first_seen: Ab Welle {wave}, bei Verderbnis {corruption}

  waves: Wellen
  waves_about: "Auf jede Welle folgt eine Bauphase von {seconds} s, doch du kannst die nächste früher rufen. Leylinien erwachen in den Wellen {lines}.\nKommt kein Gegner durch, ist die Welle perfekt: Sie tilgt die Verderbnis, die ihre Gegner gebracht haben, nicht aber die tiefe, und bringt {charge} Ladung und einen Kristall."
  corruption: Verderbnis
  corruption_about: "Je höher die Anzeige zu Beginn einer Welle steht, desto zäher sind die Gegner.\nIhr dunkler Teil ist die tiefe Verderbnis: {base}, dazu {per_wave} für jede Welle seit der letzten Flut. Sie lässt sich nicht läutern, und die Anzeige steht nie mehr als {band} darüber."
  overflow: Die Flut
  overflow_about: Endet eine Bauphase bei Verderbnis {cap}, kommt statt einer Welle die Flut und strömt {seconds} s lang herein. Ihre Gegner sind so stark wie in Welle {wave} oder in deiner letzten, wenn du schon weiter bist. Überstehst du sie, fällt die Anzeige auf 0, und du kannst aufsteigen oder weiterspielen.
  relief: Kleine Hilfen
  relief_about: "Die ersten Gegner haben nur {early} % ihrer LP und wachsen erst in den Rest hinein.\nBis Welle {until} gilt eine Welle auch mit {leaks} {leaks|Durchbruch|Durchbrüchen} als perfekt.\nWird {stuck} s lang keine Welle geschafft, verursachen Pylonen {boost} % Schaden, bis es gelingt.\nEinmal pro Partie, bei Verderbnis {mercy}, dauert die Bauphase {extra} s länger.\nElemente wechselst du zwischen den Wellen kostenlos, die Spezialisierung für {respec} Ladung.\nDie Überladung kann bei voller Ladung von selbst auslösen, damit nichts verloren geht.\nJede gesperrte Karte zeigt, wie viel noch fehlt."
  difficulties: Schwierigkeit
  difficulties_about: Du wählst sie zu Beginn einer Partie. Die Belohnungen sind überall gleich. Der übrige Kodex gilt für „Sturm“, vor dem ersten Aufstieg.

  conduit: Pylon
  conduit_about: Er steht auf einem Knoten und feuert zielsuchende Schüsse auf alles in seinem Radius. Der erste kostet {price} Energie, jeder weitere {step} mehr, höchstens aber {most}.
  targeting: Zielwahl
  targeting_about: Du stellst sie für jeden Pylon im Reiter „Pylonen“ ein. Erde und Leere suchen zuerst unter den Gegnern, die ihre Wirkung noch nicht spüren.
  link: Bogen
  link_about: Ein Lichtbogen zwischen zwei Pylonen. Er trifft jeden Gegner, der ihn kreuzt, und stoppt den Sprung eines Sturmgeists. Je länger er ist und je stärker seine Pylonen sind, desto härter trifft er. Der erste kostet {price} Ladung, jeder weitere {step} mehr, und {back} bekommst du zurück. Ihn zu lösen kostet nichts. Was Elemente an seinen Enden und ein Dreieck aus Bögen bewirken, steht unter „Bögen“.
  zap: Blitz
  zap_about: Das Tor trifft einen Gegner deiner Wahl. Fällt er, bekommst du {reward} Ladung zurück. Ein Fehlschlag kostet nichts.
  overload: Entladung
  overload_about: Das Tor trifft alles im Umkreis von {radius}, und Pylonen verursachen {seconds} s lang {boost} % Schaden. Jeder Treffer gibt {reward} Ladung zurück.

  element_terms: Kaufe es einmal pro Partie und weise es dann beliebig vielen Pylonen zu. Zwischen den Wellen wechselst du kostenlos.
  piercing_about: Ein Schuss durchschlägt sein Ziel und fliegt weiter.
  splash_about: Ein Schuss zerbirst beim Einschlag. Am besten gegen dichte Pulks.
  chain_about: Ein Schuss springt vom Ziel auf dessen Nachbarn über.
  frost_about: Ein Schuss unterkühlt sein Ziel, zusätzlich zu allem, was es schon bremst.

  energy: Energie
  energy_about: Damit bezahlst du Bau, Ausbau und Umzug der Pylonen und das Läutern. Jeder besiegte Gegner schickt eine Kugel über die Leylinie, jede Welle bringt einen Bonus, und während der Wellen gewinnen die Pylonen ein wenig dazu.
  charge: Ladung
  charge_about: Damit bezahlst du Blitze, Bögen, Entladungen, Elemente und Spezialisierungen. Was über das Maximum hinausgeht, verfällt.
  resonance: Resonanz
  resonance_about: "Der einzige Vorrat, der eine Partie überdauert, ob Sieg oder Niederlage. Gib sie im Reiter „Talente“ aus.\nEine perfekte Welle hinterlässt einen Kristall im Wert von 1 je {waves} {waves|Welle|Wellen}, aufgerundet. Auch Titanen, Fluten, die Überladung, manche Meilensteine und der Aufstieg bringen Resonanz. Lässt du einen Kristall liegen, bekommst du ihn nach {seconds} s von selbst."

  prestige: Aufstieg
  prestige_about: Hast du eine Flut oder Welle {wave} überstanden, kannst du die Partie gegen Resonanz beenden. Jede weitere Partie beginnt mit Bögen, einem legendären Pylon und mehr Energie, unter einem wilderen Sturm.
  legendary: Legendärer Pylon
  legendary_about: "Nach einem Aufstieg erwartet er dich an der ersten Leylinie, im Element deiner Wahl und mit zusätzlich {damage} % Schaden und {range} % Radius. Du kannst ihn ausbauen, verbinden und versetzen, aber nicht verkaufen.\nAb Stufe {level} seines Elementtalents springen seine Schüsse über: {effect}."
  mastery: Elementtalente
  mastery_about: Du kaufst sie für jedes Element einzeln und behältst sie für immer. Anfangs geht es bis Stufe {level}, mit jedem Aufstieg eine Stufe weiter.

  unlocks: Freischaltungen
  unlocks_about: In jeder Partie schaltest du sie aufs Neue frei.
  unlock_conduits: Pylonen
  unlock_upgrades: Ausbau
  unlock_zap: Hinweis auf den Blitz (er wirkt von Anfang an)
  unlock_links: Bögen
  unlock_hammer: Der Hammer
  unlock_purge: Umwandlung
  unlock_overload: Entladung
  unlock_overcharge: Überladung
  unlock_advanced: Spezialisierungen
  unlock_prestige_teaser: Der Knopf „Aufstieg“
  unlock_prestige: Aufstieg
  needs_waves: Nach Welle {count}
  needs_energy: mit {count} Energie
  needs_charge: mit {count} Ladung
  needs_overflows: oder nach {count} {count|Flut|Fluten}
  from_the_start: Von Anfang an
  milestones: Meilensteine
  milestones_about: Energie und Ladung gibt es in jeder Partie aufs Neue, Resonanz nur beim ersten Mal.
  reached: Ja

  mouse: Maus
  mouse_about: All das geht auch in der Pause. Ist kein Pylon ausgewählt, wirkt die Leiste auf alle.
  mouse_build_how: Klick auf einen goldenen Knoten
  mouse_build: Pylon bauen
  mouse_hammer_how: Rechtsklick auf einen Knoten, oder erst auf den Knopf „Hammer“
  mouse_hammer: Hammer bauen
  mouse_select_how: Klick auf einen Pylon oder ins Leere
  mouse_select: Auswählen oder abwählen
  mouse_zap_how: Klick auf einen Gegner
  mouse_zap: Blitz
  mouse_link_how: Pylon auf einen anderen ziehen
  mouse_link: Bogen spannen
  mouse_move_how: Pylon auf einen Knoten ziehen
  mouse_move: Umzug
  mouse_overload_how: Klick aufs Tor
  mouse_overload: Entladung
  mouse_menu_how: Rechtsklick auf einen Pylon
  mouse_menu: Bogen, Umzug oder Verkauf
  mouse_unlink_how: Rechtsklick auf einen Bogen
  mouse_unlink: Bogen lösen
  keys: Tasten
  keys_about: Mit Umschalt kauft ein Ausbau so viele Stufen wie möglich, und Element oder Zielwahl gelten für alle Pylonen.
  or: " oder "
  key_pause: Pause und weiter
  key_call_wave: Welle rufen
  key_faster: Schneller
  key_slower: Langsamer
  key_cancel: Loslassen, abwählen oder Menü öffnen
  key_help: Spielanleitung
  key_mute: Ton aus oder an
  key_codex: Kodex
  key_collapse: Leiste ein- oder ausklappen
  key_next_conduit: Nächsten Pylon auswählen
  key_priority: Zielwahl ändern
  key_hammer: Hammer bauen
  key_link: Bogen spannen
  key_move: Umzug
  key_sell: Verkauf
  key_undo: Zurücknehmen
  key_overload: Entladung
  key_purify: Läutern
  key_purge: Umwandlung
  key_overcharge: Überladung
  key_tabs: "Reiter „{name}“"
  key_upgrades: "Ausbau: {name}"
  key_elements: "Element: {name}"

  fact_speed: Tempo
  fact_gate_damage: Schaden am Tor
  fact_charge: Ladung als Beute
  fact_appears: In gewöhnlichen Wellen
  fact_each_spawn: Jeder Gegner, der erscheint
  fact_each_wave: Jede Welle
  fact_each_leak: Jeder Durchbruch
  fact_missed_overload: Entladung, die wenige trifft
  fact_good_overload: Entladung, die viele trifft
  fact_damage: Schaden
  fact_range: Radius
  fact_rate: Schüsse pro Sekunde
  fact_limit: Höchstzahl
  fact_move: Energie pro Umzug
  fact_refund: Erlös beim Verkauf
  fact_reach: Größte Länge
  fact_per_conduit: Pro Pylon
  fact_burn: Schaden pro Sekunde an allem, was darin steht
  fact_charge_price: Preis in Ladung
  fact_recharge: Abklingzeit in Sekunden
  fact_effect: Wirkung
  fact_after_wave: Verfügbar nach Welle
  fact_start: Zu Beginn
  fact_cap: Maximum
  fact_per_conduit_second: Pro Pylon und Sekunde einer Welle
  fact_each_kill: Jeder besiegte Gegner
  fact_zap_kill: Zusätzlich, wenn ihn ein Blitz fällt
  fact_new_link: Ein neuer Bogen
  fact_overload_hit: Jeder Treffer einer Entladung
  fact_perfect_wave: Eine perfekte Welle
  fact_per_perfect_wave: Resonanz für jede perfekte Welle der Partie
  fact_per_overflow: Für jede Flut der Partie
  fact_first_prestige: Für deinen ersten Aufstieg
  fact_later_energy: Startenergie in späteren Partien
  fact_later_charge: Startladung in späteren Partien
  fact_later_gain: Energieertrag in späteren Partien
  fact_later_enemies: LP der Gegner pro Aufstieg

  column_wave: Welle
  column_base_hp: LP ohne Verderbnis
  column_energy: Energie als Beute
  column_bonus: Energie fürs Halten
  column_perfect: Resonanz, wenn perfekt
  column_corruption: Verderbnis
  column_enemy_hp: LP der Gegner
  column_enemy: Gegner
  column_count: Anzahl
  column_overflows: Überstandene Fluten, alle Partien
  column_resonance: Resonanz
  column_difficulty: Schwierigkeit
  column_hp_first: LP zu Beginn
  column_hp_last: In der Flut
  column_leak_cost: Schaden am Tor
  column_level: Stufe
  column_price: Energie
  column_plain: Pylon ohne Element
  column_length: Länge
  column_crossing: Schaden zwischen zwei neuen Pylonen
  column_damage: Schaden
  column_use: Einsatz in dieser Partie
  column_effect: Wirkung
  column_unlock: Was
  column_when: Wann
  column_milestone: Meilenstein
  column_feat: Aufgabe
  column_reward: Belohnung
  column_reached: Erreicht
