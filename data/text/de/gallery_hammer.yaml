# The gallery's words for the Hammer, the Hammer Stone and the stun.
page:
  hammer: Hammer

specimen:
  stone: Stein
  stunned: Betäubt
  hammer: Hammer

exhibit:
  hammer_conduit: Hammerpylon
  hammer_conduit_about: Zwischen den Wellen ruht er. Er hebt sich beim Nachladen und schlägt zu, sobald ein Gegner in Reichweite ist.
  hammer_ghost: "Hammer: Vorschau"
  hammer_ghost_about: Wo einer gebaut werden könnte, neben einem gebauten.
  hammer_forms: "{enemy}: alle Formen"
  hammer_forms_about: Seine Varianten und seine verschmolzenen Größen. Jede ist ein eigener Eintrag unter `enemies`.
  hammer_merging: "{enemy}: Verschmelzen"
  hammer_merging_about: Einer nach dem anderen läuft in ihn hinein, und er wächst.
  hammer_shattering: "{enemy}: Zerspringen"
  hammer_shattering_about: Der Tod jeder Form.
  hammer_pound: "{enemy}: Schlag, Größe {size}"
  hammer_pound_about: Er hebt sich, zeigt seine Reichweite und fällt. Der Pylon im Ring wird betäubt.
  enemy_stun: "{status}"
  enemy_stun_about: Ein Aussehen für alle Gegner und Pylonen. Jeder erstarrt unter dem Zeichen und macht dann dort weiter.

caption:
  hammer_rests: Zwischen den Wellen
  hammer_pounds: In einer Welle
  merged_size: Größe {size}
