# shellcheck shell=bash
# Completion for hotloop(1).
_hotloop() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    local shared='--algorithm --s3-parts --exclude --dereference --directory --files-from --zero --jobs --backend --help'
    COMPREPLY=()
    case $previous in
    -a | --algorithm)
        words="crc32c crc32 crc64-nvme crc64-xz pg-legacy $("$1" models | cut -d ' ' -f 1)" ;;
    -f | --format)
        words='hex base64 decimal tag sfv cksum'
        [[ ${COMP_WORDS[1]} != check ]] || words+=' rhash name,crc crc,name' ;;
    --s3-parts) words='auto 5MiB 8MiB 16MiB' ;;
    -C | --directory | --unlisted) mapfile -t COMPREPLY < <(compgen -d -- "$current") && return ;;
    --backend) words=$("$1" backends) ;;
    *)
        case $COMP_CWORD:${COMP_WORDS[1]}:$current in
        1:*) words='sum check models backends bench help --version' ;;
        2:help:*) words='sum check models backends bench' ;;
        *:sum:-*) words="--format --update --refresh --recursive $shared" ;;
        *:check:-*) words="--expect --embedded --unlisted --exact --format --ignore-missing --quiet
            --status --warn --strict $shared" ;;
        *:bench:-*) words='--algorithm --help' ;;
        *:-*) words='--help' ;;
        esac ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _hotloop hotloop
