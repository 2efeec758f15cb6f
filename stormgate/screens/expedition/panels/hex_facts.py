"""All that there is to say about a hex, for its card."""

from collections.abc import Iterator

from stormgate.modes.expedition import bonuses, economy, forge, purse, roads, sites
from stormgate.modes.expedition.fight.towers import Debuff, tower_stats
from stormgate.modes.expedition.hexes import Hex
from stormgate.modes.expedition.state import LIVES, Amounts
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.panels.base import Voice
from stormgate.screens.expedition.panels.interactions import site_about, site_title
from stormgate.screens.hud.dossier import Fact, Gauge, Heading, Line, Prose, in_words
from stormgate.ui import numbers


def percentage(share: float, sign: str = "") -> str:
    return numbers.with_percent_sign(sign + numbers.decimal(100 * share, 0))


def figure(voice: Voice, value: float) -> str:
    """With a decimal while that still matters."""
    return numbers.decimal(value, 1) if value < 100 else voice.session.kit.whole(value)


class HexFacts(Voice):
    def of(self, at: Hex) -> tuple[Line, ...]:
        """What stands there first, and the ground last."""
        land = self.run.land
        if land.fog[at]:
            return Heading(self.symbol("fog"), self.say("fog")), Prose(self.say("fog_about"))
        parts = (
            (at == land.base, self._base),
            (at in land.road, self._road),
            (at in land.towers, self.tower),
            (at in land.buildings, self._building),
            (at in land.sites, self._site),
            (at in land.terrain, self._terrain),
        )
        lines = tuple(line for there, part in parts if there for line in part(at))
        return lines or (Heading(self.symbol("bare"), self.say("bare")), Prose(self.say("bare_about")))

    def words(self, at: Hex) -> str:
        """For speech."""
        return in_words(self.text, self.of(at))

    def entry(self, at: Hex) -> str:
        """Its page in the codex."""
        land = self.run.land
        thing = land.towers.get(at) or land.buildings.get(at) or land.sites.get(at)
        return thing.kind if thing else "path" if at in land.road else land.terrain.get(at, "map")

    def tower(self, at: Hex, prose: bool = True) -> Iterator[Line]:
        tower = self.run.land.towers[at]
        stats = tower_stats(self.run, at, tower.kind, tower.level)
        yield Heading(
            self.card_symbol(tower.kind),
            self.name("card", tower.kind),
            self.say("level_tag", level=tower.level),
        )
        if prose:
            # Its debuffs are among the facts.
            yield Prose(describe.tower(self.text, self.spec, tower.kind, stats._replace(debuffs=())).body)
        yield Fact(self.symbol("dps"), self.say("stat.dps"), figure(self, stats.dps))
        shares = list(self._shares(at))
        for stat, shown, value in (
            ("damage", stats.damage, figure(self, stats.damage)),
            ("rate", True, self.say("per_second", value=numbers.decimal(stats.rate))),
            ("range", True, self._hexes(stats.range)),
            ("crit", stats.crit, percentage(stats.crit)),
            ("chain", stats.chain, percentage(stats.chain)),
            ("splash", stats.splash, self._hexes(stats.splash)),
        ):
            if shown:
                yield Fact(self.symbol(stat), self.say(f"stat.{stat}"), value)
                yield from (
                    Fact(None, source, percentage(share, "+")) for of, source, share in shares if of == stat
                )
        for debuff in stats.debuffs:
            yield Fact(self.symbol(debuff.status), self.name("debuff", debuff.status), self._dose(debuff))

    def strength(self, status: str, points: int) -> str:
        """Nothing for a debuff that has no degrees."""
        grade = self.spec.combat.statuses[status].grade
        if grade.damage_per_second:
            return self.say("per_second", value=figure(self, points * grade.damage_per_second))
        share = points * (grade.slow or grade.armour_loss)
        return percentage(share) if share else ""

    def _dose(self, debuff: Debuff) -> str:
        chance = self.say("chance", chance=percentage(debuff.chance)) * (debuff.chance < 1)
        lasts = not self.spec.combat.statuses[debuff.status].grade.decay
        seconds = self.say("seconds", seconds=numbers.decimal(debuff.seconds, 1)) * lasts
        return self.text.listed(
            filter(None, (chance, self.strength(debuff.status, debuff.strength), seconds))
        )

    def _shares(self, at: Hex) -> Iterator[tuple[str, str, float]]:
        """Each bonus's stat, source and size."""
        for source, name, stat, share in bonuses.for_tower(self.run, at):
            section = "card" if source == "terrain" else source
            yield stat, self.name(section, name) if name else self.say(f"bonus.{source}"), share
        towers = self.run.land.towers
        for kind in sorted({towers[other].kind for other in self.run.grid.neighbours[at] if other in towers}):
            for stat, share in self.spec.towers.towers[kind].neighbours.items():
                yield stat, self.name("card", kind), share

    def _hexes(self, pixels: float) -> str:
        return self.say("hexes", count=describe.hexes(pixels))

    def _base(self, _: Hex) -> Iterator[Line]:
        yield Heading(self.symbol("base"), self.text("hud.gate_title"))
        yield Prose(self.say("lives_tip"))
        yield Fact(self.symbol(LIVES), self.name("resource", LIVES), str(self.state.lives))
        if self.state.fortification:
            yield Fact(
                self.symbol("fortification"),
                self.name("reward", "fortification"),
                str(self.state.fortification),
            )

    def _road(self, at: Hex) -> Iterator[Line]:
        land, (slow, poison) = self.run.land, bonuses.on_road(self.run, at)
        end = at in roads.open_ends(land)
        yield Heading(self.symbol("path"), self.say("open_end") if end else self.name("card", "path"))
        if end:
            yield Prose(self.say("open_end_about"))
        steps = len(roads.route_from(land, at)) - 1
        yield Fact(self.symbol("base"), self.say("to_gate"), self.say("hexes", count=steps))
        if slow:
            yield Fact(self.symbol("slowed"), self.name("debuff", "slowed"), percentage(slow))
        if poison:
            yield Fact(
                self.symbol("poisoned"),
                self.name("debuff", "poisoned"),
                self.say("per_second", value=figure(self, poison)),
            )

    def _building(self, at: Hex) -> Iterator[Line]:
        run, building = self.run, self.run.land.buildings[at]
        look, rule = self.card_symbol(building.kind), self.spec.land.buildings[building.kind].adjacency
        yield Heading(look, self.name("card", building.kind))
        yield Prose(describe.building(self.text, self.spec, building.kind).body)
        yield from self._income(
            economy.building_income(run, at),
            purse.amounts(rule.income) if rule else {},
            economy.adjacent(run, at),
        )
        if interval := economy.healing_interval(run, at):
            yield self._countdown(self.say("next_life"), building.progress, interval, LIVES)
        if building.project:
            needed = forge.rounds_needed(run, at, building.project)
            yield self._countdown(
                self.name("project", building.project), building.progress, needed, "research"
            )

    def _income(self, income: Amounts, each: Amounts, neighbours: int) -> Iterator[Line]:
        for resource, amount in income.items():
            yield Fact(
                self.symbol(resource),
                self.say("each_round", resource=self.name("resource", resource)),
                f"+{amount}",
            )
            if extra := each.get(resource, 0) * neighbours:
                yield Fact(None, self.say("bonus.neighbours"), f"+{extra}")

    def _countdown(self, name: str, done: int, rounds: int, look: str) -> Gauge:
        return Gauge(
            name, self.say("rounds", count=max(rounds - done, 1)), done / rounds, self.symbol(look).color
        )

    def _site(self, at: Hex) -> Iterator[Line]:
        site = self.run.land.sites[at]
        yield Heading(*site_title(self, at))
        yield Prose(self.say("mine_about") if site.mined else site_about(self, at))
        if site.element and not site.mined:
            option = sites.mine_option(self.run, at)
            if option.card:
                yield Fact(self.card_symbol(option.card), self.say("gives"), self.name("card", option.card))
                for resource, amount in option.cost.items():
                    yield Fact(
                        self.symbol(resource),
                        self.say("costs", resource=self.name("resource", resource)),
                        str(amount),
                    )

    def _terrain(self, at: Hex) -> Iterator[Line]:
        terrain = self.run.land.terrain[at]
        yield Heading(self.symbol(terrain), self.name("card", terrain))
        yield Prose(describe.terrain(self.text, self.spec, terrain).body)
        for claim in self.run.land.claims:
            if at in claim.hexes:
                yield Heading(
                    self.symbol(claim.recipe), self.name("recipe", claim.recipe), self.say("recipe_tag")
                )
                yield Prose(describe.recipe(self.text, self.spec, claim.recipe).body)
