"""What the panel of a choice shows: its heading, and each option as a card or as a row."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from stormgate.content.spec import Color
from stormgate.modes.expedition import deck, draft, elements, forge
from stormgate.modes.expedition.commands import Choose
from stormgate.modes.expedition.specs import CardSpec
from stormgate.modes.expedition.state import GOLD, Choice, Option, Topic
from stormgate.screens.expedition import describe
from stormgate.screens.expedition.cards.art import Painting
from stormgate.screens.expedition.cards.faces import Faces
from stormgate.screens.expedition.cards.lettering import Cost, Face
from stormgate.screens.expedition.cards.notes import Note
from stormgate.screens.expedition.cards.spread import Laid
from stormgate.screens.expedition.session import Session, option_control
from stormgate.screens.expedition.symbols import monster_symbol
from stormgate.ui.sheet import Heading
from stormgate.ui.symbols import Symbol
from stormgate.ui.widgets import Reaction

# Their options are rows beside a painting. Those of the other topics are cards.
TALES = Topic.EVENT, Topic.SITE, Topic.VICTORY


class Row(NamedTuple):
    control: str
    title: str
    outcome: str
    price: tuple[Cost, ...]
    refusal: str
    reaction: Reaction


class Tale(NamedTuple):
    painting: Painting
    # It stands in a painting without a place.
    emblem: Symbol | None
    mood: tuple[Symbol, str] | None
    rows: tuple[Row, ...]
    # The card that it leads to, which is shown in place of the painting.
    prize: Face | None


class Wording:
    def __init__(self, session: Session, faces: Faces, choice: Choice) -> None:
        self._session, self._faces, self._choice = session, faces, choice
        self._text, self._run, self._spec = session.text, session.run, session.run.spec
        self._look = faces.art.look

    def header(self) -> Heading:
        text, symbol, subject = self._text, self._faces.symbol, self._choice.subject
        match self._choice.topic:
            case Topic.DRAFT:
                key = f"expedition.choice.draft.{subject}"
                return Heading.of(
                    self._say("draft"), symbol("card"), text(key) if key in text else "", self._step()
                )
            case Topic.CARD:
                about = self._say("card.about", what=describe.pick(text, subject))
                return Heading.of(self._say("card"), symbol("card"), about)
            case Topic.SHOP:
                return Heading.of(self._host(), symbol("merchant"), self._say("shop.about"))
            case Topic.THIN:
                about = self._say("thin.about", least=self._spec.deck.smallest_deck)
                return Heading.of(self._host(), symbol("trading_post"), about)
            case Topic.RESEARCH:
                return Heading.of(self._host(), symbol("research"), self._say("research.about"))
            case Topic.REWARD if subject in self._spec.progress.quests:
                title = self._say("quest", quest=describe.name(text, "quest", subject))
                return Heading.of(title, symbol("quest"), self._say("reward.about"))
            case Topic.REWARD:
                return Heading.of(self._say("level"), symbol("xp"), self._say("reward.about"))
            case Topic.BOSS:
                return Heading.of(self._say("boss"), symbol("boss"), self._say("boss.about"))
            case Topic.TARGET:
                return self._errand()
        title = self._say("victory") if self._choice.topic is Topic.VICTORY else self._host()
        story, site = describe.story(text, subject or "victory"), self._spec.encounters.sites.get(subject)
        if self._choice.topic is Topic.SITE and site and site.monsters_per_round:
            story += "\n" + text("expedition.say.spawns", percent=site.monsters_per_round)
        return Heading.of(title, self._emblem(), story)

    def cards(self) -> tuple[Laid, ...]:
        return tuple(self._laid(number, option) for number, option in enumerate(self._choice.options))

    def tale(self) -> Tale:
        choice, look, emblem = self._choice, self._look, self._emblem()
        rows = tuple(self._row(number, option) for number, option in enumerate(choice.options))
        if choice.topic is Topic.SITE:
            element, ground = (
                self._element(),
                self._run.land.terrain.get(-1 if choice.at is None else choice.at),
            )
            scene = look.scene(element, choice.subject, ground)
            prize = next((self._faces.of(option.card) for option in choice.options if option.card), None)
            return Tale(Painting(scene, emblem.color, choice.subject, element), None, None, rows, prize)
        if choice.topic is Topic.VICTORY:
            return Tale(Painting(look.scene(look.victory.scene), emblem.color), emblem, None, rows, None)
        mood = self._spec.encounters.events[choice.subject].mood
        scene = look.scene(look.events.get(choice.subject, look.plain_event).scene)
        said = look.moods.get(mood, emblem), self._text(f"expedition.mood.{mood}")
        return Tale(Painting(scene, emblem.color), emblem, said, rows, None)

    def _say(self, key: str, **values: object) -> str:
        return self._text(f"expedition.choice.{key}", **values)

    def _host(self) -> str:
        """The name of the event, the place or the building that it is about."""
        subject, encounters = self._choice.subject, self._spec.encounters
        if element := self._element():
            return self._text("expedition.hud.source", element=describe.name(self._text, "element", element))
        group = "event" if subject in encounters.events else "site" if subject in encounters.sites else "card"
        return describe.name(self._text, group, subject)

    def _element(self) -> str | None:
        site = self._run.land.sites.get(-1 if self._choice.at is None else self._choice.at)
        return site.element if site else None

    def _emblem(self) -> Symbol:
        choice, look = self._choice, self._look
        if choice.topic is Topic.SITE:
            return self._faces.symbol(self._element() or choice.subject)
        own = (
            look.victory
            if choice.topic is Topic.VICTORY
            else look.events.get(choice.subject, look.plain_event)
        )
        return Symbol(own.icon, own.color)

    def _step(self) -> str:
        """A step with one card asks nothing, and is not counted."""
        steps, done = self._spec.deck.draft, draft.steps_done(self._run)
        before, after = (
            sum(len(step.among) > 1 for step in part) for part in (steps[:done], steps[done + 1 :])
        )
        return self._say("step", step=before + 1, steps=before + 1 + after)

    def _errand(self) -> Heading:
        """It tells of the option under the cursor, if there is one."""
        choice, land, cursor = self._choice, self._run.land, self._session.cursor
        effect, at = choice.options[0].effects[0], cursor if cursor in self._session.targets else None
        about = describe.effect(self._text, self._spec, effect)
        if choice.options[0].at in land.towers:
            tower = land.towers.get(-1 if at is None else at)
            name = tower and describe.name(self._text, "card", tower.kind)
            aside = self._say("target.level", tower=name, level=tower.level) if tower else ""
            return Heading.of(self._say("target.tower"), self._faces.symbol("tower"), about, aside)
        aside = ""
        if terrain := land.terrain.get(-1 if at is None else at):
            haul = describe.amount(self._text, self._spec.land.terrains[terrain].salvage, effect.amount, "+")
            aside = self._say("target.haul", tile=describe.name(self._text, "card", terrain), haul=haul)
        return Heading.of(self._say("target.tile"), self._faces.symbol("terrain"), about, aside)

    def _terms(self, number: int, option: Option) -> tuple[tuple[Cost, ...], str, Reaction]:
        session = self._session
        refusal = session.reason(session.match.check(Choose(number)))
        price = self._faces.costs(option.cost, session.state.resources)
        return price, refusal, session.reaction(option_control(number))

    def _row(self, number: int, option: Option) -> Row:
        words = describe.option(self._text, self._spec, self._choice, option)
        outcome = f"{words.body} {self._mined(option.card)}" if option.card else words.body
        return Row(option_control(number), words.name, outcome, *self._terms(number, option))

    def _mined(self, kind: str) -> str:
        """What becomes of the deck."""
        own = elements.own_cards(self._run, self._spec.deck.cards[kind].elements[0])
        new = describe.name(self._text, "card", kind)
        if not own:
            return self._text("expedition.effect.card", what=new)
        old = self._run.state.deck.cards[own[0]].kind
        return self._say("becomes", old=describe.name(self._text, "card", old), new=new)

    def _laid(self, number: int, option: Option) -> Laid:
        price, refusal, reaction = self._terms(number, option)
        if self._choice.topic is Topic.THIN:
            face = self._faces.of_card(self._run.state.deck.cards[int(option.name)])
        elif option.card and self._choice.topic is not Topic.BOSS:
            face = self._faces.of(option.card)
        else:
            face = self._offer(option)
        face = face._replace(dimmed=bool(refusal))
        return Laid(
            option_control(number), face, price, *self._tag(option), refusal, reaction, self._tips(option)
        )

    def _tips(self, option: Option) -> tuple[Note, ...]:
        if self._choice.topic is not Topic.BOSS:
            return ()
        counter = describe.monster(self._text, self._spec, self._spec.waves.bosses[option.name]).gist
        tips = [Note(self._faces.symbol("dps"), self._say("counter", counter=counter))] * bool(counter)
        if option.card:
            tips.append(
                Note(self._faces.symbol(option.name), self._say("free_mine", gain=self._mined(option.card)))
            )
        return tuple(tips)

    def _offer(self, option: Option) -> Face:
        """The face of what is no card: a reward, a project or a boss."""
        choice, look = self._choice, self._look
        words = describe.option(self._text, self._spec, choice, option)
        if choice.topic is Topic.BOSS:
            boss, name = self._spec.waves.bosses[option.name], option.name
            emblem, seal = monster_symbol(self._session.services.library, self._spec, boss), name
        else:
            # A pack's may do nothing.
            verb, what = next(((effect.do, effect.what) for effect in option.effects), ("", ""))
            name = look.emblems.get(what) or what or look.emblems.get(verb, "xp")
            emblem, seal = self._faces.symbol(name), "research" if choice.topic is Topic.RESEARCH else "xp"
        sort = words.sort or self._say(f"sort.{choice.topic}")
        seals = (self._faces.symbol(seal),)
        return Face(
            name, words.name, sort, words.body, words.lines, "", emblem.color, seals, (), (), emblem=emblem
        )

    def _tag(self, option: Option) -> tuple[str, Color | None]:
        choice, run, colors = self._choice, self._run, self._session.kit.theme.colors
        if choice.topic is Topic.RESEARCH and choice.at is not None:
            return self._say("rounds", count=forge.rounds_needed(run, choice.at, option.name)), None
        if choice.topic is Topic.BOSS:
            gold = describe.amount(self._text, GOLD, self._spec.progress.boss_gold)
            prize = describe.name(self._text, "card", option.card) if option.card else gold
            return self._say("prize", prize=prize), colors.energy
        if option.card is None:
            return "", None
        piles, card = run.state.deck, self._spec.deck.cards[option.card]
        owned = Counter(piles.cards[each].kind for each in deck.live_cards(piles))
        if choice.topic is not Topic.THIN:
            if (copies := option.effects[0].amount) > 1:
                return self._text("expedition.pile.copies", count=copies), None
            if card.ground and not _ground_for(card, {*owned, *run.land.terrain.values()}):
                return self._say("lacks_ground"), colors.warning
            if card.ground and choice.topic is Topic.DRAFT:
                own = _ground_for(card, owned)
                ground = describe.name(self._text, "card", own) if own else ""
                return (
                    (self._say("suits", ground=ground), colors.success)
                    if own
                    else (self._say("mapped"), None)
                )
        return self._say("owned", count=owned[option.card]) if owned[option.card] else "", None


def _ground_for(card: CardSpec, terrains: Container[str]) -> str | None:
    """The one among them that it needs most, if they are enough for it."""
    if card.beside and card.beside not in terrains:
        return None
    return next((card.beside or kind for kind in card.ground if kind in terrains), None)
