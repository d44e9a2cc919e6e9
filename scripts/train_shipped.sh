#!/usr/bin/env bash
# Makes the rulesets in learned/ again:
#
#     scripts/train_shipped.sh CORPORA soon ng-cardie default fast fiction speakers deep fiction-deep
#
# CORPORA is the folder that holds ontogum/, gum/, litbank/ and gap/.
set -euo pipefail
export LC_ALL=C.UTF-8 # Orders file names alike on every machine.

if [ $# -lt 2 ] || [ ! -d "$1" ]; then
    echo "usage: $0 CORPORA [soon|ng-cardie|default|fast|fiction|speakers|deep|fiction-deep]..." >&2
    exit 2
fi
corpora=$1
shift
root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$root/.venv/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

small=(--parser en_core_web_md)
train() { coref-logic train --force --seed 0 "$@"; }

# Every fifth training document goes to RULE-SELECT, so that nothing is tuned on dev.
ng_cardie() {
    local training=() pruning=() number=0 file
    for file in "$corpora"/ontogum/train/*; do
        if ((++number % 5)); then training+=("$file"); else pruning+=("$file"); fi
    done
    train "${training[@]}" "${small[@]}" --learner ripper --sampling neg-select --pos-select --prefix nc \
        -o "$scratch/whole.lp"
    coref-logic prune "$scratch/whole.lp" "${pruning[@]}" --metric muc --force -o "$1"
}

# Three of LitBank's excerpts are from novels of PDNC, which is only to measure on.
litbank=$scratch/litbank/train
without_pdnc() {
    mkdir -p "$litbank"
    cp "$corpora"/litbank/train/* "$litbank"
    rm -f "$litbank"/{11,160,1342}_*
}

# `deep` and `fiction-deep` name the same four corpora, so the second finds the adapter in the cache.
adapted() {
    without_pdnc
    train --features deep --adapt --probe-corpus "$corpora/gum/train" "$@"
}

general=("$corpora/ontogum/train" "$corpora/gap/gap-development.tsv")
for name in "$@"; do
    output=$root/learned/$name.lp
    case $name in
    soon) train "$corpora/ontogum/train" "${small[@]}" --learner c45 --prefix soon -o "$output" ;;
    ng-cardie) ng_cardie "$output" ;;
    default) train "${general[@]}" --parser en_core_web_trf -o "$output" ;;
    fast) train "${general[@]}" "${small[@]}" -o "$output" ;;
    fiction) without_pdnc && train "$litbank" --rules characters --max-rules 500 --prefix fiction -o "$output" ;;
    speakers) python "$root/scripts/train_speakers.py" "$corpora/litbank" -o "$output" ;;
    deep) adapted "${general[@]}" --probe-corpus "$litbank" --max-rules 40 --prefix deep -o "$output" ;;
    fiction-deep)
        adapted "$litbank" --probe-corpus "${general[0]}" --probe-corpus "${general[1]}" --rules characters \
            --max-rules 80 --prefix fiction_deep -o "$output"
        ;;
    *)
        echo "there is no ruleset \`$name\`; choose soon, ng-cardie, default, fast, fiction, speakers, deep or fiction-deep" >&2
        exit 2
        ;;
    esac
done
