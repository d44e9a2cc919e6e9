"""`coref-logic convert`: the same documents in another format."""

from coref_logic.cli.common.format_options import (
    Destination,
    Faults,
    From,
    IdField,
    Inputs,
    TextField,
    To,
    destination,
)
from coref_logic.errors import CorefError


def convert(
    inputs: Inputs,
    to: To = None,
    from_: From = None,
    output: Destination = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Write documents and their annotation in another format."""
    from coref_logic.extraction.english.splitting import split_document
    from coref_logic.formats.reading import read_documents
    from coref_logic.formats.writing import format_for, write_documents

    path = destination(output)
    format = to or format_for(path, default="")
    if not format:
        raise CorefError("no output format; add `--to F`, as in `--to json`")
    if format.lower() == "html":
        raise CorefError("the HTML page shows what the rules found; make it with `resolve --to html`")
    with Faults() as faults:
        documents = faults.unless_all_bad(
            read_documents(
                inputs, format=from_, text_field=text_field, id_field=id_field, on_error=faults.report
            )
        )
        write_documents(documents, format, path, inputs=inputs, split=split_document, on_error=faults.report)
