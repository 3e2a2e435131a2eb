"""What to say of a step that no definition fits."""

import re
from contextlib import suppress

from pytest_bdd import parsers
from pytest_bdd.parser import Step

from ruzzle.dojo.bdd.definitions import Definition, Definitions

_VALUE = re.compile(r"""(?<!\w)(['"])(.*?)\1(?!\w)|(?<![\w.])[0-9]+(?![\w.])""")
_A_SLIP = 0.6
_TIPS = {
    r"\s#": "A comment needs a line of its own.",
    r"\bnot\b|n't ": "Every Then is exact: leave out a word that should not be found.",
    r"^(?!.*['\"‘“]).*\b(word|containing|grid) \w": "Words and tiles go in quotes.",
}


def undefined_step(step: Step, definitions: Definitions, home: str) -> str:
    """The message for an undefined step: the nearest phrase, and a definition for `home`."""
    lines = [f"undefined step: {step.keyword} {step.name}"]
    example, likeness = definitions.nearest(step.name, step.type)
    if other := next((d for d in definitions if d.parser.is_matching(step.name)), None):
        kind = str(other.kind).title()
        used_as = step.type.title()
        lines += [f"This is a {kind} step, but stands as a {used_as}. Start it with `{kind}`."]
    elif plain := next((d.parser.name for d in definitions if _lacks_a_parser(d, step)), None):
        lines += [f'A plain string fits only itself. Write parsers.parse("{plain}").']
    elif example:
        lines += [f"The nearest phrase is: {example}"]
    if likeness > _A_SLIP and any(definition.is_ours for definition in definitions):
        lines += [tip for sign, tip in _TIPS.items() if re.search(sign, step.name)]
    if step.type == "when" and any(definition.target == "found" for definition in definitions):
        lines += ['A When that searches hands its words to the Then with target_fixture="found".']
    return "\n".join(
        [*lines, "", f"To define it, paste this into {home}:", "", definition_for(step)]
    )


def definition_for(step: Step) -> str:
    """The source of a definition that fits a step."""
    arguments: list[str] = []

    def slot(value: re.Match[str]) -> str:
        """The part of the pattern that stands for a quoted text or a number in the step."""
        quote, text = value.groups()
        if quote and not text:
            return value[0]  # A slot of parse's does not match an empty string.
        stem = "text" if quote else "number"
        taken = sum(name.startswith(stem) for name in arguments)
        name = f"{stem}{taken + 1}" if taken else stem
        arguments.append(name)
        return f"{quote}{{{name}}}{quote}" if quote else f"{{{name}:d}}"

    pattern = _VALUE.sub(slot, step.name.replace("{", "{{").replace("}", "}}"))
    if arguments:
        matcher = f"parsers.parse({_literal(pattern)})"
        imports = ", ".join(sorted([step.type, "parsers"]))
    else:
        matcher = _literal(step.name)
        imports = step.type
    arguments += [name for name in ("datatable", "docstring") if getattr(step, name) is not None]
    return (
        f"from pytest_bdd import {imports}\n\n"
        f"@{step.type}({matcher})\n"
        f"def _({', '.join(arguments)}):\n"
        "    raise NotImplementedError"
    )


def _lacks_a_parser(definition: Definition, step: Step) -> bool:
    """Whether a pattern was given as a plain string, and would fit through `parsers.parse`."""
    with suppress(ValueError):
        is_plain = isinstance(definition.parser, parsers.string)
        return is_plain and parsers.parse(definition.parser.name).is_matching(step.name)
    return False


def _literal(text: str) -> str:
    return repr(text) if '"' in text or "\\" in text else f'"{text}"'
