"""python -m benchmarks.learning COMMAND"""

import typer

from benchmarks.learning.habits import measure
from benchmarks.learning.ladder import ladder
from benchmarks.learning.mining import mine
from benchmarks.learning.shipping import recheck, ship

app = typer.Typer(add_completion=False)
for command in (mine, ship, recheck, ladder):
    app.command()(command)
app.command("habits")(measure)
app()
