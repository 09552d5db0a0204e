"""The captain's log of a whole campaign: its story and its crew first, and then the rolls of each episode."""

from bridge import export
from bridge.campaigns import words
from bridge.campaigns.keeping import save_of
from bridge.campaigns.record import Campaign
from bridge.export import markdown, page
from bridge.export.chronicle import Saga
from bridge.saves import autosave


def render(campaign: Campaign, format: export.Format, gm: bool = False) -> str:
    """The record holds each story, so an episode whose save has gone lacks only its rolls."""
    rolls = []
    for path in filter(None, map(save_of, campaign.chapters)):
        game = autosave.resume(path)
        try:
            rolls.append(export.chronicle_of(game, gm))
        finally:
            autosave.close(game)
    saga = Saga(
        campaign.name,
        [(f"{each.title} ({each.result})", each.story) for each in campaign.chapters],
        [(name, list(words.service_record(campaign, id))) for id, name in words.roll_call(campaign).items()],
        rolls,
    )
    return page.render_saga(saga) if format == "html" else markdown.render_saga(saga)
