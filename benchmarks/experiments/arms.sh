# What the experiments share. They take DATA_FOLDER OUT_FOLDER, and go on where they stopped.
# SIZE=full trains the papers' own networks on a GPU. MINUTES and TEXTS set each arm's training
# time and the number of test pairs.
set -euo pipefail

here=$(CDPATH='' cd -- "$(dirname "$0")" && pwd)
reword=$here/../../reword
data=${1:?give the data folder}
out=${2:?give a folder for the results}
encoder=FacebookAI/roberta-base
predictor=openai-community/gpt2

# Sets the folder and the network flags of a data set, whose texts have so many tokens on two cores.
use() {
  dir=$out/$1
  mkdir -p "$dir"
  if [[ ${SIZE:-small} == full ]]; then
    sizes=(64)
    curves_encoder=$encoder
    texts=${TEXTS:-2500}
    network=(--device cuda --minutes "${MINUTES:-720}" --batch-tokens 4000)
    seq2seq=(--pretrained FacebookAI/roberta-base)
    inverter=(--pretrained google-bert/bert-base-uncased --encoder-steps 2000)
  else
    sizes=("$2" 4096)
    curves_encoder=sentence-transformers/all-MiniLM-L6-v2
    texts=${TEXTS:-200}
    network=(--max-tokens "$2" --minutes "${MINUTES:-30}" --learning-rate 1e-3 --layers 2)
    seq2seq=(--pretrained "$dir/bert" --width 256 --heads 4 --hidden 1024)
    inverter=(--pretrained "$dir/bert" --width 384 --hidden 1536 --encoder-layers 3)
    inverter+=(--encoder-steps "${ENCODER_STEPS:-200}")
  fi
  [[ -f $dir/test.jsonl ]] || python3 "$here/prepare.py" "$data" "$1" "$dir" "${sizes[@]}"
  head -n "$texts" "$dir/test.jsonl" >"$dir/scored.jsonl"
  sed -n '/"outputs":/p' "$dir/scored.jsonl" >"$dir/given.jsonl"
}

# Trains and exports an arm: its name, then flags of reword train.
arm() {
  [[ -f $dir/$1/manifest.json ]] && return
  "$reword" train "$dir/train.jsonl" -o "$dir/$1-run" --preset paper "${network[@]}" "${@:2}"
  "$reword" export "$dir/$1-run" -o "$dir/$1" --precision fp32
}

# Runs reword eval into a file, unless that is there already: the file's name, then the flags.
evaluate() {
  [[ -f $dir/$1 ]] && return
  "$reword" eval --lowercase "${@:2}" >"$dir/$1.partial"
  mv "$dir/$1.partial" "$dir/$1"
}

# Scores a row of a table: its name, then flags of reword eval.
score() {
  evaluate "$1.json" --format json --bertscore "$encoder" --save "$dir/$1.jsonl" "${@:2}"
}

# Scores a model's raw samples: the row's name, an arm or a shipped model, then more flags.
row() {
  local model=$2
  [[ -d $dir/$2 ]] && model=$dir/$2
  score "$1" -i "$dir/scored.jsonl" --model "$model" --raw "${@:3}"
}

# Writes how one row differs from another, with bootstrap intervals: their names, then more flags.
compare() {
  evaluate "$1 against $2.txt" -i "$dir/$1.jsonl" --against "$dir/$2.jsonl" "${@:3}"
}

# Writes the table of a data set's rows, with the named measures.
summarise() {
  java -cp "$here/../../cli/target/reword.jar" dev.reword.benchmarks.studies.Summary "$dir" "$@"
}
