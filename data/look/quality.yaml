# How a first start chooses between high and low quality. After that it is the player's setting.

# A driver with one of these in its name draws without a graphics card, and gets low at once.
software_renderers: [llvmpipe, softpipe, swrast, swiftshader, software, basic render, gdi generic]

# Any other starts on high, and drops to low if the median frame of any stretch is slower than this.
slow_frame_ms: 40
stretch_seconds: 3
# After so long without one, high is kept.
trial_seconds: 180
