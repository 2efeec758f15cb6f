# A pack's file needs only the keys that it changes.
storm:
  cloud: {color: "#3c9c94"}
  accent: {color: "#6c5cc0"}
  background: "#101e2c"
  rain: {color: "#c8f0f0"}
  motes: {color: "#e8ffff", glow: 1.2}
