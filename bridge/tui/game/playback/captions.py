"""The words and the dice under each cue."""

from dataclasses import replace

from bridge.tui.game.playback.cues import Cue
from bridge.tui.viewscreen.caption import Caption
from bridge.tui.viewscreen.moment import Kind
from bridge.voices import remarks
from rules.public.game import View
from rules.public.words import CHASE, COUNTER, PLAYERS, Act, Damaged, Deed, Event, Rolled, Wounded, counted, listed

MOST_DICE = 6


def _verdict(cue: Cue, rolls: list[Rolled]) -> tuple[str, bool | None]:
    """In a word, and whether it went well for whoever rolled."""
    first, hits = rolls[0], sum(bool(each.success) for each in rolls)
    if any(isinstance(each, Deed) and each.act is Act.TAKES_BANKED for each in cue.events):
        return "BANKED", True
    if len(rolls) == 2 and rolls[1].action in (COUNTER, CHASE):
        lead = first.total - rolls[1].total
        if not lead:
            return "TIE", False
        if (first.side == PLAYERS) == (rolls[1].side == PLAYERS):
            return "WINS" if lead > 0 else "LOSES", lead > 0
        return "WE WIN" if (lead > 0) == (first.side == PLAYERS) else "WE LOSE", lead > 0
    if first.success is None:
        return str(first.total), None
    if not first.attack:
        return "SUCCESS" if hits else "FAILED", bool(hits)
    hit = "AWAY" if first.action == "torpedoes" else f"{hits} HITS" if hits > 1 else "HIT"
    return hit if hits else "MISS", bool(hits)


def _outcome(cue: Cue) -> str:
    if hits := [each for each in cue.events if isinstance(each, Damaged)]:
        if cue.kind is Kind.COLLAPSE:
            return f"{hits[0].screen_name}'s shields are gone."
        losses = {"shields": sum(each.shields for each in hits), "the hull": sum(each.hull for each in hits)}
        harm = listed([f"{points} to {what}" for what, points in losses.items() if points]) or "no harm"
        cause = f"{counted(len(hits), 'torpedo strikes', 'torpedoes strike')}: " if cue.kind is Kind.STRIKE else ""
        return f"{cause}{hits[0].name} takes {harm}."
    wounds: list[Event] = [each for each in cue.events if isinstance(each, Wounded)]
    told = wounds[-1:] or [each for each in cue.events if each.in_log and not isinstance(each, Rolled)]
    return " ".join(each.line.result for each in (told if cue.kind is Kind.SYSTEM else told[:1]))


def caption_of(cue: Cue, view: View) -> Caption:
    """There is room for one voice. A failing shield is spoken of in its own cue, and not in the volley's too."""
    if cue.kind is Kind.WARP:
        return Caption(deed="The fight goes to warp." if view.at_warp else "The fight drops out of warp.")
    heard = (each for each in cue.events if cue.kind is Kind.COLLAPSE or not isinstance(each, Damaged))
    said = [remark for event in heard for remark in remarks(event, view)]
    spoken = max(said, key=lambda remark: remark.theirs, default=None)
    told = _told(cue)
    if spoken and spoken.parting and not cue.rolls:
        told = Caption(outcome=told.deed)
    return replace(told, speaker=spoken.speaker, line=spoken.words, parting=spoken.parting) if spoken else told


def _told(cue: Cue) -> Caption:
    rolls, outcome = cue.rolls, _outcome(cue)
    if not rolls:
        return Caption(deed=outcome)
    first = rolls[0]
    verdict, won = _verdict(cue, rolls)
    faces = first.faces if first.pool else [max(each.faces) for each in rolls]
    totals = listed([str(each.total) for each in rolls])
    needed = sum(number for number, _ in first.against)
    if len(rolls) > 1 and rolls[1].action in (COUNTER, CHASE):
        totals = f"{first.total} against {rolls[1].total}"
    if banked := [each.amount for each in cue.events if isinstance(each, Deed) and each.act is Act.TAKES_BANKED]:
        totals = f"a banked {banked[-1]}"
    return Caption(
        dice=tuple(faces[:MOST_DICE]),
        theirs=frozenset(
            n for n, each in enumerate([first] * len(faces) if first.pool else rolls) if each.side != PLAYERS
        ),
        sides=6 if first.pool else 20,
        deed=f"{first.name} {first.deed}",
        arithmetic=f"{totals} against {needed}" if first.against else totals,
        verdict=verdict,
        good=(won is not False) == (first.side == PLAYERS),
        outcome=outcome,
    )
