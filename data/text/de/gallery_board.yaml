gallery:
  wing_bastion: Bastion

page:
  arena: Arena
  pieces: Steine

exhibit:
  arena_sky: "Himmel: {title}"
  arena_sky_about: Wolkentürme über fernen Bergen, unter einer Decke, die um den Riss kreist.
  arena_omens: Vorzeichen
  arena_omens_about: Der Himmel jedes Bosses, dann der einer Niederlage und der eines Sieges.
  arena_slow_motion: Zeitlupe
  arena_slow_motion_about: Um den gehobenen Stein krümmt sich der Himmel und verblasst. Sein Ring zeigt den Fokus.
  arena_wall: Tor und Mauer
  arena_wall_about: Die Entladung lädt sich auf. Dann zeichnen Durchbrüche die Mauer, bis das Tor fällt.
  arena_telegraph: Vorschau
  arena_telegraph_about: Die Schauer einer Welle, der erste zuunterst. Läuft sie, zeigt sich nur der nächste.
  pieces_type: "{title}"
  pieces_type_about: Ein neuer Stein, einer auf höchster Stufe mit Eigenschaften und ein abgenutzter.
  pieces_wear: Verschleiß
  pieces_wear_about: Steine zucken beim Feuern zurück. An einem wird genagt, bis er erlischt.
  pieces_dealings: Gesetzt und verkauft
  pieces_dealings_about: Ein Stein landet, wird verbessert und verkauft.
  pieces_current: Strom und Reihen
  pieces_current_about: Strom fließt an den Kanten einer Synergie, und eine volle Reihe lädt sich auf.
  pieces_ghost: In der Hand
  pieces_ghost_about: Wohin ein gehaltener Stein käme und feuern würde, und die übrigen Markierungen des Bretts.

caption:
  piece_worn: Abgenutzt
  piece_dark: Erloschen
  cells_hinted: Empfohlen und hervorgehoben
  overload_aimed: Die Bahn der Entladung
