# Words that rise from the Gate.
float:
  repaired: Tor repariert +{value}
  cleansed: Verderbnis -{value}
  charge: Ladung +{value}
