# The gallery's pages of Bastion's enemies, shots and warnings.

page:
  foes: Angreifer
  volleys: Salven
  warnings: Warnungen

exhibit:
  foes_kinds: Arten
  foes_kinds_about: Jede hat ihren eigenen Umriss und bewegt sich auf ihre Weise.
  foes_siege: Am Brett
  foes_siege_about: Einer nagt an einem Stein, bis er erlischt, einer verliert seinen Schild und stirbt, und einer erreicht das Tor.
  foes_statuses: Zustände
  foes_statuses_about: Jeder setzt ein und klingt wieder ab.
  foes_boss: "{title}"
  foes_boss_about: Die Gestalt formt sich aus Glut und fällt durch die Entladung.
  volleys_shapes: Formen
  volleys_shapes_about: Strahlen, Granaten, Bolzen, Querschläger und Haken. Jeder zweite Treffer ist kritisch.
  volleys_types: Typen
  volleys_types_about: Jeder gibt dem Geschoss Farbe und Schweif.
  volleys_powers: Reihe und Entladung
  volleys_powers_about: Eine volle Reihe feuert auf den tiefsten Gegner, dann das Tor eine Spalte hinauf.
  warnings_barrage: Beschuss
  warnings_barrage_about: Dem ersten weicht der Stein aus, der zweite trifft.
  warnings_gaze: Blick
  warnings_gaze_about: Dem ersten weicht der Stein aus, der zweite lässt ihn erstarren.
  warnings_lance: Lanze
  warnings_lance_about: Die erste wird geblockt, die zweite trifft das Tor.
  warnings_gust: Böe
  warnings_gust_about: Pfeile zeigen, wohin sie jeden Gegner trägt.
