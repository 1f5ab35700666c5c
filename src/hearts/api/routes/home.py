"""What the home page adds for a returning player."""

from hearts.api.call import Call
from hearts.api.routing import Router
from hearts.wire.home import HomeOut

router = Router("/api")


@router.get("/home")
async def home(call: Call) -> HomeOut:
    hands = (await call.store.archive.totals(call.reader)).hands
    if not hands and not await call.store.answers.of(call.reader):
        return HomeOut(played_today=0, next_step=None, ready_for=None)
    # In a browser, a newcomer's first move would wait behind these imports.
    from hearts.history import daily, skill
    from hearts.learn.next_step import next_step

    return HomeOut(
        played_today=len(await call.store.tries.first(call.reader, daily.keys(daily.today()))),
        next_step=await next_step(call.store, call.reader),
        ready_for=(await skill.skill(call.store, call.reader)).ready_for,
    )
