"""Dresses the field's look for a prestige tier."""

import colorsys

import numpy as np
from msgspec.structs import replace

from stormgate.content.spec import Color
from stormgate.screens.defense.field.look import DefenseLook, TierLook

_LUMINANCE = 0.2126, 0.7152, 0.0722
# Yellow and green are far brighter than red. Unchecked, a creature would glow like a Conduit.
_MOST_BRIGHTENING = 2.3


def dressed(look: DefenseLook, tier: TierLook) -> DefenseLook:
    """With the Gate in the tier's colour, and the creatures' veins in its hues.

    Their edges, light, stains and deaths stay red, or they would pass for an element's.
    """
    vortex = replace(look.gate.vortex, color=tier.gate_color, glow=look.gate.vortex.glow * tier.gate_glow)
    if vortex.lamp and tier.gate_light:
        vortex = replace(vortex, lamp=replace(vortex.lamp, color=tier.gate_light))
    enemies = {
        kind: replace(enemy, sprite=replace(enemy.sprite, color=_shifted(enemy.sprite.color, tier)))
        for kind, enemy in look.enemies.items()
    }
    return replace(look, gate=replace(look.gate, vortex=vortex), enemies=enemies)


def _shifted(color: Color, tier: TierLook) -> Color:
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    hue, saturation = (hue + tier.enemy_hue_shift / 360) % 1, min(saturation * tier.enemy_saturation, 1.0)
    before, after = (
        float(np.dot(each.linear(), _LUMINANCE))
        for each in (color, Color(*colorsys.hsv_to_rgb(hue, saturation, value)))
    )
    if after > before * _MOST_BRIGHTENING:
        value *= (before * _MOST_BRIGHTENING / after) ** (1 / 2.2)
    return Color(*colorsys.hsv_to_rgb(hue, saturation, value))
