name: Aurora
description: "A polar night: Ley Lines of northern light, and snowflakes for crystals. An example to copy."
