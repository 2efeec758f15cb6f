# The words on a fight's warnings, and those that float up from it.
bastion:
  fight.barrage: Ausweichen!
  fight.gaze: Blick! Ausweichen!
  fight.lance: Blocken!
  fight.gust: "Böe: {count} {count|Spalte|Spalten}"
  fight.dodged: Ausgewichen!
  fight.blocked: Geblockt!
