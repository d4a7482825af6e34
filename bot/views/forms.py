"""Questions and approvals, open and closed, and reading what a person put into one."""

from collections.abc import Mapping, Sequence

from bot.slack.markup import with_names
from bot.store.forms import Form
from bot.store.outbox import Content
from bot.views import sign_in
from bot.views.approval import closed_approval, open_approval
from bot.views.blocks import actions, button, context, plain, section, short
from bot.views.safety import defuse
from core.planexec import Answer, PendingWrite, Question, QuestionItem
from core.planexec.result import PendingSignIn
from core.references import without_citations
from core.text import one_line
from core.types import Json

_LABEL, _OPTION, _REASON = 2000, 75, 1000
_FORM_CHARACTERS = 11_500  # Slack is reported to refuse a message near 13,200


class BadSubmission(Exception):
    """Says, to the person who submitted, what to change."""


def open_form(form: Form) -> Content:
    if isinstance(form.subject, PendingWrite):
        return open_approval(form.subject, form.origin.user, form.nonce, form.approvers)
    if isinstance(form.subject, PendingSignIn):
        return sign_in.open_sign_in(form.subject, form.origin.user, form.nonce)
    question = _with_names(form.subject, form.names)
    return Content(
        text=f"A question for you: {short(defuse(question.items[0].text), 200)}",
        blocks=[
            section(f"<@{form.origin.user}> {short(without_citations(question.reason), _REASON)}"),
            *(block for index, item in enumerate(question.items) for block in _inputs(index, item)),
            actions(
                button("Submit", "submit", form.nonce, "primary"), button("Dismiss", "dismiss", form.nonce)
            ),
            context("Or reply in your own words."),
        ],
    )


def closed_form(form: Form, outcome: str, answers: Sequence[Answer] = ()) -> Content:
    """`outcome` is mrkdwn, such as "Approved by <@U1>"."""
    if form.is_private:
        body = []
    elif isinstance(form.subject, PendingWrite):
        body = closed_approval(form.subject)
    elif isinstance(form.subject, PendingSignIn):
        body = [section(sign_in.described(form.subject))]
    else:
        given = {answer.id: ", ".join(filter(None, [*answer.picked, answer.free_text])) for answer in answers}
        body = []
        for item in _with_names(form.subject, form.names).items:
            answer = short(with_names(given.get(item.id, ""), form.names), 1500)
            body.append(section(f"*{short(without_citations(item.text), 500)}*\n{answer}".strip()))
    return Content(text=outcome, blocks=[*body, context(outcome)])


def _with_names(question: Question, names: Mapping[str, str]) -> Question:
    items = [
        item.model_copy(
            update={
                "text": with_names(item.text, names),
                "options": [with_names(option, names) for option in item.options],
            }
        )
        for item in question.items
    ]
    return question.model_copy(update={"reason": with_names(question.reason, names), "items": items})


def check_fits(question: Question) -> None:
    size = _REASON + sum(
        min(len(item.text), _LABEL) + sum(map(len, _labels(item.options))) + 50 for item in question.items
    )
    if size > _FORM_CHARACTERS:
        raise ValueError(
            f"its form would hold {size:,} characters and Slack takes {_FORM_CHARACTERS:,}, "
            "so offer fewer or shorter options"
        )


def read_answers(question: Question, state: Json) -> list[Answer]:
    answers, missing = [], []
    for index, item in enumerate(question.items):
        field = state.get(f"item{index}", {}).get("input") or {}
        selected = field.get("selected_options") or [*filter(None, [field.get("selected_option")])]
        options = {str(number): option for number, option in enumerate(item.options)}
        if any(option.get("value") not in options for option in selected) or (
            item.type == "select" and len(selected) > 1
        ):
            raise BadSubmission(
                "That choice isn't one of this form's options. Choose again and press Submit."
            )
        picked = tuple(dict.fromkeys(options[option["value"]] for option in selected))
        written = field if item.type == "free_text" else state.get(f"other{index}", {}).get("input") or {}
        text = (written.get("value") or "").strip() or None
        if not picked and not text:
            missing.append(f"“{short(without_citations(item.text), 100)}”")
        elif item.type == "select":
            answers.append(Answer(id=item.id, choice=picked[0] if picked else None, free_text=text))
        else:
            answers.append(Answer(id=item.id, choices=picked, free_text=text))
    if missing:
        raise BadSubmission(
            f"Still to answer: {', '.join(missing)}. Fill that in, or reply in your own words."
        )
    return answers


def _inputs(index: int, item: QuestionItem) -> list[Json]:
    def field(id: str, label: str, element: Json, optional: bool = False) -> Json:
        element = {**element, "action_id": "input"}
        return {
            "type": "input",
            "block_id": id,
            "label": plain(label),
            "element": element,
            "optional": optional,
        }

    label = one_line(without_citations(item.text) or item.text, _LABEL)
    if item.type == "free_text":
        return [field(f"item{index}", label, {"type": "plain_text_input", "multiline": True})]
    # The value is a position: the option itself may be longer than Slack allows.
    options = [
        {"text": plain(text), "value": str(number)} for number, text in enumerate(_labels(item.options))
    ]
    kind, hint = (
        ("static_select", "Choose one") if item.type == "select" else ("multi_static_select", "Choose any")
    )
    return [
        field(f"item{index}", label, {"type": kind, "options": options, "placeholder": plain(hint)}),
        field(f"other{index}", "Other", {"type": "plain_text_input"}, optional=True),
    ]


def _labels(options: Sequence[str]) -> list[str]:
    def shorten(text: str) -> str:
        text = " ".join(without_citations(text).split() or text.split())
        return text if len(text) <= _OPTION else f"{text[:49]}…{text[-25:]}"

    labels = [shorten(option) for option in options]
    if len(set(labels)) < len(labels):
        return [shorten(f"{number}. {option}") for number, option in enumerate(options, 1)]
    return labels
