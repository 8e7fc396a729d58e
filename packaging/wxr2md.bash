# shellcheck shell=bash
_wxr2md() {
    local words="--output --mapping --set --print-mapping --type --status --uploads --download --origin --download-delay
        --user --download-timeout --download-limit --dry-run --check --diff --report --strict --prune --merge --force
        --keep-edits --salvage --jobs --quiet --verbose --help --version --prune=all --accept-export --built"
    case $3 in
    -m | --mapping) words="legacy nuxt hugo jekyll astro eleventy plain" ;;
    --status) words="publish draft pending future private protected restricted" ;;
    *)
        if [[ $COMP_CWORD == 1 && $2 == [fiv]* ]]; then
            mapfile -t COMPREPLY < <(compgen -f -W "init verify fetch" -- "$2")
            return 0
        fi
        [[ $2 == -* ]] || return 0
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _wxr2md wxr2md
