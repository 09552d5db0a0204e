"""What the editor does for an episode: a scene as an encounter of its own, and what its cells offer."""

from bridge.tui.editor import tree
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import keys_of
from bridge.tui.editor.tree import Data
from rules.public.words import printable
from scenarios.format.fields import key_of
from scenarios.format.problems import Where

SCENES = "scenes"
LINKS = ("won", "lost", "next")


def scene_at(where: Where) -> Where:
    """The place of the scene that this lies in, if any."""
    return where[:2] if len(where) >= 2 and key_of(str(where[0])) == SCENES else ()


def within(draft: Draft, where: Where) -> Draft:
    """For reading only: the scene at this place with the party in it, or else the draft itself."""
    scene = draft.own(scene_at(where)) if scene_at(where) else None
    if not isinstance(scene, dict):
        return draft
    data: Data = dict(tree.laid_over(scene, draft.data))
    inner = Draft(draft.kind, data)
    inner.inheritance = draft.inheritance
    return inner


def titles(draft: Draft) -> list[tuple[str, str]]:
    """Each scene's id, and its title."""
    ids = keys_of(draft, (SCENES,))
    return [(printable(str(id)), printable(str(draft.value((SCENES, id, "title")) or ""))) for id in ids]
