# Bash completion for orthant and orthant-cli. It asks the programs, so it follows their tables.

_orthant_options() {
  LC_ALL=C "$@" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u
}

_orthant_commands() {
  local kind
  kind=$("$1" info "$2" --json 2>/dev/null | sed -nE 's/.*"kind": "([a-z]+)".*/\1/p')
  "$1" commands "$kind" 2>/dev/null | grep -oE '"usage": "[a-z0-9-]+=?' | cut -d'"' -f4
}

_orthant_cli() {
  local verb=${COMP_WORDS[1]} words
  if ((COMP_CWORD == 1)); then
    words="$(LC_ALL=C "$1" --help | sed -nE 's/^  ([a-z]+) .*/\1/p') --help --version"
  elif [[ $2 == -* ]]; then
    words=$(_orthant_options "$1" "$verb")
  elif ((COMP_CWORD == 2)) && [[ $verb == new || $verb == commands ]]; then
    words=$(LC_ALL=C "$1" --help | sed -n 's/^KIND is one of: //p' | tr -d ,)
  elif ((COMP_CWORD > 2)) && [[ $verb == edit && $3 != -* && $3 != = ]]; then
    words=$(_orthant_commands "$1" "${COMP_WORDS[2]}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$2")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null || true
}

_orthant() {
  [[ $2 != -* ]] || mapfile -t COMPREPLY < <(compgen -W "$(_orthant_options "$1")" -- "$2")
}

complete -o default -F _orthant_cli orthant-cli
complete -o default -F _orthant orthant
