"""`coref-logic serve`: the workbench, and `POST /resolve`."""

import gc
from typing import Annotated

import typer

from coref_logic.cli.common.format_options import From, IdField, TextField
from coref_logic.cli.common.options import (
    Cast,
    Encoder,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    opinion_files,
    rules_with_cast,
)
from coref_logic.errors import CorefError, warn


def serve(
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="TEXTS", help="Files or folders to show and correct.")
    ] = None,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Listen here.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 8765,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name that clients call this server by.")
    ] = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option("--corpus", metavar="PATH", help="Annotated files to score suggested rules on."),
    ] = None,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Export and score entities of one mention too.")
    ] = False,
    from_: From = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Correct links in a browser, and answer POST /resolve.

    Give `--rules default --rules mine.lp`. Corrections go in the last rule file that is not shipped, which
    is made if it is missing. Open the address that is printed; Ctrl-C stops the server.
    """
    from coref_logic.workbench.extra import require_extra

    rules = rules_with_cast(rules, cast, "default")
    require_extra("fastapi", "uvicorn")
    from coref_logic.evaluation.corpus import load_examples
    from coref_logic.formats.reading import read_documents
    from coref_logic.workbench.bench import Bench
    from coref_logic.workbench.server import Server

    documents = list(read_documents(inputs or [], format=from_, text_field=text_field, id_field=id_field))
    if inputs and not documents:
        raise CorefError(f"{inputs[0]}: there is no document; give a text")
    bench = Bench(
        documents,
        rules or ["default"],
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
        corpus=load_examples(corpus, parser) if corpus else (),
    )
    if documents and bench.path is None:
        warn("nothing can be corrected without a file of your own; give `--rules default --rules mine.lp`")
    server = Server(bench, host, port, hosts=allow_host or (), singletons=singletons)
    print(server.address, flush=True)
    kept = f" Corrections go in {bench.path}." if documents and bench.path else ""
    typer.echo(f"Open that address in a browser.{kept} Ctrl-C stops the server.", err=True)
    # A correction makes many short-lived objects; each collection would walk the parser's and the rules' too.
    gc.set_threshold(50_000, 20, 20)
    server.run()
