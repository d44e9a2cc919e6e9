% What the compiled rules run on. Each program has a module of its own that inherits from this one.

:- module(coref_logic_runtime, []).
:- set_module(base(system)).
:- set_prolog_flag(optimise, true).
:- set_prolog_flag(gc_thread, false).           % A forked process would wait for it in vain.

%!  serve(+Request:string, -Reply:string) is det.
%   Call the goal in Request. Reply is what it wrote or, after "!", the error that it raised.
serve(Request, Reply) :-
    term_string(Goal, Request),
    catch(with_output_to(string(Reply), Goal), Error,
          format(string(Reply), "!~W", [Error, [max_depth(8)]])).

install(Module, Tables, Procedures, Clauses) :-
    set_module(Module:base(coref_logic_runtime)),
    dynamic(Module:Tables),
    set_prolog_flag(optimise, true),
    add(Clauses, Module),
    forall(( member(Name, Procedures), current_predicate(Module:Name/Arity) ),
           compile_predicates([Module:Name/Arity])).

uninstall(Module) :-
    forall(current_predicate(Module:Name/Arity), abolish(Module:Name/Arity)).

add([], _).
add([Row|Rows], Module) :-
    assertz(Module:Row),
    add(Rows, Module).

clear(Module, Tables) :-
    forall(( member(Name/Arity, Tables), functor(Row, Name, Arity) ), retractall(Module:Row)),
    garbage_collect_clauses,
    trim_stacks.

member(X, [Y|Ys]) :- ( X = Y ; member(X, Ys) ).

% --- Evaluation

%!  run(+Module, +Steps, +Allowance, +Rows) is det.
%   Take the steps in their order, or throw refused(Cause, Procedure, ClauseNumber). Allowance is
%   seconds(Fixed, Each, Table): a fixed time, and a time for each row that Table has by then.
%   Rows is rows(Recursive, Stored, Each, Table), the most for one recursion and, likewise, for all tables.
run(Module, Steps, Allowance, Rows) :-
    nb_setval(most_rows, Rows),
    arg(2, Rows, Stored),
    Bytes is 200 * Stored,
    set_prolog_flag(stack_limit, Bytes),
    nb_setval(stored, 0-largest(0, none)),
    nb_setval(program, Module),
    setup_call_cleanup(
        start_watch(Allowance, Watch),
        forall(member(Step, Steps), guarded_step(Step, Module)),
        stop_watch(Watch)).

guarded_step(Step, Module) :-
    arg(1, Step, Procedure),
    nb_setval(procedure, Procedure),
    catch(step(Step, Module), error(resource_error(_), _), throw(refused(overran, Procedure, 1))).

step(store(Procedure, Table, Arity), Module) :-
    length(Arguments, Arity),
    Goal =.. [Procedure|Arguments],
    Row =.. [Table|Arguments],
    findall(Row, Module:Goal, Found),
    sort(Found, Rows),
    charge(Rows, Procedure),
    add(Rows, Module).
step(saturate(Procedure), Module) :-
    setup_call_cleanup(trie_new(Seen), rounds([start], Procedure, Module, Seen, 0), trie_destroy(Seen)).
step(answer(Procedure, Arity), Module) :-
    length(Arguments, Arity),
    Goal =.. [Procedure|Arguments],
    findall(Arguments, Module:Goal, Found),
    sort(Found, Rows),
    write(Rows),
    nl.

rounds([], _, _, _, _) :- !.
rounds(Latest, Procedure, Module, Seen, Before) :-
    findall(Row, ( member(Old, Latest), call(Module:Procedure, Old, Row), trie_insert(Seen, Row) ), New),
    length(New, Count),
    Total is Before + Count,
    nb_getval(most_rows, rows(Most, _, _, _)),
    (   Total > Most
    ->  throw(refused(overran, Procedure, 1))
    ;   add(New, Module),
        rounds(New, Procedure, Module, Seen, Total)
    ).

% --- Aggregates, over sets of tuples

count_of(Found, Count) :-
    sort(Found, Rows),
    length(Rows, Length),
    Count = Length.

sum_of(Found, Sum) :-
    sort(Found, Rows),
    sum_rows(Rows, 0, Total),
    in_range(Total, Sum).

sum_rows([], Sum, Sum).
sum_rows([Row|Rows], Before, Sum) :-
    arg(1, Row, Weight),
    After is Before + Weight,
    sum_rows(Rows, After, Sum).

in_range(Total, Sum) :-
    (   (Total + 2147483648) >> 32 =:= 0
    ->  Sum = Total
    ;   refuse(overflow)
    ).

min_of(Found, Empty, Least) :- sort(0, @<, [Empty|Found], [Least|_]).
max_of(Found, Empty, Greatest) :- sort(0, @>, [Empty|Found], [Greatest|_]).

%!  sum_for_each(+Keys, +Found, -Key, -Sum) is nondet.
%   Sum is the total of the Weights in the terms t(Key, Weight, ...) of Found.
sum_for_each(Keys, Found, Key, Sum) :-
    sort(Keys, Sorted),
    sort(Found, Rows),
    sums(Sorted, Rows, Key, Sum).

sums([First|Keys], Rows, Key, Sum) :-
    sum_run(Rows, First, 0, Total, Rest),
    (   Key = First,
        in_range(Total, Sum)
    ;   sums(Keys, Rest, Key, Sum)
    ).

sum_run(Rows, Key, Before, Sum, Rest) :-
    (   Rows = [Row|More],
        arg(1, Row, Other),
        Other == Key
    ->  arg(2, Row, Weight),
        After is Before + Weight,
        sum_run(More, Key, After, Sum, Rest)
    ;   Sum = Before,
        Rest = Rows
    ).

% --- Limits

charge(Rows, Procedure) :-
    length(Rows, Count),
    nb_getval(stored, Before-Old),
    Total is Before + Count,
    sort(0, @>, [Old, largest(Count, Procedure)], [Largest|_]),
    nb_setval(stored, Total-Largest),
    nb_getval(most_rows, rows(_, Fixed, Each, Table)),
    row_count(Table, Pairs),
    (   Total > Fixed + Each * Pairs
    ->  Largest = largest(_, Culprit),
        throw(refused(memory, Culprit, 1))
    ;   true
    ).

row_count(Table, Rows) :-
    ( predicate_property(Table, number_of_clauses(Rows)) -> true ; Rows = 0 ).

% Prolog takes no signal while it backtracks into between/3, so one interval must be short.
range(Low, High, Value) :-
    (   High - Low > 10_000_000
    ->  refuse(overran)
    ;   between(Low, High, Value)
    ).

start_watch(Allowance, Watch) :-
    thread_self(Worker),
    thread_statistics(Worker, cputime, Start),
    nb_setval(watched, true),
    thread_create(watch(Worker, Start, Allowance), Watch, []).

watch(Worker, Start, seconds(Fixed, Each, Table)) :-
    thread_self(Watch),
    repeat,
    (   thread_get_message(Watch, stop, [timeout(0.2)])
    ->  !
    ;   thread_statistics(Worker, cputime, Now),
        row_count(Table, Rows),
        Now > Start + Fixed + Each * Rows,
        thread_signal(Worker, ( nb_getval(watched, true) -> refuse(overran) ; true )),
        fail
    ).

stop_watch(Watch) :-
    nb_setval(watched, false),
    thread_send_message(Watch, stop),
    thread_join(Watch, _).

refuse(Cause) :-
    prolog_current_frame(Frame),
    nb_getval(program, Module),
    (   running_clause(Frame, Module, Procedure, Number)
    ->  true
    ;   nb_getval(procedure, Procedure),
        Number = 1
    ),
    throw(refused(Cause, Procedure, Number)).

running_clause(Frame, Module, Procedure, Number) :-
    prolog_frame_attribute(Frame, clause, Clause),
    clause_property(Clause, predicate(Indicator)),
    Indicator = Module:Procedure/_,
    \+ sub_atom(Procedure, 0, _, _, t),         % a table
    nth_clause(_, Number, Clause).
running_clause(Frame, Module, Procedure, Number) :-
    prolog_frame_attribute(Frame, parent, Parent),
    running_clause(Parent, Module, Procedure, Number).
