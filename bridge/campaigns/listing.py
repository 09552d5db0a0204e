"""What a list says of each campaign."""

import json
from contextlib import suppress
from pathlib import Path

from bridge.campaigns.folder import Card, Listed, paths, text_of
from rules.public.words import Refused


def describe(path: Path) -> Listed:
    """Only a game that has moved on behind the record's back, as after a crash, is opened."""
    try:
        data = json.loads(text_of(path))
        with suppress(TypeError, LookupError):
            card = Card(**data["card"])
            if all(isinstance(text, str) for text in (data["name"], *dict(card.lines).values())) and not card.is_stale:
                return Listed(path, data["name"], card)
        from bridge.campaigns.keeping import Keeper

        campaign = Keeper(path).campaign
    except Refused as refusal:
        return Listed(path, path.stem, problem=str(refusal))
    return Listed(path, campaign.name, campaign.card)


def campaign_of(save: Path) -> Path | None:
    """The campaign whose latest game this is."""
    cards = map(describe, paths())
    return next((each.path for each in cards if each.card.save == str(save.absolute())), None)
