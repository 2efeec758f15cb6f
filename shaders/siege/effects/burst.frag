#version 330
// A blast in any colour: a ragged shell that rolls out to the quad's edge and hollows.
#include "lib/fragment.glsl"

#include "lib/noise.glsl"

void main() {
    float left = 1.0 - age, front = 0.97 - 0.72 * left * left * left, radius = length(local) / front;
    float billow = noise(local / max(length(local), 0.01) * 4.0 + seed + radius * 1.5);
    float shell = fade(0.86, 0.94, radius + (billow - 0.5) * 0.2) * smoothstep(age * 0.75, 0.95, radius);
    shell *= smoothstep(age - 0.3, age, billow * 0.9) * fade(0.7, 1.0, age);
    float rim = inside(abs(radius - 1.0) * front * size - 0.5) * left * left, heart = fade(0.0, 0.7, radius) * fade(0.0, 0.3, age);
    emit(color.rgb * (shell * shell * (0.3 + billow * left) + rim * 0.8 + heart) + (heart * heart + shell * shell * shell * left * left * 0.4), shell * 0.3);
}
