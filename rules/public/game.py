"""A game in play, its views and its menus."""

from rules.actions import commands, help, menu
from rules.actions.calm import act_as
from rules.actions.catalogue import ACTIONS, actions_at
from rules.actions.commands import SECRET
from rules.actions.gm.cast import SIDE
from rules.actions.gm.checks import CHECK
from rules.actions.gm.effects import EFFECT, ON
from rules.actions.menu import NO_PRICE, Offer
from rules.actions.sheets import DC, best_skills
from rules.actions.starship.engineering import SYSTEM_OF
from rules.actions.stunts import action_of
from rules.actions.talk import Choice
from rules.autopilot.away.searching import ways
from rules.engine import replay
from rules.engine.game import Game, seat_table, summary
from rules.engine.replay import PLAY_ON
from rules.engine.verdict import result_of
from rules.knowledge import effect_words
from rules.knowledge.deck_view import deck_views, ground_order, known_decks
from rules.knowledge.effect_words import named_effect_text, what_it_does
from rules.knowledge.exits import exits_from, has_rooms
from rules.knowledge.gambit_words import Answer, answers, commitment_lines, cost, when
from rules.knowledge.inference import hit_dice, points_left, rating, shields_gone, sr_met
from rules.knowledge.prices import price_of
from rules.knowledge.ship_words import countdown_text, effect_text, lost_contacts, objectives, rounds_left, time_left
from rules.knowledge.sight import as_seen
from rules.knowledge.threats import Threat, arc_state, threats
from rules.knowledge.view import Character, Contact, View
from rules.mechanics import scans
from rules.mechanics.calm import able_players
from rules.mechanics.condition import damage_of, level_number
from rules.mechanics.effects import effects_on
from rules.mechanics.gambits import pending
from rules.mechanics.hits import is_shielded
from rules.mechanics.ratings import damage_list, damage_word
from rules.mechanics.rolls import Price, total_of
from rules.mechanics.sheet_checks import attributes_for, ground_skills, sheet_check
from rules.mechanics.things import name_of
from rules.mechanics.vision import vista
from rules.play.action import Action, Param
from rules.play.turn import Turn
from rules.story import paths
from rules.story.offers import could_take, open_to, roles_of
from rules.story.party import LOST, after_the_scene, from_library, with_sheets
from rules.story.paths.fields import NONE
from rules.story.paths.free_play import read_name
from rules.story.seating import seat
from rules.story.table import choose_extras
