% Runs the clauses of an export from the bottom up, and within limits. Each program has a module of its own.

:- set_prolog_flag(optimise, true).

%!  serve is det.
%   Call each goal on standard input. Its reply is what it writes or, after "!", its error; then "." alone.
serve :-
    set_prolog_flag(optimise, true),
    set_stream(user_input, encoding(utf8)),
    set_stream(user_output, encoding(utf8)),
    set_stream(user_output, newline(posix)),
    set_stream(user_output, buffer(full)),
    prompt(_, ''),
    thread_create(watch, _, [detached(true)]),
    repeat,
    read(Goal),
    (   Goal == end_of_file
    ->  !
    ;   catch(once(Goal), Error, format("!~W", [Error, [max_depth(8)]])),
        format("~n.~n"),
        flush_output,
        fail
    ).

%!  install(+Module, +Tables, +Features, +Rules) is det.
%   Features stay clauses. Each of the Number-Clause pairs in Rules becomes derives(Number, Head).
install(Module, Tables, Features, Rules) :-
    dynamic(Module:[derives/2|Tables]),
    add(Features, Module),
    forall(member(Number-Clause, Rules),
           (   ( Clause = (Head :- Body) -> true ; Head = Clause, Body = true ),
               assertz(Module:(derives(Number, Head) :- Body))
           )).

add([], _).
add([Row|Rows], Module) :-
    assertz(Module:Row),
    add(Rows, Module).

clear(Module, Tables) :-
    forall(member(Table, Tables), step(drop(Table), Module)),
    garbage_collect_clauses,
    trim_stacks.

% --- Evaluation

%!  run(+Module, +Steps, +Limits) is det.
%   Fill the tables, or throw refused(Cause, Number). Limits is limits(Seconds, SecondsPerRow, Facts,
%   RecursiveRows, StoredRows, StoredRowsPerCandidate).
run(Module, Steps, Limits) :-
    b_setval(limits, Limits),
    nb_setval(stored, 0-largest(0, none)),
    arg(5, Limits, Stored),
    Bytes is 200 * Stored,
    set_prolog_flag(stack_limit, Bytes),
    call_cleanup(
        forall(member(Step, Steps), catch(step(Step, Module), error(resource_error(_), _), overran)),
        set_flag(deadline, 0)).

step(store(Numbers), Module) :-
    findall(Row, ( member(Number, Numbers), start_clock, derived(Module, Number, Row) ), Found),
    sort(Found, Rows),
    charge(Rows, Module),
    add(Rows, Module).
step(drop(Name/Arity), Module) :-
    functor(Row, Name, Arity),
    retractall(Module:Row).
step(saturate(Starting, Looping), Module) :-
    start_clock,
    setup_call_cleanup(trie_new(Seen), rounds(Starting, Looping, Module, Seen, 0), trie_destroy(Seen)).

derived(Module, Number, Row) :-
    nb_setval(running, Number),
    Module:derives(Number, Row).

% Semi-naive evaluation: a looping rule reads one of its atoms from the rows of the round before.
rounds(Numbers, Looping, Module, Seen, Before) :-
    findall(Row, ( member(Number, Numbers), derived(Module, Number, Row), trie_insert(Seen, Row) ), New),
    length(New, Count),
    Total is Before + Count,
    b_getval(limits, limits(_, _, _, Most, _, _)),
    (   Count =:= 0
    ->  true
    ;   Total > Most
    ->  overran
    ;   add(New, Module),
        nb_setval(latest, New),
        rounds(Looping, Looping, Module, Seen, Total)
    ).

latest(Row) :-
    nb_getval(latest, Rows),
    member(Row, Rows).

% --- Answers, in clingo's spelling

answer(Module, Name/Arity) :-
    functor(Row, Name, Arity),
    forall(Module:Row, ( Row =.. [_|Values], write_all(Values), nl )).

write_all(Values) :-
    put_char('('),
    (   Values = [First|Rest]
    ->  write_value(First),
        forall(member(X, Rest), ( put_char(','), write_value(X) ))
    ;   true
    ),
    put_char(')').

write_value(X) :- integer(X), !, write(X).
write_value(X) :- float(X), !, write('#inf').
write_value(X) :- is_list(X), !, write_all(X).
write_value(X) :- string(X), !, string_chars(X, Chars), put_char('"'), maplist(escape, Chars), put_char('"').
write_value(X) :- atom(X), !, write(X).
write_value(X) :- X =.. [Name|Values], write(Name), write_all(Values).

escape('\n') :- !, write('\\n').
escape(Char) :- ( memberchk(Char, ['"', '\\']) -> put_char('\\') ; true ), put_char(Char).

% --- Limits

charge(Rows, Module) :-
    length(Rows, Count),
    nb_getval(running, Number),
    nb_getval(stored, Before-Old),
    Total is Before + Count,
    sort(0, @>, [Old, largest(Count, Number)], [Largest|_]),
    nb_setval(stored, Total-Largest),
    b_getval(limits, limits(_, _, _, _, Most, Each)),
    (   Total > Most,
        ( predicate_property(Module:p_candidate(_, _), number_of_clauses(Pairs)) -> true ; Pairs = 0 ),
        Total > Most + Each * Pairs
    ->  Largest = largest(_, Culprit),
        throw(refused(memory, Culprit))
    ;   true
    ).

% Prolog takes no signal while it backtracks into between/3, so one interval must be short.
range(Low, High, Value) :-
    (   High - Low > 10_000_000
    ->  overran
    ;   between(Low, High, Value)
    ).

start_clock :-
    b_getval(limits, limits(Seconds, Each, Facts, _, _, _)),
    nb_getval(stored, Rows-_),
    statistics(cputime, Now),
    Deadline is Now + Seconds + Each * (Facts + Rows),
    set_flag(deadline, Deadline).

watch :-
    repeat,
    sleep(0.1),
    late,
    thread_signal(main, ( late -> overran ; true )),
    fail.

late :-
    get_flag(deadline, Deadline),
    Deadline > 0,
    thread_statistics(main, cputime, Now),
    Now > Deadline.

overran :-
    set_flag(deadline, 0),
    nb_getval(running, Number),
    throw(refused(overran, Number)).
