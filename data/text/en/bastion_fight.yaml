# The words on a fight's warnings, and those that float up from it.
bastion:
  fight.barrage: Dodge!
  fight.gaze: Gaze! Dodge!
  fight.lance: Block!
  fight.gust: "Gust: {count} {count|column|columns}"
  fight.dodged: Dodged!
  fight.blocked: Blocked!
