"""Figures as players read them."""

from game.play.session import Session


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def deal_text(deal: int | str | None) -> str:
    return "Custom board" if deal is None else f"Deal {deal}"


def progress_text(session: Session) -> str:
    moves = counted(session.played, "move")
    return f"{deal_text(session.deal)} · {moves} · {clock_text(session.seconds)}"


def sentence(reason: object) -> str:
    """A rule's reason or an error's message, begun with a capital."""
    return str(reason)[:1].upper() + str(reason)[1:]
