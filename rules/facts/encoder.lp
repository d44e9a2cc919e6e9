% coref-logic rules 1
% Grades from a pretrained encoder. They need the `deep` extra, and are worked out only if a rule reads one.
%
% A grade is in points, as votes are: 0 is even odds, and 10 more make the odds e times as good.
% It runs from -99 to 99.

%! contexts_fit(A, M, N): the encoder gives {N} points for {A} being the antecedent of {M}.
%  Against {M} being new. The probe reads both contexts, the encoder's attention between the two, and their
%  distance, shared words, agreement, grammar and speakers. Only candidates have a grade.
%  Model: encoder.
%  Feature: deep.
%  Leans: for.
%  Because: the neural model finds that {A} fits the context.
%  More: the neural model prefers {A}.
#defined contexts_fit/3.

%! likely_mention(M, N): the encoder gives {N} points for {M} being a mention.
%  With just these edges, as the training corpus marks them. Where that has no singletons, as for the probes of
%  `deep`, this says that {M} is in some chain.
%  Model: encoder.
%  Feature: deep, mentions.
%  Leans: for.
#defined likely_mention/2.

%! refers_back(M, N): the encoder gives {N} points for {M} referring back.
%  Judged from its own context and whether its words came before, without looking at any candidate.
%  Model: encoder.
%  Feature: deep.
%  Leans: for.
#defined refers_back/2.

%! better_edges(M, N): the encoder gives {N} points for the variant {M} having its phrase's right edges.
%  Model: encoder.
%  Feature: mentions.
#defined better_edges/2.

%! contexts_clash(A, M, N): the encoder gives {N} points against {A} being the antecedent of {M}.
%  Model: encoder.
%  Feature: deep.
%  Leans: against.
%  Less: the neural model prefers {A}.
contexts_clash(A, M, -N) :- contexts_fit(A, M, N).

%! unlikely_mention(M, N): the encoder gives {N} points against {M} being a mention.
%  Model: encoder.
%  Feature: deep, mentions.
%  Leans: against.
unlikely_mention(M, -N) :- likely_mention(M, N).

%! best_fit(M, N): the encoder gives {N} points to its favourite antecedent for {M}.
%  Model: encoder.
%  Feature: deep.
best_fit(M, Top) :- graded_anaphor(M), Top = #max { N : contexts_fit(_, M, N) }.
graded_anaphor(M) :- contexts_fit(_, M, _).

%! behind_best_fit(A, M, N): the encoder puts {A} {N} points behind its favourite antecedent for {M}.
%  Model: encoder.
%  Feature: deep.
%  Leans: against.
%  Less: the neural model prefers {A}.
behind_best_fit(A, M, Top - N) :- contexts_fit(A, M, N), best_fit(M, Top).
