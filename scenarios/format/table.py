"""What every table of a file has in common."""

from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict, model_validator

from scenarios.format.fields import key_of


def respelled(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    table = {}
    for key, value in data.items():
        if (spelled := key_of(str(key))) in table:
            raise ValueError(f"'{str(key)[:60]}' is given twice, in different spellings. Keep one.")
        table[spelled] = value
    return table


class Table(BaseModel):
    """Keys match in any letter case."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any:
            """Most keys come from the state's declarations, where a type checker cannot follow."""

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, data: Any) -> Any:
        return respelled(data)

    def over(self, base: Self) -> Self:
        """`base`, with the keys that were given here in place of its own."""
        changes = {}
        for key in self.model_fields_set:
            new, old = getattr(self, key), getattr(base, key)
            if isinstance(new, Table):
                new = new.over(old)
            elif isinstance(new, dict):
                new = old | {k: v.over(old[k]) if isinstance(v, Table) and k in old else v for k, v in new.items()}
            changes[key] = new
        return base.model_copy(update=changes)
