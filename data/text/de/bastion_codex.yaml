bastion:
  codex.play_section: Grundlagen
  codex.shapes_section: Formen
  codex.types_section: Arten
  codex.synergies_section: Synergien
  codex.enemies_section: Gegner
  codex.bosses_section: Bosse
  codex.growth_section: Ausbau
  codex.progress_section: Erfolge
  codex.controls_section: Steuerung

  codex.run: Eine Partie
  codex.run_about: Verderbnis fällt vom Himmel auf das Tor, und du baust darüber einen Wall aus Steinen. Ein Szenario ist eine Reihe von Gefechten mit zufällig vielen Wellen. Steine, Gold, Segen und Leben bleiben dir bis zum Ende. Besiege den letzten Boss, um zu gewinnen.
  codex.phase_break: Bauphase
  codex.phase_break_about: Keine Uhr läuft. Wähle Segen, nimm ein Angebot der Auswahl, kaufe und verkaufe, und versetze Steine umsonst.
  codex.phase_wave: Welle
  codex.phase_wave_about: Die Steine feuern von selbst. Versetze sie einzeln in Zeitlupe, und feuere die Entladung.
  codex.board: Steine
  codex.board_about: Ein Stein schwebt, wo du ihn absetzt. Seine Form bestimmt, wie er feuert, seine Drehung, wohin, und seine Art, was er sonst bewirkt. Er hält die Gegner in seinen Spalten auf, und sie nagen an ihm. {dark} Steine in der Ablage kämpfen nicht.
  codex.waves: Wellen
  codex.waves_about: Der Himmel zeigt, was in jeder Spalte fallen wird, und genau so fällt die Welle. Sie kommt in {flurries} {flurries|Schauer|Schauern}, jeder in einem Band von Spalten, und so leisten wenige Steine, die wandern, die Arbeit von vielen. Ein Gegner, der durchkommt, kostet umso weniger Leben, je schwerer er verwundet ist. Eine Welle bringt EP und Gold, ohne Durchbruch {flawless} % mehr Gold.
  codex.draft: Die Auswahl
  codex.draft_about: "Vor jeder Welle nimmst du eines von {offered} Angeboten umsonst, oder du verzichtest für {gold} Gold. Probiere sie auf dem Brett aus: Erst das Absetzen entscheidet. Die Formen kommen aus einem Beutel, der jede einmal enthält, und so bleibt keine lange aus."
  codex.dodging: Ausweichen
  codex.dodging_about: Ein Beschuss markiert seine Felder mindestens {warning} s vorher und trifft, was dann dort steht, auch wenn der Schütze tot ist. Ein angehobener Stein wird nicht getroffen. Auch auf vollem Brett kannst du ihn also oben halten, bis der Schuss eingeschlagen ist, und dann zurücksetzen. So lange feuert er nicht, hält nichts auf, bildet keine Synergien und fehlt mindestens {move} s. {focus} In der Pause lässt sich nichts anheben.

  codex.chart: Übersicht
  codex.chart_about: Eine Synergie zählt für jede Kante, die zwei Steine teilen. Prozente addieren sich, doch jedes × multipliziert erneut.
  codex.market: Markt
  codex.market_about: Er wird in jeder Bauphase neu bestückt, und die Preise steigen mit den Wellen. Du zahlst erst, wenn du einen Stein absetzt oder den Stein wählst, der sich ändern soll.
  codex.levels: Stufen
  codex.levels_about: Jeder Ausbau hebt einen Stein um eine Stufe, bis Stufe {most}. Er vervielfacht alles, was der Stein sonst erhält, also gib ihn einem mit vielen Synergien.
  codex.traits: Eigenschaften
  codex.traits_about: Ein Stein trägt bis zu {most} {most|Eigenschaft|Eigenschaften} und behält sie, wenn sich Form oder Art ändert.
  codex.boons: Segen
  codex.boons_about: Besiegte Gegner bringen EP. Jede neue Stufe lässt dich einen von {offered} Segen wählen, der die ganze Partie hält.
  codex.stats: Werte
  codex.stats_about: Chancen sammeln sich von Treffer zu Treffer, und so sind 20 % genau jeder fünfte. Ein Volltreffer verursacht {factor}-fachen Schaden.
  codex.unlocks: Steinarten
  codex.unlocks_about: Eine freigeschaltete Art kommt ab deiner nächsten Partie in die Auswahl und auf den Markt, mit all ihren Synergien.
  codex.perks: Talente
  codex.perks_about: Jedes Talent, das du verdient hast, wirkt in jeder späteren Partie.
  codex.records: Rekorde
  codex.records_about: Deine Bestwerte, jeder aus einer einzigen Partie, ob gewonnen oder verloren. Sie schalten Steinarten und Talente frei.

  codex.mouse: Maus
  codex.mouse_about: Ein Stein, der nicht passt, wo du ihn absetzt, kehrt zurück, ohne etwas zu kosten.
  codex.mouse_move_how: Stein ziehen, oder ihn und dann ein Feld anklicken
  codex.mouse_move: Versetzen
  codex.mouse_turn_how: Rechtsklick oder Rad, mit einem Stein in der Hand
  codex.mouse_turn: Drehen
  codex.mouse_offer_how: Angebotenen Stein aufs Brett ziehen
  codex.mouse_offer: Ausprobieren und nehmen
  codex.mouse_change_how: Ausbau oder Wandlung auf einen Stein ziehen
  codex.mouse_change: Diesen Stein verändern
  codex.mouse_stow_how: Stein auf die Ablage oder auf Verkaufen ziehen
  codex.mouse_stow: Aufheben oder verkaufen
  codex.mouse_lift_how: In der Welle auf einen Stein drücken
  codex.mouse_lift: In Zeitlupe anheben
  codex.mouse_overload_how: In der Welle Rechtsklick auf eine Spalte
  codex.mouse_overload: Entladung feuern
  codex.keys: Tasten
  codex.keys_about: Du kannst sie in den Optionen ändern.
  codex.pad: Gamepad
  codex.pad_about: Mit gehaltenem {shift} geht der Sprung zum nächsten Stein rückwärts.

  codex.a_second: "{count} pro Sekunde"
  codex.cells: "{count} {count|Feld|Felder}"
  codex.cells_a_second: "{count} {count|Feld|Felder} pro Sekunde"
  codex.size: "{columns} Spalten, {rows} Reihen"
  codex.span: "{fewest} bis {most}"
  codex.dearer: "{first} Gold, und in derselben Bauphase jedes Mal {more} mehr"
  codex.plain_enemies: "{count}-mal die LP des einfachsten Gegners der Welle"
  codex.row_damage: Was die Steine der Reihe in {seconds} s anrichten
  codex.turns: Je nach Drehung feuert er {aims}
  codex.usual: "{factor} × die üblichen der Welle"
  codex.unlocked: Erreicht
  codex.so_far: "{count} von {of}"
  codex.won: Gewonnen
  codex.after: "Gewinne erst: {scenario}"

  codex.fact_gate: Leben des Tors
  codex.fact_mending: Heilung nach einem Gefecht
  codex.fact_gold: Gold zu Beginn
  codex.fact_pieces: Steine zu Beginn
  codex.fact_board: Brett
  codex.fact_tray: Plätze in der Ablage
  codex.fact_piece: LP eines Steins
  codex.fact_strength: Schaden
  codex.fact_width: Breite
  codex.fact_gives: Gegner sind danach
  codex.fact_damage: Schaden je Treffer
  codex.fact_rate: Feuerrate
  codex.fact_reach: Radius des Zielgebiets
  codex.fact_besides: Außerdem
  codex.fact_price: Preis, vom üblichen
  codex.fact_unlock: Zum Freischalten
  codex.fact_you: Du
  codex.fact_between: Zwischen
  codex.fact_kind: Rang
  codex.fact_counter: Gegenmittel
  codex.fact_health: LP
  codex.fact_speed: Tempo
  codex.fact_gnaw: Grundschaden beim Nagen
  codex.fact_shot: Grundschaden des Schusses
  codex.fact_first_wave: Erste Welle
  codex.fact_scenario: Szenario
  codex.fact_more_of: Bringt mehr von
  codex.fact_stalls: Stände
  codex.fact_reroll: Neue Waren
  codex.fact_resale: Ein Verkauf erstattet

  codex.column_synergy: Synergie
  codex.column_between: Zwischen
  codex.column_per_edge: Je Kante
  codex.column_edges: Kanten
  codex.column_effect: Wirkung
  codex.column_encounter: Gefecht
  codex.column_waves: Wellen
  codex.column_boss: Boss
  codex.column_ware: Ware
  codex.column_price: Grundpreis
  codex.column_level: Stufe
  codex.column_trait: Eigenschaft
  codex.column_use: Einsatz
  codex.column_boon: Segen
  codex.column_most: Höchstens
  codex.column_type: Art
  codex.column_goal: Ziel
  codex.column_you: Du
  codex.column_perk: Talent
  codex.column_record: Rekord
