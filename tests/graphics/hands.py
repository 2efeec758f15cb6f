"""Carries a command out as a player would: by clicking and dragging what is on screen."""

from stormgate.modes.defense import commands as c
from stormgate.modes.defense import links
from stormgate.modes.defense.geometry import between
from stormgate.screens.defense import targets
from tests.graphics.player import RIGHT

# Beside the map, under the corner that the pause sign takes.
BARE_GROUND = (0.02, 0.55)


class Hands:
    def __init__(self, player):
        self.player = player

    @property
    def battle(self):
        return self.player.session.battle

    def perform(self, command):
        """Returns whether the match logged exactly that. It may not: an enemy can stand in the way."""
        log = self.player.match.log
        before = len(log)
        if self.player.has("popup"):
            self.push("popup")
        self._gesture(command)
        return command in [logged for _, logged in log[before:]]

    def push(self, name, tab=None):
        if tab and self.player.session.tabs.showing != tab:
            self.push(f"tab {tab}")
        self.player.click(self.player.control(name))

    def select(self, conduit):
        player = self.player
        if conduit is None and player.session.selected:
            player.click(
                [share * side for share, side in zip(BARE_GROUND, player.app.win.get_size(), strict=True)]
            )
        # By key, since a click on a Conduit would Zap an enemy that is passing it.
        for _ in self.battle.state.conduits if conduit is not None else ():
            if player.session.selected_id != conduit:
                if self._clear(self._conduit(conduit)):
                    player.click(player.on_screen(self._conduit(conduit)))
                else:
                    player.key("tab")

    def _clear(self, point):
        session = self.player.session
        target = targets.click_target(self.battle, session.sightings, session.controls.reach, point)
        return target is None or target.kind is not targets.Kind.ENEMY

    def _conduit(self, conduit):
        return self.battle.point_of(self.battle.state.conduits[conduit])

    def _click(self, point):
        if self._clear(point):
            self.player.click(self.player.on_screen(point))

    def _carry(self, conduit, handling, point):
        player = self.player
        if self._clear(self._conduit(conduit)):
            player.drag(player.on_screen(self._conduit(conduit)), player.on_screen(point))
        else:
            self.select(conduit)
            self.push(f"panel {handling}", "conduits")
            player.click(player.on_screen(point))

    def _gesture(self, command):
        player, battle = self.player, self.battle
        match command:
            case c.PlaceConduit(junction):
                self._click(battle.board.junctions[junction].point)
            case c.PlaceHammer(junction):
                self._place_hammer(battle.board.junctions[junction].point)
            case c.CreateLink(first, second):
                self._carry(first, "link", self._conduit(second))
            case c.MoveConduit(conduit, junction):
                self._carry(conduit, "move", battle.board.junctions[junction].point)
            case c.RemoveLink(link):
                self._remove(link)
            case c.Zap(enemy):
                seen = player.session.sightings
                for row in (seen.id == enemy).nonzero()[0]:
                    player.click(player.on_screen((seen.x[row], seen.y[row])))
            case c.CollectCrystal(crystal):
                self._click((battle.state.crystals[crystal].x, battle.state.crystals[crystal].y))
            case c.SellConduit(conduit):
                self._for(conduit, "panel sell", "conduits")
            case c.UpgradeConduit(conduit, stat) | c.UpgradeMany(stat, conduit, False):
                self._for(conduit, f"upgrade {stat}", "upgrades")
            case c.UpgradeMany(stat, conduit, True):
                self._for(conduit, f"{'max_all' if conduit is None else 'max'} {stat}", "upgrades")
            case c.SetPriority(conduit, priority):
                self._for(conduit, f"priority {priority}", "conduits")
            case c.Attune(conduit, element):
                self._for(conduit, f"element {element or 'none'}", "conduits")
            case c.BuyElement(element):
                self._for(None, f"element {element}", "elements")
            case c.ChooseAdvanced(upgrade):
                self.push(f"advanced {upgrade}", "mastery")
            case c.BuyPerk(perk):
                self.push(f"perk {perk}", "mastery")
            case c.Prestige(element):
                for name in ("prestige", f"legend {element}", "confirm prestige"):
                    self.push(name)
                    player.wait(0.4)
            case _:
                self.push(*_BUTTONS[type(command)])

    def _place_hammer(self, point):
        self.push("tool hammer")
        if self.player.session.placing:
            self.player.click(self.player.on_screen(point))
        if self.player.session.placing:
            self.player.click(self.player.on_screen(point), RIGHT)

    def _for(self, conduit, name, tab):
        self.select(conduit)
        self.push(name, tab)

    def _remove(self, link):
        player, ends = self.player, links.link_ends(self.battle, *links.all_links(self.battle)[link])
        for share in (0.5, 0.4, 0.6, 0.3, 0.7):
            point = between(*ends, share)
            target = targets.menu_target(self.battle, player.session.controls.reach, point)
            if target and (target.kind, target.id) == (targets.Kind.LINK, link):
                player.click(player.on_screen(point), RIGHT)
                if player.has("menu unlink"):
                    self.push("menu unlink")
                return


_BUTTONS = {
    c.CallWave: ("call wave",),
    c.Overload: ("tool overload",),
    c.Purify: ("purify",),
    c.Undo: ("undo",),
    c.PurgeEnergy: ("purge", "upgrades"),
    c.Overcharge: ("overcharge", "upgrades"),
    c.SetAutoOvercharge: ("auto overcharge", "upgrades"),
}
