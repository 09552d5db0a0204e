"""The subcommands, gathered."""

import typer

from bridge.cli import campaigns, files, importing, log, play, simulate, tidying

app = typer.Typer(
    description="Run a starship fight at one keyboard. With no command, it opens the title screen.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.title)
app.command()(play.play)
app.command()(play.resume)
app.command()(campaigns.campaign)
app.command("list")(files.list_all)
app.command()(files.check)
app.command()(files.pack)
app.command("import")(importing.import_file)
app.command()(simulate.simulate)
app.command()(log.log)
app.command()(tidying.rename)
app.command()(tidying.remove)
app.command()(tidying.restore)
