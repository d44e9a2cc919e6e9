% coref-logic rules 1
% The rules that are always loaded. They link nothing by themselves.
%
% The links come from learned/ and from the sets in the other folders, which a ruleset loads by name:
% principles, speakers, characters, legal, clinical and follow. linking/ is a program of its own, for `link`.

% Facts: what Python says of the text.
#include "facts/spans.lp".
#include "facts/quotations.lp".
#include "facts/messages.lp".
#include "facts/encoder.lp".
#include "facts/opinions.lp".

% Features: what a rule can ask of one mention, of a pair, and of the entities so far.
#include "features/kinds.lp".
#include "features/referents.lp".
#include "features/candidates.lp".
#include "features/agreement.lp".
#include "features/names.lp".
#include "features/wording.lp".
#include "features/syntax.lp".
#include "features/salience.lp".
#include "features/plausibility.lp".
#include "features/speech.lp".
#include "features/papers.lp".
#include "features/entities.lp".
#include "features/turns.lp".
#include "features/stage.lp".

% Choice: how links, votes, constraints and corrections become entities and speakers.
#include "choice/variants.lp".
#include "choice/antecedents.lp".
#include "choice/constraints.lp".
#include "choice/clustering.lp".
#include "choice/second_choices.lp".
#include "choice/split_antecedents.lp".
#include "choice/attribution.lp".
#include "choice/corrections.lp".
#include "choice/cast.lp".
#include "choice/answer.lp".
#include "choice/needless.lp".
