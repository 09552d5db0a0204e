"""A campaign in words, for its screen, for line mode and for its log."""

import re
from collections.abc import Iterator

from bridge.campaigns.record import SHIP, Campaign
from rules.public.game import LOST, damage_list
from rules.public.sheets import Party
from rules.public.words import counted, keyword, listed
from scenarios.library import catalog

NUMBERED = re.compile(r"(.*?)(\d+)")


def what_follows(campaign: Campaign) -> catalog.Entry | None:
    """The scenario whose name has the next number. A new campaign is offered the first of a series."""
    known = catalog.known("scenarios")
    series = {(found[1], int(found[2])): name for name in known if (found := NUMBERED.fullmatch(name))}
    played = [keyword(each.scenario) for each in campaign.chapters]
    numbered = [(found[1], int(found[2])) for name in played if (found := NUMBERED.fullmatch(name))]
    wanted = [(stem, number + 1) for stem, number in reversed(numbered)]
    wanted += [(stem, 1) for stem, _ in series if (stem, 2) in series]
    name = next((series[each] for each in wanted if each in series and series[each] not in played), None)
    return catalog.entry_of("scenarios", name, known[name], catalog.is_bundled(known[name])) if name else None


def previously(campaign: Campaign) -> str:
    if not (last := campaign.last):
        return ""
    return f"{last.title}, {last.result}. {last.previously}".strip()


def up_next(campaign: Campaign) -> str:
    if chapter := campaign.under_way:
        return f"Go on with {chapter.title}."
    entry = what_follows(campaign)
    return f"{entry.title}. {entry.summary}".strip() if entry else "Any episode or fight that you choose."


def hurt(party: Party) -> str:
    troubles = []
    if (ship := party.ship) and ship.status in LOST:
        troubles.append(f"{ship.name} (lost)")
    elif ship and (ship.hull < ship.max_hull or any(ship.damage.values())):
        troubles.append(
            f"{ship.name} ({', '.join([f'hull {ship.hull} of {ship.max_hull}', *damage_list(ship.damage)])})"
        )
    for member in party.members.values():
        if member.id and (person := member.person) and (member.fate or person.ground.wounds):
            troubles.append(f"{person.name} ({member.fate or counted(person.ground.wounds, 'wound')})")
    return f"{listed(troubles)}." if troubles else ""


def service_record(campaign: Campaign, who: str) -> Iterator[str]:
    """Of a member of the party, by their id, or of its `SHIP`."""
    served = [(each, each.service[who]) for each in campaign.chapters if who in each.service]
    if who != SHIP:
        checks, passed, dealt, mended, wounds = (
            sum(getattr(service, name) for _, service in served)
            for name in ("checks", "passed", "dealt", "mended", "wounds")
        )
        deeds = {
            f"passed {passed} of {counted(checks, 'check')}": checks,
            f"dealt {dealt} damage": dealt,
            f"restored {mended} to hull and shields": mended,
            f"took {counted(wounds, 'wound')}": wounds,
        }
        told = [f"Served in {counted(len(served), 'episode')}", *(text for text, count in deeds.items() if count)]
        yield f"{listed(told)}." if served else "Has yet to serve."
        if (member := campaign.party.members[who]).fate:
            yield f"{'Missing: ' if member.fate == 'missing' else 'Lost: '}{member.cause}."
    if taken := [each.name for chapter in campaign.chapters for each in chapter.advances if each.who == who]:
        yield f"Advances: {'; '.join(taken)}."
    for chapter, service in reversed(served):
        if service.moment:
            yield f"{chapter.title}. {service.moment}"


def roll_call(campaign: Campaign) -> dict[str, str]:
    """The name of each who has a record, the dead among them."""
    return {id: each.person.name for id, each in campaign.party.members.items() if each.person}
