"""Where the parts of a station go, on a screen of any size."""

from typing import NamedTuple

from bridge.tui.kit.canvas import Canvas

# The least room under the header, in columns and rows, for each arrangement that has a viewscreen.
GRAND, BESIDE, ABOVE = (132, 37), (104, 30), (70, 31)
CARD_ROWS = 5
INSTRUMENT = (46, 8)  # the least in which one is whole
NOWHERE = Canvas.blank(0, 0)


class Layout(NamedTuple):
    instrument: Canvas
    prompt: Canvas
    log: Canvas
    panel: Canvas = NOWHERE  # our ship
    viewscreen: Canvas = NOWHERE
    card: Canvas = NOWHERE  # whose turn it is


def _over_the_log(canvas: Canvas, prompt_rows: int, log_rows: int) -> tuple[Canvas, Canvas]:
    return canvas.split_down(min(prompt_rows + 2, max(canvas.height - log_rows, min(5, canvas.height - 2))))


def stacked(canvas: Canvas, prompt_rows: int) -> Layout:
    """The instrument keeps its size from turn to turn, and the log takes what the prompt leaves."""
    height = canvas.height
    top = 0 if height < 13 else height - 9 if height < 20 else 8 if height < 24 else height * 48 // 100
    instrument, rest = canvas.split_down(top)
    return Layout(instrument, *_over_the_log(rest, prompt_rows, max(5, height // 4)))


def _compact(canvas: Canvas, prompt_rows: int) -> Layout:
    layout = stacked(canvas, prompt_rows)
    beside = max(34, canvas.width * 37 // 100) if canvas.width >= 70 else 0
    instrument, panel = layout.instrument.split_across(canvas.width - beside)
    return layout._replace(instrument=instrument, panel=panel)


def _above(canvas: Canvas, prompt_rows: int) -> Layout:
    viewscreen, rest = canvas.split_down(min(canvas.height - 20, canvas.width // 5))
    return _compact(rest, prompt_rows)._replace(viewscreen=viewscreen)


def _beside(canvas: Canvas, prompt_rows: int) -> Layout:
    top, rest = canvas.split_down(13 + (canvas.height - BESIDE[1]) // 2)
    viewscreen, panel = top.split_across(canvas.width - max(36, canvas.width * 30 // 100))
    prompt, foot = rest.split_down(min(9, rest.height - INSTRUMENT[1]))
    log, instrument = foot.split_across(canvas.width - max(INSTRUMENT[0], canvas.width * 42 // 100))
    return Layout(instrument, prompt, log, panel, viewscreen)


def _grand(canvas: Canvas, prompt_rows: int) -> Layout:
    viewscreen, rest = canvas.split_down(canvas.height * 43 // 100)
    left, right = rest.split_across(canvas.width - canvas.width * 37 // 100)
    card, below = left.split_down(CARD_ROWS)
    instrument, panel = right.split_down(max(INSTRUMENT[1], min(rest.height - 14, 12)))
    return Layout(instrument, *_over_the_log(below, prompt_rows, 6), panel, viewscreen, card)


def station(canvas: Canvas, prompt_rows: int) -> Layout:
    for (width, height), arrange in ((GRAND, _grand), (BESIDE, _beside), (ABOVE, _above)):
        if canvas.width >= width and canvas.height >= height:
            return arrange(canvas, prompt_rows)
    return _compact(canvas, prompt_rows)
